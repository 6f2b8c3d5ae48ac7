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

    use super::*;
    use crate::store::my_levels::{delete, duplicate, move_to, rename, reorder, restore};
    use crate::store::testing::{TempStore, playing_order, text};

    /// A pack whose list has a name for `b.ron` that opens it, but that the folder does not give.
    ///
    /// That is `B.ron` where case is ignored. Elsewhere a hidden link behaves the same.
    fn respelt_pack(scratch: &TempStore) -> PathBuf {
        let folder = scratch.pack("reef", &["c", "b", "a"]);
        #[cfg(unix)]
        std::os::unix::fs::symlink("b.ron", folder.join(".b.ron")).unwrap();
        let other = if folder.join("B.ron").exists() {
            "B.ron"
        } else {
            ".b.ron"
        };
        let manifest = folder.join(MANIFEST);
        fs::write(&manifest, text(&manifest).replace("b.ron", other)).unwrap();
        folder
    }

    #[test]
    fn a_file_listed_under_another_spelling_shows_once_in_its_place() {
        let scratch = TempStore::new();
        assert_eq!(
            playing_order(&respelt_pack(&scratch)),
            ["c.ron", "b.ron", "a.ron"]
        );
    }

    #[test]
    fn every_change_finds_a_file_listed_under_another_spelling() {
        let after = |change: fn(&TempStore, &Path)| {
            let scratch = TempStore::new();
            let folder = respelt_pack(&scratch);
            change(&scratch, &folder.join("b.ron"));
            playing_order(&folder).join(" ")
        };
        assert_eq!(
            after(|_, b| _ = rename(b, "x").unwrap()),
            "c.ron x.ron a.ron"
        );
        assert_eq!(after(|_, b| reorder(b, -1).unwrap()), "b.ron c.ron a.ron");
        assert_eq!(
            after(|_, b| _ = duplicate(b).unwrap()),
            "c.ron b.ron b-2.ron a.ron"
        );
        assert_eq!(after(|s, b| _ = delete(&s.home, b).unwrap()), "c.ron a.ron");
        assert_eq!(
            after(|s, b| _ = move_to(b, &s.home.levels()).unwrap()),
            "c.ron a.ron"
        );
        assert_eq!(
            after(|s, b| _ = restore(&delete(&s.home, b).unwrap())),
            "c.ron b.ron a.ron"
        );
    }

    #[test]
    fn a_side_level_stays_one_through_every_change() {
        let after = |change: fn(&TempStore, &Path)| {
            let scratch = TempStore::new();
            let folder = respelt_pack(&scratch);
            set_side(&folder.join("b.ron"), true).unwrap();
            change(&scratch, &folder.join("b.ron"));
            let orders = [folder, scratch.home.levels()].map(|each| playing_order(&each));
            orders.concat().join(" ")
        };
        assert_eq!(after(|_, b| _ = rename(b, "x")), "c.ron x.ron* a.ron");
        assert_eq!(after(|_, b| _ = reorder(b, 1)), "c.ron a.ron b.ron*");
        assert_eq!(
            after(|_, b| _ = duplicate(b)),
            "c.ron b.ron* b-2.ron* a.ron"
        );
        assert_eq!(after(|s, b| _ = delete(&s.home, b)), "c.ron a.ron");
        assert_eq!(
            after(|s, b| _ = move_to(b, &s.home.levels())),
            "c.ron a.ron b.ron*"
        );
        assert_eq!(
            after(|s, b| _ = restore(&delete(&s.home, b).unwrap())),
            "c.ron b.ron* a.ron"
        );
    }

    #[test]
    fn a_list_is_version_2_only_while_it_has_a_side_level() {
        let scratch = TempStore::new();
        let folder = scratch.pack("reef", &["a"]);
        for (side, version) in [(true, "version: 2"), (false, "version: 1")] {
            set_side(&folder.join("a.ron"), side).unwrap();
            assert!(text(&folder.join(MANIFEST)).contains(version));
        }
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn names_that_differ_in_case_are_two_files_where_the_system_says_so() {
        let scratch = TempStore::new();
        let folder = scratch.pack("reef", &["A", "Z"]);
        scratch.level("levels/reef/a.ron", "a");
        fs::rename(folder.join("Z.ron"), folder.join("z.ron")).unwrap();
        assert_eq!(
            playing_order(&folder),
            ["A.ron", "Z.ron!", "a.ron?", "z.ron?"]
        );
        delete(&scratch.home, &folder.join("a.ron")).unwrap();
        assert_eq!(playing_order(&folder), ["A.ron", "Z.ron!", "z.ron?"]);
    }
}
