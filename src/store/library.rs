//! Every pack that the game can offer.

use std::iter::once;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::{FileError, Operation, Origin, Pack, Store};

static BUNDLED: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Library {
    pub packs: Vec<Pack>,
}

impl Library {
    /// The packs inside the binary.
    pub fn bundled() -> Self {
        let mut packs: Vec<Pack> = BUNDLED.dirs().map(bundled_pack).collect();
        packs.sort_by(|a, b| a.key.cmp(&b.key));
        Self { packs }
    }
}

impl Store {
    /// Reads the bundled packs, the user's loose levels, the user's packs, and those in `./levels`.
    pub fn library(&self) -> Library {
        self.library_with(&self.local_levels())
    }

    fn library_with(&self, local: &Path) -> Library {
        let mut packs = Library::bundled().packs;
        let mut others = Vec::new();
        if self.files.real_path(local) != self.files.real_path(&self.levels()) {
            others = self.packs_in(local, Origin::Local);
            others.retain(|pack| !pack.entries.is_empty());
            others.retain(|pack| !packs.iter().any(|bundled| is_copy(pack, bundled)));
        }
        packs.extend(self.packs_in(&self.levels(), Origin::Mine));
        packs.extend(others);
        Library { packs }
    }

    fn packs_in(&self, root: &Path, origin: Origin) -> Vec<Pack> {
        once(root.to_owned())
            .chain(self.files.subfolders(root))
            .map(|folder| Pack::load(&self.files, &folder, origin))
            .collect()
    }
}

fn bundled_pack(dir: &Dir) -> Pack {
    let mut paths: Vec<PathBuf> = dir.files().map(|file| file.path().to_owned()).collect();
    paths.sort();
    Pack::assemble(dir.path(), Origin::Bundled, &paths, str::to_owned, |path| {
        let file = dir.get_file(path).ok_or(FileError::Missing);
        Ok(file.map_err(Operation::Read.on(path))?.contents().to_vec())
    })
}

fn is_copy(pack: &Pack, original: &Pack) -> bool {
    (&pack.title, &pack.error) == (&original.title, &original.error)
        && pack.entries.len() == original.entries.len()
        && pack.levels().eq(original.levels())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::testing::{TempStore, assert_fails};

    fn on_disk(store: &TempStore, local: &str) -> Vec<(Origin, String)> {
        let library = store.library_with(&store.path(local));
        let (bundled, rest) = library.packs.split_at(BUNDLED.dirs().count());
        assert_eq!(bundled, Library::bundled().packs);
        rest.iter().map(|p| (p.origin, p.key.clone())).collect()
    }

    #[test]
    fn every_bundled_file_is_a_listed_valid_level_that_cannot_be_changed() {
        let packs = Library::bundled().packs;
        assert!(!packs.is_empty());
        for pack in packs {
            assert_eq!((pack.error, pack.id.location()), (None, None));
            assert_fails(
                Store::in_memory().rename_pack(&pack.id, ""),
                FileError::ReadOnly,
            );
            for entry in pack.entries {
                let found = (entry.listed, entry.level.err(), entry.id);
                assert_eq!(found, (true, None, None), "{}", entry.file_name);
            }
        }
    }

    #[test]
    fn my_levels_is_there_before_its_folder_is() {
        let store = TempStore::new();
        let mine = store.library_with(&store.path("none")).packs.pop().unwrap();
        assert_eq!((mine.id, mine.error), (store.my_levels(), None));
    }

    #[test]
    fn the_users_packs_come_after_the_bundled_and_before_the_local() {
        let store = TempStore::new();
        store.pack("b", &["x"]);
        store.pack("a", &[]);
        store.level("here/near/x.ron", "x");
        let mut expected = Vec::from(["levels", "a", "b"].map(|key| (Origin::Mine, key.into())));
        assert_eq!(on_disk(&store, "levels"), expected);
        expected.push((Origin::Local, "near".into()));
        assert_eq!(on_disk(&store, "here"), expected);
    }

    #[test]
    fn a_local_copy_of_a_bundled_pack_shows_only_once_it_differs() {
        let store = TempStore::new();
        BUNDLED.extract(store.path("here")).unwrap();
        assert_eq!(on_disk(&store, "here").len(), 1);
        let first = Library::bundled().packs.remove(0);
        let file = format!("here/{}/{}", first.key, first.entries[0].file_name);
        store.level(&file, "changed");
        assert_eq!(on_disk(&store, "here")[1..], [(Origin::Local, first.key)]);
    }

    #[test]
    fn the_roots_are_absolute() {
        let here = std::env::current_dir().unwrap();
        let store = Store::at("data".as_ref());
        assert_eq!(store.levels(), here.join("data").join("levels"));
        assert_eq!(store.local_levels(), here.join("levels"));
    }
}
