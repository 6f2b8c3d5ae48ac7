//! What an imported pack held when it came, by which the user's changes are told from its author's.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::files::read;
use super::versioned::{self, MAX_BYTES};
use super::{Result, write_atomically};
use crate::level::{Bundle, Draft};

/// Hidden, so that no release takes it for a level.
const FILE: &str = ".imported.ron";
const VERSION: u32 = 1;

/// A pack's words and its levels in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct PackVersion {
    pub title: String,
    pub author: String,
    pub items: Vec<PackLevel>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct PackLevel {
    /// Empty if it has none in the pack's folder.
    pub file: String,
    pub side: bool,
    /// `None` for a file that is anything but one level in RON.
    pub draft: Option<Draft>,
}

#[derive(Serialize, Deserialize)]
struct ImportRecord {
    title: String,
    author: String,
    levels: Vec<ImportedLevel>,
}

#[derive(Serialize, Deserialize)]
struct ImportedLevel {
    file: String,
    side: bool,
    ron: String,
}

impl PackVersion {
    pub fn of_bundle(bundle: &Bundle) -> Self {
        let items = bundle
            .levels
            .iter()
            .enumerate()
            .map(|(index, level)| PackLevel {
                file: String::new(),
                side: bundle.side.contains(&index),
                draft: Some(level.draft().clone()),
            });
        Self {
            title: bundle.title.clone(),
            author: bundle.author.clone(),
            items: items.collect(),
        }
    }

    pub fn in_files(mut self, files: impl IntoIterator<Item = String>) -> Self {
        for (item, file) in self.items.iter_mut().zip(files) {
            item.file = file;
        }
        self
    }

    /// What was last imported into `folder`. A record that cannot be read counts as none.
    pub fn imported_to(folder: &Path) -> Option<Self> {
        let record: ImportRecord =
            versioned::decode(&read(&folder.join(FILE), MAX_BYTES).ok()?, VERSION).ok()?;
        let items = record.levels.into_iter().map(|level| {
            Some(PackLevel {
                draft: Some(Draft::from_ron(&level.ron).ok()?),
                file: level.file,
                side: level.side,
            })
        });
        Some(Self {
            title: record.title,
            author: record.author,
            items: items.collect::<Option<_>>()?,
        })
    }

    pub fn record_in(&self, folder: &Path) -> Result<()> {
        let levels = self.items.iter().filter_map(|item| {
            Some(ImportedLevel {
                file: item.file.clone(),
                side: item.side,
                ron: item.draft.as_ref()?.to_ron(),
            })
        });
        let record = ImportRecord {
            title: self.title.clone(),
            author: self.author.clone(),
            levels: levels.collect(),
        };
        let path = folder.join(FILE);
        write_atomically(&path, &versioned::encode(&path, VERSION, &record)?)
    }
}
