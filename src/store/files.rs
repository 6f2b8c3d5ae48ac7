//! File operations that either happen whole or leave everything as it was.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::names::{file_name, folder_of, numbered, stem_for};
use super::{FileError, Operation, Result, StoreError};

type Attempt<T> = std::result::Result<T, FileError>;

/// As many links in a row as Linux follows.
const MAX_LINKS: usize = 40;

/// Makes `bytes` the content of `path`, or else leaves the old content there.
///
/// A link is written through, permissions are kept, and a read-only file is refused.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(&behind_links(path), bytes).map_err(Operation::Save.on(path))
}

/// Writes a file that is named after `name`, which may be any text, and replaces nothing.
pub fn create_new(folder: &Path, name: &str, extension: &str, bytes: &[u8]) -> Result<PathBuf> {
    create_among(folder, numbered(&stem_for(name), extension), bytes)
}

/// Writes a file under the first of `names` that is free.
pub(super) fn create_among(
    folder: &Path,
    names: impl Iterator<Item = String>,
    bytes: &[u8],
) -> Result<PathBuf> {
    make_folder(folder)?;
    let mut names = names.peekable();
    let wanted = folder.join(names.peek().map_or("", String::as_str));
    let mut staged = stage(folder, bytes, None).map_err(Operation::Save.on(&wanted))?;
    for path in names.map(|name| folder.join(name)) {
        match staged.persist_noclobber(&path) {
            Ok(_) => {
                sync_folder(folder);
                return Ok(path);
            }
            Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => staged = taken.file,
            Err(other) => return Err(Operation::Save.on(&path)(other.error)),
        }
    }
    Err(StoreError::failed(
        Operation::Save,
        &wanted,
        FileError::BadName,
    ))
}

/// Makes a folder under the first of `names` that is free.
pub(super) fn create_folder_among(
    parent: &Path,
    names: impl Iterator<Item = String>,
) -> Result<PathBuf> {
    make_folder(parent)?;
    for path in names.map(|name| parent.join(name)) {
        match fs::create_dir(&path) {
            Ok(()) => return Ok(path),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            Err(error) => return Err(Operation::Save.on(&path)(error)),
        }
    }
    Err(StoreError::failed(
        Operation::Save,
        parent,
        FileError::BadName,
    ))
}

pub(super) fn make_folder(folder: &Path) -> Result<()> {
    let cause = |error: io::Error| match error.kind() {
        ErrorKind::AlreadyExists => FileError::NotAFolder,
        _ => error.into(),
    };
    (fs::create_dir_all(folder).map_err(cause)).map_err(Operation::Save.on(folder))
}

/// Moves a file or folder into `folder`, under the first of `names` that is free.
pub(super) fn move_among(
    from: &Path,
    folder: &Path,
    names: impl Iterator<Item = String>,
) -> Result<PathBuf> {
    let failed = Operation::Move.on(from);
    // An empty stand-in claims the name, so the rename can replace nothing else.
    if from.is_dir() {
        let to = create_folder_among(folder, names)?;
        // Not every system renames over an empty folder, but none renames over a full one.
        let moved = fs::remove_dir(&to).and_then(|()| fs::rename(from, &to));
        return moved.map(|()| to).map_err(failed);
    }
    let to = create_among(folder, names, &[])?;
    match move_file(from, &to) {
        Ok(()) => Ok(to),
        Err(error) => {
            let _ = fs::remove_file(&to);
            Err(failed(error))
        }
    }
}

fn move_file(from: &Path, to: &Path) -> io::Result<()> {
    // A relative link would point elsewhere from another folder.
    if !from.is_symlink() || folder_of(from) == folder_of(to) {
        match fs::rename(from, to) {
            Err(error) if error.kind() == ErrorKind::CrossesDevices => {}
            moved => return moved,
        }
    }
    let mut copy = File::create(to)?;
    io::copy(&mut File::open(from)?, &mut copy)?;
    copy.sync_all()?;
    sync_folder(folder_of(to));
    fs::remove_file(from)
}

/// Replaces `old`, the content of `path`, after copying it to a backup whose path is returned.
pub(super) fn write_with_backup(path: &Path, bytes: &[u8], old: &[u8]) -> Result<PathBuf> {
    let backup = create_among(folder_of(path), numbered(&file_name(path), "bak"), old)?;
    write_atomically(path, bytes).inspect_err(|_| _ = fs::remove_file(&backup))?;
    // A private file's backup is private too.
    let _ = fs::metadata(path).and_then(|file| fs::set_permissions(&backup, file.permissions()));
    Ok(backup)
}

/// The content of an ordinary file. More than `limit` bytes are returned only if it has more.
pub(super) fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let attempt = || -> Attempt<Vec<u8>> {
        // Opening a pipe would wait for a writer.
        if !fs::metadata(path)?.is_file() {
            return Err(FileError::NotAFile);
        }
        let mut bytes = Vec::new();
        let file = File::open(path)?;
        file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    attempt().map_err(Operation::Read.on(path))
}

pub(super) fn read_if_present(path: &Path, limit: usize) -> Result<Option<Vec<u8>>> {
    match read(path, limit) {
        Err(error) if error.cause() == Some(&FileError::Missing) => Ok(None),
        bytes => bytes.map(Some),
    }
}

