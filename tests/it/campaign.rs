//! The bundled levels: all are sound, and the campaign and the watch pack meet their design rules.

mod path;
mod watch;

use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

use sharkling::level::{Layout, Level, Mode, Puzzle};
use sharkling::rules::{Goal, GoalKind, Sea, Tile};
use sharkling::solver::{Budget, Control, PuzzleReport, RaceReport};
use sharkling::solver::{solve, solve_puzzle, solve_race};
use sharkling::store::{Entry, Library, Pack};

/// The one puzzle whose point is to keep a piece back.
const LEFTOVERS: &str = "Leftovers";

/// A fingerprint and a name for each level that a release has bundled.
const RELEASED: &str = include_str!("../frozen/released-levels.txt");

static LIBRARY: LazyLock<Library> = LazyLock::new(Library::bundled);

/// Every puzzle of the chapters and the extra pack, solved once for all the tests.
static PUZZLES: LazyLock<Vec<Solved>> = LazyLock::new(|| {
    let solved = |entry: &Entry| {
        let level = level_of(entry);
        let puzzle = level.challenge.puzzle()?.clone();
        Some(Solved {
            report: solutions_of(&level, level.start(), &puzzle),
            puzzle,
            level,
        })
    };
    challenges().filter_map(solved).collect()
});

/// Every race of the chapters and the extra pack, solved once too.
static RACES: LazyLock<Vec<(Arc<Level>, RaceReport)>> = LazyLock::new(|| {
    let solved = |level: Arc<Level>| {
        let report = solve_race(level.start(), Budget::QUICK, &Control::default());
        (level, report)
    };
    let races = challenges()
        .map(level_of)
        .filter(|level| level.challenge.mode() == Mode::Race);
    races.map(solved).collect()
});

struct Solved {
    level: Arc<Level>,
    puzzle: Puzzle,
    report: PuzzleReport,
}

/// The bundled packs whose folder names start with `prefix`.
fn packs_in(prefix: &str) -> impl Iterator<Item = &'static Pack> {
    LIBRARY
        .packs
        .iter()
        .filter(move |pack| pack.key.starts_with(prefix))
}

pub fn levels_in(prefix: &str) -> impl Iterator<Item = Arc<Level>> {
    packs_in(prefix)
        .flat_map(|pack| &pack.entries)
        .map(level_of)
}

fn challenges() -> impl Iterator<Item = &'static Entry> {
    let packs = packs_in("chapter-").chain(packs_in("extra"));
    packs.flat_map(|pack| &pack.entries)
}

fn level_of(entry: &Entry) -> Arc<Level> {
    match &entry.level {
        Ok(level) => level.clone(),
        Err(problem) => panic!("{}: {problem:?}", entry.file_name),
    }
}

fn solutions_of(level: &Level, start: &Sea, puzzle: &Puzzle) -> PuzzleReport {
    let control = Control::default();
    let report = solve_puzzle(start, puzzle, &Layout::new(), Budget::QUICK, &control);
    assert!(report.complete, "{} is too large to prove", level.name);
    report
}

/// The names of the puzzles that pass `test`.
fn puzzles_where(test: impl Fn(&Solved) -> bool) -> Vec<&'static str> {
    let passing = PUZZLES.iter().filter(|solved| test(solved));
    passing.map(|solved| solved.level.name.as_str()).collect()
}

#[test]
fn every_bundled_level_is_listed_valid_and_solvable() {
    for pack in &LIBRARY.packs {
        assert_eq!(pack.error, None, "{}", pack.key);
        for entry in &pack.entries {
            assert!(entry.listed, "{} is not in pack.ron", entry.file_name);
        }
    }
    for level in levels_in("") {
        let verdict = solve(&level, Budget::QUICK, &Control::default());
        assert!(verdict.ok(), "{}", level.name);
    }
}

