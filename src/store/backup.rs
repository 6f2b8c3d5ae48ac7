//! All of a player's levels and saved data in one file, and adding them to another store.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::names::{MANIFEST, extension, file_name, numbered, numbered_after, stem_for};
use super::pack_version::IMPORT_RECORD;
use super::versioned::{self, MAX_BYTES, Unusable};
use super::{LevelId, Operation, Result, Saved, Store};
use crate::level::MAX_FILE_BYTES;
use crate::phrase;
use crate::phrase::Phrase;

const VERSION: u32 = 1;
/// The first line, by which a backup is told from a level.
const HEADING: &str = "// Sharkling backup";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Backup {
    /// Progress, settings and design notes, each as its own file would be.
    saved: Folder,
    levels: Folder,
    packs: BTreeMap<String, Folder>,
}

/// Files by their names.
type Folder = BTreeMap<String, Content>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Content {
    Text(String),
    /// A file in any other encoding than UTF-8.
    Bytes(Vec<u8>),
}

impl Content {
    fn new(bytes: Vec<u8>) -> Self {
        String::from_utf8(bytes).map_or_else(|error| Self::Bytes(error.into_bytes()), Self::Text)
    }

    fn bytes(&self) -> &[u8] {
        match self {
            Self::Text(text) => text.as_bytes(),
            Self::Bytes(bytes) => bytes,
        }
    }
}

impl Backup {
    /// Gives `None` for a file that is no backup.
    pub fn read(bytes: &[u8]) -> Option<std::result::Result<Self, Phrase>> {
        is_backup(bytes).then(|| versioned::decode(bytes, VERSION).map_err(refusal))
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let data = versioned::encode(Path::new(HEADING), VERSION, self)?;
        Ok([HEADING.as_bytes(), b"\n", &data].concat())
    }

    pub fn with<T: Saved>(mut self, value: &T) -> Result<Self> {
        let bytes = versioned::encode(Path::new(T::FILE), T::VERSION, value)?;
        self.saved.insert(T::FILE.into(), Content::new(bytes));
        Ok(self)
    }

    pub fn saved<T: Saved>(&self) -> std::result::Result<T, Phrase> {
        self.saved.get(T::FILE).map_or(Ok(T::default()), |file| {
            versioned::decode(file.bytes(), T::VERSION).map_err(refusal)
        })
    }
}

fn is_backup(bytes: &[u8]) -> bool {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    bytes.starts_with(HEADING.as_bytes())
}

fn refusal(cause: Unusable) -> Phrase {
    match cause {
        Unusable::Damaged => phrase!("backup-damaged"),
        Unusable::Newer => phrase!("backup-newer"),
    }
}

/// Returns `name`, unless it would lead out of its folder on this system.
fn safe_name(name: &str) -> String {
    let path = Path::new(name);
    if path.file_name() == Some(path.as_os_str()) {
        name.to_owned()
    } else {
        let ending = stem_for(&extension(path));
        format!("{}.{ending}", stem_for(name))
    }
}

impl Store {
    /// Reads a file of levels or a backup, which may be much the larger.
    pub fn read_any(&self, id: &LevelId) -> Result<Vec<u8>> {
        let bytes = self.read(id)?;
        if !is_backup(&bytes) {
            return Ok(bytes);
        }
        let whole = self.files.backend.read(&id.path, MAX_BYTES);
        whole.map_err(Operation::Read.on(&id.path))
    }

    /// Gathers the user's levels and packs.
    pub fn backup(&self) -> Result<Backup> {
        let packs = self.files.subfolders(&self.levels()).into_iter();
        let packs = packs.map(|folder| Ok((file_name(&folder), self.read_folder(&folder)?)));
        Ok(Backup {
            saved: Folder::new(),
            levels: self.read_folder(&self.levels())?,
            packs: packs.collect::<Result<_>>()?,
        })
    }

