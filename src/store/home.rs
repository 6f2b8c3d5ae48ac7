//! Where one user's files live.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::{Result, StoreError};

/// The game's data folder. Nothing in it is created until something is saved there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Home {
    root: PathBuf,
}

impl Home {
    /// The platform's place for this user's data.
    pub fn of_user() -> Result<Self> {
        let base = etcetera::base_strategy::choose_native_strategy();
        let base = base.map_err(|_| StoreError::NoHome)?;
        Ok(Self::at(&base.data_dir().join("sharkling")))
    }

    pub fn at(root: &Path) -> Self {
        Self {
            root: super::names::absolute(root),
        }
    }

    /// "My levels".
    pub fn levels(&self) -> PathBuf {
        self.root.join("levels")
    }

    /// Pictures and exported packs.
    pub fn exports(&self) -> PathBuf {
        self.root.join("exports")
    }

    /// The boards that `judge` has shown a program to fail.
    pub fn failed_boards(&self) -> PathBuf {
        self.root.join("judge")
    }

    /// Warnings, and the details of a crash.
    pub fn log(&self) -> PathBuf {
        self.root.join("sharkling.log")
    }

    pub(super) fn drafts(&self) -> PathBuf {
        self.root.join("drafts")
    }

    pub(super) fn import_lock(&self) -> PathBuf {
        self.root.join("import.lock")
    }

    pub(super) fn trash(&self) -> PathBuf {
        self.root.join("trash")
    }

    pub(super) fn root(&self) -> &Path {
        &self.root
    }
}
