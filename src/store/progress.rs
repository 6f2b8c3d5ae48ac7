//! What the player has done in each level, kept by the level's fingerprint and not by its file.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::Saved;
use super::saved_piece::{SavedPiece, layout_of, saved};
use crate::level::{Layout, Level};
use crate::rules::{Move, Score};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    last_played: Option<String>,
    levels: BTreeMap<String, Record>,
    /// The days whose daily puzzles have been won.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    days: BTreeSet<NaiveDate>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Record {
    pub solved: bool,
    pub perfect: bool,
    /// The seconds, or a race's moves, of the best win.
    pub best: Option<usize>,
    /// The meals of that win, in a duel or a race with passages. In any other race, every order
    /// eats the same.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub meals: Option<usize>,
    /// The sister's meals in that win, if it was a duel.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sister_meals: Option<usize>,
    /// What the first win took, or has taken so far.
    #[serde(skip_serializing_if = "Effort::is_none")]
    pub effort: Effort,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    layout: Vec<SavedPiece>,
    /// The unfinished race, with a letter for each move.
    #[serde(skip_serializing_if = "String::is_empty")]
    moves: String,
    /// The pieces or moves of the best win, once others have taken their place above.
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<(Vec<SavedPiece>, String)>,
}

/// A win from before these were counted has no tries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Effort {
    pub tries: u32,
    pub hints: u32,
}

impl Effort {
    fn is_none(&self) -> bool {
        *self == Self::default()
    }
}

impl Record {
    fn win(best: usize, perfect: bool) -> Self {
        Self {
            solved: true,
            perfect,
            best: Some(best),
            ..Self::default()
        }
    }

    /// The pieces as the player left them. A file can hold anything: ask `Puzzle::allows`.
    pub fn layout(&self) -> Layout {
        layout_of(&self.layout)
    }

    /// The race as far as the player has swum it.
    pub fn moves(&self) -> Vec<Move> {
        self.moves.chars().map_while(Move::from_letter).collect()
    }

    /// The pieces or the moves of the best win. An older release kept only those last tried.
    pub fn solution(&self) -> (Layout, Vec<Move>) {
        let (pieces, moves) = self.saved_solution();
        (
            layout_of(&pieces),
            moves.chars().map_while(Move::from_letter).collect(),
        )
    }

    fn saved_solution(&self) -> (Vec<SavedPiece>, String) {
        let in_hand = || (self.layout.clone(), self.moves.clone());
        self.solution.clone().unwrap_or_else(in_hand)
    }

    /// Whether the best win is as good as `score`, which is of the same race.
    pub fn has_score(&self, score: Score) -> bool {
        let meals = self.meals.map_or(0, |_| score.meals);
        self.rank() == Some(Score { meals, ..score })
    }

    /// Takes in what another running copy or device has done in the same level.
    fn merge(&mut self, other: &Record) {
        let rank = |record: &Record| (record.solved, record.effort.tries, record.effort.hints);
        if rank(other) > rank(self) {
            self.effort = other.effort;
        }
        if self.improve(other) {
            self.solution = Some(other.saved_solution());
        }
    }

    /// Takes a win that has just been made with the pieces or moves in hand.
    fn note(&mut self, win: &Record) {
        if self.improve(win) {
            self.solution = None;
        }
    }

    /// Returns whether `other` has the better win.
    fn improve(&mut self, other: &Record) -> bool {
        self.solved |= other.solved;
        self.perfect |= other.perfect;
        let is_better = other.rank() > self.rank();
        if is_better {
            self.best = other.best;
            self.meals = other.meals;
            self.sister_meals = other.sister_meals;
        }
        is_better
    }

    /// Orders the wins of one level, which all have their meals or all lack them.
    fn rank(&self) -> Option<Score> {
        Some(Score {
            meals: self.meals.unwrap_or(0),
            sister_meals: self.sister_meals,
            moves: self.best?,
        })
    }
}

impl Progress {
    pub fn record(&self, level: &Level) -> Option<&Record> {
        self.levels.get(&level.fingerprint())
    }

