//! A data folder that lasts for one test, and levels to put in it.

use std::fs::{self, Permissions};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::names::{file_name, folder_of};
use super::{Home, Pack};
use crate::level::{Draft, Level};
use crate::rules::testing::sea;

pub struct TempStore {
    pub home: Home,
    _folder: TempDir,
}

impl TempStore {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        Self {
            home: Home::at(folder.path()),
            _folder: folder,
        }
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.home.root().join(relative)
    }

    pub fn file(&self, relative: &str, content: &str) -> PathBuf {
        let path = self.path(relative);
        fs::create_dir_all(folder_of(&path)).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    /// A file that holds a level called `name`.
    pub fn level(&self, relative: &str, name: &str) -> PathBuf {
        self.file(relative, &level(name, "S1").to_ron())
    }

    /// A pack of the user's whose levels are named as their files are, listed in this order.
    pub fn pack(&self, key: &str, stems: &[&str]) -> PathBuf {
        for stem in stems {
            self.level(&format!("levels/{key}/{stem}.ron"), stem);
        }
        let files: Vec<String> = stems.iter().map(|stem| format!("{stem}.ron")).collect();
        let manifest = format!("(version: 1, title: \"{key} pack\", levels: {files:?})");
        folder_of(&self.file(&format!("levels/{key}/pack.ron"), &manifest)).to_owned()
    }
}

/// A level of one row.
pub fn level(name: &str, row: &str) -> Level {
    let draft = Draft::of_sea(&sea(&[row]));
    Level::new(Draft {
        name: name.into(),
        ..draft
    })
    .unwrap()
}

pub fn text(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

/// Hidden ones too, in order.
pub fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> = entries
        .map(|entry| file_name(&entry.unwrap().path()))
        .collect();
    names.sort();
    names
}

/// The pack's files in playing order, with `?` if unlisted, `!` if broken and `*` if side levels.
pub fn playing_order(folder: &Path) -> Vec<String> {
    let entries = Pack::read_folder(folder).entries.into_iter();
    let described = entries.map(|entry| {
        let unlisted = if entry.listed { "" } else { "?" };
        let broken = if entry.level.is_ok() { "" } else { "!" };
        let side = if entry.side { "*" } else { "" };
        format!("{}{unlisted}{broken}{side}", entry.file_name)
    });
    described.collect()
}

/// Gives the permissions that the file had.
pub fn make_read_only(path: &Path) -> Permissions {
    let old = fs::metadata(path).unwrap().permissions();
    let mut new = old.clone();
    new.set_readonly(true);
    fs::set_permissions(path, new).unwrap();
    old
}
