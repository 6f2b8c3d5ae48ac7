//! What the campaign's path offers: the chapters' levels, without their side levels.

use std::sync::{Arc, LazyLock};

use sharkling::level::Level;
use sharkling::rules::{Goal, Outcome, Sea};
use sharkling::solver::{Budget, Control, RaceReport, is_deep};

use super::{PUZZLES, RACES, Solved, level_of, packs_in};

static PATH: LazyLock<Vec<Arc<Level>>> = LazyLock::new(|| {
    let entries = packs_in("chapter-").flat_map(|pack| &pack.entries);
    entries.filter(|entry| !entry.side).map(level_of).collect()
});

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

fn times_grown(level: &Level, end: &Sea) -> usize {
    (level.start().shark().size..end.shark().size).count()
}

/// How often the shark grows in the quickest solution.
fn growth(Solved { level, report, .. }: &Solved) -> usize {
    let start = level.start().with_pieces(report.examples[0].layout.clone());
    times_grown(level, Outcome::of(&start).end())
}

#[test]
fn the_path_has_nine_chapters_and_75_to_90_levels() {
    assert_eq!(packs_in("chapter-").count(), 9);
    assert!((75..=90).contains(&PATH.len()), "{}", PATH.len());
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
fn at_least_thirty_puzzles_use_currents_gaps_or_gates() {
    let count = count_puzzles(|Solved { level, puzzle, .. }| {
        level.board.has_passages()
            || puzzle
                .pieces
                .iter()
                .any(|piece| piece.tile().is_some_and(|tile| tile.is_passage()))
    });
    assert!(count >= 30, "{count}");
}

#[test]
fn thirty_puzzles_are_deep_of_which_ten_only_eat_all_and_eight_have_three_pieces() {
    let deep = puzzles().filter(|solved| deep(solved));
    let deep: Vec<_> = deep.map(|solved| &solved.puzzle).collect();
    let eat_all = deep
        .iter()
        .filter(|puzzle| puzzle.goals == [Goal::EatAll])
        .count();
    let long = deep
        .iter()
        .filter(|puzzle| puzzle.pieces.len() >= 3)
        .count();
    assert!(deep.len() >= 30, "{}", deep.len());
    assert!(eat_all >= 10, "{eat_all}");
    assert!(long >= 8, "{long}");
}

#[test]
fn at_most_a_quarter_of_the_levels_are_one_piece_puzzles() {
    let count = count_puzzles(|solved| solved.puzzle.pieces.len() == 1);
    assert!(count * 4 <= PATH.len(), "{count}");
}

#[test]
fn at_least_twelve_levels_are_races_and_six_are_won_by_eating_more_than_the_hunt() {
    let more = races().filter(|(_, race)| race.best.meals > race.hunt.meals);
    let all = races().count();
    let more = more.count();
    assert!(all >= 12, "{all}");
    assert!(more >= 6, "{more}");
}

#[test]
fn the_shark_grows_three_times_in_at_least_eight_levels() {
    let raced = races().map(|(level, race)| {
        times_grown(level, Outcome::steered(level.start(), &race.route).end())
    });
    let grown = puzzles().map(growth).chain(raced);
    let count = grown.filter(|&times| times >= 3).count();
    assert!(count >= 8, "{count}");
}

#[test]
fn the_shark_grows_in_most_puzzles() {
    let growing = count_puzzles(|solved| growth(solved) > 0);
    assert!(growing * 2 > puzzles().count(), "{growing}");
}

#[test]
fn at_most_a_quarter_of_the_puzzles_ask_only_for_speed() {
    let only_speed = count_puzzles(|solved| {
        let others = || {
            solved
                .puzzle
                .goals
                .iter()
                .filter(|&goal| *goal != Goal::EatAll)
        };
        others().count() > 0 && others().all(|goal| matches!(goal, Goal::Within(_)))
    });
    assert!(only_speed * 4 <= puzzles().count(), "{only_speed}");
}

#[test]
fn at_least_a_third_of_the_puzzles_can_be_solved_without_being_perfect() {
    let imperfect = count_puzzles(|solved| solved.report.slowest > solved.report.best);
    assert!(imperfect * 3 >= puzzles().count(), "{imperfect}");
}
