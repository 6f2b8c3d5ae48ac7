//! How the rest of the game names levels, packs and other places in the store.

use std::fmt;
use std::path::{Path, PathBuf};

use super::names::{absolute, file_name, folder_of};
use super::{FileError, Operation, Result};

/// Names a level's file, which need not exist.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LevelId {
    pub(super) path: PathBuf,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PackId {
    pub(super) path: PathBuf,
    pub(super) is_bundled: bool,
}

/// A file or a folder to show to the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    pub(super) path: PathBuf,
}

impl LevelId {
    pub fn pack(&self) -> PackId {
        PackId::of_folder(folder_of(&self.path))
    }

    pub fn file_name(&self) -> String {
        file_name(&self.path)
    }

    pub fn location(&self) -> Location {
        let path = self.path.clone();
        Location { path }
    }
}

/// Names a file that came from the file dialog, a drop or the command line.
impl From<PathBuf> for LevelId {
    fn from(path: PathBuf) -> Self {
        let path = absolute(&path);
        Self { path }
    }
}

impl fmt::Display for LevelId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.path.display().fmt(formatter)
    }
}

impl PackId {
    /// The pack's folder. A bundled pack has none.
    pub fn location(&self) -> Option<Location> {
        let path = self.folder().ok()?.to_owned();
        Some(Location { path })
    }

    pub(super) fn of_folder(folder: &Path) -> Self {
        Self {
            path: folder.to_owned(),
            is_bundled: false,
        }
    }

    /// The folder in which to change the pack.
    pub(super) fn folder(&self) -> Result<&Path> {
        if self.is_bundled {
            return Err(Operation::Save.on(&self.path)(FileError::ReadOnly));
        }
        Ok(&self.path)
    }
}

impl Location {
    /// The folder that holds this place.
    pub fn folder(&self) -> Location {
        let path = folder_of(&self.path).to_owned();
        Location { path }
    }
}

impl AsRef<Path> for Location {
    fn as_ref(&self) -> &Path {
        &self.path
    }
}

impl fmt::Display for Location {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.path.display().fmt(formatter)
    }
}
