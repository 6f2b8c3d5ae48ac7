//! The store, and where each thing is in its data folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::files::Files;
use super::names::absolute;
use super::{Location, PackId, Result};

/// One user's levels and saved data. Nothing is created until something is saved.
#[derive(Clone, Debug)]
pub struct Store {
    pub(super) files: Files,
    pub(super) root: Arc<Path>,
}

impl Store {
    /// Opens the platform's folder for this user's data.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn of_user() -> Result<Self> {
        use etcetera::BaseStrategy;
        let base = etcetera::base_strategy::choose_native_strategy();
        let base = base.map_err(|_| super::StoreError::NoHome)?;
        Ok(Self::at(&base.data_dir().join("sharkling")))
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn at(root: &Path) -> Self {
        Self {
            files: Files::on_disk(),
            root: absolute(root).into(),
        }
    }

    /// Makes an empty store that touches no disk. Its clones share its files.
    #[cfg(test)]
    pub fn in_memory() -> Self {
        let backend = Arc::new(super::backend::MemoryBackend::default());
        Self {
            files: Files { backend },
            ..Self::at(Path::new("/memory"))
        }
    }

    /// The pack of the user's loose levels.
    pub fn my_levels(&self) -> PackId {
        PackId::of_folder(&self.levels())
    }

    /// The file for warnings and the details of a crash.
    pub fn log(&self) -> Location {
        let path = self.root.join("sharkling.log");
        Location { path }
    }

    /// Makes a pack's folder if it is not there, so that it can be shown.
    pub fn make_folder(&self, pack: &PackId) -> Result<()> {
        self.files.make_folder(pack.folder()?)
    }

    /// Writes a new file among the user's exports. It is named after `name`, which may be any text.
    pub fn export(&self, name: &str, extension: &str, bytes: &[u8]) -> Result<Location> {
        let folder = self.root.join("exports");
        let path = self.files.create(&folder, name, extension, bytes)?;
        Ok(Location { path })
    }

    /// The folder of the boards that `judge` has shown a program to fail.
    pub fn failed_boards(&self) -> PathBuf {
        self.root.join("judge")
    }

    /// The folder of the user's loose levels and packs.
    pub(super) fn levels(&self) -> PathBuf {
        self.root.join("levels")
    }

    /// The `levels` folder of the folder that the game was started from.
    pub(super) fn local_levels(&self) -> PathBuf {
        absolute(Path::new("levels"))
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
}