    /// Records a puzzle's win. A worse one takes nothing away from a better.
    pub fn note_win(&mut self, level: &Level, seconds: usize, perfect: bool) {
        self.record_mut(level).note(&Record::win(seconds, perfect));
        self.days.extend(level.day());
    }

    /// Adds to what a level has taken, until it is first won.
    pub fn note_effort(&mut self, level: &Level, more: Effort) {
        let Record { solved, effort, .. } = self.record_mut(level);
        if !*solved {
            effort.tries = effort.tries.saturating_add(more.tries);
            effort.hints = effort.hints.saturating_add(more.hints);
        }
    }

    /// The days whose daily puzzles have been won, whenever that was.
    pub fn days(&self) -> &BTreeSet<NaiveDate> {
        &self.days
    }

    /// Records the win of a race or a duel. A greater lead beats fewer moves.
    pub fn note_race(&mut self, level: &Level, score: Score, perfect: bool) {
        let meals_vary = score.is_duel() || level.board.has_passages();
        self.record_mut(level).note(&Record {
            meals: meals_vary.then_some(score.meals),
            sister_meals: score.sister_meals,
            ..Record::win(score.moves, perfect)
        });
    }

    pub fn keep_layout(&mut self, level: &Level, layout: &Layout) {
        self.record_to_change(level).layout = saved(layout);
    }

    pub fn keep_moves(&mut self, level: &Level, moves: &[Move]) {
        self.record_to_change(level).moves = moves.iter().map(|it| it.letter()).collect();
    }

    pub fn set_last_played(&mut self, level: &Level) {
        self.last_played = Some(level.fingerprint());
    }

    /// The fingerprint of the level that was played last.
    pub fn last_played(&self) -> Option<&str> {
        self.last_played.as_deref()
    }

    /// Adds what was done on another device. No mark is lost, and no unfinished attempt replaced.
    pub fn merge(&mut self, other: &Self) {
        if self.last_played.is_none() {
            self.last_played.clone_from(&other.last_played);
        }
        self.days.extend(&other.days);
        for (key, theirs) in &other.levels {
            let record = self.levels.entry(key.clone()).or_default();
            record.merge(theirs);
            if record.layout.is_empty() && record.moves.is_empty() {
                (record.layout, record.moves) = (theirs.layout.clone(), theirs.moves.clone());
            }
        }
    }

    /// The record of a level whose pieces or moves are about to change, with its solution kept.
    fn record_to_change(&mut self, level: &Level) -> &mut Record {
        let record = self.record_mut(level);
        record.solution = record.solved.then(|| record.saved_solution());
        record
    }

    fn record_mut(&mut self, level: &Level) -> &mut Record {
        self.levels.entry(level.fingerprint()).or_default()
    }
}

impl Saved for Progress {
    const FILE: &'static str = "progress.ron";
    const VERSION: u32 = 4;

