//! Deleted levels and packs, each kept in a numbered folder with a note of where it was.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::files::{create_folder_among, move_among, read};
use super::name_resolver::is_manifest;
use super::names::{absolute, file_name, folder_of, numbered_after};
use super::order::{ListedFile, PackPosition};
use super::pack::subfolders;
use super::versioned::{self, MAX_BYTES};
use super::{
    FileError, Home, LevelFile, Operation, Pack, Result, StoreError, order, read_level_file,
    write_atomically,
};

/// Version 2 adds `side`, and is written only for a side level.
const NEWEST: u32 = 2;
const NOTE: &str = "note.ron";
/// What was deleted is kept under this name, so that it cannot clash with the note.
const CONTENT: &str = "content";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trashed {
    /// The level's name or the pack's title, or else the file's name.
    pub name: String,
    pub is_pack: bool,
    home: Home,
    slot: PathBuf,
    from: PathBuf,
    place: PackPosition,
}

#[derive(Serialize, Deserialize)]
struct TrashNote {
    name: String,
    /// Relative if it is in the data folder, so that the folder can be moved.
    from: String,
    /// Its place in its pack's list.
    position: Option<usize>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    side: bool,
}

/// Moves a level's file to the trash. A file that is listed but missing just leaves the list.
pub fn delete(home: &Home, path: &Path) -> Result<Trashed> {
    if path.is_dir() || is_manifest(path) {
        return Err(StoreError::failed(
            Operation::Remove,
            path,
            FileError::NotAFile,
        ));
    }
    let listing = ListedFile::of(path);
    let place = listing.place();
    let trashed = put_away(home, path, name_of(path), place, |slot| {
        match place.position.is_none() || fs::symlink_metadata(path).is_ok() {
            true => move_into(slot, path),
            false => Ok(()),
        }
    })?;
    listing
        .unlist(None)
        .inspect_err(|_| _ = restore(&trashed))?;
    Ok(trashed)
}

/// Puts a copy of a level in the trash, before its file is written over.
pub(super) fn keep_copy(home: &Home, path: &Path) -> Result<Trashed> {
    let (bytes, place) = (read_level_file(path)?, ListedFile::of(path).place());
    put_away(home, path, name_of(path), place, |slot| {
        write_atomically(&slot.join(CONTENT), &bytes)
    })
}

fn name_of(path: &Path) -> String {
    let name = LevelFile::open(path).map(|(_, draft)| draft.name);
    let name = name.ok().filter(|name| !name.is_empty());
    name.unwrap_or_else(|| file_name(path))
}

fn move_into(slot: &Path, path: &Path) -> Result<()> {
    move_among(path, slot, numbered_after(CONTENT.as_ref())).map(drop)
}

/// Moves a pack's folder to the trash, with everything in it.
pub fn delete_pack(home: &Home, folder: &Path) -> Result<Trashed> {
    let real = fs::canonicalize(folder).map_err(Operation::Remove.on(folder))?;
    let holds_my_levels = fs::canonicalize(home.levels()).is_ok_and(|mine| mine.starts_with(&real));
    if holds_my_levels || !real.is_dir() {
        return Err(StoreError::failed(
            Operation::Remove,
            folder,
            FileError::NotAPack,
        ));
    }
    put_away(
        home,
        folder,
        Pack::read_folder(folder).title,
        PackPosition::default(),
        |slot| move_into(slot, folder),
    )
}

/// Puts it back where it was, under a new file name if its own has been taken since.
pub fn restore(trashed: &Trashed) -> Result<PathBuf> {
    let (content, from) = (trashed.slot.join(CONTENT), &trashed.from);
    // A slot's number is used again once it has been emptied.
    if Trashed::read(&trashed.home, trashed.slot.clone()).as_ref() != Some(trashed) {
        return Err(StoreError::failed(
            Operation::Move,
            from,
            FileError::Missing,
        ));
    }
    let path = move_among(&content, folder_of(from), numbered_after(from))?;
    if !trashed.is_pack {
        order::list(&path, trashed.place);
    }
    remove_slot(&trashed.slot);
    Ok(path)
}

/// Newest first.
pub fn trashed(home: &Home) -> Vec<Trashed> {
    let mut slots: Vec<PathBuf> = subfolders(&home.trash()).collect();
    slots.sort_by_cached_key(|slot| Reverse(number(slot)));
    let slots = slots.into_iter();
    slots.filter_map(|slot| Trashed::read(home, slot)).collect()
}

impl Trashed {
    fn read(home: &Home, slot: PathBuf) -> Option<Self> {
        fs::symlink_metadata(slot.join(CONTENT)).ok()?;
        let note = read(&slot.join(NOTE), MAX_BYTES).ok()?;
        Some(Self::new(
            home,
            slot,
            versioned::decode(&note, NEWEST).ok()?,
        ))
    }

    fn new(home: &Home, slot: PathBuf, note: TrashNote) -> Self {
        Self {
            name: note.name,
            is_pack: slot.join(CONTENT).is_dir(),
            home: home.clone(),
            slot,
            from: home.root().join(note.from),
            place: PackPosition {
                position: note.position,
                side: note.side,
            },
        }
    }
}

