//! The race search held to examples, and to trying every move by the rules.

use std::collections::{HashSet, VecDeque};

use proptest::prelude::*;

use super::order::MAX_FISH;
use super::*;
use crate::rules::testing::{any_sea, sea, seeded};
use crate::rules::{Board, Dir, Gate, Outcome, Race, Shark, Tile};
use crate::solver::testing::{on_threads, work};

fn score(meals: usize, moves: usize) -> Score {
    Score::alone(meals, moves)
}

fn solve(from: &Sea, budget: Budget) -> RaceReport {
    let report = solve_race(from, budget, &Control::default());
    let race = Race::resumed(from.clone(), &report.route);
    assert!(race.is_over());
    assert_eq!(race.score(), report.best);
    assert_eq!(report.route.len(), report.best.moves);
    assert!(report.best >= report.hunt);
    report
}

fn by_trying_every_move(from: &Sea) -> Score {
    let mut queue = VecDeque::from([from.clone()]);
    let mut seen = HashSet::new();
    let mut best = Score::default();
    while let Some(sea) = queue.pop_front() {
        let meals = from.fish_left() - sea.fish_left();
        best = best.max(score(meals, sea.seconds() - from.seconds()));
        for next in Dir::ALL.map(|dir| sea.after(&[dir])) {
            let fish: Vec<_> = next.board().fish().collect();
            if seen.insert((fish, next.shark().cell)) {
                queue.push_back(next);
            }
        }
    }
    best
}

/// `sea` with `tile` of each cell in place of the board's own, apart from the shark's.
fn retiled(sea: &Sea, tile: impl Fn(Cell, Tile) -> Tile) -> Sea {
    let mut board = sea.board().clone();
    for cell in board.cells().filter(|&cell| cell != sea.shark().cell) {
        board[cell] = tile(cell, board[cell]);
    }
    Sea::new(board, sea.shark())
}

const PASSAGES: [Tile; 9] = [
    Tile::Current(Dir::Up),
    Tile::Current(Dir::Left),
    Tile::Current(Dir::Right),
    Tile::Current(Dir::Down),
    Tile::Gap(2),
    Tile::Gap(3),
    Tile::Gap(4),
    Tile::Gate(Gate::Open),
    Tile::Gate(Gate::Shut),
];

/// `sea` with a passage on about a quarter of its water.
fn with_passages(sea: &Sea) -> Sea {
    retiled(sea, |cell, tile| {
        let passage = PASSAGES.get((cell.row * 31 + cell.col).pow(2) % 1013 % 36);
        *passage.filter(|_| tile == Tile::Water).unwrap_or(&tile)
    })
}

fn any_sea_of_passages() -> impl Strategy<Value = Sea> {
    let tile = prop_oneof![
        6 => Just(Tile::Water),
        1 => Just(Tile::Rock),
        3 => Just(Tile::Fish(1)),
        1 => (2..=3u8).prop_map(Tile::Fish),
        4 => prop::sample::select(&PASSAGES[..]),
    ];
    let tiles = prop::collection::vec(tile, 30);
    (2..=5usize, 3..=6usize, 2..=3u32, tiles).prop_map(|(rows, cols, size, tiles)| {
        let shark = Shark::new(Cell::new(rows / 2, cols / 2), size);
        let empty = Sea::new(Board::filled(rows, cols, Tile::Water), shark);
        retiled(&empty, |cell, _| tiles[cell.row * cols + cell.col])
    })
}

fn any_opening() -> impl Strategy<Value = Vec<Dir>> {
    prop::collection::vec(prop::sample::select(&Dir::ALL[..]), 0..6)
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
    assert_eq!((report.hunt, report.best), (score(3, 17), score(3, 13)));
    assert!(report.complete);
    assert_eq!(report.first_meal(&start), Some(Cell::new(0, 0)));
}

#[test]
fn a_race_that_is_over_takes_no_moves() {
    let start = sea(&["S3", "31"]);
    let report = solve(&start, work(0));
    assert_eq!((report.best, report.complete), (score(0, 0), true));
    assert_eq!(report.first_meal(&start), None);
}

#[test]
fn a_longer_race_is_better_if_it_eats_more() {
    let report = solve(&sea(&["1.1S..b1"]), Budget::QUICK);
    assert_eq!((report.hunt, report.best), (score(2, 3), score(3, 11)));
    assert!(report.complete);
}

