//! Keeping a folder's `pack.ron` in step with its files.
//!
//! One that cannot be read is never written over: its pack plays in file-name order until mended.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::files::{read_if_present, write_with_backup};
use super::limit::within_limit;
use super::name_resolver::NameResolver;
use super::names::{MANIFEST, file_name, folder_of};
use super::pack::{files_in, is_level_file, manifest_in};
use super::{FileError, Operation, Result, StoreError, write_atomically};
use crate::level::{MAX_FILE_BYTES, Manifest, is_plain_file_name, survives_rewriting};

/// A `pack.ron` as it was found, with each name spelt as the folder spells it.
struct StoredManifest {
    manifest: Manifest,
    bytes: Vec<u8>,
}

/// Where a file stands in its pack. The default is last, and on the main path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct PackPosition {
    pub position: Option<usize>,
    pub side: bool,
}

/// A file and its folder's list. Made before the file moves, while its names still lead to it.
pub(super) struct ListedFile {
    folder: PathBuf,
    name: String,
    found: Option<StoredManifest>,
}

impl ListedFile {
    pub fn of(path: &Path) -> Self {
        let folder = folder_of(path);
        let files = files_in(folder).unwrap_or_default();
        let resolver = NameResolver::new(folder, &files);
        Self {
            folder: folder.to_owned(),
            name: resolver.of(&file_name(path)),
            found: find(folder, &resolver).ok().flatten(),
        }
    }

    fn position(&self) -> Option<usize> {
        let names = &self.found.as_ref()?.manifest.levels;
        names.iter().position(|other| *other == self.name)
    }

    pub fn place(&self) -> PackPosition {
        let is_side = |found: &StoredManifest| found.manifest.side.contains(&self.name);
        PackPosition {
            position: self.position(),
            side: self.found.as_ref().is_some_and(is_side),
        }
    }

    /// Takes the file off the list, or puts `successor` in its place.
    pub fn unlist(self, successor: Option<&Path>) -> Result<()> {
        let (position, successor) = (self.position(), successor.map(file_name));
        self.change(|manifest, name| {
            let Some(position) = position else { return };
            let (names, was_side) = (&mut manifest.levels, manifest.side.remove(name));
            // A file that has gone missing may still be listed under the successor's name.
            let stays = |other: &String| other != name && Some(other) != successor.as_ref();
            let position = names[..position]
                .iter()
                .filter(|other| stays(other))
                .count();
            names.retain(stays);
            names.splice(position..position, successor.clone());
            manifest.side.retain(stays);
            manifest.side.extend(successor.filter(|_| was_side));
        })
    }

    fn change(self, change: impl FnOnce(&mut Manifest, &str)) -> Result<()> {
        let Some(found) = self.found else {
            return Ok(());
        };
        let mut manifest = found.manifest.clone();
        change(&mut manifest, &self.name);
        write(&self.folder, &manifest, Some(found))
    }
}

/// Lists a file at `place`, if its folder has a list or a side level needs one.
///
/// This cannot fail, because a file that is not listed still shows.
pub(super) fn list(path: &Path, place: PackPosition) {
    let listing = ListedFile::of(path);
    if listable_name(path).is_none() {
        return;
    }
    if listing.position().is_none() {
        let _ = listing.change(|manifest, name| {
            let names = &mut manifest.levels;
            let position = place.position.unwrap_or(usize::MAX).min(names.len());
            names.insert(position, name.to_owned());
        });
    }
    if place.side {
        let _ = set_side(path, true);
    }
}

/// Takes a level off its pack's main path, or puts it back.
pub fn set_side(path: &Path, side: bool) -> Result<()> {
    let name = listed_name(path)?;
    rewrite(folder_of(path), |manifest| {
        manifest.side.remove(&name);
        if side && manifest.levels.contains(&name) {
            manifest.side.insert(name);
        }
    })
}

/// Moves a level later in its pack by `offset` places, or as far as it can go.
pub fn reorder(path: &Path, offset: isize) -> Result<()> {
    let name = listed_name(path)?;
    rewrite(folder_of(path), |manifest| {
        let names = &mut manifest.levels;
        if let Some(from) = names.iter().position(|other| *other == name) {
            names.remove(from);
            names.insert(from.saturating_add_signed(offset).min(names.len()), name);
        }
    })
}

fn listed_name(path: &Path) -> Result<String> {
    match listable_name(path) {
        Some(_) => Ok(ListedFile::of(path).name),
        None => Err(StoreError::failed(
            Operation::Move,
            path,
            FileError::BadName,
        )),
    }
}

/// Changes the manifest, after making one if need be and listing every level in it.
pub(super) fn rewrite(folder: &Path, change: impl FnOnce(&mut Manifest)) -> Result<()> {
    let files = files_in(folder).map_err(Operation::Read.on(folder))?;
    let found = find(folder, &NameResolver::new(folder, &files))?;
    let old = found.as_ref().map(|found| found.manifest.clone());
    let mut manifest = old.unwrap_or_default();
    let levels = files.iter().filter(|path| is_level_file(path));
    let unlisted = levels.filter_map(|path| listable_name(path));
    manifest.levels.extend(unlisted.map(str::to_owned));
    let mut seen = HashSet::new();
    manifest.levels.retain(|name| seen.insert(name.clone()));
    change(&mut manifest);
    write(folder, &manifest, found)
}

/// The file's name, unless writing it in a manifest would break that.
fn listable_name(path: &Path) -> Option<&str> {
    (path.file_name()?.to_str()).filter(|name| is_plain_file_name(name))
}

fn find(folder: &Path, resolver: &NameResolver) -> Result<Option<StoredManifest>> {
    let path = folder.join(MANIFEST);
    let found = read_if_present(&path, MAX_FILE_BYTES)?.map(|bytes| {
        let mut manifest = manifest_in(&path, &bytes)?;
        for name in &mut manifest.levels {
            *name = resolver.of(name);
        }
        manifest.side = manifest.side.iter().map(|name| resolver.of(name)).collect();
        Ok(StoredManifest { manifest, bytes })
    });
    found.transpose()
}

fn write(folder: &Path, manifest: &Manifest, old: Option<StoredManifest>) -> Result<()> {
    let path = folder.join(MANIFEST);
    let bytes = within_limit(&path, manifest.to_ron())?;
    match old {
        Some(old) if old.manifest == *manifest => Ok(()),
        Some(old) if !survives_rewriting(&old.bytes) => {
            write_with_backup(&path, &bytes, &old.bytes).map(drop)
        }
        _ => write_atomically(&path, &bytes),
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
