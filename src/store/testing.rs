//! A store that lasts for one test, and levels to put in it.

use std::fs::{self, Permissions};
use std::ops::Deref;
use std::path::{Path, PathBuf};

use proptest::prelude::*;
use tempfile::TempDir;

use super::names::{file_name, folder_of};
use super::{LevelId, Pack, PackId, Store};
use crate::level::{Challenge, Draft, Level, Puzzle};
use crate::rules::testing::{any_piece, any_sea, sea};
use crate::rules::{Cell, Goal};

pub struct TempStore {
    store: Store,
    _folder: TempDir,
}

impl Deref for TempStore {
    type Target = Store;

    fn deref(&self) -> &Store {
        &self.store
    }
}

impl TempStore {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        Self {
            store: Store::at(folder.path()),
            _folder: folder,
        }
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.root.join(relative)
    }

    pub fn file(&self, relative: &str, content: impl AsRef<[u8]>) -> LevelId {
        let path = self.path(relative);
        fs::create_dir_all(folder_of(&path)).unwrap();
        fs::write(&path, content).unwrap();
        path.into()
    }

    /// Writes a file that holds a level called `name`.
    pub fn level(&self, relative: &str, name: &str) -> LevelId {
        self.file(relative, level(name, "S1").to_ron())
    }

    /// Writes a pack of the user's whose levels are named as their files are, in this order.
    pub fn pack(&self, key: &str, stems: &[&str]) -> PackId {
        for stem in stems {
            self.level(&format!("levels/{key}/{stem}.ron"), stem);
        }
        let files: Vec<String> = stems.iter().map(|stem| format!("{stem}.ron")).collect();
        let manifest = format!("(version: 1, title: \"{key} pack\", levels: {files:?})");
        self.file(&format!("levels/{key}/pack.ron"), manifest)
            .pack()
    }
}

impl PackId {
    pub(super) fn file(&self, name: &str) -> LevelId {
        self.path.join(name).into()
    }

    pub(super) fn read(&self) -> Pack {
        Pack::read_folder(&self.path)
    }
}

/// Makes a level of one row.
pub fn level(name: &str, row: &str) -> Level {
    let mut draft = Draft::of_sea(&sea(&[row]));
    draft.name = name.into();
    Level::new(draft).unwrap()
}

/// Generates work in progress, which may lack its shark, pieces or goals, or be out of range.
pub fn any_draft() -> impl Strategy<Value = Draft> {
    let cell = || (0..7usize, 0..7usize).prop_map(|(row, col)| Cell::new(row, col));
    let order = prop::collection::vec(cell(), 0..3).prop_map(Goal::EatInOrder);
    let goals = prop::collection::vec(prop_oneof![order, cell().prop_map(Goal::Spare)], 0..3);
    let puzzle = (prop::collection::vec(any_piece(), 0..3), goals)
        .prop_map(|(pieces, goals)| Challenge::Puzzle(Puzzle { pieces, goals }));
    let challenge = prop_oneof![Just(Challenge::Watch), Just(Challenge::Race), puzzle];
    let parts = (any_sea(6), "(?s).{0,6}", any::<bool>(), challenge);
    parts.prop_map(|(sea, name, has_shark, challenge)| {
        let draft = Draft::of_sea(&sea);
        Draft {
            name,
            shark: draft.shark.filter(|_| has_shark),
            challenge,
            ..draft
        }
    })
}

pub fn text(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

/// Lists a folder in name order, with its hidden files.
pub fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> = entries.map(|it| file_name(&it.unwrap().path())).collect();
    names.sort();
    names
}

/// Lists the pack's files, with `?` if unlisted, `!` if broken and `*` if side levels.
pub fn playing_order(pack: &PackId) -> String {
    let described = pack.read().entries.into_iter().map(|entry| {
        let unlisted = if entry.listed { "" } else { "?" };
        let broken = if entry.level.is_ok() { "" } else { "!" };
        let side = if entry.side { "*" } else { "" };
        format!("{}{unlisted}{broken}{side}", entry.file_name)
    });
    described.collect::<Vec<_>>().join(" ")
}

/// Returns the permissions that the file had.
pub fn make_read_only(path: &Path) -> Permissions {
    let old = fs::metadata(path).unwrap().permissions();
    let mut new = old.clone();
    new.set_readonly(true);
    fs::set_permissions(path, new).unwrap();
    old
}

#[track_caller]
pub fn assert_fails<T: std::fmt::Debug>(result: super::Result<T>, cause: super::FileError) {
    assert_eq!(result.unwrap_err().cause(), Some(&cause));
}
