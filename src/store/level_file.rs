//! Opening and saving one level, without undoing what another program has written.

use std::path::Path;

use super::files::within_limit;
use super::names::{MANIFEST, folder_of};
use super::order::{self, PackPosition};
use super::pack::contents_of;
use super::{FileError, LevelId, Location, Operation, PackId, Result, Store, StoreError};
use crate::level::{self, Bundle, Contents, Draft, Level, MAX_FILE_BYTES, is_one_code};

/// A level's file as it was last read or written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelFile {
    id: LevelId,
    /// The file's content, if that is known.
    bytes: Option<Vec<u8>>,
    saved: Draft,
    is_ron: bool,
}

/// What a save did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    /// The file as it is now, for the next save.
    pub file: LevelFile,
    /// This is false if the file already held the level, and was left alone.
    pub changed: bool,
    /// Where the old content is, if the save would have lost some of it.
    pub backup: Option<Location>,
}

impl LevelFile {
    /// Stands for a file whose content is not known, and which [`Store::save`] so never replaces.
    fn unread(id: LevelId, saved: Draft) -> Self {
        Self {
            id,
            bytes: None,
            saved,
            is_ron: true,
        }
    }

    pub fn id(&self) -> &LevelId {
        &self.id
    }

    /// The level as it was last read or written.
    pub fn saved(&self) -> &Draft {
        &self.saved
    }

    /// Whether the file holds one RON level and nothing else. No other can be saved in place.
    pub fn is_ron(&self) -> bool {
        self.is_ron
    }

    pub(super) fn bytes(&self) -> &[u8] {
        self.bytes.as_deref().unwrap_or_default()
    }

    /// Gives the file's content with another name for its level, if its format has a place for one.
    pub(super) fn renamed(&self, name: &str) -> Result<Option<Vec<u8>>> {
        let mut draft = self.saved.clone();
        draft.name = name.to_owned();
        let text = match (Level::new(draft.clone()), level::read(self.bytes())) {
            _ if self.is_ron => draft.to_ron(),
            (Ok(level), _) if is_one_code(self.bytes()) => level.to_code() + "\n",
            (Ok(level), Ok(Contents::Pack(bundle))) => {
                let levels = vec![level];
                Bundle { levels, ..bundle }.to_ron()
            }
            _ => return Ok(None),
        };
        within_limit(&self.id.path, text).map(Some)
    }

    fn parse(id: &LevelId, bytes: Vec<u8>) -> Result<Self> {
        let ron = Draft::read(&bytes).ok();
        let is_ron = ron.is_some();
        let saved = match ron {
            Some(draft) => draft,
            None => match contents_of(&id.path, &bytes)?.into_levels().as_slice() {
                [level] => level.draft().clone(),
                _ => return Err(Operation::Read.on(&id.path)(FileError::NotOneLevel)),
            },
        };
        Ok(Self {
            id: id.clone(),
            bytes: Some(bytes),
            saved,
            is_ron,
        })
    }
}

impl Written {
    fn new(path: &Path, draft: &Draft, bytes: Vec<u8>) -> Self {
        let path = path.to_owned();
        let mut file = LevelFile::unread(LevelId { path }, draft.clone());
        file.bytes = Some(bytes);
        Self {
            file,
            changed: true,
            backup: None,
        }
    }
}

impl Store {
    /// Reads a file of levels: all of it, or enough for it to be refused as too large.
    pub fn read(&self, id: &LevelId) -> Result<Vec<u8>> {
        self.files.read(&id.path)
    }

    /// Opens one level in any form. RON opens even if the level is not yet valid.
    pub fn open(&self, id: &LevelId) -> Result<LevelFile> {
        LevelFile::parse(id, self.read(id)?)
    }

    /// Opens the file again, if its content is no longer what was last read or written.
    ///
    /// It compares content, because a timestamp can miss a quick change and report a mere touch.
    pub fn changed(&self, file: &LevelFile) -> Option<Result<LevelFile>> {
        match self.read(&file.id) {
            Ok(bytes) if Some(&bytes) == file.bytes.as_ref() => None,
            read => Some(read.and_then(|bytes| LevelFile::parse(&file.id, bytes))),
        }
    }

    /// Saves `draft` as a new file at the end of a pack.
    pub fn create(&self, pack: &PackId, draft: &Draft) -> Result<Written> {
        let folder = pack.folder()?;
        let bytes = within_limit(folder, draft.to_ron())?;
        let path = self.files.create(folder, &draft.name, "ron", &bytes)?;
        order::list(&self.files, &path, PackPosition::default());
        Ok(Written::new(&path, draft, bytes))
    }

