//! Matching names to a folder's files, on systems that ignore case or Unicode form.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::ffi::OsStr;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};

use same_file::{Handle, is_same_file};

use super::names::MANIFEST;

/// How a folder spells the names of its files.
pub(super) struct NameResolver<'a> {
    folder: &'a Path,
    files: &'a [PathBuf],
    exact: HashSet<&'a OsStr>,
    /// It opens every file, so it waits until some name needs it.
    by_identity: OnceCell<HashMap<u64, Vec<&'a Path>>>,
}

impl<'a> NameResolver<'a> {
    /// `files` are what the folder gives when it is listed.
    pub fn new(folder: &'a Path, files: &'a [PathBuf]) -> Self {
        Self {
            folder,
            files,
            exact: files.iter().filter_map(|file| file.file_name()).collect(),
            by_identity: OnceCell::new(),
        }
    }

    /// The folder's own name for the file that `name` opens, or else `name`.
    pub fn of(&self, name: &str) -> String {
        let respelt = || {
            let path = self.folder.join(name);
            let identity = identity(&path)?;
            let alike = self
                .by_identity
                .get_or_init(|| self.index())
                .get(&identity)?;
            let same = alike
                .iter()
                .filter(|file| is_same_file(file, &path).unwrap_or(false));
            // A link to the file has its identity too, but is a level of its own.
            same.min_by_key(|file| file.is_symlink() != path.is_symlink())?
                .file_name()?
                .to_str()
        };
        let is_exact = self.exact.contains(OsStr::new(name));
        (!is_exact)
            .then(respelt)
            .flatten()
            .unwrap_or(name)
            .to_owned()
    }

    fn index(&self) -> HashMap<u64, Vec<&'a Path>> {
        let mut index = HashMap::<_, Vec<_>>::new();
        for file in self.files {
            if let Some(identity) = identity(file) {
                index.entry(identity).or_default().push(file.as_path());
            }
        }
        index
    }
}

/// Whether `path` is its folder's `pack.ron`, however it is spelt.
pub fn is_manifest(path: &Path) -> bool {
    let is_spelt_so = path
        .file_name()
        .is_some_and(|name| name.eq_ignore_ascii_case(MANIFEST));
    path.ends_with(MANIFEST) || (is_spelt_so && is_same(path, &path.with_file_name(MANIFEST)))
}

/// Whether both paths open one ordinary file.
pub(super) fn is_same(one: &Path, other: &Path) -> bool {
    one.is_file() && other.is_file() && is_same_file(one, other).unwrap_or(false)
}

/// A hash, because a handle keeps its file open and a process may hold only so many.
fn identity(path: &Path) -> Option<u64> {
    // Opening a pipe would wait for a writer.
    let handle = path.is_file().then(|| Handle::from_path(path))?.ok()?;
    Some(BuildHasherDefault::<DefaultHasher>::new().hash_one(handle))
}
