//! Deleted levels and packs, each kept in a numbered folder with a note of where it was.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::name_resolver::is_manifest;
use super::names::{file_name, folder_of, numbered, numbered_after};
use super::order::{self, ListedFile, PackPosition};
use super::{
    FileError, LevelId, Location, Operation, Origin, Pack, PackId, Result, Store, versioned,
};

const VERSION: u32 = 2;
const NOTE: &str = "note.ron";
/// What was deleted is kept under this name, so that it cannot clash with the note.
const CONTENT: &str = "content";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trashed {
    /// The level's name or the pack's title, or else the file's name.
    pub name: String,
    pub is_pack: bool,
    folder: PathBuf,
    note: TrashNote,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct TrashNote {
    name: String,
    /// The old path. It is relative if it is in the data folder, so that the folder can be moved.
    from: String,
    /// The level's index in its pack's list.
    position: Option<usize>,
    #[serde(default)]
    side: bool,
}

impl Store {
    /// Moves a level's file to the trash. A file that is listed but missing just leaves the list.
    pub fn delete_level(&self, id: &LevelId) -> Result<Trashed> {
        let path = &id.path;
        if self.files.is_folder(path) || is_manifest(&self.files, path) {
            return Err(Operation::Remove.on(path)(FileError::NotAFile));
        }
        let listed = ListedFile::of(&self.files, path);
        let position = listed.position();
        let trashed = self.add_to_trash(path, self.name_of(id), position, |folder| {
            if position.index.is_some() && !self.files.exists(path) {
                return Ok(());
            }
            self.move_content(path, folder)
        })?;
        let unlisted = listed.unlist(None);
        unlisted.inspect_err(|_| _ = self.restore(&trashed))?;
        Ok(trashed)
    }

    /// Moves a pack's folder to the trash, with everything in it.
    pub fn delete_pack(&self, pack: &PackId) -> Result<Trashed> {
        let path = pack.folder()?;
        let failed = Operation::Remove.on(path);
        let metadata = self.files.backend.metadata(path);
        let metadata = metadata.ok_or_else(|| failed(FileError::Missing))?;
        let my_levels = self.files.real_path(&self.levels());
        if !metadata.is_folder || my_levels.starts_with(metadata.real_path) {
            return Err(failed(FileError::NotAPack));
        }
        let title = Pack::load(&self.files, path, Origin::Mine).title;
        let move_in = |folder: &Path| self.move_content(path, folder);
        self.add_to_trash(path, title, PackPosition::default(), move_in)
    }

    /// Lists what is in the trash, newest first.
    pub fn trashed(&self) -> Vec<Trashed> {
        let mut folders = self.files.subfolders(&self.trash());
        folders.sort_by_cached_key(|folder| Reverse(number(folder)));
        folders.iter().filter_map(|it| self.read_note(it)).collect()
    }

    /// Puts a level or a pack back where it was, under a new file name if its own has been taken.
    pub fn restore(&self, trashed: &Trashed) -> Result<Location> {
        let Trashed { folder, note, .. } = trashed;
        let from = self.root.join(&note.from);
        // A folder's number is used again once it has been emptied.
        if self.read_note(folder).as_ref() != Some(trashed) {
            return Err(Operation::Move.on(&from)(FileError::Missing));
        }
        let content = folder.join(CONTENT);
        let names = numbered_after(&from);
        let path = self.files.move_among(&content, folder_of(&from), names)?;
        if !trashed.is_pack {
            let position = PackPosition {
                index: note.position,
                side: note.side,
            };
            order::list(&self.files, &path, position);
        }
        self.remove_note(folder);
        Ok(Location { path })
    }

    /// Puts a copy of a level in the trash, before its file is written over.
    pub(super) fn copy_to_trash(&self, id: &LevelId) -> Result<Trashed> {
        let bytes = self.read(id)?;
        let position = ListedFile::of(&self.files, &id.path).position();
        let copy_in = |folder: &Path| self.files.write(&folder.join(CONTENT), &bytes);
        self.add_to_trash(&id.path, self.name_of(id), position, copy_in)
    }

    fn name_of(&self, id: &LevelId) -> String {
        match self.open(id) {
            Ok(file) if !file.saved().name.is_empty() => file.saved().name.clone(),
            _ => id.file_name(),
        }
    }

    fn move_content(&self, path: &Path, folder: &Path) -> Result<()> {
        let names = numbered(CONTENT, "");
        self.files.move_among(path, folder, names).map(drop)
    }

    /// Makes the next numbered folder, with a note about `path`, for `add_content` to fill.
    fn add_to_trash(
        &self,
        path: &Path,
        name: String,
        position: PackPosition,
        add_content: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<Trashed> {
        let from = path.strip_prefix(&self.root).unwrap_or(path);
        let note = TrashNote {
            name,
            from: from.to_string_lossy().into_owned(),
            position: position.index,
            side: position.side,
        };
        let bytes = versioned::encode(path, VERSION, &note)?;
        let taken = self.files.subfolders(&self.trash());
        let newest = taken.iter().filter_map(|folder| number(folder)).max();
        let names = (u64::from(newest.unwrap_or(0)) + 1..).map(|number| number.to_string());
        let add = || {
            let folder = self.files.create_folder_among(&self.trash(), names)?;
            self.files
                .write(&folder.join(NOTE), &bytes)
                .and_then(|()| add_content(&folder))
                .inspect_err(|_| self.remove_note(&folder))
                .map(|()| self.describe(&folder, note))
        };
        add().map_err(|error| error.about(Operation::Remove, path))
    }

    fn read_note(&self, folder: &Path) -> Option<Trashed> {
        let note = versioned::load(&self.files, &folder.join(NOTE), VERSION)?;
        let has_content = self.files.exists(&folder.join(CONTENT));
        has_content.then(|| self.describe(folder, note))
    }

    fn describe(&self, folder: &Path, note: TrashNote) -> Trashed {
        Trashed {
            name: note.name.clone(),
            is_pack: self.files.is_folder(&folder.join(CONTENT)),
            folder: folder.to_owned(),
            note,
        }
    }

    /// Removes only the note and an empty folder, so that it can never take a level with it.
    fn remove_note(&self, folder: &Path) {
        let _ = self.files.backend.remove(&folder.join(NOTE));
        let _ = self.files.backend.remove(folder);
    }
}

fn number(folder: &Path) -> Option<u32> {
    file_name(folder).parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::testing::*;

    #[test]
    fn a_deleted_level_goes_back_to_its_place_after_a_restart() {
        let store = TempStore::new();
        let pack = store.pack("reef", &["c", "note", "a"]);
        let deleted = store.delete_level(&pack.file("note.ron")).unwrap();
        assert_eq!(playing_order(&pack), "c.ron a.ron");
        assert_eq!(store.trashed(), [deleted]);
        store.restore(&store.trashed()[0]).unwrap();
        assert_eq!(playing_order(&pack), "c.ron note.ron a.ron");
        assert_eq!(names_in(&store.trash()), [""; 0]);
    }

    #[test]
    fn the_trash_lists_the_newest_first() {
        let store = TempStore::new();
        let names: Vec<String> = (0..11).map(|number| format!("level {number}")).collect();
        for name in names.iter().rev() {
            store.delete_level(&store.level("a.ron", name)).unwrap();
        }
        let listed: Vec<_> = store.trashed().into_iter().map(|it| it.name).collect();
        assert_eq!(listed, names);
    }

    #[test]
    fn restoring_never_replaces_a_newer_file() {
        let store = TempStore::new();
        let deleted = store.delete_level(&store.file("a.ron", "old")).unwrap();
        let newer = store.file("a.ron", "new");
        assert_eq!(text(&store.restore(&deleted).unwrap().path), "old");
        assert_eq!(text(&newer.path), "new");
    }

    #[test]
    fn restoring_twice_does_not_bring_back_something_else() {
        let store = TempStore::new();
        let first = store.delete_level(&store.level("a.ron", "a")).unwrap();
        store.restore(&first).unwrap();
        let second = store.delete_level(&store.level("b.ron", "b")).unwrap();
        assert!(store.restore(&first).is_err());
        assert_eq!(store.trashed(), [second]);
    }

    #[test]
    fn a_pack_is_deleted_and_restored_whole() {
        let store = TempStore::new();
        let pack = store.pack("reef", &["b", "a"]);
        let deleted = store.delete_pack(&pack).unwrap();
        assert_eq!((&*deleted.name, deleted.is_pack), ("reef pack", true));
        assert!(!pack.path.exists());
        assert_eq!(store.restore(&deleted).ok(), pack.location());
        assert_eq!(playing_order(&pack), "b.ron a.ron");
    }

    #[test]
    fn my_levels_itself_cannot_be_deleted() {
        let store = TempStore::new();
        store.make_folder(&store.my_levels()).unwrap();
        assert_fails(store.delete_pack(&store.my_levels()), FileError::NotAPack);
    }

    #[test]
    fn deleting_a_missing_file_takes_it_off_the_list() {
        let store = TempStore::new();
        let pack = store.pack("reef", &["b", "a"]);
        std::fs::remove_file(pack.path.join("b.ron")).unwrap();
        store.delete_level(&pack.file("b.ron")).unwrap();
        assert_eq!(playing_order(&pack), "a.ron");
        assert_eq!(store.trashed(), []);
    }

    #[test]
    fn a_level_that_cannot_be_kept_in_the_trash_is_named_and_not_deleted() {
        let store = TempStore::new();
        store.file("trash", "in the way");
        let id = store.level("levels/a.ron", "a");
        let error = Operation::Remove.on(&id.path)(FileError::NotAFolder);
        assert_eq!(store.delete_level(&id), Err(error));
        assert!(id.path.exists());
    }

    #[test]
    fn a_level_stays_if_its_list_cannot_be_changed() {
        let store = TempStore::new();
        let pack = store.pack("reef", &["b", "a"]);
        make_read_only(&pack.path.join("pack.ron"));
        assert!(store.delete_level(&pack.file("b.ron")).is_err());
        assert_eq!(playing_order(&pack), "b.ron a.ron");
    }
}
