//! Keeping a folder's `pack.ron` in step with its files.
//!
//! One that cannot be read is never written over: its pack plays in file-name order until mended.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::files::{Files, within_limit};
use super::name_resolver::NameResolver;
use super::names::{MANIFEST, file_name, folder_of, is_level_file};
use super::pack::manifest_in;
use super::{FileError, Operation, Result};
use crate::level::{MAX_FILE_BYTES, Manifest, is_plain_file_name};

/// A `pack.ron` as it was read, with each name spelt as the folder spells it.
struct StoredManifest {
    manifest: Manifest,
    bytes: Vec<u8>,
}

/// Where a file stands in its pack. The default is last, and on the main path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct PackPosition {
    pub index: Option<usize>,
    pub side: bool,
}

/// A file and its folder's manifest. It is made before the file moves, while its names lead to it.
pub(super) struct ListedFile<'a> {
    files: &'a Files,
    folder: PathBuf,
    name: String,
    stored: Option<StoredManifest>,
}

impl<'a> ListedFile<'a> {
    pub fn of(files: &'a Files, path: &Path) -> Self {
        let folder = folder_of(path);
        let paths = files.files_in(folder).unwrap_or_default();
        let names = NameResolver::new(files, folder, &paths);
        Self {
            files,
            folder: folder.to_owned(),
            name: names.resolve(&file_name(path)),
            stored: read(files, folder, &names).ok().flatten(),
        }
    }

    pub fn position(&self) -> PackPosition {
        let Some(StoredManifest { manifest, .. }) = &self.stored else {
            return PackPosition::default();
        };
        PackPosition {
            index: manifest.levels.iter().position(|name| *name == self.name),
            side: manifest.side.contains(&self.name),
        }
    }

    /// Takes the file off the list, or puts `successor` in its place.
    pub fn unlist(self, successor: Option<&Path>) -> Result<()> {
        let Some(index) = self.position().index else {
            return Ok(());
        };
        let successor = successor.map(file_name);
        self.change(|manifest, name| {
            let was_side = manifest.side.contains(name);
            // A file that has gone missing may still be listed under the successor's name.
            let stays = |other: &String| other != name && Some(other) != successor.as_ref();
            let names = &mut manifest.levels;
            let index = names[..index].iter().filter(|other| stays(other)).count();
            names.retain(stays);
            names.splice(index..index, successor.clone());
            manifest.side.retain(stays);
            manifest.side.extend(successor.filter(|_| was_side));
        })
    }

    fn change(self, change: impl FnOnce(&mut Manifest, &str)) -> Result<()> {
        let Some(stored) = self.stored else {
            return Ok(());
        };
        let mut manifest = stored.manifest.clone();
        change(&mut manifest, &self.name);
        write(self.files, &self.folder, &manifest, Some(stored))
    }
}

/// Lists a file at `position`, if its folder has a list or a side level needs one.
///
/// This cannot fail, because a file that is not listed still shows.
pub(super) fn list(files: &Files, path: &Path, position: PackPosition) {
    let file = ListedFile::of(files, path);
    if listable_name(path).is_some() && file.position().index.is_none() {
        let _ = file.change(|manifest, name| {
            let names = &mut manifest.levels;
            let index = position.index.unwrap_or(usize::MAX).min(names.len());
            names.insert(index, name.to_owned());
        });
    }
    if position.side {
        let _ = set_side(files, path, true);
    }
}

pub(super) fn set_side(files: &Files, path: &Path, side: bool) -> Result<()> {
    let name = listed_name(files, path)?;
    rewrite(files, folder_of(path), |manifest| {
        manifest.side.remove(&name);
        if side && manifest.levels.contains(&name) {
            manifest.side.insert(name);
        }
    })
}

/// Gives the name that a manifest has, or would have, for a file.
pub(super) fn listed_name(files: &Files, path: &Path) -> Result<String> {
    match listable_name(path) {
        Some(_) => Ok(ListedFile::of(files, path).name),
        None => Err(Operation::Move.on(path)(FileError::BadName)),
    }
}

/// Changes the manifest, after making one if need be and listing every level in it.
pub(super) fn rewrite(
    files: &Files,
    folder: &Path,
    change: impl FnOnce(&mut Manifest),
) -> Result<()> {
    let paths = files.files_in(folder)?;
    let stored = read(files, folder, &NameResolver::new(files, folder, &paths))?;
    let old = stored.as_ref().map(|stored| stored.manifest.clone());
    let mut manifest = old.unwrap_or_default();
    let levels = paths.iter().filter(|path| is_level_file(path));
    let names = levels.filter_map(|path| listable_name(path));
    manifest.levels.extend(names.map(str::to_owned));
    let mut seen = HashSet::new();
    manifest.levels.retain(|name| seen.insert(name.clone()));
    change(&mut manifest);
    write(files, folder, &manifest, stored)
}

