//! Everything the game keeps on disk: levels and packs, progress, settings and recovery drafts.

mod error;
mod files;
mod home;
mod import;
mod level_file;
mod library;
mod limit;
mod lock;
pub mod my_levels;
mod name_resolver;
mod names;
mod order;
mod pack;
mod pack_version;
mod progress;
mod recovery;
mod saved_file;
mod trash;
mod update;
mod versioned;

#[cfg(test)]
mod frozen;
#[cfg(test)]
mod testing;

use error::Result;
pub use error::{FileError, Operation, StoreError};
pub use files::{create_new, write_atomically};
pub use home::Home;
pub use level_file::{LevelFile, Written};
pub use library::Library;
pub use limit::read_level_file;
pub use name_resolver::is_manifest;
pub use pack::{Entry, Origin, Pack, walk};
pub use progress::{Progress, Record};
pub use recovery::{Orphan, Recovery};
pub use saved_file::{Saved, SavedFile};
pub use trash::Trashed;