pub(super) fn remove_if_present(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        removed => removed.map_err(Operation::Remove.on(path)),
    }
}

fn replace(target: &Path, bytes: &[u8]) -> Attempt<()> {
    let permissions = match fs::metadata(target) {
        Ok(old) if !old.is_file() => return Err(FileError::NotAFile),
        Ok(old) if old.permissions().readonly() => return Err(FileError::ReadOnly),
        Ok(old) => {
            // A rename asks only the folder's permission, so ask the file's as well.
            File::options().write(true).open(target)?;
            Some(old.permissions())
        }
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error.into()),
    };
    let staged = stage(folder_of(target), bytes, permissions)?;
    staged.persist(target).map_err(|failed| failed.error)?;
    sync_folder(folder_of(target));
    Ok(())
}

/// A hidden file in `folder` that is known to hold `bytes`, and removes itself if it is dropped.
fn stage(folder: &Path, bytes: &[u8], permissions: Option<Permissions>) -> Attempt<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    let builder = builder.prefix(".sharkling-").suffix(".tmp");
    // Opened here so that it gets a new file's usual permissions, not a temporary one's.
    let mut staged = builder.make_in(folder, |path| File::create_new(path))?;
    if let Some(permissions) = permissions {
        // Some file systems have none to set.
        let _ = staged.as_file().set_permissions(permissions);
    }
    staged.as_file_mut().write_all(bytes)?;
    staged.as_file().sync_all()?;
    if fs::read(staged.path())? != bytes {
        return Err(FileError::Garbled);
    }
    Ok(staged)
}

/// Makes a rename outlast a power cut, on the systems that let a folder be synced.
pub(super) fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// Where `path` leads, whether or not anything is there yet.
fn behind_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(MAX_LINKS).last().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::testing::{TempStore, make_read_only, names_in, text};

    #[test]
    fn a_save_replaces_the_content_and_leaves_no_other_file() {
        let scratch = TempStore::new();
        let path = scratch.file("a.ron", "old");
        write_atomically(&path, b"new").unwrap();
        assert_eq!(text(&path), "new");
        assert_eq!(names_in(folder_of(&path)), ["a.ron"]);
    }

    #[test]
    fn a_read_only_file_is_refused_and_gets_no_backup() {
        let scratch = TempStore::new();
        let path = scratch.file("a.ron", "old");
        make_read_only(&path);
        let error = write_with_backup(&path, b"new", b"old").unwrap_err();
        assert_eq!(error.cause(), Some(&FileError::ReadOnly));
        assert_eq!(text(&path), "old");
        assert_eq!(names_in(folder_of(&path)), ["a.ron"]);
    }

    #[test]
    fn only_an_ordinary_file_in_an_existing_folder_is_written() {
        let scratch = TempStore::new();
        let cause = |path: &Path| write_atomically(path, b"").unwrap_err().cause().cloned();
        assert_eq!(cause(scratch.home.root()), Some(FileError::NotAFile));
        assert_eq!(cause(&scratch.path("no/a.ron")), Some(FileError::Missing));
    }

    #[cfg(unix)]
    #[test]
    fn a_save_keeps_permissions_and_links() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let scratch = TempStore::new();
        let (real, link) = (scratch.file("real/a.ron", "old"), scratch.path("link.ron"));
        fs::set_permissions(&real, Permissions::from_mode(0o640)).unwrap();
        symlink("real/a.ron", &link).unwrap();
        let backup = write_with_backup(&link, b"new", b"old").unwrap();
        assert!(link.is_symlink());
        assert_eq!(text(&real), "new");
        for file in [real, backup] {
            assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_link_to_itself_is_an_error() {
        let scratch = TempStore::new();
        let link = scratch.path("link.ron");
        std::os::unix::fs::symlink("link.ron", &link).unwrap();
        assert!(write_atomically(&link, b"new").is_err());
        assert!(link.is_symlink());
    }

    #[test]
    fn a_name_never_decides_the_folder() {
        let scratch = TempStore::new();
        let folder = scratch.path("levels");
        for name in [
            "../x",
            "/x",
            "a/b",
            "CON",
            "",
            "..",
            "pack",
            &"상".repeat(999),
        ] {
            let path = create_new(&folder, name, "ron", b"").unwrap();
            assert_eq!(path.parent(), Some(folder.as_path()));
        }
        assert_eq!(names_in(&folder).len(), 8);
        assert_eq!(names_in(scratch.home.root()), ["levels"]);
    }

    #[test]
    fn files_created_at_once_under_one_name_all_survive() {
        let scratch = TempStore::new();
        let folder = scratch.home.root();
        std::thread::scope(|scope| {
            for number in 0..8u8 {
                scope.spawn(move || create_new(folder, "Reef", "ron", &[b'0' + number]).unwrap());
            }
        });
        let names = names_in(folder);
        let mut texts: Vec<_> = names.iter().map(|name| text(&folder.join(name))).collect();
        texts.sort();
        assert_eq!(texts.concat(), "01234567");
    }

    #[test]
    fn a_failed_move_leaves_no_stand_in() {
        let scratch = TempStore::new();
        let folder = scratch.home.root();
        assert!(move_among(&scratch.path("gone"), folder, numbered("a", "ron")).is_err());
        assert_eq!(names_in(folder), [""; 0]);
    }
}
