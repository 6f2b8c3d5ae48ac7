//! A pack at one time, and the record of an import that tells the user's changes from the author's.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::files::Files;
use super::{Result, versioned};
use crate::level::{Bundle, Draft};

/// The record is hidden, so that it is not taken for a level.
pub(super) const IMPORT_RECORD: &str = ".imported.ron";
/// The record of the last export is of the same kind.
pub(super) const EXPORT_RECORD: &str = ".exported.ron";
const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct PackVersion {
    pub title: String,
    pub author: String,
    pub description: String,
    pub levels: Vec<PackLevel>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct PackLevel {
    /// The name of the level's file, or empty if it has none in the pack's folder.
    pub file: String,
    pub side: bool,
    /// The level, unless its file is anything but one level in RON.
    pub draft: Option<Draft>,
}

#[derive(Serialize, Deserialize)]
struct ImportRecord {
    title: String,
    author: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    description: String,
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
        let levels = bundle.levels.iter().zip(0..).map(|(level, at)| PackLevel {
            file: String::new(),
            side: bundle.side.contains(&at),
            draft: Some(level.draft().clone()),
        });
        Self {
            title: bundle.title.clone(),
            author: bundle.author.clone(),
            description: bundle.description.clone(),
            levels: levels.collect(),
        }
    }

    /// Reads a record. One that cannot be read counts as none.
    pub fn read(files: &Files, path: &Path) -> Option<Self> {
        let record: ImportRecord = versioned::load(files, path, VERSION)?;
        let levels = record.levels.into_iter().map(|level| {
            Some(PackLevel {
                draft: Some(Draft::from_ron(&level.ron).ok()?),
                file: level.file,
                side: level.side,
            })
        });
        Some(Self {
            title: record.title,
            author: record.author,
            description: record.description,
            levels: levels.collect::<Option<_>>()?,
        })
    }

    /// Gives the record for `folder`, in which the levels have the files `names`.
    pub fn to_record(&self, folder: &Path, names: Vec<String>) -> Result<Vec<u8>> {
        let levels = self.levels.iter().zip(names).filter_map(|(level, file)| {
            Some(ImportedLevel {
                file,
                side: level.side,
                ron: level.draft.as_ref()?.to_ron(),
            })
        });
        let record = ImportRecord {
            title: self.title.clone(),
            author: self.author.clone(),
            description: self.description.clone(),
            levels: levels.collect(),
        };
        versioned::encode(folder, VERSION, &record)
    }
}
