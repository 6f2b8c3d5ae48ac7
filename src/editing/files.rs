//! Opening and saving the editor's level in the store.

use super::{EditingCommand, FileRequest, Neighbour, Opened};
use crate::store::{LevelFile, Store, StoreError};

impl FileRequest {
    /// Does the work, and returns the command that tells the editor of it.
    pub fn run(self, store: &Store) -> Result<EditingCommand, StoreError> {
        use EditingCommand::{Compared, Load, Saved};
        Ok(match self {
            Self::Open { id, otherwise } => match (store.open(&id), otherwise) {
                (Ok(file), _) => Load(Opened::File(file)),
                (Err(_), Some(level)) => Load(Opened::Copy(level.draft().clone())),
                (Err(error), None) => return Err(error),
            },
            Self::Reopen(id) => Load(store.open(&id).map_or(Opened::Nothing, Opened::File)),
            Self::OpenNeighbour(Neighbour {
                pack,
                index,
                is_later,
            }) => {
                let entries: Vec<_> = if is_later {
                    pack.entries.iter().skip(index + 1).collect()
                } else {
                    pack.entries.iter().take(index).rev().collect()
                };
                let mut files = entries
                    .iter()
                    .filter_map(|entry| store.open(entry.id.as_ref()?).ok());
                Load(
                    files
                        .find(LevelFile::is_ron)
                        .map_or(Opened::NoNeighbour, Opened::File),
                )
            }
            Self::Recover(abandoned_draft) => {
                let file = abandoned_draft
                    .file
                    .as_ref()
                    .and_then(|id| store.open(id).ok());
                Load(Opened::Recovered(abandoned_draft, file))
            }
            Self::Compare(was) => Compared {
                now: store.changed(&was),
                was: Box::new(was),
            },
            Self::SaveWithBackup(file, draft) if store.changed(&file).is_none() => {
                Saved(store.save_as(file.id(), &draft))
            }
            Self::Save(file, draft) | Self::SaveWithBackup(file, draft) => {
                Saved(store.save(&file, &draft))
            }
            Self::Overwrite(file, draft) => Saved(store.overwrite(&file, &draft)),
            Self::SaveAs(id, draft) => Saved(store.save_as(&id, &draft)),
            Self::Create(pack, draft) => Saved(store.create(&pack, &draft)),
        })
    }
}