    /// Saves `draft` in a file that the user chose. Whatever was there is kept as a backup.
    pub fn save_as(&self, id: &LevelId, draft: &Draft) -> Result<Written> {
        if id.file_name().eq_ignore_ascii_case(MANIFEST) {
            return Err(Operation::Save.on(&id.path)(FileError::BadName));
        }
        self.overwrite(&LevelFile::unread(id.clone(), draft.clone()), draft)
    }

    /// Saves `draft`, or fails with [`StoreError::ChangedOutside`] if the file holds anything but
    /// what was last read or written. A file that is gone is written afresh, with its folder.
    pub fn save(&self, file: &LevelFile, draft: &Draft) -> Result<Written> {
        let path = file.id.path.clone();
        let old = self.files.read_if_present(&path, MAX_FILE_BYTES)?;
        if old.is_some() && old != file.bytes {
            return Err(StoreError::ChangedOutside { path });
        }
        self.write_over(file, old, draft)
    }

    /// Saves whatever has happened to the file, keeping another program's change as a backup.
    pub fn overwrite(&self, file: &LevelFile, draft: &Draft) -> Result<Written> {
        let old = self.files.read_if_present(&file.id.path, MAX_FILE_BYTES)?;
        self.write_over(file, old, draft)
    }

    fn write_over(&self, file: &LevelFile, old: Option<Vec<u8>>, draft: &Draft) -> Result<Written> {
        let path = &file.id.path;
        let is_known = old.is_some() && old == file.bytes;
        if is_known && *draft == file.saved {
            return Ok(Written {
                file: file.clone(),
                changed: false,
                backup: None,
            });
        } else if !file.is_ron {
            return Err(Operation::Save.on(path)(FileError::NotRon));
        }
        let bytes = within_limit(path, draft.to_ron())?;
        let old = old.unwrap_or_default();
        let changed = old != bytes;
        let backup = if !changed {
            None
        } else if old.is_empty() {
            self.files.make_folder(folder_of(path))?;
            self.files.write(path, &bytes)?;
            None
        } else if old.len() > MAX_FILE_BYTES {
            // Only its start has been read, so a backup would not be whole.
            return Err(Operation::Read.on(path)(FileError::TooLarge));
        } else if is_known {
            self.files.rewrite(path, &bytes, &old)?
        } else {
            Some(self.files.write_with_backup(path, &bytes, &old)?)
        };
        Ok(Written {
            changed,
            backup: backup.map(|path| Location { path }),
            ..Written::new(path, draft, bytes)
        })
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use proptest::prelude::*;

    use super::*;
    use crate::rules::testing::seeded;
    use crate::store::testing::*;

    const COMMENTED: &str = "// my notes\n(version: 1, name: \"a\", grid: [\"S1\"])";

    fn backup_of(store: &Store, written: Result<Written>) -> Draft {
        let backup = written.unwrap().backup.unwrap();
        store.open(&backup.path.into()).unwrap().saved
    }

    #[test]
    fn an_untouched_file_is_not_rewritten() {
        let store = TempStore::new();
        let file = store.open(&store.file("a.ron", COMMENTED)).unwrap();
        let written = store.save(&file, &file.saved).unwrap();
        assert_eq!((written.changed, written.backup), (false, None));
        assert_eq!(text(&file.id.path), COMMENTED);
    }

    #[test]
    fn a_file_in_another_format_is_never_saved_over_as_ron() {
        let one = level("a", "S1");
        let code = one.to_code();
        let fenced = format!("Try this:\n```ron\n{}```", one.to_ron());
        let pack = Bundle {
            title: "t".into(),
            levels: vec![one],
            ..Bundle::default()
        };
        for original in ["2\n9 1\n0 0\n", "S.1", &code, &pack.to_ron(), &fenced] {
            let store = TempStore::new();
            let file = store.open(&store.file("a.ron", original)).unwrap();
            assert!(!file.is_ron(), "{original}");
            assert_fails(store.save(&file, &level("b", "S2")), FileError::NotRon);
            assert_fails(store.overwrite(&file, &level("b", "S2")), FileError::NotRon);
            assert_eq!(text(&file.id.path), original);
        }
    }

    #[test]
    fn an_unfinished_level_opens_in_every_encoding() {
        let ron = r#"(version: 1, name: "아기 상어", grid: ["..1"])"#;
        let utf16 = ron.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [utf16, encoding_rs::EUC_KR.encode(ron).0.into_owned()] {
            let store = TempStore::new();
            let file = store.open(&store.file("a.txt", bytes)).unwrap();
            assert_eq!((file.is_ron(), &*file.saved.name), (true, "아기 상어"));
        }
    }

    #[test]
    fn comments_and_a_guessed_encoding_are_backed_up_once() {
        let legacy = b"(version: 1, name: \"R\xe9cif\", grid: [\"S1\"])";
        for original in [COMMENTED.as_bytes(), legacy] {
            let store = TempStore::new();
            let file = store.open(&store.file("a.ron", original)).unwrap();
            let first = store.save(&file, &level("b", "S2")).unwrap();
            assert_eq!(fs::read(first.backup.unwrap()).unwrap(), original);
            let second = store.save(&first.file, &level("c", "S3")).unwrap();
            assert_eq!(second.backup, None);
            assert_eq!(names_in(&store.root), ["a.ron", "a.ron.bak"]);
        }
    }

    #[test]
    fn bytes_that_were_not_read_stop_a_save_and_are_backed_up_by_an_overwrite() {
        let store = TempStore::new();
        let opened = store.open(&store.level("reef/a.ron", "mine")).unwrap();
        let recovered = LevelFile::unread(opened.id.clone(), opened.saved.clone());
        for file in [opened, recovered] {
            fs::remove_dir_all(store.path("reef")).unwrap();
            let path = store.level("reef/a.ron", "them").path;
            let saved = store.save(&file, &level("edited", "S1"));
            assert_eq!(saved, Err(StoreError::ChangedOutside { path }));
            let backup = backup_of(&store, store.overwrite(&file, &file.saved));
            assert_eq!(backup.name, "them");
            assert_eq!(store.open(&file.id).unwrap().saved.name, "mine");
        }
    }

    #[test]
    fn outside_changes_are_reported_and_its_own_saves_are_not() {
        let store = TempStore::new();
        let file = store.open(&store.level("a.ron", "one")).unwrap();
        let file = store.save(&file, &level("two", "S1")).unwrap().file;
        assert_eq!(store.changed(&file), None);
        store.level("a.ron", "six");
        let new = store.changed(&file).unwrap().unwrap();
        assert_eq!((store.changed(&new), &*new.saved.name), (None, "six"));
        store.file("a.ron", "(version: 1, na");
        let broken = store.changed(&file).unwrap();
        assert!(matches!(broken, Err(StoreError::Invalid { .. })));
    }

    #[test]
    fn a_deleted_file_is_written_again_with_its_folder() {
        let store = TempStore::new();
        let file = store.open(&store.level("levels/reef/a.ron", "a")).unwrap();
        fs::remove_dir_all(store.levels()).unwrap();
        assert!(store.save(&file, &file.saved).unwrap().changed);
        assert_eq!(store.open(&file.id), Ok(file));
    }

    #[test]
    fn a_failed_save_leaves_the_file_as_it_was() {
        let store = TempStore::new();
        let file = store.open(&store.level("a.ron", "a")).unwrap();
        let huge = level(&"x".repeat(MAX_FILE_BYTES), "S1");
        assert_fails(store.save(&file, &huge), FileError::TooLarge);
        make_read_only(&file.id.path);
        assert_fails(store.save(&file, &level("b", "S1")), FileError::ReadOnly);
        assert_eq!(store.open(&file.id), Ok(file));
    }

    #[test]
    fn one_level_never_silently_replaces_another() {
        let store = TempStore::new();
        let [first, second] = [level("Reef", "S1"), level("reef!", "S2")]
            .map(|level| store.create(&store.my_levels(), &level).unwrap().file);
        assert_eq!(names_in(&store.levels()), ["reef-2.ron", "reef.ron"]);
        let backup = backup_of(&store, store.save_as(&first.id, &second.saved));
        assert_eq!(backup, first.saved);
        let manifest = store.my_levels().file("pack.ron");
        assert_fails(store.save_as(&manifest, &backup), FileError::BadName);
    }

    #[test]
    fn a_file_of_several_boards_is_not_opened_as_one() {
        let store = TempStore::new();
        let id = store.file("a.txt", "2\n9 1\n0 0\n\n2\n9 0\n0 1\n");
        assert_fails(store.open(&id), FileError::NotOneLevel);
    }

    proptest! {
        #![proptest_config(seeded(48))]

        #[test]
        fn save_then_load_gives_the_same_level(first in any_draft(), second in any_draft()) {
            let store = TempStore::new();
            let file = store.create(&store.my_levels(), &first).unwrap().file;
            prop_assert_eq!(store.open(&file.id).unwrap().saved, first);
            prop_assert_eq!(store.save(&file, &second).unwrap().backup, None);
            prop_assert_eq!(store.open(&file.id).unwrap().saved, second);
        }
    }
}
