//! Everything that the game keeps: levels and packs, progress, settings and recovery drafts.
//!
//! [`Store`] knows levels and packs by id, and reaches their bytes only through a `Backend`.

mod backend;
mod backup;
#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod command_line;
mod data_folder;
mod designs;
mod error;
mod files;
mod id;
mod import;
mod level_file;
mod library;
mod my_levels;
mod name_resolver;
mod names;
mod order;
#[cfg(any(test, target_arch = "wasm32"))]
mod overtaken;
mod pack;
mod pack_version;
mod progress;
mod recovery;
mod saved_file;
mod saved_piece;
mod trash;
mod update;
mod versioned;
mod watcher;

#[cfg(test)]
mod frozen;
#[cfg(test)]
mod testing;

pub use backup::Backup;
#[cfg(not(target_arch = "wasm32"))]
pub use command_line::{create_new, is_manifest, walk, write_atomically};
pub use data_folder::Store;
pub use designs::{DesignNotes, Designs};
use error::Result;
pub use error::{FileError, Operation, StoreError};
pub use id::{LevelId, Location, PackId};
pub use import::Imported;
pub use level_file::{LevelFile, Written};
pub use library::Library;
pub use pack::{Entry, Origin, Pack};
pub use progress::{Effort, Progress, Record};
pub use recovery::{AbandonedDraft, Recovery};
pub use saved_file::{Saved, SavedFile};
pub use trash::Trashed;
pub use update::{Changes, Revision, Reworked};
pub use watcher::Watcher;
