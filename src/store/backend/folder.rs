//! The backend that keeps files in the system's own folders.

use std::env::consts::OS;
use std::fs::{self, File, Permissions, TryLockError};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use same_file::Handle;
use tempfile::TempPath;

use super::{Backend, FileResult, FolderEntry, Guard, Metadata, OnChange, folder_watch};
use crate::store::FileError;
use crate::store::names::folder_of;

/// Linux follows no more links in a row than this.
const MAX_LINKS: usize = 40;

pub struct FolderBackend;

impl Backend for FolderBackend {
    fn list(&self, folder: &Path) -> FileResult<Vec<FolderEntry>> {
        let entries = fs::read_dir(folder)?.map(|entry| {
            let entry = entry?;
            let is_folder = match entry.file_type() {
                Ok(kind) if !kind.is_symlink() => kind.is_dir(),
                _ => entry.path().is_dir(),
            };
            let name = entry.file_name();
            Ok(FolderEntry { name, is_folder })
        });
        entries.collect()
    }

    fn metadata(&self, path: &Path) -> Option<Metadata> {
        Some(Metadata {
            is_link: path.symlink_metadata().ok()?.is_symlink(),
            is_folder: path.is_dir(),
            modified: path.metadata().and_then(|file| file.modified()).ok(),
            real_path: path.canonicalize().unwrap_or_else(|_| path.to_owned()),
            identity: identity(path),
        })
    }

    fn read(&self, path: &Path, limit: usize) -> FileResult<Vec<u8>> {
        // Opening a pipe would wait for a writer.
        if !fs::metadata(path)?.is_file() {
            return Err(FileError::NotAFile);
        }
        let mut bytes = Vec::new();
        let file = File::open(path)?;
        file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// A link is written through, permissions are kept, and a read-only file is refused.
    fn write(&self, path: &Path, bytes: &[u8]) -> FileResult<()> {
        let target = follow_links(path);
        let permissions = match fs::metadata(&target) {
            Ok(old) if !old.is_file() => return Err(FileError::NotAFile),
            Ok(old) if old.permissions().readonly() => return Err(FileError::ReadOnly),
            Ok(old) => {
                // A rename asks only the folder's permission, so ask the file's as well.
                File::options().write(true).open(&target)?;
                Some(old.permissions())
            }
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error.into()),
        };
        rename(&stage(folder_of(&target), bytes, permissions)?, &target)?;
        sync_folder(folder_of(&target));
        Ok(())
    }

    fn create(&self, path: &Path, bytes: &[u8], original: Option<&Path>) -> FileResult<()> {
        let permissions = original.and_then(|file| Some(file.metadata().ok()?.permissions()));
        let staged = stage(folder_of(path), bytes, permissions)?;
        retry_while_held(OS, || {
            // This second handle is used up by the move, and the first one clears up after a failure.
            let mut moved = TempPath::try_from_path(&*staged)?;
            moved.disable_cleanup(true);
            Ok(moved.persist_noclobber(path)?)
        })?;
        sync_folder(folder_of(path));
        Ok(())
    }

