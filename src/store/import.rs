//! Adding a pack to the user's levels, whole or not at all.
//!
//! The pack is written in a hidden folder, which one rename then makes visible. Running copies of
//! the game take turns, so a hidden folder found at the start of a turn is one that a crash left.

use std::path::{Path, PathBuf};

use super::files::within_limit;
use super::names::{MANIFEST, numbered, random_name, stem_for};
use super::pack_version::{IMPORT_RECORD, PackVersion};
use super::{Operation, Origin, Pack, PackId, Result, Store};
use crate::control::Control;
use crate::level::{Bundle, Manifest};

const STAGING_PREFIX: &str = ".sharkling-import-";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    pub pack: PackId,
    /// The user had a pack with the same title, author and levels, so nothing was added.
    pub already_there: bool,
}

impl Store {
    /// Unpacks a bundle as one of the user's packs. It gives `None` if it was cancelled.
    pub fn import(&self, bundle: &Bundle, control: &Control) -> Result<Option<Imported>> {
        let is_cancelled = || control.is_cancelled();
        self.files.make_folder(&self.levels())?;
        let Some(_lock) = self.files.lock_unless(&self.import_lock(), is_cancelled)? else {
            return Ok(None);
        };
        self.remove_staging();
        let known = self.my_packs(control).find(|pack| holds(pack, bundle));
        let already_there = known.is_some();
        let pack = match known {
            Some(pack) => pack.id,
            None => {
                let unpacked = self.unpack(bundle, control);
                self.remove_staging();
                let wanted = self.levels().join(stem_for(&bundle.title));
                match unpacked.map_err(|error| error.about(Operation::Save, &wanted))? {
                    Some(folder) => PackId::of_folder(&folder),
                    None => return Ok(None),
                }
            }
        };
        control.finish();
        Ok(Some(Imported {
            pack,
            already_there,
        }))
    }

    /// Reads the user's packs one at a time, until the job is cancelled.
    pub(super) fn my_packs(&self, control: &Control) -> impl Iterator<Item = Pack> {
        let folders = self.files.subfolders(&self.levels()).into_iter();
        folders
            .take_while(|_| !control.is_cancelled())
            .map(|folder| Pack::load(&self.files, &folder, Origin::Mine))
    }

    fn unpack(&self, bundle: &Bundle, control: &Control) -> Result<Option<PathBuf>> {
        let staging = self.levels().join(random_name(STAGING_PREFIX));
        let files = files_of(bundle, &staging)?;
        let count = files.len();
        let mut files = files.into_iter().zip(1..).map_while(|(file, number)| {
            control
                .checkpoint(number, count + 1)
                .is_ok()
                .then_some(file)
        });
        let created = self.files.backend.create_folder(&staging, &mut files);
        created.map_err(Operation::Save.on(&staging))?;
        if control.is_cancelled() {
            return Ok(None);
        }
        let names = numbered(&stem_for(&bundle.title), "");
        Ok(Some(self.files.move_among(
            &staging,
            &self.levels(),
            names,
        )?))
    }

    /// A folder that cannot be removed is hidden, and is tried again next time.
    fn remove_staging(&self) {
        let backend = &self.files.backend;
        for entry in backend.list(&self.levels()).unwrap_or_default() {
            let folder = self.levels().join(&entry.name);
            let is_staging = entry.name.to_string_lossy().starts_with(STAGING_PREFIX);
            // The first try removes a link, and so spares what it leads to.
            if is_staging && backend.remove(&folder).is_err() {
                for file in backend.list(&folder).unwrap_or_default() {
                    let _ = backend.remove(&folder.join(file.name));
                }
                let _ = backend.remove(&folder);
            }
        }
    }
}

/// Whether `pack` is just what importing `bundle` would make.
pub(super) fn holds(pack: &Pack, bundle: &Bundle) -> bool {
    // A pack with no title goes by its folder's name.
    let is_untitled = bundle.title.is_empty() && pack.title == pack.key;
    (pack.title == bundle.title || is_untitled)
        && pack.author == bundle.author
        && pack.description == bundle.description
        && pack.entries.len() == bundle.levels.len()
        && pack.levels().eq(&bundle.levels)
        && pack.bundle().side == bundle.side
}

