//! What an author keeps beside each level while designing it.
//!
//! The notes hold the level's answer, so they stay out of its file. They go by its board and challenge,
//! and so follow it when it is renamed, copied, moved or restored.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use data_encoding::HEXLOWER;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::saved_piece::{SavedPiece, layout_of, saved};
use super::{LevelId, Saved};
use crate::level::{Draft, Layout};
use crate::rules::Cell;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Designs {
    /// The path of the level that was last in the editor.
    last: Option<String>,
    notes: BTreeMap<String, DesignNotes>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct DesignNotes {
    pinned: Option<Vec<SavedPiece>>,
    trial: Vec<SavedPiece>,
    locked: Vec<(usize, usize)>,
    /// The indices of the goals that are paused.
    pub paused: BTreeSet<usize>,
}

impl DesignNotes {
    pub fn new(
        pinned: Option<&Layout>,
        trial: &Layout,
        locked: &BTreeSet<Cell>,
        paused: BTreeSet<usize>,
    ) -> Self {
        Self {
            pinned: pinned.map(saved),
            trial: saved(trial),
            locked: locked.iter().map(|cell| (cell.row, cell.col)).collect(),
            paused,
        }
    }

    pub fn pinned(&self) -> Option<Layout> {
        self.pinned.as_deref().map(layout_of)
    }

    pub fn trial(&self) -> Layout {
        layout_of(&self.trial)
    }

    pub fn locked(&self) -> BTreeSet<Cell> {
        self.locked
            .iter()
            .map(|&(row, col)| Cell::new(row, col))
            .collect()
    }
}

fn key_of(draft: &Draft) -> String {
    HEXLOWER.encode(&Sha256::digest(draft.without_text().to_ron())[..16])
}

impl Designs {
    pub fn notes(&self, draft: &Draft) -> DesignNotes {
        self.notes.get(&key_of(draft)).cloned().unwrap_or_default()
    }

    pub fn last(&self) -> Option<LevelId> {
        Some(PathBuf::from(self.last.as_ref()?).into())
    }

    /// Keeps the notes of the level that is in the editor, as its file has it.
    pub fn keep(&mut self, id: &LevelId, draft: &Draft, notes: &DesignNotes) {
        self.last = id.path.to_str().map(str::to_owned);
        if *notes == DesignNotes::default() {
            self.notes.remove(&key_of(draft));
        } else {
            self.notes.insert(key_of(draft), notes.clone());
        }
    }

    pub fn follow_move(&mut self, from: &LevelId, to: &LevelId) {
        if self.last().as_ref() == Some(from) {
            self.last = to.path.to_str().map(str::to_owned);
        }
    }

    /// Adds the notes from another device, for the levels that have none here.
    pub fn merge(&mut self, other: &Self) {
        for (key, notes) in &other.notes {
            self.notes
                .entry(key.clone())
                .or_insert_with(|| notes.clone());
        }
    }
}

impl Saved for Designs {
    const FILE: &'static str = "designs.ron";
    const VERSION: u32 = 1;

    fn catch_up(&mut self, _: &Self, unsaved: &Self) {
        let on_disk = std::mem::replace(self, unsaved.clone());
        self.merge(&on_disk);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Piece;
    use crate::store::{SavedFile, Store};

    #[test]
    fn notes_saved_by_version_1_are_found_by_their_board() {
        let folder = tempfile::tempdir().unwrap();
        let frozen = include_bytes!("../../tests/frozen/designs-v1.ron");
        std::fs::write(folder.path().join(Designs::FILE), frozen).unwrap();
        let (designs, _) = SavedFile::<Designs>::open(&Store::at(folder.path()));

        let level = crate::level::read(b"S.1").unwrap().into_levels().remove(0);
        let [pinned, trial] =
            [Piece::Rock, Piece::Bait(2)].map(|it| [(Cell::new(0, 1), it)].into());
        let expected =
            DesignNotes::new(Some(&pinned), &trial, &[Cell::new(0, 2)].into(), [1].into());
        assert_eq!(designs.get().notes(&level), expected);
    }
}
