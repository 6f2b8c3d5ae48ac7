//! A value that is saved as it changes, and that several running copies may change at once.

use std::path::PathBuf;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::backend::Guard;
use super::files::Files;
use super::names::{folder_of, numbered};
use super::versioned::{self, MAX_BYTES, Unusable};
use super::{Operation, Result, Store};
use crate::phrase;
use crate::phrase::Phrase;

/// What a [`SavedFile`] holds. Older versions must still deserialize, as `#[serde(default)]` allows.
pub trait Saved: Serialize + DeserializeOwned + Default + Clone {
    /// The file's name in the data folder.
    const FILE: &'static str;
    /// The version that is written, and the newest that is read.
    const VERSION: u32;

    /// Adds to `self`, which is on disk, the changes from `base` to `unsaved` that a failed write
    /// left in memory. Unless this is overridden, `unsaved` wins whole.
    fn catch_up(&mut self, _base: &Self, unsaved: &Self) {
        self.clone_from(unsaved);
    }
}

#[derive(Debug)]
pub struct SavedFile<T> {
    files: Files,
    path: PathBuf,
    value: T,
    /// What `value` was before the changes that could not be written, if there are any.
    base: Option<T>,
    /// News of a file that was set aside, until there is a chance to tell it.
    notice: Option<Phrase>,
}

impl<T: Saved> SavedFile<T> {
    /// Reads what was saved, or else takes the default. The phrase is a notice to show.
    pub fn open(store: &Store) -> (Self, Option<Phrase>) {
        let mut file = Self {
            files: store.files.clone(),
            path: store.root.join(T::FILE),
            value: T::default(),
            base: None,
            notice: None,
        };
        // Writes are atomic, so a valid file needs no lock, and opens in a read-only folder.
        let found = file.read().and_then(|found| match found {
            Some(Err(_)) => file.lock().and_then(|_lock| file.read_or_set_aside()),
            found => Ok(found.and_then(|value| value.ok())),
        });
        match found {
            Ok(value) => file.value = value.unwrap_or_default(),
            Err(error) => file.notice = Some(error.phrase()),
        }
        let notice = file.notice.take();
        (file, notice)
    }

    pub fn get(&self) -> &T {
        &self.value
    }

    /// Applies `change` to the newest saved value and saves that. The phrase is a notice to show.
    ///
    /// After an error the change still holds in memory, and the next update saves it too.
    pub fn update(&mut self, change: impl FnOnce(&mut T)) -> Result<Option<Phrase>> {
        let lock = self.lock().and_then(|lock| self.refresh().map(|()| lock));
        self.base.get_or_insert_with(|| self.value.clone());
        change(&mut self.value);
        let _lock = lock?;
        let bytes = versioned::encode(&self.path, T::VERSION, &self.value)?;
        if self.files.read_if_present(&self.path, MAX_BYTES)?.as_ref() != Some(&bytes) {
            self.files.write(&self.path, &bytes)?;
        }
        self.base = None;
        Ok(self.notice.take())
    }

    /// Takes in what other copies have saved. If the file is gone, memory is the best record left.
    fn refresh(&mut self) -> Result<()> {
        if let Some(mut value) = self.read_or_set_aside()? {
            if let Some(base) = &mut self.base {
                let on_disk = value.clone();
                value.catch_up(base, &self.value);
                *base = on_disk;
            }
            self.value = value;
        }
        Ok(())
    }

    fn lock(&self) -> Result<Guard> {
        let lock = self.files.lock(&self.path.with_added_extension("lock"));
        lock.map_err(|error| error.about(Operation::Save, &self.path))
    }

    fn read(&self) -> Result<Option<std::result::Result<T, Unusable>>> {
        let bytes = self.files.read_if_present(&self.path, MAX_BYTES)?;
        Ok(bytes.map(|bytes| versioned::decode(&bytes, T::VERSION)))
    }

