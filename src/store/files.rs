//! File operations that are built on a [`Backend`], and whose errors name the file.

use std::fmt;
use std::iter::empty;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use web_time::Instant;

use super::backend::{Backend, FileResult, Guard};
use super::names::{file_name, folder_of, is_hidden, numbered, stem_for};
use super::{FileError, Operation, Result};
use crate::level::{MAX_FILE_BYTES, survives_rewriting};

/// A copy of the game that is suspended while it holds a lock must not hang this one for ever.
const LOCK_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub(super) struct Files {
    pub backend: Arc<dyn Backend>,
}

impl Files {
    #[cfg(not(target_arch = "wasm32"))]
    pub fn on_disk() -> Self {
        let backend = Arc::new(super::backend::FolderBackend);
        Self { backend }
    }

    pub fn exists(&self, path: &Path) -> bool {
        self.backend.metadata(path).is_some()
    }

    pub fn is_folder(&self, path: &Path) -> bool {
        self.backend.metadata(path).is_some_and(|it| it.is_folder)
    }

    pub fn is_link(&self, path: &Path) -> bool {
        self.backend.metadata(path).is_some_and(|it| it.is_link)
    }

    pub fn real_path(&self, path: &Path) -> PathBuf {
        let metadata = self.backend.metadata(path);
        metadata.map_or_else(|| path.to_owned(), |it| it.real_path)
    }

    pub fn identity(&self, path: &Path) -> Option<u64> {
        self.backend.metadata(path)?.identity
    }

    /// Whether both paths open one ordinary file.
    pub fn is_same(&self, one: &Path, other: &Path) -> bool {
        let identity = self.identity(one);
        identity.is_some() && identity == self.identity(other)
    }

    /// Lists a folder's visible files, in name order.
    pub fn files_in(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        self.children(folder, false)
    }

    /// Lists a folder's visible folders, in name order.
    pub fn subfolders(&self, folder: &Path) -> Vec<PathBuf> {
        self.children(folder, true).unwrap_or_default()
    }

    fn children(&self, folder: &Path, folders: bool) -> Result<Vec<PathBuf>> {
        let entries = self.backend.list(folder);
        let mut entries = entries.map_err(Operation::Read.on(folder))?;
        entries.retain(|entry| entry.is_folder == folders && !is_hidden(&entry.name));
        entries.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(entries.iter().map(|it| folder.join(&it.name)).collect())
    }

    /// Reads a file of levels: all of it, or enough for it to be refused as too large.
    pub fn read(&self, path: &Path) -> Result<Vec<u8>> {
        let bytes = self.backend.read(path, MAX_FILE_BYTES);
        bytes.map_err(Operation::Read.on(path))
    }

    pub fn read_if_present(&self, path: &Path, limit: usize) -> Result<Option<Vec<u8>>> {
        match self.backend.read(path, limit) {
            Err(FileError::Missing) => Ok(None),
            bytes => bytes.map(Some).map_err(Operation::Read.on(path)),
        }
    }

    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        let written = self.backend.write(path, bytes);
        written.map_err(Operation::Save.on(path))
    }

    /// Replaces `old`, the content of `path`, after copying it to a backup whose path is returned.
    pub fn write_with_backup(&self, path: &Path, bytes: &[u8], old: &[u8]) -> Result<PathBuf> {
        let names = numbered(&file_name(path), "bak");
        let create = |backup: &Path| self.backend.create(backup, old, Some(path));
        let backup = self.first_free(folder_of(path), names, create)?;
        let written = self.write(path, bytes);
        written.inspect_err(|_| _ = self.backend.remove(&backup))?;
        Ok(backup)
    }

    /// Replaces `old`, the content of `path`, with a backup if it has comments or the like to lose.
    pub fn rewrite(&self, path: &Path, bytes: &[u8], old: &[u8]) -> Result<Option<PathBuf>> {
        if survives_rewriting(old) {
            self.write(path, bytes).map(|()| None)
        } else {
            self.write_with_backup(path, bytes, old).map(Some)
        }
    }

    /// Writes a file that is named after `name`, which may be any text, and replaces nothing.
    pub fn create(&self, folder: &Path, name: &str, ending: &str, bytes: &[u8]) -> Result<PathBuf> {
        self.create_among(folder, numbered(&stem_for(name), ending), bytes)
    }

    /// Writes a file under the first of `names` that is free.
    pub fn create_among(&self, folder: &Path, names: impl Names, bytes: &[u8]) -> Result<PathBuf> {
        self.first_free(folder, names, |path| self.backend.create(path, bytes, None))
    }

    /// Makes a folder under the first of `names` that is free.
    pub fn create_folder_among(&self, parent: &Path, names: impl Names) -> Result<PathBuf> {
        let create = |path: &Path| self.backend.create_folder(path, &mut empty());
        self.first_free(parent, names, create)
    }

    /// Moves a file or a folder into `folder`, under the first of `names` that is free.
    pub fn move_among(&self, from: &Path, folder: &Path, names: impl Names) -> Result<PathBuf> {
        let moved = self.first_free(folder, names, |to| self.backend.rename(from, to));
        moved.map_err(|error| error.about(Operation::Move, from))
    }

    /// Calls `create` on each free name in turn, since another program may take one first.
    fn first_free(
        &self,
        folder: &Path,
        names: impl Names,
        create: impl Fn(&Path) -> FileResult<()>,
    ) -> Result<PathBuf> {
        self.make_folder(folder)?;
        let paths = names.map(|name| folder.join(name));
        for path in paths.filter(|path| !self.exists(path)) {
            match create(&path) {
                Ok(()) => return Ok(path),
                Err(FileError::NameTaken) => {}
                Err(error) => return Err(Operation::Save.on(&path)(error)),
            }
        }
        Err(Operation::Save.on(folder)(FileError::NameTaken))
    }

    /// Makes a folder, unless it is there already.
    pub fn make_folder(&self, folder: &Path) -> Result<()> {
        match self.backend.create_folder(folder, &mut empty()) {
            Ok(()) => Ok(()),
            Err(_) if self.is_folder(folder) => Ok(()),
            Err(FileError::NameTaken) => Err(Operation::Save.on(folder)(FileError::NotAFolder)),
            Err(error) => Err(Operation::Save.on(folder)(error)),
        }
    }

    /// Waits a few seconds at most for other running copies to free the lock on `path`.
    pub fn lock(&self, path: &Path) -> Result<Guard> {
        let deadline = Instant::now() + LOCK_TIMEOUT;
        let lock = self.lock_unless(path, || Instant::now() > deadline)?;
        lock.ok_or_else(|| Operation::Save.on(path)(FileError::Busy))
    }

    /// Waits for the lock on `path` until it is time to `give_up`.
    pub fn lock_unless(&self, path: &Path, give_up: impl Fn() -> bool) -> Result<Option<Guard>> {
        self.make_folder(folder_of(path))?;
        loop {
            match self.backend.try_lock(path) {
                Ok(None) if !give_up() => thread::sleep(Duration::from_millis(1)),
                lock => return lock.map_err(Operation::Save.on(path)),
            }
        }
    }
}

