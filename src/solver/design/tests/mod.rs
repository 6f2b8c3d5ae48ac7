//! The design searches held to examples, and to trying every layout by the rules.

mod census;
mod places;
mod review;
mod tighten;

use proptest::prelude::*;

use super::*;
use crate::level::{Layout, Puzzle};
use crate::rules::testing::{sea, seeded};
use crate::rules::{Board, Cell, Dir, Goal, Hunter, Outcome, Piece, Sea, Shark, Tile};
use crate::solver::testing::*;
use crate::solver::{Budget, Control};

fn either_puzzle(side: usize, pieces: usize) -> impl Strategy<Value = (Sea, Puzzle)> {
    prop_oneof![1 => any_puzzle(side, pieces), 3 => solvable_puzzle(side, pieces)]
}

fn solvable_puzzle(side: usize, pieces: usize) -> impl Strategy<Value = (Sea, Puzzle)> {
    prop_oneof![
        puzzle_of_passages(side, pieces),
        puzzle_for_two(side, pieces)
    ]
}

fn solutions(start: &Sea, puzzle: &Puzzle) -> Vec<Layout> {
    let mut layouts = every_layout(start, puzzle);
    layouts.retain(|layout| seconds_to_win(start, puzzle, layout).is_some());
    layouts
}

fn hunt_with(start: &Sea, layout: &Layout) -> Outcome {
    Outcome::of(&start.with_pieces(layout.clone()))
}

/// The cell that each hunter leaves and the step that it takes, for each second.
fn steps_of(hunt: &Outcome) -> Vec<[Option<(Cell, Dir)>; 2]> {
    let mut sea = hunt.start().clone();
    let steps = hunt.moves_from(0).map(|moves| {
        let cells = sea.cells();
        sea.replay(moves);
        Hunter::ALL.map(|by| cells[by].zip(moves[by].dir()))
    });
    steps.collect()
}

fn puzzle(pieces: &[Piece], goals: &[Goal]) -> Puzzle {
    Puzzle {
        pieces: pieces.to_vec(),
        goals: goals.to_vec(),
    }
}

/// A puzzle with many solutions that is large enough to be split into shards, and one solution.
fn sketch() -> (Sea, Puzzle, Layout) {
    let start = sea(&["1....2", ".S....", "....1.", ".1....", "......"]);
    let puzzle = puzzle(
        &[Piece::Rock, Piece::Gap(2), Piece::Bait(1)],
        &[Goal::ReachSize(4)],
    );
    let pinned = census(&start, &puzzle, Budget::QUICK, &Control::default())
        .ideas
        .remove(0)
        .layout;
    (start, puzzle, pinned)
}

fn studied(
    start: &Sea,
    puzzle: &Puzzle,
    pinned: &Layout,
    budget: Budget,
    control: &Control,
) -> (Census, Review, Tightening) {
    (
        census(start, puzzle, budget, control),
        review(start, puzzle, budget, control),
        tighten(start, puzzle, pinned, budget, control),
    )
}

fn completes((census, review, tightening): &(Census, Review, Tightening)) -> [bool; 3] {
    [census.complete, review.complete, tightening.complete]
}

#[test]
fn an_early_stop_is_told_and_is_the_same_on_any_number_of_threads() {
    let (start, puzzle, pinned) = sketch();
    let on = |threads, budget| {
        on_threads(threads, || {
            studied(&start, &puzzle, &pinned, budget, &Control::default())
        })
    };
    assert_eq!(completes(&on(1, work(200_000))), [false; 3]);
    for budget in [work(200_000), work(20_000_000)] {
        assert_eq!(on(1, budget), on(5, budget));
    }
}

#[test]
fn each_stops_when_cancelled_or_short_of_memory() {
    let (start, puzzle, pinned) = sketch();
    let control = Control::default();
    let no_memory = Budget {
        memory: 100,
        ..Budget::QUICK
    };
    assert_eq!(
        completes(&studied(&start, &puzzle, &pinned, no_memory, &control)),
        [false; 3]
    );
    assert_eq!(control.progress(), 1.0);
    control.cancel();
    assert_eq!(
        completes(&studied(&start, &puzzle, &pinned, Budget::QUICK, &control)),
        [false; 3]
    );
}

#[test]
fn the_largest_board_with_the_largest_hand_stops_at_its_budget() {
    let mut board = Board::filled(256, 256, Tile::Water);
    board[Cell::new(0, 2)] = Tile::Fish(1);
    let start = Sea::new(board, Shark::new(Cell::new(0, 0), 2));
    let pieces: Vec<_> = Piece::all().step_by(2).take(12).collect();
    let puzzle = puzzle(&pieces, &[Goal::Visit(Cell::new(1, 1))]);
    let pinned = Layout::from([(Cell::new(0, 1), Piece::Rock)]);
    let study = studied(
        &start,
        &puzzle,
        &pinned,
        work(12_000_000),
        &Control::default(),
    );
    assert_eq!((pieces.len(), completes(&study)), (12, [false; 3]));
}