    fn catch_up(&mut self, base: &Self, unsaved: &Self) {
        if unsaved.last_played != base.last_played {
            self.last_played.clone_from(&unsaved.last_played);
        }
        self.days.extend(&unsaved.days);
        for (key, mine) in &unsaved.levels {
            if base.levels.get(key) != Some(mine) {
                let record = self.levels.entry(key.clone()).or_default();
                let theirs = std::mem::replace(record, mine.clone());
                record.merge(&theirs);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::moves;
    use crate::rules::{Cell, Piece};
    use crate::store::SavedFile;
    use crate::store::testing::{TempStore, level, make_read_only};

    fn open(store: &TempStore) -> SavedFile<Progress> {
        SavedFile::open(store).0
    }

    fn grades(progress: &Progress, level: &Level) -> (bool, bool, Option<usize>) {
        let record = progress.record(level).unwrap();
        (record.solved, record.perfect, record.best)
    }

    #[test]
    fn grades_only_ever_improve() {
        let mut progress = Progress::default();
        let level = level("a", "S1");
        progress.note_win(&level, 9, false);
        assert_eq!(grades(&progress, &level), (true, false, Some(9)));
        progress.note_win(&level, 7, true);
        progress.note_win(&level, 8, false);
        assert_eq!(grades(&progress, &level), (true, true, Some(7)));
    }

    #[test]
    fn more_meals_beat_fewer_moves() {
        let mut progress = Progress::default();
        let race = level("a", "1.1S..b1");
        let score = Score::alone;
        for (run, best) in [
            ((2, 3), (2, 3)),
            ((3, 13), (3, 13)),
            ((2, 2), (3, 13)),
            ((3, 11), (3, 11)),
        ] {
            progress.note_race(&race, score(run.0, run.1), false);
            let record = progress.record(&race).unwrap();
            assert_eq!((record.meals, record.best), (Some(best.0), Some(best.1)));
        }
    }

    #[test]
    fn a_duel_is_ranked_by_its_lead_and_then_its_moves() {
        let mut progress = Progress::default();
        let duel = level("a", "1S.1..Z");
        let score = |(meals, hers, moves)| Score {
            sister_meals: Some(hers),
            ..Score::alone(meals, moves)
        };
        for (run, best) in [
            ((3, 2, 9), (3, 2, 9)),
            ((2, 0, 12), (2, 0, 12)),
            ((4, 3, 5), (2, 0, 12)),
            ((3, 1, 11), (3, 1, 11)),
        ] {
            progress.note_race(&duel, score(run), false);
            let record = progress.record(&duel).unwrap();
            let kept = (record.meals, record.sister_meals, record.best);
            assert_eq!(kept, (Some(best.0), Some(best.1), Some(best.2)));
        }
        assert!(progress.record(&duel).unwrap().has_score(score((2, 0, 11))));
    }

    #[test]
    fn a_race_with_no_passages_is_ranked_by_its_moves_alone() {
        let mut progress = Progress::default();
        let race = level("a", "1.S1");
        progress.note_win(&race, 4, false);
        progress.note_race(&race, Score::alone(2, 5), false);
        let record = progress.record(&race).unwrap();
        assert_eq!((record.meals, record.best), (None, Some(4)));
        assert!(record.has_score(Score::alone(2, 4)) && !record.has_score(Score::alone(2, 5)));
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
        let store = TempStore::new();
        let level = level("a", "S..1");
        let cells = (0..).map(|col| Cell::new(0, col));
        let layout: Layout = cells.zip(Piece::all()).collect();
        let change = |progress: &mut Progress| {
            progress.keep_layout(&level, &layout);
            progress.keep_moves(&level, &moves("ULWRD"));
            progress.set_last_played(&level);
        };
        open(&store).update(change).unwrap();

        let file = open(&store);
        let record = file.get().record(&level).unwrap();
        assert_eq!((record.layout(), record.moves()), (layout, moves("ULWRD")));
        assert!(!record.solved);
        assert_eq!(file.get().last_played(), Some(&*level.fingerprint()));
    }

    #[test]
    fn a_misspelt_field_is_damage_and_not_an_empty_record() {
        let store = TempStore::new();
        let misspelt = r#"(version: 1, data: (levels: {"a": (solvd: true)}))"#;
        store.file(Progress::FILE, misspelt);
        assert!(SavedFile::<Progress>::open(&store).1.is_some());
    }

    #[test]
    fn two_copies_keep_each_others_grades_even_across_a_failed_write() {
        let store = TempStore::new();
        let (a, b, c) = (level("", "S1"), level("", "S.1"), level("", "S..1"));
        let (mut one, mut other) = (open(&store), open(&store));
        one.update(|progress| progress.set_last_played(&a)).unwrap();
        let path = store.path(Progress::FILE);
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

        let file = open(&store);
        assert_eq!(grades(file.get(), &a), (true, true, Some(4)));
        assert_eq!(grades(file.get(), &b), (true, false, Some(6)));
        assert_eq!(grades(file.get(), &c), (true, false, Some(3)));
        assert_eq!(file.get().last_played(), Some(c.fingerprint().as_str()));
    }
}
