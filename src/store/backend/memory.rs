//! A backend for tests that keeps its files in memory.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Weak};

use super::{Backend, FileResult, FolderEntry, Guard, Metadata, OnChange};
use crate::store::FileError::{Missing, NameTaken, NotAFile, NotAFolder, Other};
use crate::store::names::{affects, folder_of};

/// Each file's bytes, and `None` for each folder.
type Tree = BTreeMap<PathBuf, Option<Vec<u8>>>;

#[derive(Default)]
pub struct MemoryBackend {
    tree: Mutex<Tree>,
    locks: Mutex<BTreeMap<PathBuf, Weak<()>>>,
    watches: Mutex<Vec<(PathBuf, Weak<()>, OnChange)>>,
}

impl MemoryBackend {
    /// Changes the tree, and then tells those who watch any of `paths`.
    fn change(
        &self,
        paths: &[&Path],
        f: impl FnOnce(&mut Tree) -> FileResult<()>,
    ) -> FileResult<()> {
        f(&mut self.tree.lock().unwrap())?;
        for (root, guard, on_change) in self.watches.lock().unwrap().iter() {
            if guard.strong_count() > 0 && paths.iter().any(|path| affects(path, root)) {
                on_change();
            }
        }
        Ok(())
    }
}

fn check_folder(tree: &Tree, path: &Path) -> FileResult<()> {
    tree.get(path)
        .ok_or(Missing)?
        .as_ref()
        .map_or(Ok(()), |_| Err(NotAFolder))
}

fn check_free(tree: &Tree, path: &Path) -> FileResult<()> {
    check_folder(tree, folder_of(path))?;
    tree.get(path).map_or(Ok(()), |_| Err(NameTaken))
}

impl Backend for MemoryBackend {
    fn list(&self, folder: &Path) -> FileResult<Vec<FolderEntry>> {
        let tree = self.tree.lock().unwrap();
        check_folder(&tree, folder)?;
        let inside = tree
            .iter()
            .filter(|(path, _)| path.parent() == Some(folder));
        let entries = inside.map(|(path, bytes)| FolderEntry {
            name: path.file_name().unwrap().into(),
            is_folder: bytes.is_none(),
        });
        Ok(entries.collect())
    }

    fn metadata(&self, path: &Path) -> Option<Metadata> {
        Some(Metadata {
            is_folder: self.tree.lock().unwrap().get(path)?.is_none(),
            real_path: path.to_owned(),
            ..Metadata::default()
        })
    }

    fn read(&self, path: &Path, _limit: usize) -> FileResult<Vec<u8>> {
        let tree = self.tree.lock().unwrap();
        tree.get(path).ok_or(Missing)?.clone().ok_or(NotAFile)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> FileResult<()> {
        self.change(&[path], |tree| {
            check_folder(tree, folder_of(path))?;
            let file = tree.entry(path.into()).or_insert(Some(Vec::new()));
            *file.as_mut().ok_or(NotAFile)? = bytes.into();
            Ok(())
        })
    }

    fn create(&self, path: &Path, bytes: &[u8], _original: Option<&Path>) -> FileResult<()> {
        self.change(&[path], |tree| {
            check_free(tree, path)?;
            tree.insert(path.into(), Some(bytes.into()));
            Ok(())
        })
    }

    fn create_folder(
        &self,
        path: &Path,
        files: &mut dyn Iterator<Item = (String, Vec<u8>)>,
    ) -> FileResult<()> {
        self.change(&[path], |tree| {
            for parent in path.ancestors().skip(1) {
                tree.entry(parent.into()).or_default();
            }
            check_free(tree, path)?;
            tree.insert(path.into(), None);
            tree.extend(files.map(|(name, bytes)| (path.join(name), Some(bytes))));
            Ok(())
        })
    }

    fn rename(&self, from: &Path, to: &Path) -> FileResult<()> {
        self.change(&[from, to], |tree| {
            check_free(tree, to)?;
            tree.get(from).ok_or(Missing)?;
            let moved: Tree = tree
                .extract_if(.., |path, _| path.starts_with(from))
                .collect();
            for (path, bytes) in moved {
                let inside = path.strip_prefix(from).unwrap();
                tree.insert(to.iter().chain(inside).collect(), bytes);
            }
            Ok(())
        })
    }

    fn remove(&self, path: &Path) -> FileResult<()> {
        self.change(&[path], |tree| {
            if tree.keys().any(|other| other.parent() == Some(path)) {
                return Err(Other("the folder is not empty".into()));
            }
            tree.remove(path).map(drop).ok_or(Missing)
        })
    }

    fn try_lock(&self, path: &Path) -> FileResult<Option<Guard>> {
        let _ = self.create(path, &[], None);
        let mut locks = self.locks.lock().unwrap();
        let holder = locks.entry(path.into()).or_default();
        if holder.strong_count() > 0 {
            return Ok(None);
        }
        let guard = Arc::new(());
        *holder = Arc::downgrade(&guard);
        Ok(Some(Box::new(guard)))
    }

    fn is_locked(&self, path: &Path) -> bool {
        let locks = self.locks.lock().unwrap();
        locks.get(path).and_then(Weak::upgrade).is_some()
    }

    fn watch(&self, path: &Path, on_change: OnChange) -> Guard {
        let guard = Arc::new(());
        let watch = (path.into(), Arc::downgrade(&guard), on_change);
        self.watches.lock().unwrap().push(watch);
        Box::new(guard)
    }
}
