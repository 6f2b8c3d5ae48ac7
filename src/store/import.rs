//! Adding a pack to the user's levels, whole or not at all.
//!
//! The pack is written in a hidden folder, which one rename then makes visible. Running copies of
//! the game take turns, so a hidden folder found at the start of a turn is one that a crash left.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use super::files::{make_folder, sync_folder};
use super::limit::within_limit;
use super::lock::Lock;
use super::names::{MANIFEST, file_name, numbered, stem_for};
use super::pack::subfolders;
use super::pack_version::PackVersion;
use super::{FileError, Home, Operation, Pack, Result, StoreError};
use crate::control::Control;
use crate::level::{Bundle, Manifest};

const STAGING_PREFIX: &str = ".sharkling-import-";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    pub folder: PathBuf,
    /// The user had a pack with the same title, author and levels, so nothing was added.
    pub already_there: bool,
}

/// Unpacks a bundle as one of the user's packs. `None` if it was cancelled.
pub fn import(home: &Home, bundle: &Bundle, control: &Control) -> Result<Option<Imported>> {
    let levels = home.levels();
    make_folder(&levels)?;
    let Some(_turn) = Lock::take_unless(&home.import_lock(), || control.is_cancelled())? else {
        return Ok(None);
    };
    remove_stale_staging(&levels);
    let mut folders = subfolders(&levels).take_while(|_| !control.is_cancelled());
    let known = folders.find(|folder| holds(&Pack::read_folder(folder), bundle));
    let already_there = known.is_some();
    let folder = match known {
        Some(folder) => Some(folder),
        None => unpack(&levels, bundle, control)?,
    };
    Ok(folder.map(|folder| {
        control.finish();
        Imported {
            folder,
            already_there,
        }
    }))
}

pub(super) fn holds(pack: &Pack, bundle: &Bundle) -> bool {
    // A pack with no title goes by its folder's name.
    let title = if bundle.title.is_empty() {
        &pack.key
    } else {
        &bundle.title
    };
    (&pack.title, &pack.author, pack.entries.len()) == (title, &bundle.author, bundle.levels.len())
        && pack.levels().eq(&bundle.levels)
        && pack.bundle().side == bundle.side
}

fn unpack(levels: &Path, bundle: &Bundle, control: &Control) -> Result<Option<PathBuf>> {
    let stem = stem_for(&bundle.title);
    let failed = |error: StoreError| error.about(Operation::Save, &levels.join(&stem));
    let staging = tempfile::Builder::new()
        .prefix(STAGING_PREFIX)
        .tempdir_in(levels);
    let staging = staging.map_err(Operation::Save.on(levels))?;

    // The numbers put the files in playing order, and keep equal names apart.
    let (count, mut names) = (bundle.levels.len(), Vec::new());
    let digits = count.to_string().len().max(2);
    for (level, number) in bundle.levels.iter().zip(1..) {
        if control.checkpoint(number, count + 1).is_err() {
            return Ok(None);
        }
        let name = imported_name(&format!("{number:0digits$}"), &level.name);
        write_new(&staging.path().join(&name), level.to_ron()).map_err(failed)?;
        names.push(name);
    }
    let version = PackVersion::of_bundle(bundle).in_files(names.clone());
    version.record_in(staging.path()).map_err(failed)?;
    let manifest = Manifest {
        title: bundle.title.clone(),
        author: bundle.author.clone(),
        side: (bundle.side.iter())
            .filter_map(|&index| names.get(index).cloned())
            .collect(),
        levels: names,
    };
    write_new(&staging.path().join(MANIFEST), manifest.to_ron()).map_err(failed)?;
    sync_folder(staging.path());
    if control.is_cancelled() {
        return Ok(None);
    }

    let mut folders = numbered(&stem, "").map(|name| levels.join(name));
    let folder = folders.find(|folder| fs::symlink_metadata(folder).is_err());
    let folder = folder
        .ok_or(FileError::BadName)
        .map_err(Operation::Save.on(levels))?;
    fs::rename(staging.path(), &folder).map_err(Operation::Save.on(&folder))?;
    sync_folder(levels);
    Ok(Some(folder))
}

pub(super) fn imported_name(number: &str, level_name: &str) -> String {
    stem_for(&format!("{number} {level_name}")) + ".ron"
}

/// The place that a file had in its pack, if it is still named as it was imported.
pub(super) fn imported_number(file: &str) -> Option<usize> {
    let digits = file.split(['-', '.']).next().filter(|it| it.len() >= 2)?;
    digits.parse().ok()
}

