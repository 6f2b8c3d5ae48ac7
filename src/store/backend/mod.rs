//! Where the store's bytes are kept: a tree of files and folders, named by paths.

#[cfg(not(target_arch = "wasm32"))]
mod folder;
#[cfg(not(target_arch = "wasm32"))]
mod folder_watch;
#[cfg(any(test, target_arch = "wasm32"))]
mod memory;

use std::ffi::OsString;
use std::fmt::Debug;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

#[cfg(not(target_arch = "wasm32"))]
pub use folder::FolderBackend;
#[cfg(any(test, target_arch = "wasm32"))]
pub use memory::MemoryBackend;
#[cfg(target_arch = "wasm32")]
pub use memory::Mirror;

use super::FileError;

pub type FileResult<T> = Result<T, FileError>;

/// A lock or a watch, which lasts until this is dropped.
pub type Guard = Box<dyn Debug + Send + Sync>;

pub type OnChange = Arc<dyn Fn() + Send + Sync>;

/// A file or folder in a folder.
pub struct FolderEntry {
    pub name: OsString,
    pub is_folder: bool,
}

/// What is at a path. All but `is_link` describe what a link leads to.
#[derive(Default)]
pub struct Metadata {
    pub is_folder: bool,
    pub is_link: bool,
    pub modified: Option<SystemTime>,
    /// The path with its links resolved.
    pub real_path: PathBuf,
    /// A number that is the same for all the names of one ordinary file.
    pub identity: Option<u64>,
}

/// A change that returns `Ok` has been made durably. One that fails leaves things as they were,
/// except where its method says otherwise.
pub trait Backend: Send + Sync {
    /// Lists all that a folder holds, in any order.
    fn list(&self, folder: &Path) -> FileResult<Vec<FolderEntry>>;

    /// Gives `None` if nothing has that name, not even a broken link.
    fn metadata(&self, path: &Path) -> Option<Metadata>;

    /// Reads an ordinary file. Of one that has more than `limit` bytes, `limit + 1` are enough.
    fn read(&self, path: &Path, limit: usize) -> FileResult<Vec<u8>>;

    /// Creates or replaces a file in an existing folder.
    fn write(&self, path: &Path, bytes: &[u8]) -> FileResult<()>;

    /// Creates a file in an existing folder, or fails with [`FileError::NameTaken`].
    /// A backup takes the permissions of its `original`.
    fn create(&self, path: &Path, bytes: &[u8], original: Option<&Path>) -> FileResult<()>;

    /// Creates a folder, with any that are missing above it, or fails with
    /// [`FileError::NameTaken`]. It then adds `files`; a failure there may leave some behind.
    fn create_folder(
        &self,
        path: &Path,
        files: &mut dyn Iterator<Item = (String, Vec<u8>)>,
    ) -> FileResult<()>;

    /// Moves a file or a folder into an existing folder, or fails with [`FileError::NameTaken`].
    fn rename(&self, from: &Path, to: &Path) -> FileResult<()>;

    /// Removes a file, a link or an empty folder.
    fn remove(&self, path: &Path) -> FileResult<()>;

    /// Locks a file, creating it if need be, or gives `None` if it is locked already.
    /// The lock is freed if its process dies.
    fn try_lock(&self, path: &Path) -> FileResult<Option<Guard>>;

    fn is_locked(&self, path: &Path) -> bool;

    /// Calls `on_change` after each burst of changes to whatever is at or under `path`, now or
    /// later. Changes under hidden names do not count.
    fn watch(&self, path: &Path, on_change: OnChange) -> Guard;
}
