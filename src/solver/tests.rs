//! Every entry point on a board whose hunt takes more work than its budget.

use super::puzzle::LayoutTester;
use super::testing::work;
use super::tracker::{BudgetTracker, SHORT_HUNT_WORK};
use super::*;
use crate::level::{Challenge, Draft, Layout, Level, Puzzle};
use crate::rules::testing::long_hunt;
use crate::rules::{Cell, Goal, Hunt, Hunter, Outcome, Piece, Sea};

/// The hunt on `long_hunt(SIDE)` takes several times this much work.
const BUDGET: u64 = 2_000_000;
const SIDE: usize = 64;
/// A search may finish the meal that it is on.
const ONE_MEAL: u64 = 120 * (SIDE * SIDE) as u64;

/// Every layout wins this, but only a whole hunt shows it.
fn long_puzzle() -> (Sea, Puzzle) {
    let puzzle = Puzzle {
        pieces: vec![Piece::Rock],
        goals: vec![Goal::Within(usize::MAX)],
    };
    (long_hunt(SIDE), puzzle)
}

/// The rock is at the dead end of an aisle, where it changes nothing.
fn idle_rock() -> Layout {
    Layout::from([(Cell::new(0, SIDE - 1), Piece::Rock)])
}

#[test]
fn each_way_of_hunting_stops_at_its_budget_or_soon_after_a_cancel() {
    let (start, puzzle) = long_puzzle();
    let is_stopped: [&dyn Fn(&mut BudgetTracker) -> bool; 5] = [
        &|tracker| tracker.hunt(&start).is_none(),
        &|tracker| {
            LayoutTester::new(&start, &[], tracker)
                .run(&[], tracker)
                .is_none()
        },
        &|tracker| {
            LayoutTester::new(&start, &[], tracker)
                .identify(&[], tracker)
                .is_none()
        },
        &|tracker| puzzle::search(&start, &puzzle, &Layout::new(), tracker).layouts == 0,
        &|tracker| !race::search(&start, tracker).hunt_complete,
    ];
    for (index, is_stopped) in is_stopped.into_iter().enumerate() {
        let control = Control::default();
        let tracker = &mut BudgetTracker::of_work(BUDGET, &control);
        assert!(is_stopped(tracker), "{index}");
        assert!(
            (BUDGET..BUDGET + ONE_MEAL).contains(&tracker.work),
            "{index}"
        );

        control.cancel();
        let tracker = &mut BudgetTracker::new(Budget::FULL, &control);
        assert!(is_stopped(tracker), "{index}");
        assert!(tracker.work < SHORT_HUNT_WORK + ONE_MEAL, "{index}");
    }
}

#[test]
fn a_budget_for_a_few_hunts_is_not_split_into_shares_too_small_for_one() {
    let (start, puzzle) = long_puzzle();
    let control = Control::default();
    let tracker = &mut BudgetTracker::of_work(25 * BUDGET, &control);
    let report = puzzle::search(&start, &puzzle, &Layout::new(), tracker);
    assert!(report.needs_no_pieces && !report.complete && report.solutions > 2);
    assert!(tracker.work < 26 * BUDGET, "{}", tracker.work);
}

#[test]
fn nothing_is_claimed_of_a_puzzle_whose_hunt_was_not_finished() {
    let (start, puzzle) = long_puzzle();
    let budget = work(BUDGET);
    let control = &Control::default();
    for placed in [Layout::new(), idle_rock()] {
        let report = solve_puzzle(&start, &puzzle, &placed, budget, control);
        assert!(!report.complete && !report.needs_no_pieces && !report.ok());
        let advice = advise(&start, &puzzle, &placed, budget, control);
        assert_eq!((advice.outlook, advice.solution), (Outlook::Unknown, None));
    }
    let census = census(&start, &puzzle, budget, control);
    assert_eq!((census.layouts, census.complete), (0, false));
    assert_eq!(is_deep(&start, &puzzle, budget, control), None);
    assert_eq!(review(&start, &puzzle, budget, control), Review::default());

    // Only the end of the hunt would show that the pinned layout loses.
    let lost = Puzzle {
        goals: vec![Goal::ReachSize(99)],
        ..puzzle
    };
    assert!(!tighten(&start, &lost, &idle_rock(), budget, control).complete);
}

#[test]
fn a_census_counts_no_layout_whose_goals_it_had_no_work_left_to_check() {
    let (start, mut puzzle) = long_puzzle();
    puzzle.pieces.clear();
    puzzle.goals = vec![Goal::Within(1)];
    let control = &Control::default();
    let tracker = &mut BudgetTracker::new(Budget::FULL, control);
    LayoutTester::new(&start, &[], tracker).run(&[], tracker);
    let census = census(&start, &puzzle, work(tracker.work * 3 / 2), control);
    assert_eq!(
        (census.layouts, census.nearest_miss, census.complete),
        (0, None, false)
    );
}

#[test]
fn a_board_whose_hunt_is_too_long_has_no_surprises() {
    let draft = Draft {
        challenge: Challenge::Puzzle(long_puzzle().1),
        ..Draft::of_sea(&long_hunt(256))
    };
    assert_eq!(
        surprise(&draft, &Default::default(), 0, &Control::default()),
        []
    );
}

#[test]
fn a_race_whose_hunt_was_not_finished_still_has_a_first_meal() {
    let start = long_hunt(SIDE);
    let report = solve_race(&start, work(0), &Control::default());
    assert!(!report.complete && !report.hunt_complete && report.best == report.hunt);
    assert_eq!(
        report.first_meal(&start),
        Hunt::new(start).target(Hunter::Shark)
    );
}

#[test]
fn a_verdict_scores_the_whole_hunt_of_a_race_without_keeping_all_its_moves() {
    let start = long_hunt(80);
    let level = Level::new(Draft {
        challenge: Challenge::Race,
        ..Draft::of_sea(&start)
    });
    let Verdict::Race(report) = solve(&level.unwrap(), work(BUDGET), &Control::default()) else {
        panic!("a race");
    };
    let hunt = Outcome::of(&start);
    assert!(report.hunt_complete && !report.complete);
    assert_eq!((report.hunt, report.best), (hunt.score(), hunt.score()));
    assert!(report.route.len() < hunt.seconds() / 2);
    assert_eq!(report.first_meal(&start), Some(hunt.meals()[0].cell));
}
