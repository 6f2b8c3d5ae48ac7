//! What the player has done in each level, kept by the level's fingerprint and not by its file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Saved;
use crate::level::{Layout, Level};
use crate::rules::{Cell, Dir, Piece};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    last_played: Option<String>,
    levels: BTreeMap<String, Record>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Record {
    pub solved: bool,
    pub perfect: bool,
    /// The fewest seconds of any win.
    pub best: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    layout: Vec<Placed>,
    /// A letter a move.
    #[serde(skip_serializing_if = "String::is_empty")]
    moves: String,
}

/// A piece and its row and column, as they are saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Placed {
    Rock { at: (usize, usize) },
    Bait { at: (usize, usize), size: u8 },
}

impl Record {
    /// The pieces as the player left them. A file can hold anything: ask `Puzzle::allows`.
    pub fn layout(&self) -> Layout {
        let piece = |placed: &Placed| match *placed {
            Placed::Rock { at } => (Cell::new(at.0, at.1), Piece::Rock),
            Placed::Bait { at, size } => (Cell::new(at.0, at.1), Piece::Bait(size)),
        };
        self.layout.iter().map(piece).collect()
    }

    /// The race as far as the player has swum it.
    pub fn moves(&self) -> Vec<Dir> {
        self.moves.chars().map_while(Dir::from_letter).collect()
    }

    fn improve(&mut self, other: &Record) {
        self.solved |= other.solved;
        self.perfect |= other.perfect;
        self.best = self.best.into_iter().chain(other.best).min();
    }
}

impl Progress {
    pub fn record(&self, level: &Level) -> Option<&Record> {
        self.levels.get(&level.fingerprint())
    }

    /// A worse win takes nothing away from a better one.
    pub fn note_win(&mut self, level: &Level, seconds: usize, perfect: bool) {
        let win = Record {
            solved: true,
            perfect,
            best: Some(seconds),
            ..Record::default()
        };
        self.record_mut(level).improve(&win);
    }

    pub fn keep_layout(&mut self, level: &Level, layout: &Layout) {
        let placed = |(cell, piece): (&Cell, &Piece)| {
            let at = (cell.row, cell.col);
            match *piece {
                Piece::Rock | Piece::Current(_) | Piece::Gap(_) | Piece::Gate(_) => {
                    Placed::Rock { at }
                }
                Piece::Bait(size) => Placed::Bait { at, size },
            }
        };
        self.record_mut(level).layout = layout.iter().map(placed).collect();
    }

    pub fn keep_moves(&mut self, level: &Level, moves: &[Dir]) {
        self.record_mut(level).moves = moves.iter().map(|dir| dir.letter()).collect();
    }

    pub fn set_last_played(&mut self, level: &Level) {
        self.last_played = Some(level.fingerprint());
    }

    /// That level's fingerprint.
    pub fn last_played(&self) -> Option<&str> {
        self.last_played.as_deref()
    }

    fn record_mut(&mut self, level: &Level) -> &mut Record {
        self.levels.entry(level.fingerprint()).or_default()
    }
}

impl Saved for Progress {
    const FILE: &'static str = "progress.ron";
    const VERSION: u32 = 1;

    fn catch_up(&mut self, base: &Self, unsaved: &Self) {
        if unsaved.last_played != base.last_played {
            self.last_played.clone_from(&unsaved.last_played);
        }
        for (key, mine) in &unsaved.levels {
            if base.levels.get(key) != Some(mine) {
                let record = self.levels.entry(key.clone()).or_default();
                let theirs = std::mem::replace(record, mine.clone());
                record.improve(&theirs);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::Store;
    use crate::storage::testing::{Scratch, level, make_read_only};

    fn open(scratch: &Scratch) -> Store<Progress> {
        Store::open(&scratch.home).0
    }

    fn marks(progress: &Progress, level: &Level) -> (bool, bool, Option<usize>) {
        let record = progress.record(level).unwrap();
        (record.solved, record.perfect, record.best)
    }

    #[test]
    fn marks_only_ever_improve() {
        let (mut progress, level) = (Progress::default(), level("a", "S1"));
        progress.note_win(&level, 9, false);
        assert_eq!(marks(&progress, &level), (true, false, Some(9)));
        progress.note_win(&level, 7, true);
        progress.note_win(&level, 8, false);
        assert_eq!(marks(&progress, &level), (true, true, Some(7)));
    }

    #[test]
    fn progress_survives_a_new_name_but_not_a_changed_board() {
        let mut progress = Progress::default();
        progress.note_win(&level("a", "S.1"), 2, true);
        assert!(progress.record(&level("b", "S.1")).is_some());
        assert!(progress.record(&level("a", "S1.")).is_none());
    }

    #[test]
    fn the_work_in_hand_is_there_after_a_restart() {
        let (scratch, level) = (Scratch::new(), level("a", "S..1"));
        let pieces = [
            (Cell::new(0, 1), Piece::Rock),
            (Cell::new(0, 2), Piece::Bait(3)),
        ];
        let layout = Layout::from(pieces);
        let change = |progress: &mut Progress| {
            progress.keep_layout(&level, &layout);
            progress.keep_moves(&level, &Dir::ALL);
            progress.set_last_played(&level);
        };
        open(&scratch).update(change).unwrap();

        let store = open(&scratch);
        let record = store.get().record(&level).unwrap();
        assert_eq!((record.layout(), record.moves()), (layout, Dir::ALL.into()));
        assert!(!record.solved);
        assert_eq!(
            store.get().last_played(),
            Some(level.fingerprint().as_str())
        );
    }

    #[test]
    fn a_misspelt_field_is_damage_and_not_an_empty_record() {
        let scratch = Scratch::new();
        scratch.file(
            Progress::FILE,
            r#"(version: 1, data: (levels: {"a": (solvd: true)}))"#,
        );
        assert!(Store::<Progress>::open(&scratch.home).1.is_some());
    }

    #[test]
    fn two_copies_keep_each_others_marks_even_across_a_failed_write() {
        let scratch = Scratch::new();
        let (a, b, c) = (level("", "S1"), level("", "S.1"), level("", "S..1"));
        let (mut one, mut other) = (open(&scratch), open(&scratch));
        one.update(|progress| progress.set_last_played(&a)).unwrap();
        let path = scratch.path(Progress::FILE);
        let writable = make_read_only(&path);
        one.update(|progress| progress.note_win(&a, 5, false))
            .unwrap_err();
        one.update(|progress| progress.note_win(&b, 6, false))
            .unwrap_err();
        std::fs::set_permissions(&path, writable).unwrap();
        let change = |progress: &mut Progress| {
            progress.note_win(&a, 4, true);
            progress.note_win(&c, 3, false);
            progress.set_last_played(&c);
        };
        other.update(change).unwrap();
        one.update(|_| ()).unwrap();

        let store = open(&scratch);
        assert_eq!(marks(store.get(), &a), (true, true, Some(4)));
        assert_eq!(marks(store.get(), &b), (true, false, Some(6)));
        assert_eq!(marks(store.get(), &c), (true, false, Some(3)));
        assert_eq!(store.get().last_played(), Some(c.fingerprint().as_str()));
    }
}