    /// Adds the backup's levels and packs that are not here, and returns how many there were. One
    /// that differs from its namesake here is put beside that.
    pub fn add_backup(&self, backup: &Backup) -> Result<usize> {
        let (own, root) = (self.backup()?, self.levels());
        let mut added = 0;
        for (name, content) in &backup.levels {
            // The loose levels have one order, and the one that is here stands.
            let is_order = name == MANIFEST;
            let is_here = own.levels.values().any(|other| other == content);
            if !(is_here || is_order && own.levels.contains_key(name)) {
                let names = numbered_after(Path::new(&safe_name(name)));
                self.files.create_among(&root, names, content.bytes())?;
                added += usize::from(!is_order);
            }
        }
        for (name, pack) in &backup.packs {
            if own.packs.values().all(|other| other != pack) {
                let names = numbered(&safe_name(name), "");
                let folder = self.files.create_folder_among(&root, names)?;
                for (name, content) in pack {
                    let names = numbered_after(Path::new(&safe_name(name)));
                    self.files.create_among(&folder, names, content.bytes())?;
                }
                added += 1;
            }
        }
        Ok(added)
    }

    /// Reads all that the game could open in `folder`.
    fn read_folder(&self, folder: &Path) -> Result<Folder> {
        let mut files = Folder::new();
        if !self.files.exists(folder) {
            return Ok(files);
        }
        let paths = self.files.files_in(folder)?.into_iter();
        for path in paths.chain([folder.join(IMPORT_RECORD)]) {
            let bytes = self.files.read_if_present(&path, MAX_FILE_BYTES)?;
            if let Some(bytes) = bytes.filter(|bytes| bytes.len() <= MAX_FILE_BYTES) {
                files.insert(file_name(&path), Content::new(bytes));
            }
        }
        Ok(files)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Progress;

    fn store_with(files: &[(&str, &[u8])]) -> Store {
        let store = Store::in_memory();
        for (name, bytes) in files {
            let path = store.levels().join(name);
            store.files.make_folder(path.parent().unwrap()).unwrap();
            store.files.write(&path, bytes).unwrap();
        }
        store
    }

    fn sent(backup: Backup) -> Backup {
        Backup::read(&backup.to_bytes().unwrap()).unwrap().unwrap()
    }

    #[test]
    fn restoring_adds_what_is_missing_replaces_nothing_and_does_nothing_twice() {
        let theirs = store_with(&[
            ("same.ron", b"same"),
            ("both.ron", b"theirs"),
            ("pack.ron", b"their order"),
            ("cp949.txt", b"\xbf\xac\xbd\xc0"),
            ("trip/a.ron", b"theirs"),
            ("empty/pack.ron", b"same"),
        ]);
        let own = [
            ("renamed.ron", &b"same"[..]),
            ("both.ron", b"mine"),
            ("pack.ron", b"my order"),
            ("trip/a.ron", b"mine"),
            ("empty/pack.ron", b"same"),
        ];
        let added = [
            ("both-2.ron", &b"theirs"[..]),
            ("cp949.txt", b"\xbf\xac\xbd\xc0"),
            ("trip-2/a.ron", b"theirs"),
        ];
        let (store, backup) = (store_with(&own), sent(theirs.backup().unwrap()));
        assert_eq!(store.add_backup(&backup), Ok(3));
        assert_eq!(store.add_backup(&backup), Ok(0));
        let expected = store_with(&[&own[..], &added].concat());
        assert_eq!(store.backup(), expected.backup());
    }

    #[test]
    fn no_name_in_a_backup_leads_out_of_the_levels() {
        let file = |name: &str| (name.to_owned(), Content::Text(name.into()));
        let files = Folder::from(["../a.ron", "/b.ron", "..", "", "c/"].map(file));
        let backup = Backup {
            packs: [("../..".into(), files.clone())].into(),
            levels: files,
            ..Backup::default()
        };
        let store = Store::in_memory();
        assert_eq!(store.add_backup(&backup), Ok(6));
        let found = store.backup().unwrap();
        assert_eq!(found.levels.len(), 5);
        assert_eq!(found.packs.values().map(Folder::len).sum::<usize>(), 5);
    }

    #[test]
    fn a_backup_that_is_cut_short_or_from_a_newer_game_is_refused_as_that() {
        let backup = Backup::default().with(&Progress::default()).unwrap();
        let text = String::from_utf8(backup.to_bytes().unwrap()).unwrap();
        let read = |text: &str| Backup::read(text.as_bytes());
        assert_eq!(read(&text[..60]), Some(Err(phrase!("backup-damaged"))));
        let newer = text.replacen("version: 1", "version: 2", 1);
        assert_eq!(read(&newer), Some(Err(phrase!("backup-newer"))));
        let from_notepad = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        assert_eq!(read(&from_notepad), Some(Ok(backup)));
        assert_eq!(read("(version: 1)"), None);
    }
}
