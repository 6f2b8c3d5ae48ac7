//! A write that another tab has overtaken. Tabs cannot wait for each other, so they may both change
//! one file before either knows.

use std::path::Path;

use super::names::{MANIFEST, file_name, folder_of, is_hidden, numbered, numbered_after};
use super::{Designs, Progress, Result, Saved, SavedFile, Store, versioned};

impl Store {
    /// Keeps `bytes`, which were meant for `path`, as well as what the other tab has put there.
    pub(super) fn keep_overtaken(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        let (folder, name) = (folder_of(path), file_name(path));
        if self.files.read(path).is_ok_and(|theirs| theirs == bytes) {
            Ok(())
        } else if path == self.root.join(Progress::FILE) {
            self.merge_saved(bytes, Progress::merge)
        } else if path == self.root.join(Designs::FILE) {
            self.merge_saved(bytes, Designs::merge)
        } else if !path.starts_with(self.levels()) || is_hidden(name.as_ref()) {
            self.files.write(path, bytes)
        } else if name == MANIFEST {
            let names = numbered(MANIFEST, "bak");
            self.files.create_among(folder, names, bytes).map(drop)
        } else {
            let names = numbered_after(path);
            self.files.create_among(folder, names, bytes).map(drop)
        }
    }

    fn merge_saved<T: Saved>(&self, bytes: &[u8], merge: fn(&mut T, &T)) -> Result<()> {
        let own = versioned::decode(bytes, T::VERSION).unwrap_or_default();
        let (mut file, _) = SavedFile::<T>::open(self);
        file.update(|theirs| merge(theirs, &own)).map(drop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::{Draft, Level};
    use crate::rules::testing::sea;

    #[test]
    fn both_levels_are_kept_unless_they_are_the_same() {
        let store = Store::in_memory();
        let folder = store.levels();
        let path = store.files.create(&folder, "a", "ron", b"theirs").unwrap();
        store.keep_overtaken(&path, b"theirs").unwrap();
        store.keep_overtaken(&path, b"mine").unwrap();
        let paths = store.files.files_in(&folder).unwrap();
        let contents = paths.iter().map(|path| store.files.read(path).unwrap());
        assert_eq!(contents.collect::<Vec<_>>(), [&b"mine"[..], b"theirs"]);
    }

    #[test]
    fn the_wins_of_both_tabs_are_kept() {
        let level = |row| Level::new(Draft::of_sea(&sea(&[row]))).unwrap();
        let (store, mut own) = (Store::in_memory(), Progress::default());
        let open = || SavedFile::<Progress>::open(&store).0;
        let win = |progress: &mut Progress| progress.note_win(&level("S1"), 1, true);
        open().update(win).unwrap();
        own.note_win(&level("S1"), 3, false);
        own.note_win(&level("1S"), 2, false);
        let path = store.root.join(Progress::FILE);
        let bytes = versioned::encode(&path, Progress::VERSION, &own).unwrap();
        store.keep_overtaken(&path, &bytes).unwrap();
        let best = |row| open().get().record(&level(row)).unwrap().best;
        assert_eq!([best("S1"), best("1S")], [Some(1), Some(2)]);
    }
}