fn write_new(path: &Path, text: String) -> Result<()> {
    let bytes = within_limit(path, text)?;
    let write = |mut file: File| file.write_all(&bytes).and_then(|()| file.sync_all());
    (File::create_new(path).and_then(write)).map_err(Operation::Save.on(path))
}

fn remove_stale_staging(levels: &Path) {
    for entry in fs::read_dir(levels).into_iter().flatten().flatten() {
        if file_name(&entry.path()).starts_with(STAGING_PREFIX) {
            // One that cannot be removed is hidden, and is tried again next time.
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;
    use crate::level::{Contents, MAX_FILE_BYTES, read};
    use crate::store::my_levels::export;
    use crate::store::testing::{TempStore, level, names_in, text};

    fn bundle(title: &str, levels: usize) -> Bundle {
        let level = |number: usize| level("pack", &format!("S{}", "1".repeat(9 - number % 9)));
        Bundle {
            title: title.into(),
            author: "상어".into(),
            levels: (0..levels).map(level).collect(),
            side: (1..levels).step_by(4).collect(),
        }
    }

    fn imported(scratch: &TempStore, bundle: &Bundle) -> Imported {
        import(&scratch.home, bundle, &Control::default())
            .unwrap()
            .unwrap()
    }

    #[test]
    fn an_imported_pack_exports_as_the_same_pack() {
        let (scratch, bundle) = (TempStore::new(), bundle("../CON", 11));
        let pack = Pack::read_folder(&imported(&scratch, &bundle).folder);
        let exported = text(&export(&scratch.home, &pack).unwrap());
        assert_eq!(read(exported.as_bytes()), Ok(Contents::Pack(bundle)));
        assert_eq!(names_in(&scratch.home.levels()), ["con-1"]);
    }

    #[test]
    fn the_same_pack_is_reused_and_a_different_one_replaces_nothing() {
        for title in ["Reef", ""] {
            let scratch = TempStore::new();
            let [first, other, again] =
                [3, 2, 3].map(|levels| imported(&scratch, &bundle(title, levels)));
            assert_eq!(
                [&first, &other, &again].map(|each| each.already_there),
                [false, false, true]
            );
            assert_eq!(again.folder, first.folder);
            assert_eq!(names_in(&scratch.home.levels()).len(), 2);
        }
    }

    #[test]
    fn copies_that_import_one_pack_at_once_add_it_once() {
        let (scratch, bundle) = (TempStore::new(), bundle("Reef", 20));
        thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| imported(&scratch, &bundle));
            }
        });
        assert_eq!(names_in(&scratch.home.levels()), ["reef"]);
        assert_eq!(
            Pack::read_folder(&scratch.path("levels/reef")).bundle(),
            bundle
        );
    }

    #[test]
    fn an_import_that_is_cancelled_on_the_way_leaves_nothing() {
        let (scratch, bundle, control) =
            (TempStore::new(), bundle("Reef", 20_000), Control::default());
        thread::scope(|scope| {
            let importing = scope.spawn(|| import(&scratch.home, &bundle, &control));
            while control.progress() < 0.0002 && !importing.is_finished() {
                thread::yield_now();
            }
            control.cancel();
            assert_eq!(importing.join().unwrap(), Ok(None));
        });
        assert_eq!(names_in(&scratch.home.levels()), [""; 0]);
    }

    #[test]
    fn staging_is_cleared_away_only_once_its_import_has_died() {
        let (scratch, bundle) = (TempStore::new(), bundle("Reef", 1));
        let half = scratch.level(&format!("levels/{STAGING_PREFIX}x/01.ron"), "half");
        let running = Lock::take(&scratch.home.import_lock()).unwrap();
        let impatient = Control::default();
        impatient.cancel();
        assert_eq!(import(&scratch.home, &bundle, &impatient), Ok(None));
        assert!(half.exists());
        drop(running);
        imported(&scratch, &bundle);
        assert_eq!(names_in(&scratch.home.levels()), ["reef"]);
    }

    #[test]
    fn a_failed_import_leaves_nothing() {
        let (scratch, mut bundle) = (TempStore::new(), bundle("Reef", 1));
        bundle.levels.push(level(&"x".repeat(MAX_FILE_BYTES), "S1"));
        let error = StoreError::failed(
            Operation::Save,
            &scratch.home.levels().join("reef"),
            FileError::TooLarge,
        );
        assert_eq!(
            import(&scratch.home, &bundle, &Control::default()),
            Err(error)
        );
        assert_eq!(names_in(&scratch.home.levels()), [""; 0]);
    }
}
