//! A folder of levels, read so that one broken file never hides the others.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::files::{Files, within_limit};
use super::name_resolver::NameResolver;
use super::names::{MANIFEST, absolute, file_name, is_level_file};
use super::pack_version::IMPORT_RECORD;
use super::{FileError, LevelId, Operation, PackId, Result, StoreError};
use crate::level::{self, Bundle, Contents, Level, Manifest};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    pub id: PackId,
    /// The folder's name.
    pub key: String,
    /// The title in `pack.ron`, or else the folder's name.
    pub title: String,
    pub author: String,
    pub description: String,
    pub origin: Origin,
    /// Whether it came from somebody else, by an import.
    pub is_imported: bool,
    /// The levels, in playing order.
    pub entries: Vec<Entry>,
    /// Why `pack.ron` or the folder could not be read.
    pub error: Option<StoreError>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    Bundled,
    /// The pack is in the user's levels folder.
    Mine,
    /// The pack is anywhere else on disk.
    Local,
}

/// A level, or a file that should have held one. A file of several levels has an entry for each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The level's file. A bundled level has none.
    pub id: Option<LevelId>,
    pub file_name: String,
    pub level: Result<Arc<Level>>,
    /// This is false if the folder has a valid `pack.ron` that leaves the file out.
    pub listed: bool,
    /// Whether the level is off the pack's main path.
    pub side: bool,
}

impl Pack {
    /// Gathers the playable levels, to be written as one file.
    pub fn bundle(&self) -> Bundle {
        let playable = self.entries.iter().filter(|entry| entry.level.is_ok());
        let side = playable.enumerate().filter(|(_, entry)| entry.side);
        Bundle {
            title: self.title.clone(),
            author: self.author.clone(),
            description: self.description.clone(),
            levels: self.levels().cloned().collect(),
            side: side.map(|(index, _)| index).collect(),
        }
    }

    /// Writes the playable levels as the text of a pack file, if that could be read back.
    pub fn to_text(&self) -> Result<String> {
        let bundle = self.bundle();
        let name = Path::new(&self.title);
        if bundle.levels.is_empty() {
            return Err(Operation::Save.on(name)(FileError::NoLevels));
        }
        let text = bundle.to_ron();
        within_limit(name, text.clone()).map(|_| text)
    }

    pub fn levels(&self) -> impl Iterator<Item = &Level> {
        self.entries.iter().flat_map(|entry| entry.level.as_deref())
    }

    pub(super) fn load(files: &Files, folder: &Path, origin: Origin) -> Self {
        let listing = files.files_in(folder);
        let paths = listing.as_deref().unwrap_or_default();
        let names = NameResolver::new(files, folder, paths);
        let resolve = |name: &str| names.resolve(name);
        let mut pack = Self::assemble(folder, origin, paths, resolve, |path| files.read(path));
        pack.is_imported = files.exists(&folder.join(IMPORT_RECORD));
        // The user's own folder does not exist until something is saved.
        if let Err(error) = listing
            && (origin, error.cause()) != (Origin::Mine, Some(&FileError::Missing))
        {
            pack.error = Some(error);
        }
        pack
    }

    /// Makes the pack whose files are `paths`, which are all that `folder` holds, in name order.
    pub(super) fn assemble(
        folder: &Path,
        origin: Origin,
        paths: &[PathBuf],
        resolve: impl Fn(&str) -> String,
        read: impl Fn(&Path) -> Result<Vec<u8>>,
    ) -> Self {
        let path_of = |name: &str| folder.join(resolve(name));
        let manifest = Some(path_of(MANIFEST))
            .filter(|path| paths.contains(path))
            .map(|path| manifest_in(&path, &read(&path)?))
            .transpose();
        let error = manifest.as_ref().err().cloned();
        let has_manifest = matches!(manifest, Ok(Some(_)));
        let manifest = manifest.ok().flatten().unwrap_or_default();

        let listed = manifest.levels.iter().map(|name| (path_of(name), true));
        let others = paths.iter().filter(|path| is_level_file(path));
        let side: HashSet<_> = manifest.side.iter().map(|name| path_of(name)).collect();
        let is_bundled = origin == Origin::Bundled;
        let mut seen = HashSet::new();
        let mut entries = Vec::new();
        for (path, listed) in listed.chain(others.map(|path| (path.clone(), !has_manifest))) {
            if !seen.insert(path.clone()) {
                continue;
            }
            let entry = |level: Result<Level>, is_side: bool| Entry {
                id: (!is_bundled).then(|| LevelId { path: path.clone() }),
                file_name: file_name(&path),
                level: level.map(Arc::new),
                listed,
                side: is_side || side.contains(&path),
            };
            match read(&path).and_then(|bytes| contents_of(&path, &bytes)) {
                Ok(Contents::Levels(levels)) => {
                    entries.extend(levels.into_iter().map(|level| entry(Ok(level), false)));
                }
                Ok(Contents::Pack(bundle)) => {
                    let levels = bundle.levels.into_iter().zip(0..);
                    entries.extend(levels.map(|(it, at)| entry(Ok(it), bundle.side.contains(&at))));
                }
                Err(error) => entries.push(entry(Err(error), false)),
            }
        }

        let key = file_name(&absolute(folder));
        let title = Some(manifest.title).filter(|title| !title.is_empty());
        let path = folder.to_owned();
        Self {
            id: PackId { path, is_bundled },
            title: title.unwrap_or_else(|| key.clone()),
            key,
            author: manifest.author,
            description: manifest.description,
            is_imported: false,
            origin,
            entries,
            error,
        }
    }
}

