//! What the command line does with any path that it is given, in the data folder or not.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::files::Files;
use super::{Origin, Pack, Result, name_resolver};

impl Pack {
    pub fn read_folder(folder: &Path) -> Self {
        Self::load(&Files::on_disk(), folder, Origin::Local)
    }
}

/// Makes `bytes` the content of `path`, or else leaves the old content there.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    Files::on_disk().write(path, bytes)
}

/// Writes a file that is named after `name`, which may be any text, and replaces nothing.
pub fn create_new(folder: &Path, name: &str, extension: &str, bytes: &[u8]) -> Result<PathBuf> {
    Files::on_disk().create(folder, name, extension, bytes)
}

/// Whether `path` is its folder's `pack.ron`, however it is spelt.
pub fn is_manifest(path: &Path) -> bool {
    name_resolver::is_manifest(&Files::on_disk(), path)
}

/// Lists `root` and every visible folder under it: parents first, in name order, and each once
/// however it is linked.
pub fn walk(root: &Path) -> Vec<PathBuf> {
    let files = Files::on_disk();
    let mut folders = Vec::new();
    let mut seen = HashSet::new();
    let mut pending = vec![root.to_owned()];
    while let Some(folder) = pending.pop() {
        if seen.insert(files.real_path(&folder)) {
            pending.extend(files.subfolders(&folder).into_iter().rev());
            folders.push(folder);
        }
    }
    folders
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
