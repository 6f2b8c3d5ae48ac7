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
    #[cfg(unix)]
    #[test]
    fn a_walk_visits_each_folder_once_despite_a_loop() {
        let store = crate::store::testing::TempStore::new();
        for file in ["top/b/x", "top/a/deep/x", "top/.git/x"] {
            store.file(file, "");
        }
        std::os::unix::fs::symlink("..", store.path("top/a/up")).unwrap();
        let expected = ["top", "top/a", "top/a/deep", "top/b"].map(|path| store.path(path));
        assert_eq!(super::walk(&store.path("top")), expected);
    }
}