    /// This needs the lock, or it might set aside a valid file that another copy has just written.
    fn read_or_set_aside(&mut self) -> Result<Option<T>> {
        let set_aside = |ending| {
            let names = numbered(T::FILE, ending);
            let kept = self
                .files
                .move_among(&self.path, folder_of(&self.path), names);
            kept.map(|path| path.display().to_string())
        };
        let file = T::FILE;
        self.notice = Some(match self.read()?.transpose() {
            Ok(value) => return Ok(value),
            Err(Unusable::Damaged) => {
                let kept = set_aside("damaged")?;
                phrase!("storage-damaged-set-aside", file = file, kept = kept)
            }
            Err(Unusable::Newer) => {
                let kept = set_aside("newer")?;
                phrase!("storage-newer-set-aside", file = file, kept = kept)
            }
        });
        Ok(None)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use serde::Deserialize;

    use super::*;
    use crate::store::FileError;
    use crate::store::testing::{TempStore, assert_fails, make_read_only, names_in, text};

    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    #[serde(default)]
    struct Counters {
        meals: u32,
        added_in_version_2: bool,
    }

    impl Saved for Counters {
        const FILE: &'static str = "counters.ron";
        const VERSION: u32 = 2;
    }

    fn open(store: &TempStore) -> SavedFile<Counters> {
        let (file, notice) = SavedFile::open(store);
        assert_eq!(notice, None);
        file
    }

    fn eat(counters: &mut Counters) {
        counters.meals += 1;
    }

    #[test]
    fn opening_writes_nothing() {
        let store = TempStore::new();
        assert_eq!(open(&store).get(), &Counters::default());
        assert_eq!(names_in(&store.root), [""; 0]);
    }

    #[test]
    fn an_older_version_opens_even_with_a_byte_order_mark() {
        let store = TempStore::new();
        store.file("counters.ron", "\u{feff}(version: 1, data: (meals: 4))");
        assert_eq!(open(&store).get().meals, 4);
    }

    #[test]
    fn copies_running_at_once_lose_none_of_each_others_changes() {
        let store = TempStore::new();
        std::thread::scope(|scope| {
            for mut file in [(); 4].map(|()| open(&store)) {
                scope.spawn(move || (0..5).for_each(|_| assert_eq!(file.update(eat), Ok(None))));
            }
        });
        assert_eq!(open(&store).get().meals, 20);
    }

    #[test]
    fn a_damaged_or_newer_file_is_set_aside_and_never_overwritten() {
        let store = TempStore::new();
        let (damaged, newer) = ("storage-damaged-set-aside", "storage-newer-set-aside");
        let same_shape = "(version: 3, data: (meals: 1))";
        let new_shape = "(version: 3, all: [New(a: 1)])";
        let cases = [
            ("(version: 1, data: (mea", "counters.ron.damaged", damaged),
            ("", "counters.ron-2.damaged", damaged),
            (same_shape, "counters.ron.newer", newer),
            (new_shape, "counters.ron-2.newer", newer),
        ];
        for (content, _, id) in cases {
            store.file("counters.ron", content);
            let (mut file, notice) = SavedFile::<Counters>::open(&store);
            assert_eq!(notice.unwrap().id, id);
            assert_eq!(file.update(eat), Ok(None));
            assert_eq!(open(&store).get().meals, 1);
        }
        for (content, kept, _) in cases {
            assert_eq!(text(&store.path(kept)), content);
        }
    }

    #[test]
    fn a_file_damaged_while_the_game_runs_is_rebuilt_from_memory() {
        let store = TempStore::new();
        let mut file = open(&store);
        file.update(eat).unwrap();
        store.file("counters.ron", "\0\0\0");
        assert!(file.update(eat).unwrap().is_some());
        assert_eq!(open(&store).get().meals, 2);
    }

    #[test]
    fn a_change_that_cannot_be_written_holds_and_goes_out_with_the_next() {
        let store = TempStore::new();
        let mut file = open(&store);
        file.update(eat).unwrap();
        let path = store.path("counters.ron");
        let writable = make_read_only(&path);
        for meals in [2, 3] {
            assert_fails(file.update(eat), FileError::ReadOnly);
            assert_eq!(file.get().meals, meals);
        }
        fs::set_permissions(&path, writable).unwrap();
        file.update(eat).unwrap();
        assert_eq!(open(&store).get().meals, 4);
    }

    #[test]
    fn a_file_that_cannot_be_read_is_reported_and_left_alone() {
        let store = TempStore::new();
        let inside = store.file("counters.ron/inside", "kept");
        let (mut file, notice) = SavedFile::<Counters>::open(&store);
        assert_eq!(notice.unwrap().id, "storage-cannot-read");
        assert!(file.update(eat).is_err());
        assert_eq!((file.get().meals, text(&inside.path).as_str()), (1, "kept"));
    }
}