/// Gives the file's name, unless writing it in a manifest would break the manifest.
fn listable_name(path: &Path) -> Option<&str> {
    let name = path.file_name()?.to_str()?;
    is_plain_file_name(name).then_some(name)
}

fn read(files: &Files, folder: &Path, names: &NameResolver) -> Result<Option<StoredManifest>> {
    let path = folder.join(MANIFEST);
    let Some(bytes) = files.read_if_present(&path, MAX_FILE_BYTES)? else {
        return Ok(None);
    };
    let mut manifest = manifest_in(&path, &bytes)?;
    manifest.levels = manifest.levels.iter().map(|it| names.resolve(it)).collect();
    manifest.side = manifest.side.iter().map(|it| names.resolve(it)).collect();
    Ok(Some(StoredManifest { manifest, bytes }))
}

fn write(files: &Files, folder: &Path, new: &Manifest, old: Option<StoredManifest>) -> Result<()> {
    let path = folder.join(MANIFEST);
    let bytes = within_limit(&path, new.to_ron())?;
    match old {
        Some(old) if old.manifest == *new => Ok(()),
        Some(old) => files.rewrite(&path, &bytes, &old.bytes).map(drop),
        None => files.write(&path, &bytes),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use crate::store::testing::{TempStore, playing_order, text};
    use crate::store::{LevelId, PackId, Store};

    /// Makes a pack whose list has a name for `b.ron` that opens it, but is not the folder's.
    ///
    /// That is `B.ron` where case is ignored. Elsewhere a hidden link behaves the same.
    fn respelt_pack(store: &TempStore) -> PackId {
        let pack = store.pack("reef", &["c", "b", "a"]);
        #[cfg(unix)]
        std::os::unix::fs::symlink("b.ron", pack.path.join(".b.ron")).unwrap();
        let ignores_case = pack.path.join("B.ron").exists();
        let other = if ignores_case { "B.ron" } else { ".b.ron" };
        let manifest = pack.path.join("pack.ron");
        fs::write(&manifest, text(&manifest).replace("b.ron", other)).unwrap();
        pack
    }

    #[test]
    fn every_change_finds_a_file_under_another_spelling_and_keeps_a_side_level_one() {
        // `expected` is the pack and then the loose levels, with `*` as for a side level.
        let check = |change: fn(&Store, &LevelId), expected: &str| {
            for side in [false, true] {
                let store = TempStore::new();
                let pack = respelt_pack(&store);
                if side {
                    store.set_side(&pack.file("b.ron"), true).unwrap();
                }
                change(&store, &pack.file("b.ron"));
                let orders = [pack, store.my_levels()].map(|pack| playing_order(&pack));
                let expected = expected.replace('*', if side { "*" } else { "" });
                assert_eq!(orders.join("|").replace(".ron", ""), expected);
            }
        };
        check(|_, _| (), "c b* a|");
        check(|s, b| _ = s.rename_level(b, "x").unwrap(), "c x* a|");
        check(|s, b| s.reorder_level(b, -1).unwrap(), "b* c a|");
        check(|s, b| s.reorder_level(b, 1).unwrap(), "c a b*|");
        check(|s, b| _ = s.duplicate_level(b).unwrap(), "c b* b-2* a|");
        check(|s, b| _ = s.delete_level(b).unwrap(), "c a|");
        check(|s, b| _ = s.move_level(b, &s.my_levels()), "c a|b*");
        check(|s, b| _ = s.restore(&s.delete_level(b).unwrap()), "c b* a|");
    }

    #[test]
    fn a_list_is_version_2_only_while_it_has_a_side_level() {
        let store = TempStore::new();
        let pack = store.pack("reef", &["a"]);
        for (side, version) in [(true, "version: 2"), (false, "version: 1")] {
            store.set_side(&pack.file("a.ron"), side).unwrap();
            assert!(text(&pack.path.join("pack.ron")).contains(version));
        }
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn names_that_differ_in_case_are_two_files_where_the_system_says_so() {
        let store = TempStore::new();
        let pack = store.pack("reef", &["A", "Z"]);
        let lower = store.level("levels/reef/a.ron", "a");
        fs::rename(pack.path.join("Z.ron"), pack.path.join("z.ron")).unwrap();
        assert_eq!(playing_order(&pack), "A.ron Z.ron! a.ron? z.ron?");
        store.delete_level(&lower).unwrap();
        assert_eq!(playing_order(&pack), "A.ron Z.ron! z.ron?");
    }
}
