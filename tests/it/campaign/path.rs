//! What the campaign's path offers: the chapters' levels, without their side levels.

use std::sync::{Arc, LazyLock};

use sharkling::level::Level;
use sharkling::rules::{Goal, Outcome, Piece};
use sharkling::solver::{Budget, Control, RaceReport, close_calls, is_deep};
use sharkling::store::Pack;

use super::{PUZZLES, RACES, Solved, level_of, packs_in};

static PATH: LazyLock<Vec<Arc<Level>>> = LazyLock::new(|| {
    let entries = packs_in("chapter-").flat_map(|pack| &pack.entries);
    entries.filter(|entry| !entry.side).map(level_of).collect()
});

/// Each chapter's part of the path.
fn chapters() -> Vec<Vec<Arc<Level>>> {
    let path = |pack: &Pack| {
        let entries = pack.entries.iter().filter(|entry| !entry.side);
        entries.map(level_of).collect()
    };
    packs_in("chapter-").map(path).collect()
}

fn on_path(level: &Arc<Level>) -> bool {
    PATH.iter().any(|other| Arc::ptr_eq(level, other))
}

fn puzzles() -> impl Iterator<Item = &'static Solved> {
    PUZZLES.iter().filter(|solved| on_path(&solved.level))
}

fn races() -> impl Iterator<Item = &'static (Arc<Level>, RaceReport)> {
    RACES.iter().filter(|(level, _)| on_path(level))
}

fn count_puzzles(test: impl Fn(&Solved) -> bool) -> usize {
    puzzles().filter(|solved| test(solved)).count()
}

fn deep(Solved { level, puzzle, .. }: &Solved) -> bool {
    let deep = is_deep(level.start(), puzzle, Budget::FULL, &Control::default());
    deep.unwrap_or_else(|| panic!("{} is too large to prove", level.name))
}

/// Whether either hunter grows in the quickest solution.
fn has_growth(Solved { level, report, .. }: &Solved) -> bool {
    let start = level.start().with_pieces(report.examples[0].layout.clone());
    Outcome::of(&start).meals().iter().any(|meal| meal.grew)
}

#[test]
fn the_path_has_nine_chapters_and_55_to_70_levels() {
    assert_eq!(packs_in("chapter-").count(), 9);
    assert!((55..=70).contains(&PATH.len()), "{}", PATH.len());
}

#[test]
fn every_chapter_has_side_levels_and_starts_and_ends_on_the_path() {
    for pack in packs_in("chapter-") {
        let side: Vec<_> = pack.entries.iter().map(|entry| entry.side).collect();
        assert!(matches!(side[..], [false, .., false]), "{}", pack.key);
        let count = side.iter().filter(|&&side| side).count();
        assert!(count >= 2, "{}", pack.key);
    }
}

#[test]
fn a_deep_puzzle_comes_within_the_first_six_levels() {
    let early = |solved: &&Solved| PATH[..6].iter().any(|at| Arc::ptr_eq(at, &solved.level));
    assert!(puzzles().filter(early).any(deep));
}

#[test]
fn most_puzzles_are_deep() {
    let count = count_puzzles(deep);
    assert!(count * 2 > puzzles().count(), "{count}");
}

#[test]
fn at_most_four_puzzles_have_a_close_call() {
    let has_close_call = |solved: &&Solved| {
        let (start, layout) = (solved.level.start(), &solved.report.examples[0].layout);
        let calls = close_calls(
            start,
            &solved.puzzle,
            layout,
            Budget::FULL,
            &Control::default(),
        );
        assert_eq!(calls.is_none(), solved.level.has_sister());
        calls > Some(0)
    };
    let close = puzzles().filter(has_close_call);
    let names: Vec<_> = close.map(|solved| &solved.level.name).collect();
    assert!(names.len() <= 4, "{names:?}");
}

#[test]
fn the_sister_arrives_in_the_middle_and_is_in_twelve_puzzles_four_times_as_a_piece() {
    let has_her = |levels: &Vec<Arc<Level>>| levels.iter().any(|level| level.has_sister());
    assert_eq!(chapters().iter().position(has_her), Some(4));
    let with_her = count_puzzles(|solved| solved.level.has_sister());
    let as_piece = count_puzzles(|solved| solved.puzzle.pieces.contains(&Piece::Sister));
    assert!(with_her >= 12 && as_piece >= 4, "{with_her}, {as_piece}");
}

#[test]
fn at_least_six_levels_are_duels_and_greedy_play_wins_none() {
    let duels: Vec<_> = races().filter(|(level, _)| level.has_sister()).collect();
    assert!(duels.len() >= 6, "{}", duels.len());
    for (level, duel) in duels {
        assert!(duel.hunt.lead() <= 0, "{}", level.name);
    }
}

#[test]
fn in_the_last_two_chapters_at_most_a_third_of_the_puzzles_ask_only_to_eat_every_fish() {
    let late = chapters()[7..].concat();
    let goals = late.iter().map(|level| level.challenge.goals());
    let goals: Vec<_> = goals.filter(|goals| !goals.is_empty()).collect();
    let plain = goals
        .iter()
        .filter(|&&goals| goals == [Goal::EatAll])
        .count();
    assert!(plain * 3 <= goals.len(), "{plain} of {}", goals.len());
}

#[test]
fn the_mean_starting_size_never_falls_and_rises_in_each_of_the_last_five_chapters() {
    let mean = |levels: &Vec<Arc<Level>>| {
        levels.iter().map(|level| level.shark_size).sum::<u32>() as f32 / levels.len() as f32
    };
    let means: Vec<_> = chapters().iter().map(mean).collect();
    assert!(means.is_sorted(), "{means:?}");
    assert!(means[3..].is_sorted_by(|a, b| a < b), "{means:?}");
}

#[test]
fn in_the_last_chapter_each_level_starts_at_the_size_that_the_one_before_demands() {
    let rooms = chapters().pop().unwrap();
    assert!(rooms.len() >= 4);
    for [room, next] in rooms.array_windows() {
        let earned = Goal::ReachSize(next.shark_size);
        assert!(room.challenge.goals().contains(&earned), "{}", room.name);
        assert_eq!(room.shark_size + 1, next.shark_size);
    }
}

#[test]
fn at_most_a_quarter_of_the_levels_are_one_piece_puzzles() {
    let count = count_puzzles(|solved| solved.puzzle.pieces.len() == 1);
    assert!(count * 4 <= PATH.len(), "{count}");
}

#[test]
fn a_hunter_grows_in_most_puzzles() {
    let growing = count_puzzles(has_growth);
    assert!(growing * 2 > puzzles().count(), "{growing}");
}

#[test]
fn at_least_a_third_of_the_puzzles_can_be_solved_without_being_perfect() {
    let imperfect = count_puzzles(|solved| solved.report.slowest > solved.report.best);
    assert!(imperfect * 3 >= puzzles().count(), "{imperfect}");
}
