//! The duel search held to examples, and to trying every move by the rules.

use std::collections::{HashSet, VecDeque};

use proptest::prelude::*;

use crate::rules::testing::{any_sea, moves, sea, seeded, with_any_sister};
use crate::rules::{Cell, Dir, Move, Race, Score, Sea};
use crate::solver::testing::{sea_of_passages, work};
use crate::solver::{Budget, Control, RaceReport, solve_race};

/// Solves the duel, and plays the route to check its score.
fn solve(from: &Sea, budget: Budget) -> RaceReport {
    let report = solve_race(from, budget, &Control::default());
    let race = Race::resumed(from.clone(), &report.route);
    assert!(race.is_over() && report.best >= report.hunt);
    assert_eq!(race.moves(), report.route);
    assert_eq!(
        (race.score(), race.score().meals),
        (report.best, report.best.meals)
    );
    report
}

fn every_move() -> Vec<Move> {
    Dir::ALL
        .map(Move::Step)
        .into_iter()
        .chain([Move::Wait])
        .collect()
}

fn by_trying_every_move(from: &Sea) -> Score {
    let mut queue = VecDeque::from([Race::new(from.clone())]);
    let mut seen = HashSet::new();
    let mut best = None;
    while let Some(race) = queue.pop_front() {
        best = best.max(race.is_over().then(|| race.score()));
        for chosen in every_move() {
            let mut next = race.clone();
            if next.steer(chosen).is_some()
                && seen.insert((next.sea().board().clone(), next.sea().hunters()))
            {
                queue.push_back(next);
            }
        }
    }
    best.expect("every duel can be finished")
}

#[test]
fn taking_the_contested_fish_first_turns_a_draw_into_a_win() {
    let start = sea(&["1S.1..Z"]);
    let report = solve(&start, Budget::QUICK);
    assert_eq!((report.hunt.lead(), report.best.lead()), (0, 2));
    assert_eq!(report.route, moves("RRLLL"));
    assert!(report.complete && report.ok());
    assert_eq!(report.first_meal(&start), Some(Cell::new(0, 3)));
}

#[test]
fn a_shark_that_is_shut_in_waits_for_her_meal_to_open_its_gate() {
    let report = solve(&sea(&["Sx1#1..Z"]), Budget::QUICK);
    assert_eq!(report.route, moves("WWWRR"));
    assert!(report.complete && !report.ok());
}

#[test]
fn a_duel_that_is_lost_lasts_until_she_has_eaten() {
    let report = solve(&sea(&["S#1..Z"]), Budget::QUICK);
    assert_eq!((report.best.lead(), report.best.moves), (-1, 3));
    assert!(report.complete && !report.ok());
}

#[test]
fn a_large_duel_stops_at_its_budget_with_the_best_that_it_found() {
    let start = sea(&[
        "1..1...2.1",
        "..S...1...",
        "1...2...1.",
        "..1...3..1",
        "2...1..Z..",
        ".1...1...2",
    ]);
    let cramped = Budget {
        memory: 100_000,
        ..Budget::QUICK
    };
    for budget in [work(5_000_000), cramped] {
        let report = solve(&start, budget);
        assert!(!report.complete && report.best > report.hunt);
    }
    let control = Control::default();
    control.cancel();
    let report = solve_race(&start, Budget::FULL, &control);
    assert_eq!((report.best, report.complete), (report.hunt, false));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_best_duel_from_any_moment_is_the_one_found_by_trying_every_move(
        start in with_any_sister(prop_oneof![any_sea(5), sea_of_passages(5)]),
        opening in prop::collection::vec(prop::sample::select(every_move()), 0..5),
        cramped in 0..100_000u64,
    ) {
        prop_assume!(start.sister().is_some() && start.fish_left() <= 7);
        let race = Race::resumed(start, &opening);
        let best = by_trying_every_move(race.sea());
        let report = solve(race.sea(), Budget::QUICK);
        prop_assert_eq!((report.best, report.complete), (best, true));
        let hurried = solve(race.sea(), work(cramped));
        prop_assert!(!hurried.complete || hurried.best == best);
    }
}
