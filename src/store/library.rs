//! Every pack the game can offer.

use std::fs;
use std::iter::once;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::names::absolute;
use super::pack::subfolders;
use super::{FileError, Home, Operation, Origin, Pack, StoreError};

static BUNDLED: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// Looked for in the folder that the game is started from.
const LOCAL: &str = "levels";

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

    /// The bundled packs, the user's loose levels, the user's packs, and then those in `./levels`.
    pub fn load(home: &Home) -> Self {
        let [_, local] = Self::roots(home);
        Self::load_with(home, &local)
    }

    /// The folders that [`Library::load`] reads, with their subfolders: the user's, and `./levels`.
    pub fn roots(home: &Home) -> [PathBuf; 2] {
        [home.levels(), absolute(LOCAL.as_ref())]
    }

    fn load_with(home: &Home, local: &Path) -> Self {
        let bundled = Self::bundled().packs;
        let mine = pack_folders(&home.levels()).map(|folder| Pack::on_disk(&folder, Origin::Mine));
        let is_elsewhere = fs::canonicalize(local).ok() != fs::canonicalize(home.levels()).ok();
        let local: Vec<Pack> = (pack_folders(local).filter(|_| is_elsewhere))
            .map(|folder| Pack::on_disk(&folder, Origin::Local))
            .filter(|pack| !pack.entries.is_empty())
            .filter(|pack| !bundled.iter().any(|original| is_copy(pack, original)))
            .collect();
        let packs = bundled.into_iter().chain(mine).chain(local).collect();
        Self { packs }
    }
}

fn pack_folders(root: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    once(root.to_owned()).chain(subfolders(root))
}

fn bundled_pack(dir: &Dir) -> Pack {
    let mut files: Vec<PathBuf> = dir.files().map(|file| file.path().to_owned()).collect();
    files.sort();
    Pack::assemble(dir.path(), Origin::Bundled, files, |path| {
        let missing = || StoreError::failed(Operation::Read, path, FileError::Missing);
        Ok(dir.get_file(path).ok_or_else(missing)?.contents().to_vec())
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
    use crate::store::testing::TempStore;

    fn on_disk(scratch: &TempStore, local: &str) -> Vec<(Origin, String)> {
        let library = Library::load_with(&scratch.home, &scratch.path(local));
        let (bundled, rest) = library.packs.split_at(BUNDLED.dirs().count());
        assert_eq!(bundled, Library::bundled().packs);
        rest.iter().map(|p| (p.origin, p.key.clone())).collect()
    }

    #[test]
    fn every_bundled_file_is_a_listed_valid_level() {
        let packs = Library::bundled().packs;
        assert!(!packs.is_empty());
        for pack in packs {
            assert_eq!(pack.error, None);
            for entry in pack.entries {
                assert_eq!(
                    (entry.listed, entry.level.err()),
                    (true, None),
                    "{}",
                    entry.file_name
                );
            }
        }
    }

    #[test]
    fn my_levels_is_there_before_its_folder_is() {
        let scratch = TempStore::new();
        let library = Library::load_with(&scratch.home, &scratch.path("none"));
        let mine = library.packs.last().unwrap();
        assert_eq!(
            (&mine.folder, &mine.error),
            (&Some(scratch.home.levels()), &None)
        );
    }

    #[test]
    fn the_users_packs_come_after_the_bundled_and_before_the_local() {
        let scratch = TempStore::new();
        scratch.pack("b", &["x"]);
        scratch.pack("a", &[]);
        scratch.level("here/near/x.ron", "x");
        let mut expected = Vec::from(["levels", "a", "b"].map(|key| (Origin::Mine, key.into())));
        assert_eq!(on_disk(&scratch, "levels"), expected);
        expected.push((Origin::Local, "near".into()));
        assert_eq!(on_disk(&scratch, "here"), expected);
    }

    #[test]
    fn a_local_copy_of_a_bundled_pack_shows_only_once_it_differs() {
        let scratch = TempStore::new();
        BUNDLED.extract(scratch.path("here")).unwrap();
        assert_eq!(on_disk(&scratch, "here").len(), 1);
        let first = Library::bundled().packs.remove(0);
        let file = format!("here/{}/{}", first.key, first.entries[0].file_name);
        scratch.level(&file, "changed");
        assert_eq!(on_disk(&scratch, "here")[1..], [(Origin::Local, first.key)]);
    }

    #[test]
    fn the_roots_are_absolute() {
        let here = std::env::current_dir().unwrap();
        let expected = [here.join("data").join("levels"), here.join("levels")];
        assert_eq!(Library::roots(&Home::at("data".as_ref())), expected);
    }
}
