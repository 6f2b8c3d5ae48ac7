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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::control::Control;
    use crate::rules::testing::seeded;
    use crate::store::testing::{TempStore, level};
    use crate::store::{Origin, Pack, Progress, Recovery, SavedFile, Store};

    fn my_packs(store: &Store) -> Vec<Pack> {
        let mut packs = vec![Pack::load(&store.files, &store.levels(), Origin::Mine)];
        packs.extend(store.my_packs(&Control::default()));
        packs
    }

    /// Does one of the store's operations to the `pick`th pack or level, and describes what follows.
    fn step(store: &Store, operation: u8, pick: usize) -> String {
        let packs = my_packs(store);
        let pack = &packs[pick % packs.len()];
        let entries = packs.iter().flat_map(|pack| &pack.entries);
        let id = entries
            .filter_map(|entry| entry.id.as_ref())
            .cycle()
            .nth(pick);
        let new = level(["a", "b"][pick % 2], &format!("S{}", pick + 1));
        let done = match (operation, id) {
            (0, _) => store.new_pack("Reef", "").is_ok(),
            (1, _) => store.delete_pack(&pack.id).is_ok(),
            (2, _) => store.trashed().iter().all(|it| store.restore(it).is_ok()),
            (3, _) => store.import(&pack.bundle(), &Control::default()).is_ok(),
            (4, _) => store.update(&pack.id, &packs[0].bundle()).is_ok(),
            (5, Some(id)) => store.rename_level(id, &new.name).is_ok(),
            (6, Some(id)) => store.duplicate_level(id).is_ok(),
            (7, Some(id)) => store.move_level(id, &pack.id).is_ok(),
            (8, Some(id)) => store.delete_level(id).is_ok(),
            (9, Some(id)) => store.reorder_level(id, 1).is_ok(),
            (10, Some(id)) => store.save_as(id, &new).is_ok(),
            _ => store.create(&pack.id, &new).is_ok(),
        };
        let all = format!("{done} {:?} {:?}", my_packs(store), store.trashed());
        all.replace(format!("{:?}", store.root).trim_matches('"'), "")
    }

    proptest! {
        #![proptest_config(seeded(16))]

        #[test]
        fn the_store_behaves_alike_on_both_backends(
            steps in prop::collection::vec((0..14u8, 0..8usize), 24),
        ) {
            let (on_disk, in_memory) = (TempStore::new(), Store::in_memory());
            for (operation, pick) in steps {
                prop_assert_eq!(step(&in_memory, operation, pick), step(&on_disk, operation, pick));
            }
        }
    }

    #[test]
    fn progress_and_drafts_are_kept_in_memory_too() {
        let store = Store::in_memory();
        let level = level("a", "S1");
        let open = || SavedFile::<Progress>::open(&store).0;
        open().update(|it| it.note_win(&level, 1, true)).unwrap();
        assert!(open().get().record(&level).unwrap().perfect);
        let mut recovery = Recovery::new(&store);
        recovery.write(&level, None).unwrap();
        assert_eq!(Recovery::abandoned(&store), []);
        drop(recovery);
        assert_eq!(Recovery::abandoned(&store)[0].draft, *level);
    }
}
