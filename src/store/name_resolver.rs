//! Matching names to a folder's files, on systems that ignore case or Unicode form.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::files::Files;
use super::names::MANIFEST;

pub(super) struct NameResolver<'a> {
    files: &'a Files,
    folder: &'a Path,
    paths: &'a [PathBuf],
    exact: HashSet<&'a OsStr>,
    /// Filling this opens every file, so it waits until some name needs it.
    by_identity: OnceCell<HashMap<Option<u64>, Vec<&'a Path>>>,
}

impl<'a> NameResolver<'a> {
    /// `paths` are the files that `folder` gives when it is listed.
    pub fn new(files: &'a Files, folder: &'a Path, paths: &'a [PathBuf]) -> Self {
        Self {
            files,
            folder,
            paths,
            exact: paths.iter().filter_map(|path| path.file_name()).collect(),
            by_identity: OnceCell::new(),
        }
    }

    /// Gives the folder's own name for the file that `name` opens, or else `name`.
    pub fn resolve(&self, name: &str) -> String {
        if self.exact.contains(OsStr::new(name)) {
            return name.to_owned();
        }
        self.other_spelling(name).unwrap_or(name).to_owned()
    }

    fn other_spelling(&self, name: &str) -> Option<&str> {
        let file = self.files.backend.metadata(&self.folder.join(name))?;
        let index = self.by_identity.get_or_init(|| {
            let mut index = HashMap::<_, Vec<&Path>>::new();
            for path in self.paths {
                let identity = self.files.identity(path);
                index.entry(identity).or_default().push(path);
            }
            index
        });
        let same = index.get(&Some(file.identity?))?.iter();
        // A link to the file has its identity too, but is a level of its own.
        let path = same.min_by_key(|path| self.files.is_link(path) != file.is_link)?;
        path.file_name()?.to_str()
    }
}

/// Whether `path` is its folder's `pack.ron`, however it is spelt.
pub(super) fn is_manifest(files: &Files, path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name == MANIFEST
        || name.eq_ignore_ascii_case(MANIFEST)
            && files.is_same(path, &path.with_file_name(MANIFEST))
}