/// Names to try for a new file or folder, best first.
pub(super) trait Names: Iterator<Item = String> {}

impl<T: Iterator<Item = String>> Names for T {}

impl fmt::Debug for Files {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Files")
    }
}

impl PartialEq for Files {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.backend, &other.backend)
    }
}

/// Refuses to save at `path` a level or a pack that would be too large to open again.
pub(super) fn within_limit(path: &Path, text: String) -> Result<Vec<u8>> {
    if text.len() > MAX_FILE_BYTES {
        return Err(Operation::Save.on(path)(FileError::TooLarge));
    }
    Ok(text.into_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::testing::{TempStore, assert_fails, make_read_only, names_in, text};

    #[test]
    fn a_save_replaces_the_content_and_leaves_no_other_file() {
        let store = TempStore::new();
        let path = store.file("a.ron", "old").path;
        store.files.write(&path, b"new").unwrap();
        assert_eq!(text(&path), "new");
        assert_eq!(names_in(&store.root), ["a.ron"]);
    }

    #[test]
    fn a_read_only_file_is_refused_and_gets_no_backup() {
        let store = TempStore::new();
        let path = store.file("a.ron", "old").path;
        make_read_only(&path);
        let written = store.files.write_with_backup(&path, b"new", b"old");
        assert_fails(written, FileError::ReadOnly);
        assert_eq!(text(&path), "old");
        assert_eq!(names_in(&store.root), ["a.ron"]);
    }

    #[test]
    fn only_an_ordinary_file_in_an_existing_folder_is_written() {
        let store = TempStore::new();
        let write = |path: &Path| store.files.write(path, b"");
        assert_fails(write(&store.root), FileError::NotAFile);
        assert_fails(write(&store.path("no/a.ron")), FileError::Missing);
    }

    #[cfg(unix)]
    #[test]
    fn a_save_keeps_permissions_and_links() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let store = TempStore::new();
        let real = store.file("real/a.ron", "old").path;
        let link = store.path("link.ron");
        std::fs::set_permissions(&real, PermissionsExt::from_mode(0o640)).unwrap();
        symlink("real/a.ron", &link).unwrap();
        let backup = store.files.write_with_backup(&link, b"new", b"old");
        assert!(link.is_symlink());
        assert_eq!(text(&real), "new");
        for file in [real, backup.unwrap()] {
            assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_link_to_itself_is_an_error() {
        let store = TempStore::new();
        let link = store.path("link.ron");
        std::os::unix::fs::symlink("link.ron", &link).unwrap();
        assert!(store.files.write(&link, b"new").is_err());
        assert!(link.is_symlink());
    }

    #[test]
    fn a_name_never_decides_the_folder() {
        let store = TempStore::new();
        let long = "상".repeat(999);
        for name in ["../x", "/x", "a/b", "CON", "", "..", "pack", &long] {
            let folder = store.export(name, "ron", b"").unwrap().folder();
            assert_eq!(folder.path, store.path("exports"));
        }
        assert_eq!(names_in(&store.path("exports")).len(), 8);
        assert_eq!(names_in(&store.root), ["exports"]);
    }

    #[test]
    fn files_created_at_once_under_one_name_all_survive() {
        let store = &TempStore::new();
        thread::scope(|scope| {
            for digit in b'0'..b'8' {
                scope.spawn(move || store.export("Reef", "ron", &[digit]).unwrap());
            }
        });
        let paths = store.files.files_in(&store.path("exports")).unwrap();
        let mut texts: Vec<_> = paths.iter().map(|path| text(path)).collect();
        texts.sort();
        assert_eq!(texts.concat(), "01234567");
    }

    #[test]
    fn a_failed_move_leaves_no_empty_file() {
        let store = TempStore::new();
        let gone = store.path("gone");
        assert!(
            store
                .files
                .move_among(&gone, &store.root, numbered("a", "ron"))
                .is_err()
        );
        assert_eq!(names_in(&store.root), [""; 0]);
    }
}