#[test]
fn the_best_race_swims_round_food_that_would_make_the_shark_too_big() {
    let report = solve(&sea(&["S11.b1", "....##"]), Budget::QUICK);
    assert_eq!((report.hunt.meals, report.best), (2, score(3, 11)));
}

#[test]
fn a_race_is_taken_up_with_the_tide_as_it_stands() {
    let turned = sea(&["1+S1x.1"]).after(&[Dir::Right]);
    assert_eq!(solve(&turned, Budget::QUICK).best, score(1, 3));
}

#[test]
fn an_early_stop_is_the_same_on_any_number_of_threads() {
    for start in [scattered(14, 4), with_passages(&scattered(12, 4))] {
        let on = |threads| on_threads(threads, || solve(&start, work(12_000_000)));
        let report = on(1);
        assert!(!report.complete && report.best > report.hunt);
        assert_eq!(report, on(5));
    }
}

#[test]
fn too_little_memory_proves_nothing() {
    let cramped = Budget {
        memory: 0,
        ..Budget::QUICK
    };
    for start in [scattered(8, 4), sea(&["1.1S..b1"])] {
        assert!(solve(&start, Budget::QUICK).complete);
        assert!(!solve(&start, cramped).complete);
    }
}

#[test]
fn many_fish_among_passages_are_improved_and_are_proven_where_choices_are_few() {
    let crowd = with_passages(&scattered(20, 4));
    let report = solve(&crowd, work(20_000_000));
    assert!(!report.complete && report.best > report.hunt);
    assert!(report.best.meals > MAX_FISH);

    let corridor = sea(&[&format!("1..S1>{}", "1".repeat(2 * MAX_FISH))]);
    let report = solve(&corridor, Budget::QUICK);
    assert!(report.complete && report.best.meals == corridor.fish_left());
    assert!(report.hunt.meals < report.best.meals);
}

#[test]
fn a_race_with_too_many_fish_to_prove_is_still_improved() {
    let start = scattered(20, 4);
    assert!(Outcome::of(&start).meals().len() > MAX_FISH);
    let report = solve(&start, Budget::QUICK);
    assert!(!report.complete && report.best > report.hunt);
}

#[test]
fn a_table_holds_a_fish_for_every_bit() {
    let start = sea(&[&format!("S.{}", "1".repeat(MAX_FISH))]);
    let report = solve(&start, Budget::QUICK);
    assert_eq!((report.best.moves, report.complete), (MAX_FISH + 1, true));
}

#[test]
fn a_hunt_that_is_proven_best_has_all_its_moves_though_few_were_kept() {
    let start = sea(&["S1>1.1"]);
    let control = Control::default();
    let tracker = &mut BudgetTracker::new(Budget::QUICK, &control);
    let hunt = RaceRoute::of_hunt(&start, 1, tracker);
    assert_eq!((hunt.score, hunt.moves.len()), (score(3, 5), 1));
    let report = improve_on(hunt, &start, tracker);
    assert_eq!(
        (report.route, report.complete),
        (vec![Move::Step(Dir::Right); 5], true)
    );
}

#[test]
fn a_cancelled_search_keeps_the_hunt() {
    let control = Control::default();
    control.cancel();
    for row in ["1..S.1....1", "1.1S..b1"] {
        let report = solve_race(&sea(&[row]), Budget::FULL, &control);
        assert_eq!((report.best, report.complete), (report.hunt, false));
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_best_race_is_the_one_found_by_trying_every_move(
        start in any_sea(6),
        opening in any_opening(),
    ) {
        let start = retiled(&start, |_, tile| if tile.is_passage() { Tile::Water } else { tile });
        let from = start.after(&opening);
        prop_assume!(Outcome::of(&from).meals().len() <= 8);
        let report = solve(&from, Budget::QUICK);
        prop_assert_eq!((report.best, report.complete), (by_trying_every_move(&from), true));
    }

    #[test]
    fn so_is_the_best_race_among_passages(
        start in prop_oneof![3 => any_sea_of_passages(), 1 => any_sea(5)],
        opening in any_opening(),
        cramped in 0..200_000u64,
    ) {
        let from = start.after(&opening);
        prop_assume!(from.fish_left() <= 9);
        let best = by_trying_every_move(&from);
        let report = solve(&from, Budget::QUICK);
        prop_assert_eq!((report.best, report.complete), (best, true));
        let hurried = solve(&from, work(cramped));
        prop_assert!(!hurried.complete || hurried.best == best);
    }
}
