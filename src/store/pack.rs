//! A folder of levels, read so that one broken file never hides the others.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use super::name_resolver::NameResolver;
use super::names::{MANIFEST, NOTES, absolute, file_name};
use super::{Operation, Result, StoreError, read_level_file};
use crate::level::{self, Bundle, Contents, Level, Manifest};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    /// The folder's name.
    pub key: String,
    /// The folder's name, unless `pack.ron` gives a title.
    pub title: String,
    pub author: String,
    pub origin: Origin,
    pub folder: Option<PathBuf>,
    /// In playing order.
    pub entries: Vec<Entry>,
    /// Why `pack.ron` or the folder could not be read.
    pub error: Option<StoreError>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    Bundled,
    /// In the user's levels folder.
    Mine,
    /// Anywhere else on disk.
    Local,
}

/// A level, or a file that should have held one. A file of several levels has an entry for each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub file_name: String,
    pub path: Option<PathBuf>,
    pub level: Result<Arc<Level>>,
    /// False if the folder has a sound `pack.ron` that leaves this file out.
    pub listed: bool,
    /// Whether it is off the pack's main path.
    pub side: bool,
}

impl Pack {
    pub fn read_folder(folder: &Path) -> Self {
        Self::on_disk(folder, Origin::Local)
    }

    /// The playable levels, to be written as one file.
    pub fn bundle(&self) -> Bundle {
        let playable = self.entries.iter().filter(|entry| entry.level.is_ok());
        Bundle {
            side: (playable.enumerate())
                .filter_map(|(index, entry)| entry.side.then_some(index))
                .collect(),
            title: self.title.clone(),
            author: self.author.clone(),
            levels: self.levels().cloned().collect(),
        }
    }

    pub fn levels(&self) -> impl Iterator<Item = &Level> {
        (self.entries.iter()).filter_map(|entry| entry.level.as_deref().ok())
    }

    pub(super) fn on_disk(folder: &Path, origin: Origin) -> Self {
        match files_in(folder) {
            Ok(files) => Self::assemble(folder, origin, files, read_level_file),
            Err(error) => {
                let empty = Self::assemble(folder, origin, Vec::new(), read_level_file);
                // The user's own folder does not exist until something is saved.
                let expected = origin == Origin::Mine && error.kind() == io::ErrorKind::NotFound;
                let error = (!expected).then(|| Operation::Read.on(folder)(error));
                Self { error, ..empty }
            }
        }
    }

    /// The pack made of `files`, which are all that `folder` holds, in name order.
    pub(super) fn assemble(
        folder: &Path,
        origin: Origin,
        files: Vec<PathBuf>,
        read: impl Fn(&Path) -> Result<Vec<u8>>,
    ) -> Self {
        let resolver = NameResolver::new(folder, &files);
        let manifest_name = resolver.of(MANIFEST);
        let manifest = (files.iter().find(|path| path.ends_with(&manifest_name)))
            .map(|path| manifest_in(path, &read(path)?))
            .transpose();
        let error = manifest.as_ref().err().cloned();
        let manifest = manifest.ok().flatten();

        let names = manifest.iter().flat_map(|manifest| &manifest.levels);
        let listed = names.map(|name| (folder.join(resolver.of(name)), true));
        let found = files.iter().filter(|path| is_level_file(path)).cloned();
        let side = manifest.iter().flat_map(|manifest| &manifest.side);
        let side: HashSet<_> = side.map(|name| folder.join(resolver.of(name))).collect();
        let mut seen = HashSet::new();
        let entries = (listed.chain(found.map(|path| (path, manifest.is_none()))))
            .filter(|(path, _)| seen.insert(path.clone()))
            .flat_map(|(path, listed)| {
                let contents = read(&path).and_then(|bytes| contents_of(&path, &bytes));
                Entry::each(&path, origin, listed, side.contains(&path), contents)
            })
            .collect();

        let key = file_name(&absolute(folder));
        let (title, author) = manifest.map(|m| (m.title, m.author)).unwrap_or_default();
        Self {
            title: if title.is_empty() { key.clone() } else { title },
            key,
            author,
            origin,
            folder: (origin != Origin::Bundled).then(|| folder.to_owned()),
            entries,
            error,
        }
    }
}

impl Entry {
    fn each(
        path: &Path,
        origin: Origin,
        listed: bool,
        side: bool,
        contents: Result<Contents>,
    ) -> Vec<Self> {
        let entry = |level: Result<Level>, side_in_file: bool| Self {
            file_name: file_name(path),
            path: (origin != Origin::Bundled).then(|| path.to_owned()),
            level: level.map(Arc::new),
            listed,
            side: side || side_in_file,
        };
        match contents {
            Ok(Contents::Levels(levels)) => (levels.into_iter())
                .map(|level| entry(Ok(level), false))
                .collect(),
            Ok(Contents::Pack(pack)) => (pack.levels.into_iter().enumerate())
                .map(|(index, level)| entry(Ok(level), pack.side.contains(&index)))
                .collect(),
            Err(error) => vec![entry(Err(error), false)],
        }
    }
}

/// `root` and every folder under it that is not hidden: parents first, in name order, each once
/// however it is linked.
pub fn walk(root: &Path) -> Vec<PathBuf> {
    let (mut folders, mut seen) = (Vec::new(), HashSet::new());
    let mut pending = vec![root.to_owned()];
    while let Some(folder) = pending.pop() {
        if seen.insert(fs::canonicalize(&folder).unwrap_or_else(|_| folder.clone())) {
            pending.extend(subfolders(&folder).rev());
            folders.push(folder);
        }
    }
    folders
}