    fn create_folder(
        &self,
        path: &Path,
        files: &mut dyn Iterator<Item = (String, Vec<u8>)>,
    ) -> FileResult<()> {
        fs::create_dir_all(folder_of(path)).map_err(|error| match error.into() {
            FileError::NameTaken => FileError::NotAFolder,
            other => other,
        })?;
        fs::create_dir(path)?;
        for (name, bytes) in files {
            let mut file = File::create_new(path.join(name))?;
            file.write_all(&bytes)?;
            sync(&file)?;
        }
        sync_folder(path);
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> FileResult<()> {
        if !from.is_dir() {
            // An empty file claims the name, so that the move can replace nothing else.
            File::create_new(to)?;
            move_file(from, to).inspect_err(|_| _ = fs::remove_file(to))?;
        } else if to.symlink_metadata().is_ok() {
            return Err(FileError::NameTaken);
        } else {
            // No system renames a folder over one that holds anything.
            rename(from, to)?;
        }
        sync_folder(folder_of(to));
        Ok(())
    }

    fn remove(&self, path: &Path) -> FileResult<()> {
        if path.symlink_metadata()?.is_dir() {
            Ok(fs::remove_dir(path)?)
        } else {
            Ok(fs::remove_file(path)?)
        }
    }

    fn try_lock(&self, path: &Path) -> FileResult<Option<Guard>> {
        let mut options = File::options();
        let file = options
            .write(true)
            .create(true)
            .truncate(false)
            .open(path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // On a file system with no locks, saving unguarded is better than not saving.
            _ => Ok(Some(Box::new(FileLock(file)))),
        }
    }

    fn is_locked(&self, path: &Path) -> bool {
        // Shared, so that two copies that both ask do not take each other for the holder.
        File::open(path)
            .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }

    fn watch(&self, path: &Path, on_change: OnChange) -> Guard {
        Box::new(folder_watch::start(path, on_change))
    }
}

#[derive(Debug)]
struct FileLock(File);

impl Drop for FileLock {
    /// Closing is not enough while a child process that is being started shares the handle.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

fn move_file(from: &Path, to: &Path) -> io::Result<()> {
    // A relative link would point elsewhere from another folder.
    if !from.is_symlink() || folder_of(from) == folder_of(to) {
        match rename(from, to) {
            Err(error) if error.kind() == ErrorKind::CrossesDevices => {}
            moved => return moved,
        }
    }
    let mut copy = File::create(to)?;
    io::copy(&mut File::open(from)?, &mut copy)?;
    sync(&copy)?;
    sync_folder(folder_of(to));
    fs::remove_file(from)
}

/// Makes a hidden file that is known to hold `bytes`, and removes itself if it is dropped.
fn stage(folder: &Path, bytes: &[u8], access: Option<Permissions>) -> FileResult<TempPath> {
    let mut builder = tempfile::Builder::new();
    let builder = builder.prefix(".sharkling-").suffix(".tmp");
    // Opened here so that it gets a new file's usual permissions, not a temporary one's.
    let mut staged = builder.make_in(folder, |path| File::create_new(path))?;
    if let Some(permissions) = access {
        // Some file systems have none to set.
        let _ = staged.as_file().set_permissions(permissions);
    }
    staged.as_file_mut().write_all(bytes)?;
    sync(staged.as_file())?;
    if fs::read(staged.path())? != bytes {
        return Err(FileError::Garbled);
    }
    Ok(staged.into_temp_path())
}

fn rename(from: &Path, to: &Path) -> io::Result<()> {
    retry_while_held(OS, || fs::rename(from, to))
}

/// Tries `step` for up to half a second. Windows refuses it while a virus scanner has the file open.
fn retry_while_held(os: &str, mut step: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    for milliseconds in [1, 4, 15, 60, 120, 300] {
        let result = step();
        match (os, result.as_ref().map_err(io::Error::raw_os_error)) {
            ("windows", Err(Some(ACCESS_DENIED | SHARING_VIOLATION))) => {
                std::thread::sleep(Duration::from_millis(milliseconds));
            }
            _ => return result,
        }
    }
    step()
}

/// Waits for a file to reach the disk, except on a network share that macOS cannot ask to do so.
fn sync(file: &File) -> io::Result<()> {
    const NOT_SUPPORTED_ON_MACOS: i32 = 45;
    match file.sync_all() {
        Err(error) if OS == "macos" && error.raw_os_error() == Some(NOT_SUPPORTED_ON_MACOS) => {
            Ok(())
        }
        result => result,
    }
}

/// Makes a rename outlast a power cut, on the systems that let a folder be synced.
fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// Finds where `path` leads, whether or not anything is there yet.
fn follow_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(MAX_LINKS).last().unwrap_or_default()
}

/// This is a hash, because a handle keeps its file open and a process may hold only so many.
fn identity(path: &Path) -> Option<u64> {
    // Opening a pipe would wait for a writer.
    let handle = path.is_file().then(|| Handle::from_path(path))?.ok()?;
    Some(BuildHasherDefault::<DefaultHasher>::new().hash_one(handle))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_file_that_windows_holds_is_tried_again() {
        for (os, code, failures, is_done) in [
            ("windows", 32, 2, true),
            ("windows", 5, 2, true),
            ("windows", 5, 99, false),
            ("windows", 112, 1, false),
            ("linux", 5, 1, false),
        ] {
            let mut errors = (0..failures).map(|_| io::Error::from_raw_os_error(code));
            let result = retry_while_held(os, || errors.next().map_or(Ok(()), Err));
            assert_eq!(result.is_ok(), is_done, "{os} {code} {failures}");
        }
    }
}