pub(super) fn contents_of(path: &Path, bytes: &[u8]) -> Result<Contents> {
    level::read(bytes).map_err(|error| StoreError::invalid(path, error))
}

pub(super) fn manifest_in(path: &Path, bytes: &[u8]) -> Result<Manifest> {
    Manifest::read(bytes).map_err(|error| StoreError::invalid(path, error))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::store::testing::{TempStore, assert_fails, playing_order};

    #[test]
    fn a_folder_without_a_manifest_is_a_pack_in_file_name_order() {
        let store = TempStore::new();
        let pack = store.level("reef/b.ron", "b").pack();
        store.file("reef/a.TXT", "2\n9 1\n0 0\n");
        for other in "README.txt b.ron.bak b.png .b.ron sub.ron/c.ron".split(' ') {
            store.file(&format!("reef/{other}"), "not a level");
        }
        assert_eq!(playing_order(&pack), "a.TXT b.ron");
        assert_eq!(pack.read().title, "reef");
    }

    #[test]
    fn unlisted_files_follow_the_listed_and_broken_ones_hide_nothing() {
        let store = TempStore::new();
        let pack = store.pack("reef", &["z", "gone", "bad", "m"]);
        fs::remove_file(pack.path.join("gone.ron")).unwrap();
        store.file("levels/reef/bad.ron", "(version: 1, grid: [");
        store.level("levels/reef/a.ron", "a");
        let expected = "z.ron gone.ron! bad.ron! m.ron a.ron?";
        assert_eq!(playing_order(&pack), expected);
    }

    #[test]
    fn a_manifest_is_found_under_whatever_spelling_opens_it() {
        let store = TempStore::new();
        let folder = store.pack("reef", &["z", "a"]).path;
        let paths = ["Pack.ron", "a.ron", "z.ron"].map(|name| folder.join(name));
        // Where case matters, a hard link makes the two spellings one file.
        if !paths[0].exists() {
            fs::hard_link(folder.join(MANIFEST), &paths[0]).unwrap();
        }
        assert!(crate::store::is_manifest(&paths[0]));
        let names = NameResolver::new(&store.files, &folder, &paths);
        let read = |path: &Path| store.files.read(path);
        let pack = Pack::assemble(&folder, Origin::Mine, &paths, |it| names.resolve(it), read);
        let names: Vec<_> = pack.levels().map(|level| &level.name).collect();
        assert_eq!(pack.title, "reef pack");
        assert_eq!(names, ["z", "a"]);
    }

    #[test]
    fn a_broken_manifest_is_reported_and_hides_no_level() {
        let store = TempStore::new();
        let pack = store.pack("reef", &["z", "a"]);
        store.file("levels/reef/pack.ron", "(version: 1, title: ");
        assert!(pack.read().error.is_some());
        assert_eq!(playing_order(&pack), "a.ron z.ron");
    }

    #[test]
    fn a_manifest_cannot_reach_outside_its_folder() {
        let store = TempStore::new();
        store.level("outside.ron", "outside");
        let manifest = r#"(version: 1, title: "t", levels: ["../outside.ron"])"#;
        let pack = store.file("reef/pack.ron", manifest).pack().read();
        assert_eq!((pack.levels().count(), pack.error.is_some()), (0, true));
    }

    #[test]
    fn a_file_of_several_levels_has_an_entry_for_each() {
        let store = TempStore::new();
        let bundle = store.pack("reef", &["b", "a"]).read().bundle();
        let dropped = store.file("drop/reef.ron", bundle.to_ron()).pack().read();
        assert_eq!(dropped.entries.len(), 2);
        assert_eq!(dropped.bundle().levels, bundle.levels);
    }

    #[test]
    fn a_missing_folder_is_a_problem() {
        let pack = Pack::read_folder(&TempStore::new().path("none"));
        assert_eq!(pack.error.unwrap().cause(), Some(&FileError::Missing));
    }

    #[test]
    fn an_empty_pack_is_not_exported() {
        let pack = TempStore::new().pack("reef", &[]).read();
        assert_fails(pack.to_text(), FileError::NoLevels);
    }
}