fn put_away(
    home: &Home,
    path: &Path,
    name: String,
    place: PackPosition,
    put_content: impl FnOnce(&Path) -> Result<()>,
) -> Result<Trashed> {
    let from = absolute(path);
    let from = from.strip_prefix(home.root()).unwrap_or(&from);
    let from = from.to_string_lossy().into_owned();
    let note = TrashNote {
        name,
        from,
        position: place.position,
        side: place.side,
    };
    let version = if note.side { NEWEST } else { 1 };

    let newest = subfolders(&home.trash())
        .filter_map(|slot| number(&slot))
        .max();
    let numbers = u64::from(newest.unwrap_or(0)) + 1..;
    let failed = |error: StoreError| error.about(Operation::Remove, path);
    let names = numbers.map(|number| number.to_string());
    let slot = create_folder_among(&home.trash(), names).map_err(failed)?;
    let fill = || -> Result<()> {
        let note_path = slot.join(NOTE);
        write_atomically(&note_path, &versioned::encode(&note_path, version, &note)?)?;
        put_content(&slot)
    };
    fill().inspect_err(|_| remove_slot(&slot)).map_err(failed)?;
    Ok(Trashed::new(home, slot, note))
}

fn number(slot: &Path) -> Option<u32> {
    file_name(slot).parse().ok()
}

/// Removes only the note and an empty folder, so that it can never take a level with it.
fn remove_slot(slot: &Path) {
    let _ = fs::remove_file(slot.join(NOTE));
    let _ = fs::remove_dir(slot);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::testing::{TempStore, make_read_only, names_in, playing_order, text};

    #[test]
    fn a_deleted_level_goes_back_to_its_place_after_a_restart() {
        let scratch = TempStore::new();
        let folder = scratch.pack("reef", &["c", "note", "a"]);
        let deleted = delete(&scratch.home, &folder.join("note.ron")).unwrap();
        assert_eq!(playing_order(&folder), ["c.ron", "a.ron"]);
        assert_eq!(trashed(&scratch.home), [deleted]);
        restore(&trashed(&scratch.home)[0]).unwrap();
        assert_eq!(playing_order(&folder), ["c.ron", "note.ron", "a.ron"]);
        assert_eq!(names_in(&scratch.home.trash()), [""; 0]);
    }

    #[test]
    fn the_trash_lists_the_newest_first() {
        let scratch = TempStore::new();
        let names: Vec<String> = (0..11).map(|number| format!("level {number}")).collect();
        for name in names.iter().rev() {
            delete(&scratch.home, &scratch.level("levels/a.ron", name)).unwrap();
        }
        let listed: Vec<_> = trashed(&scratch.home).into_iter().map(|t| t.name).collect();
        assert_eq!(listed, names);
    }

    #[test]
    fn restoring_never_replaces_a_newer_file() {
        let scratch = TempStore::new();
        let deleted = delete(&scratch.home, &scratch.file("levels/a.ron", "old")).unwrap();
        let newer = scratch.file("levels/a.ron", "new");
        assert_eq!(text(&restore(&deleted).unwrap()), "old");
        assert_eq!(text(&newer), "new");
    }

    #[test]
    fn restoring_twice_does_not_bring_back_something_else() {
        let scratch = TempStore::new();
        let first = delete(&scratch.home, &scratch.level("levels/a.ron", "a")).unwrap();
        restore(&first).unwrap();
        let second = delete(&scratch.home, &scratch.level("levels/b.ron", "b")).unwrap();
        assert!(restore(&first).is_err());
        assert_eq!(trashed(&scratch.home), [second]);
    }

    #[test]
    fn a_pack_is_deleted_and_restored_whole() {
        let scratch = TempStore::new();
        let folder = scratch.pack("reef", &["b", "a"]);
        let deleted = delete_pack(&scratch.home, &folder).unwrap();
        assert_eq!(
            (deleted.name.as_str(), deleted.is_pack),
            ("reef pack", true)
        );
        assert!(!folder.exists());
        assert_eq!(restore(&deleted).unwrap(), folder);
        assert_eq!(playing_order(&folder), ["b.ron", "a.ron"]);
    }

    #[test]
    fn my_levels_itself_cannot_be_deleted() {
        let scratch = TempStore::new();
        scratch.level("levels/a.ron", "a");
        let error = delete_pack(&scratch.home, &scratch.home.levels()).unwrap_err();
        assert_eq!(error.cause(), Some(&FileError::NotAPack));
    }

    #[test]
    fn deleting_a_missing_file_takes_it_off_the_list() {
        let scratch = TempStore::new();
        let folder = scratch.pack("reef", &["b", "a"]);
        fs::remove_file(folder.join("b.ron")).unwrap();
        delete(&scratch.home, &folder.join("b.ron")).unwrap();
        assert_eq!(playing_order(&folder), ["a.ron"]);
        assert_eq!(trashed(&scratch.home), []);
    }

    #[test]
    fn a_level_that_cannot_be_kept_in_the_trash_is_named_and_not_deleted() {
        let scratch = TempStore::new();
        scratch.file("trash", "in the way");
        let path = scratch.level("levels/a.ron", "a");
        let error = StoreError::failed(Operation::Remove, &path, FileError::NotAFolder);
        assert_eq!(delete(&scratch.home, &path), Err(error));
        assert!(path.exists());
    }

    #[test]
    fn a_level_stays_if_its_list_cannot_be_changed() {
        let scratch = TempStore::new();
        let folder = scratch.pack("reef", &["b", "a"]);
        make_read_only(&folder.join("pack.ron"));
        assert!(delete(&scratch.home, &folder.join("b.ron")).is_err());
        assert_eq!(playing_order(&folder), ["b.ron", "a.ron"]);
    }
}
