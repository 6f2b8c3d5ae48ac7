//! The race search held to examples, and to trying every move by the rules.

use std::collections::{HashSet, VecDeque};

use proptest::prelude::*;

use super::*;
use crate::rules::testing::{any_sea, sea, seeded};
use crate::rules::{Board, Shark, Tile};
use crate::solver::testing::{on_threads, work};

fn solve(from: &Sea, budget: Budget) -> RaceReport {
    let report = solve_race(from, budget, &Control::default());
    let race = Race::resumed(from.clone(), &report.route);
    assert!(race.is_over());
    assert_eq!(race.moves().len(), report.best);
    assert!(report.best <= report.hunt);
    report
}

fn by_trying_every_move(from: &Sea) -> usize {
    let fish_left = Outcome::of(from).end().fish_left();
    let (mut queue, mut seen) = (VecDeque::from([from.clone()]), HashSet::new());
    loop {
        let sea = queue.pop_front().expect("the hunt finishes the race");
        if sea.fish_left() == fish_left {
            return sea.seconds() - from.seconds();
        }
        for next in Dir::ALL.map(|dir| sea.after(&[dir])) {
            if seen.insert((next.board().clone(), next.shark())) {
                queue.push_back(next);
            }
        }
    }
}

/// A square board with a small fish on about one cell in `every`.
fn scattered(side: usize, every: usize) -> Sea {
    let tile = |cell: Cell| match (cell.row * side + cell.col).pow(3) % 1009 {
        hash if hash % every == 1 => Tile::Fish(1 + (hash % 3) as u8),
        _ => Tile::Water,
    };
    Sea::new(
        Board::from_fn(side, side, tile),
        Shark::new(Cell::new(0, 0), 2),
    )
}

#[test]
fn the_best_race_may_start_with_the_further_fish() {
    let start = sea(&["1..S.1....1"]);
    let report = solve(&start, Budget::QUICK);
    assert_eq!((report.hunt, report.best, report.complete), (17, 13, true));
    assert_eq!(report.first_meal(&start), Some(Cell::new(0, 0)));
}

#[test]
fn a_race_that_is_over_takes_no_moves() {
    let start = sea(&["S3", "31"]);
    let report = solve(&start, work(0));
    assert_eq!((report.best, report.complete), (0, true));
    assert_eq!(report.first_meal(&start), None);
}

#[test]
fn an_early_stop_is_the_same_on_any_number_of_threads() {
    let start = scattered(14, 4);
    let on = |threads| on_threads(threads, || solve(&start, work(12_000_000)));
    let report = on(1);
    assert!(!report.complete && report.best < report.hunt);
    assert_eq!(report, on(5));
}

#[test]
fn too_little_memory_proves_nothing() {
    let start = scattered(8, 4);
    let cramped = Budget {
        memory: 0,
        ..Budget::QUICK
    };
    assert!(solve(&start, Budget::QUICK).complete);
    assert!(!solve(&start, cramped).complete);
}

#[test]
fn a_race_with_too_many_fish_to_prove_is_still_improved() {
    let start = scattered(20, 4);
    assert!(Outcome::of(&start).meals().len() > MAX_FISH);
    let report = solve(&start, Budget::QUICK);
    assert!(!report.complete && report.best < report.hunt);
}

#[test]
fn a_course_holds_a_fish_for_every_bit() {
    let start = sea(&[&format!("S.{}", "1".repeat(MAX_FISH))]);
    let report = solve(&start, Budget::QUICK);
    assert_eq!((report.best, report.complete), (MAX_FISH + 1, true));
}

#[test]
fn a_cancelled_search_keeps_the_hunt() {
    let control = Control::default();
    control.cancel();
    let report = solve_race(&sea(&["1..S.1....1"]), Budget::FULL, &control);
    assert_eq!((report.best, report.complete), (17, false));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_best_race_is_the_one_found_by_trying_every_move(
        start in any_sea(6),
        opening in prop::collection::vec(prop::sample::select(&Dir::ALL[..]), 0..6),
    ) {
        let from = start.after(&opening);
        prop_assume!(Outcome::of(&from).meals().len() <= 9);
        let report = solve(&from, Budget::QUICK);
        prop_assert_eq!((report.best, report.complete), (by_trying_every_move(&from), true));
    }
}