pub(super) fn subfolders(folder: &Path) -> impl DoubleEndedIterator<Item = PathBuf> + use<> {
    children(folder, true).unwrap_or_default().into_iter()
}

pub(super) fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    children(folder, false)
}

/// The folders in `folder`, or else all the rest, in name order and without the hidden.
fn children(folder: &Path, folders: bool) -> io::Result<Vec<PathBuf>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let is_folder = match entry.file_type() {
            Ok(kind) if !kind.is_symlink() => kind.is_dir(),
            _ => entry.path().is_dir(),
        };
        let name = entry.file_name();
        if is_folder == folders && !name.as_encoded_bytes().starts_with(b".") {
            names.push(name);
        }
    }
    names.sort();
    Ok(names.iter().map(|name| folder.join(name)).collect())
}

/// Whether a file counts as a level without `pack.ron` saying so.
pub(super) fn is_level_file(path: &Path) -> bool {
    let name = file_name(path).to_ascii_lowercase();
    match name.rsplit_once('.') {
        Some((_, "ron")) => name != MANIFEST,
        Some((stem, "txt")) => !NOTES.contains(&stem),
        _ => false,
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
    use super::*;
    use crate::store::FileError;
    use crate::store::testing::{TempStore, playing_order};

    #[test]
    fn a_folder_without_a_manifest_is_a_pack_in_file_name_order() {
        let scratch = TempStore::new();
        scratch.level("reef/b.ron", "b");
        scratch.file("reef/a.TXT", "2\n9 1\n0 0\n");
        for other in [
            "README.txt",
            "b.ron.bak",
            "b.png",
            ".b.ron",
            "sub.ron/c.ron",
        ] {
            scratch.file(&format!("reef/{other}"), "not a level");
        }
        assert_eq!(playing_order(&scratch.path("reef")), ["a.TXT", "b.ron"]);
        assert_eq!(Pack::read_folder(&scratch.path("reef")).title, "reef");
    }

    #[test]
    fn unlisted_files_follow_the_listed_and_broken_ones_hide_nothing() {
        let scratch = TempStore::new();
        let folder = scratch.pack("reef", &["z", "gone", "bad", "m"]);
        fs::remove_file(folder.join("gone.ron")).unwrap();
        scratch.file("levels/reef/bad.ron", "(version: 1, grid: [");
        scratch.level("levels/reef/a.ron", "a");
        assert_eq!(
            playing_order(&folder),
            ["z.ron", "gone.ron!", "bad.ron!", "m.ron", "a.ron?"]
        );
    }

    #[test]
    fn a_manifest_is_found_under_whatever_spelling_opens_it() {
        let scratch = TempStore::new();
        let folder = scratch.pack("reef", &["z", "a"]);
        let files = Vec::from(["Pack.ron", "a.ron", "z.ron"].map(|name| folder.join(name)));
        // Where case matters, a hard link makes the two spellings one file.
        if !files[0].exists() {
            fs::hard_link(folder.join(MANIFEST), &files[0]).unwrap();
        }
        assert!(crate::store::is_manifest(&files[0]));
        let pack = Pack::assemble(&folder, Origin::Mine, files, read_level_file);
        let names: Vec<_> = pack.levels().map(|level| &level.name).collect();
        assert_eq!(pack.title, "reef pack");
        assert_eq!(names, ["z", "a"]);
    }

    #[test]
    fn a_broken_manifest_is_reported_and_hides_no_level() {
        let scratch = TempStore::new();
        let folder = scratch.pack("reef", &["z", "a"]);
        scratch.file("levels/reef/pack.ron", "(version: 1, title: ");
        assert!(Pack::read_folder(&folder).error.is_some());
        assert_eq!(playing_order(&folder), ["a.ron", "z.ron"]);
    }

    #[test]
    fn a_manifest_cannot_reach_outside_its_folder() {
        let scratch = TempStore::new();
        scratch.level("outside.ron", "outside");
        let manifest = r#"(version: 1, title: "t", levels: ["../outside.ron"])"#;
        scratch.file("reef/pack.ron", manifest);
        let pack = Pack::read_folder(&scratch.path("reef"));
        assert_eq!((pack.levels().count(), pack.error.is_some()), (0, true));
    }

    #[test]
    fn a_file_of_several_levels_has_an_entry_for_each() {
        let scratch = TempStore::new();
        let bundle = Pack::read_folder(&scratch.pack("reef", &["b", "a"])).bundle();
        scratch.file("drop/reef.ron", &bundle.to_ron());
        let dropped = Pack::read_folder(&scratch.path("drop"));
        assert_eq!(
            (dropped.entries.len(), dropped.bundle().levels),
            (2, bundle.levels)
        );
    }

    #[test]
    fn a_missing_folder_is_a_problem() {
        let pack = Pack::read_folder(&TempStore::new().path("none"));
        assert_eq!(pack.error.unwrap().cause(), Some(&FileError::Missing));
    }

    #[cfg(unix)]
    #[test]
    fn a_walk_visits_each_folder_once_despite_a_loop() {
        let scratch = TempStore::new();
        for file in ["top/b/x", "top/a/deep/x", "top/.git/x"] {
            scratch.file(file, "");
        }
        std::os::unix::fs::symlink("..", scratch.path("top/a/up")).unwrap();
        let expected = ["top", "top/a", "top/a/deep", "top/b"].map(|path| scratch.path(path));
        assert_eq!(walk(&scratch.path("top")), expected);
    }
}
