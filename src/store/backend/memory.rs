//! A backend that keeps its files in memory, for a browser and for tests.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use super::{Backend, FileResult, FolderEntry, Guard, Metadata, OnChange};
use crate::store::FileError::{Missing, NameTaken, NotAFile, NotAFolder, Other};
use crate::store::names::{affects, folder_of};

/// Each file's bytes, and `None` for each folder.
type Tree = BTreeMap<PathBuf, Option<Vec<u8>>>;

/// Where the files are also kept, and shared with other running copies.
pub trait Mirror: Send + Sync {
    /// Saves a file, or with no bytes removes it.
    fn store(&self, path: &Path, bytes: Option<&[u8]>);

    /// Lets other copies see that this one holds a lock. It does not wait for them.
    fn lock(&self, path: &Path) -> Guard;

    fn is_locked(&self, path: &Path) -> bool;
}

#[derive(Default)]
pub struct MemoryBackend {
    tree: Mutex<Tree>,
    locks: Mutex<BTreeMap<PathBuf, Weak<()>>>,
    watches: Mutex<Vec<(PathBuf, Weak<()>, OnChange)>>,
    mirror: Option<Box<dyn Mirror>>,
}

impl MemoryBackend {
    pub fn mirrored_by(mirror: impl Mirror + 'static) -> Self {
        Self {
            mirror: Some(Box::new(mirror)),
            ..Self::default()
        }
    }

    /// Takes a file as the mirror has it. The mirror has no folders, so they come and go with files.
    pub fn take_in(&self, path: &Path, bytes: Option<Vec<u8>>) {
        let mut tree = locked(&self.tree);
        if bytes.is_some() {
            add_folders_above(&mut tree, path);
            tree.insert(path.into(), bytes);
        } else {
            tree.remove(path);
            if is_empty(&tree, folder_of(path)) {
                tree.remove(folder_of(path));
            }
        }
        self.tell_watchers(&[path]);
    }

    /// Changes the tree at or under `paths`, and then tells the mirror and those who watch them.
    fn change(
        &self,
        paths: &[&Path],
        f: impl FnOnce(&mut Tree) -> FileResult<()>,
    ) -> FileResult<()> {
        let mut tree = locked(&self.tree);
        let before: Vec<_> = files_under(&tree, paths).cloned().collect();
        f(&mut tree)?;
        if let Some(mirror) = &self.mirror {
            let gone = before.iter().filter(|&path| !tree.contains_key(path));
            for path in gone.chain(files_under(&tree, paths)) {
                mirror.store(path, tree.get(path).and_then(Option::as_deref));
            }
        }
        self.tell_watchers(paths);
        Ok(())
    }

    fn tell_watchers(&self, paths: &[&Path]) {
        let mut watches = locked(&self.watches);
        watches.retain(|(_, guard, _)| guard.strong_count() > 0);
        for (root, _, on_change) in watches.iter() {
            if paths.iter().any(|path| affects(path, root)) {
                on_change();
            }
        }
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn files_under<'a>(tree: &'a Tree, roots: &[&Path]) -> impl Iterator<Item = &'a PathBuf> {
    let files = tree.iter().filter(|(_, bytes)| bytes.is_some());
    let paths = files.map(|(path, _)| path);
    paths.filter(|path| roots.iter().any(|root| path.starts_with(root)))
}

fn is_empty(tree: &Tree, folder: &Path) -> bool {
    tree.keys().all(|path| path.parent() != Some(folder))
}

fn add_folders_above(tree: &mut Tree, path: &Path) {
    for parent in path.ancestors().skip(1) {
        tree.entry(parent.into()).or_default();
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
        let tree = locked(&self.tree);
        check_folder(&tree, folder)?;
        let inside = tree
            .iter()
            .filter(|(path, _)| path.parent() == Some(folder));
        let entries = inside.map(|(path, bytes)| FolderEntry {
            name: path.file_name().unwrap_or_default().into(),
            is_folder: bytes.is_none(),
        });
        Ok(entries.collect())
    }

    fn metadata(&self, path: &Path) -> Option<Metadata> {
        Some(Metadata {
            is_folder: locked(&self.tree).get(path)?.is_none(),
            real_path: path.to_owned(),
            ..Metadata::default()
        })
    }

    fn read(&self, path: &Path, _limit: usize) -> FileResult<Vec<u8>> {
        let tree = locked(&self.tree);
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
            add_folders_above(tree, path);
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
                let inside = path.iter().skip(from.iter().count());
                tree.insert(to.iter().chain(inside).collect(), bytes);
            }
            Ok(())
        })
    }

    fn remove(&self, path: &Path) -> FileResult<()> {
        self.change(&[path], |tree| {
            if !is_empty(tree, path) {
                return Err(Other("the folder is not empty".into()));
            }
            tree.remove(path).map(drop).ok_or(Missing)
        })
    }

    fn try_lock(&self, path: &Path) -> FileResult<Option<Guard>> {
        let _ = self.create(path, &[], None);
        let mut locks = locked(&self.locks);
        let holder = locks.entry(path.into()).or_default();
        if holder.strong_count() > 0 {
            return Ok(None);
        }
        let guard = Arc::new(());
        *holder = Arc::downgrade(&guard);
        let shown = self.mirror.as_ref().map(|mirror| mirror.lock(path));
        Ok(Some(Box::new((guard, shown))))
    }

    fn is_locked(&self, path: &Path) -> bool {
        let locks = locked(&self.locks);
        locks.get(path).and_then(Weak::upgrade).is_some()
            || self.mirror.as_ref().is_some_and(|it| it.is_locked(path))
    }

    fn watch(&self, path: &Path, on_change: OnChange) -> Guard {
        let guard = Arc::new(());
        let watch = (path.into(), Arc::downgrade(&guard), on_change);
        locked(&self.watches).push(watch);
        Box::new(guard)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::control::Control;
    use crate::rules::testing::seeded;
    use crate::store::testing::{TempStore, level};
    use crate::store::{Origin, Pack, Progress, Recovery, SavedFile, Store};

    /// Another copy of the game, which takes in each change at once.
    impl Mirror for Arc<MemoryBackend> {
        fn store(&self, path: &Path, bytes: Option<&[u8]>) {
            self.take_in(path, bytes.map(Vec::from));
        }

        fn lock(&self, path: &Path) -> Guard {
            self.try_lock(path).unwrap().unwrap()
        }

        fn is_locked(&self, path: &Path) -> bool {
            Backend::is_locked(&**self, path)
        }
    }

    #[test]
    fn a_mirror_comes_to_hold_the_same_packs_whatever_is_done() {
        let over = |backend: Arc<MemoryBackend>| {
            let mut store = Store::in_memory();
            store.files.backend = backend;
            store
        };
        let mirror = Arc::<MemoryBackend>::default();
        let store = over(Arc::new(MemoryBackend::mirrored_by(mirror.clone())));
        let other = over(mirror);
        for turn in 0..120 {
            step(&store, (turn * 7 % 13) as u8, turn % 5);
            assert_eq!(my_packs(&other), my_packs(&store), "after {turn}");
        }
    }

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
        recovery.write(&level, None, Default::default()).unwrap();
        assert_eq!(Recovery::abandoned(&store), []);
        drop(recovery);
        assert_eq!(Recovery::abandoned(&store)[0].draft, *level);
    }
}
