//! Everything the game keeps on disk: levels and packs, progress, settings and recovery drafts.

mod edition;
mod error;
mod home;
mod import;
mod level_file;
mod library;
mod limit;
mod lock;
pub mod my_levels;
mod names;
mod order;
mod pack;
mod progress;
mod recovery;
mod safely;
mod saved_file;
mod spelling;
mod trash;
mod update;
mod versioned;

#[cfg(test)]
mod frozen;
#[cfg(test)]
mod testing;

use error::Result;
pub use error::{Cause, Operation, StoreError};
pub use home::Home;
pub use level_file::{LevelFile, Written};
pub use library::Library;
pub use limit::read_level_file;
pub use pack::{Entry, Origin, Pack, walk};
pub use progress::{Progress, Record};
pub use recovery::{Orphan, Recovery};
pub use safely::{create_new, write_safely};
pub use saved_file::{Saved, SavedFile};
pub use spelling::is_manifest;
pub use trash::Trashed;