#[test]
fn every_level_has_its_own_name_and_every_challenge_its_own_hint() {
    let mut names = HashSet::new();
    let mut hints = HashSet::new();
    for level in levels_in("") {
        let name = &level.name;
        assert!((1..=24).contains(&name.chars().count()), "{name}");
        assert!(names.insert(name.clone()), "{name} is used twice");
        assert!(!level.intro.is_empty(), "{name}");
        if level.challenge.mode() != Mode::Watch {
            assert!(!level.hint.is_empty(), "{name}");
            assert!(hints.insert(level.hint.clone()), "{name} repeats a hint");
        }
    }
}

#[test]
fn every_released_level_is_still_bundled_and_keeps_its_fingerprint() {
    let bundled: HashSet<_> = levels_in("").map(|level| level.fingerprint()).collect();
    for line in RELEASED.lines() {
        let (fingerprint, name) = line.split_once(' ').unwrap();
        assert!(bundled.contains(fingerprint), "{name} is gone or changed");
    }
}

#[test]
fn every_race_is_proven_beatable() {
    for (level, race) in RACES.iter() {
        assert!(
            race.complete && race.best.wins_against(race.hunt),
            "{}",
            level.name
        );
    }
}

#[test]
fn every_puzzle_is_tight_unless_it_is_a_one_piece_lesson() {
    let loose = puzzles_where(|Solved { puzzle, report, .. }| {
        puzzle.pieces.len() > 1 && report.solutions > 2 && report.solutions * 20 > report.layouts
    });
    assert!(loose.is_empty(), "{loose:?}");
}

#[test]
fn no_new_puzzle_has_more_than_four_goals() {
    let busy = puzzles_where(|Solved { level, puzzle, .. }| {
        puzzle.goals.len() > 4 && !RELEASED.contains(&level.fingerprint())
    });
    assert!(busy.is_empty(), "{busy:?}");
}

#[test]
fn no_puzzle_is_won_with_a_piece_to_spare_unless_that_is_its_point() {
    let with_spare =
        puzzles_where(|solved| solved.report.fewest_pieces != Some(solved.puzzle.pieces.len()));
    assert_eq!(with_spare, [LEFTOVERS]);
}

#[test]
fn removing_any_goal_lets_more_layouts_win() {
    for solved in PUZZLES.iter() {
        for index in 0..solved.puzzle.goals.len() {
            let mut easier = solved.puzzle.clone();
            let goal = easier.goals.remove(index);
            // The goal's cell stays closed to pieces, so that the same layouts are compared.
            let mut start = solved.level.start().clone();
            for &cell in goal.cells().iter().filter(|_| goal.kind().names_water()) {
                start = start.with_tile(cell, Tile::Deep);
            }
            let without = solutions_of(&solved.level, &start, &easier);
            let name = &solved.level.name;
            assert_eq!(without.layouts, solved.report.layouts, "{name}");
            assert!(
                without.solutions > solved.report.solutions,
                "{name} does not need {goal:?}"
            );
        }
    }
}

#[test]
fn every_kind_of_goal_is_combined_with_others() {
    let kinds =
        |solved: &Solved| -> HashSet<_> { solved.puzzle.goals.iter().map(Goal::kind).collect() };
    let combined: HashSet<_> = PUZZLES
        .iter()
        .map(kinds)
        .filter(|kinds| kinds.len() > 1)
        .flatten()
        .collect();
    assert_eq!(combined.len(), GoalKind::ALL.len());
}

#[test]
fn the_spoilers_cover_every_challenge_in_playing_order() {
    let sections = include_str!("../../docs/spoilers.md").split("\n### ");
    let sections: Vec<_> = sections.skip(1).collect();
    let headings: Vec<_> = sections
        .iter()
        .filter_map(|text| text.lines().next())
        .collect();
    let names: Vec<_> = challenges()
        .map(|entry| level_of(entry).name.clone())
        .collect();
    assert_eq!(headings, names);

    let campaign = packs_in("chapter-").flat_map(|pack| &pack.entries);
    for (entry, text) in campaign.zip(sections) {
        let name = &entry.file_name;
        assert!(text.contains("**Tempting:**"), "{name}");
        assert!(text.contains("**Why it works:**"), "{name}");
        assert_eq!(text.contains("Off the path."), entry.side, "{name}");
    }
}
