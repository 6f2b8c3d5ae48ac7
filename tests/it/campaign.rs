//! The bundled levels: all are sound, and the campaign and the watch pack meet their design rules.

use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

use sharkling::level::{Layout, Level, Mode, Puzzle};
use sharkling::rules::{Goal, GoalKind, LARGEST_FISH, Outcome, Sea, Tile};
use sharkling::solver::{Budget, Control, PuzzleReport, solve, solve_puzzle, solve_race};
use sharkling::storage::Library;

/// The one puzzle whose point is to keep a piece back.
const LEFTOVERS: &str = "Leftovers";

static LIBRARY: LazyLock<Library> = LazyLock::new(Library::bundled);

/// Every puzzle of the campaign, solved once for all the tests.
static PUZZLES: LazyLock<Vec<Solved>> = LazyLock::new(|| {
    let solved = |level: Arc<Level>| {
        let puzzle = level.challenge.puzzle()?.clone();
        Some(Solved {
            report: solutions_of(level.start(), &puzzle),
            puzzle,
            level,
        })
    };
    levels_in("chapter-").filter_map(solved).collect()
});

struct Solved {
    level: Arc<Level>,
    puzzle: Puzzle,
    report: PuzzleReport,
}

/// The levels of the bundled packs whose folder names start with `prefix`.
pub fn levels_in(prefix: &str) -> impl Iterator<Item = Arc<Level>> {
    let packs = LIBRARY.packs.iter();
    packs
        .filter(move |pack| pack.key.starts_with(prefix))
        .flat_map(|pack| &pack.entries)
        .map(|entry| match &entry.level {
            Ok(level) => level.clone(),
            Err(problem) => panic!("{}: {problem:?}", entry.file_name),
        })
}

fn solutions_of(start: &Sea, puzzle: &Puzzle) -> PuzzleReport {
    let control = Control::default();
    let report = solve_puzzle(start, puzzle, &Layout::new(), Budget::QUICK, &control);
    assert!(report.complete, "too large to prove: {puzzle:?}");
    report
}

fn count_puzzles(test: impl Fn(&Solved) -> bool) -> usize {
    PUZZLES.iter().filter(|solved| test(solved)).count()
}

fn count_mode(prefix: &str, mode: Mode) -> usize {
    levels_in(prefix)
        .filter(|level| level.challenge.mode() == mode)
        .count()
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
    let (mut names, mut hints) = (HashSet::new(), HashSet::new());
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
fn the_campaign_has_six_chapters_of_at_least_six_puzzles_and_twelve_races() {
    for chapter in 1..=6 {
        let pack = format!("chapter-{chapter}");
        assert!(count_mode(&pack, Mode::Puzzle) >= 6, "{pack}");
    }
    assert!(count_mode("chapter-1", Mode::Race) >= 3);
    assert!(count_mode("chapter-", Mode::Race) >= 12);
}

#[test]
fn every_race_is_proven_beatable() {
    for level in levels_in("chapter-").filter(|level| level.challenge.mode() == Mode::Race) {
        let race = solve_race(level.start(), Budget::QUICK, &Control::default());
        assert!(race.complete && race.best > race.hunt, "{}", level.name);
    }
}

#[test]
fn at_least_thirty_puzzles_are_tight() {
    let tight = count_puzzles(|Solved { report, .. }| {
        report.solutions <= 2 || report.solutions * 20 <= report.layouts
    });
    assert!(tight >= 30, "{tight}");
}

#[test]
fn no_puzzle_is_won_with_a_piece_to_spare_unless_that_is_its_point() {
    let with_spare: Vec<_> = (PUZZLES.iter())
        .filter(|solved| solved.report.fewest_pieces != Some(solved.puzzle.pieces.len()))
        .map(|solved| &solved.level.name)
        .collect();
    assert_eq!(with_spare, [LEFTOVERS]);
}

#[test]
fn removing_any_goal_lets_more_layouts_win() {
    for solved in PUZZLES.iter() {
        for index in 0..solved.puzzle.goals.len() {
            let mut easier = solved.puzzle.clone();
            let goal = easier.goals.remove(index);
            // The goal's cell stays closed to pieces, so that the same layouts are compared.
            let mut board = solved.level.board.clone();
            for &cell in goal.cells().iter().filter(|_| goal.kind().names_water()) {
                board[cell] = Tile::Deep;
            }
            let without = solutions_of(&Sea::new(board, solved.level.start().shark()), &easier);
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
fn at_most_a_quarter_of_the_puzzles_ask_only_for_speed() {
    let only_speed = count_puzzles(|solved| {
        let others = || (solved.puzzle.goals.iter()).filter(|&goal| *goal != Goal::EatAll);
        others().count() > 0 && others().all(|goal| matches!(goal, Goal::Within(_)))
    });
    assert!(only_speed * 4 <= PUZZLES.len(), "{only_speed}");
}

#[test]
fn at_least_a_third_of_the_puzzles_can_be_solved_without_being_perfect() {
    let imperfect = count_puzzles(|solved| solved.report.slowest > solved.report.best);
    assert!(imperfect * 3 >= PUZZLES.len(), "{imperfect}");
}

#[test]
fn every_kind_of_goal_is_combined_with_others() {
    let kinds =
        |solved: &Solved| -> HashSet<_> { solved.puzzle.goals.iter().map(Goal::kind).collect() };
    let combined: HashSet<_> = (PUZZLES.iter().map(kinds))
        .filter(|kinds| kinds.len() > 1)
        .flatten()
        .collect();
    assert_eq!(combined.len(), GoalKind::ALL.len());
}

#[test]
fn the_shark_grows_in_most_puzzles() {
    let growing = count_puzzles(|Solved { level, report, .. }| {
        let start = level.start().with_pieces(report.examples[0].layout.clone());
        Outcome::of(&start).meals().iter().any(|meal| meal.grew)
    });
    assert!(growing * 2 > PUZZLES.len(), "{growing}");
}

#[test]
fn the_spoilers_cover_the_campaign_in_playing_order() {
    let headings: Vec<_> = (include_str!("../../docs/spoilers.md").lines())
        .filter_map(|line| line.strip_prefix("### "))
        .collect();
    let names: Vec<_> = levels_in("chapter-")
        .map(|level| level.name.clone())
        .collect();
    assert_eq!(headings, names);
}

fn grows_from_two_to_nine(level: &Level) -> bool {
    level.shark_size == 2 && Outcome::of(level.start()).end().shark().size >= 9
}

#[test]
fn the_watch_pack_runs_from_tiny_to_huge_and_grows_big_sharks() {
    let shapes: Vec<_> = levels_in("watch")
        .map(|level| (level.board.rows(), level.board.cols()))
        .collect();
    assert!(count_mode("watch", Mode::Watch) >= 10);
    for side in [3, 7, 20, 64] {
        assert!(shapes.contains(&(side, side)), "no {side}×{side} board");
    }
    let big = levels_in("watch").filter(|level| grows_from_two_to_nine(level));
    assert!(big.count() >= 4);
}

#[test]
fn the_title_screens_reef_is_wide_and_shows_every_fish() {
    let reef = levels_in("watch").find(|level| level.name == "The Reef");
    let reef = reef.expect("the watch pack has the reef");
    let sizes: HashSet<_> = reef.board.fish().map(|(_, size)| size).collect();
    assert_eq!((reef.board.rows(), reef.board.cols()), (9, 16));
    assert_eq!(sizes.len(), usize::from(LARGEST_FISH));
    assert!(grows_from_two_to_nine(&reef));
}