/// Gives the name and the content of each file in an imported pack. `folder` is for errors.
fn files_of(bundle: &Bundle, folder: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    // The numbers put the files in playing order, and keep equal names apart.
    let digits = bundle.levels.len().to_string().len().max(2);
    let mut files = Vec::new();
    for (level, number) in bundle.levels.iter().zip(1..) {
        let name = stem_for(&format!("{number:0digits$} {}", level.name)) + ".ron";
        files.push((name, within_limit(folder, level.to_ron())?));
    }
    let names: Vec<String> = files.iter().map(|(name, _)| name.clone()).collect();
    let record = PackVersion::of_bundle(bundle).to_record(folder, names.clone())?;
    let side = bundle.side.iter().filter_map(|&index| names.get(index));
    let manifest = Manifest {
        title: bundle.title.clone(),
        author: bundle.author.clone(),
        description: bundle.description.clone(),
        side: side.cloned().collect(),
        levels: names,
    };
    files.push((IMPORT_RECORD.into(), record));
    files.push((MANIFEST.into(), within_limit(folder, manifest.to_ron())?));
    Ok(files)
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;
    use crate::level::{Contents, MAX_FILE_BYTES, read};
    use crate::store::FileError;
    use crate::store::testing::{TempStore, level, names_in};

    fn bundle(title: &str, levels: usize) -> Bundle {
        let level = |number: usize| level("pack", &format!("S{}", "1".repeat(9 - number % 9)));
        Bundle {
            title: title.into(),
            author: "상어".into(),
            levels: (0..levels).map(level).collect(),
            side: (1..levels).step_by(4).collect(),
            ..Default::default()
        }
    }

    fn import(store: &Store, bundle: &Bundle) -> Imported {
        store.import(bundle, &Control::default()).unwrap().unwrap()
    }

    #[test]
    fn an_imported_pack_exports_as_the_same_pack() {
        let store = TempStore::new();
        let bundle = bundle("../CON", 11);
        let exported = import(&store, &bundle).pack.read().to_text().unwrap();
        assert_eq!(read(exported.as_bytes()), Ok(Contents::Pack(bundle)));
        assert_eq!(names_in(&store.levels()), ["con-1"]);
    }

    #[test]
    fn the_same_pack_is_reused_and_a_different_one_replaces_nothing() {
        for title in ["Reef", ""] {
            let store = TempStore::new();
            let [first, other, again] = [3, 2, 3].map(|it| import(&store, &bundle(title, it)));
            assert!(!first.already_there && !other.already_there && again.already_there);
            assert_eq!(again.pack, first.pack);
            assert_eq!(names_in(&store.levels()).len(), 2);
        }
    }

    #[test]
    fn copies_that_import_one_pack_at_once_add_it_once() {
        let store = TempStore::new();
        let bundle = bundle("Reef", 20);
        thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| import(&store, &bundle));
            }
        });
        assert_eq!(names_in(&store.levels()), ["reef"]);
        let pack = Pack::read_folder(&store.path("levels/reef"));
        assert_eq!(pack.bundle(), bundle);
    }

    #[test]
    fn an_import_that_is_cancelled_on_the_way_leaves_nothing() {
        let store = TempStore::new();
        let control = Control::default();
        thread::scope(|scope| {
            let importing = scope.spawn(|| store.import(&bundle("Reef", 20_000), &control));
            while control.progress() < 0.0002 && !importing.is_finished() {
                thread::yield_now();
            }
            control.cancel();
            assert_eq!(importing.join().unwrap(), Ok(None));
        });
        assert_eq!(names_in(&store.levels()), [""; 0]);
    }

    #[test]
    fn staging_is_cleared_away_only_once_its_import_has_died() {
        let store = TempStore::new();
        let half = store.level(&format!("levels/{STAGING_PREFIX}x/01.ron"), "half");
        let running = store.files.lock(&store.import_lock()).unwrap();
        let cancelled = Control::default();
        cancelled.cancel();
        assert_eq!(store.import(&bundle("Reef", 1), &cancelled), Ok(None));
        assert!(half.path.exists());
        drop(running);
        import(&store, &bundle("Reef", 1));
        assert_eq!(names_in(&store.levels()), ["reef"]);
    }

    #[test]
    fn a_failed_import_leaves_nothing() {
        let store = TempStore::new();
        let mut bundle = bundle("Reef", 1);
        bundle.levels.push(level(&"x".repeat(MAX_FILE_BYTES), "S1"));
        let error = Operation::Save.on(&store.levels().join("reef"))(FileError::TooLarge);
        assert_eq!(store.import(&bundle, &Control::default()), Err(error));
        assert_eq!(names_in(&store.levels()), [""; 0]);
    }
}
