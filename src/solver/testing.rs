//! Puzzles for tests, and the plain way to solve them.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::Index;

use super::Budget;
use crate::level::{Draft, Layout, Puzzle};
use crate::rules::testing::{any_piece, any_sea, goal_of, sea, with_any_sister};
use crate::rules::{Board, Cell, Dir, Gate, Goal, GoalKind, Outcome, Piece, Sea, Shark, Tile};

pub fn work(work: u64) -> Budget {
    Budget {
        work,
        ..Budget::QUICK
    }
}

pub fn on_threads<T: Send>(threads: usize, job: impl FnOnce() -> T + Send) -> T {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
    pool.build().expect("threads").install(job)
}

/// It has 15 layouts and one solution: the rock at (2, 4).
pub fn long_way_round() -> (Sea, Puzzle) {
    let puzzle = Puzzle {
        pieces: vec![Piece::Rock],
        goals: vec![Goal::EatAll, Goal::Within(14)],
    };
    (sea(&[".#S.1", "2...1", ".#.#.", ".1..2", "#...3"]), puzzle)
}

/// Any valid puzzle of up to `side` rows and columns and `pieces` pieces.
pub fn any_puzzle(side: usize, pieces: usize) -> impl Strategy<Value = (Sea, Puzzle)> {
    let piece = prop_oneof![any_piece(), (1..=3u8).prop_map(Piece::Bait)];
    let pieces = prop::collection::vec(piece, 1..=pieces);
    let goals = prop::collection::vec(
        (prop::sample::select(GoalKind::ALL), any::<[Index; 3]>()),
        1..=2,
    );
    (any_sea(side), pieces, goals).prop_map(|(start, pieces, goals)| {
        let goal = |(kind, picks)| goal(&start, kind, picks).unwrap_or(Goal::EatAll);
        let goals = goals.into_iter().map(goal).collect();
        (start, Puzzle { pieces, goals })
    })
}

/// Passages that a small shark sometimes passes and sometimes does not.
fn any_passage() -> impl Strategy<Value = Piece> {
    prop_oneof![
        prop::sample::select(&Dir::ALL[..]).prop_map(Piece::Current),
        (2..=3u8).prop_map(Piece::Gap),
        prop::sample::select(&Gate::ALL[..]).prop_map(Piece::Gate),
    ]
}

/// A sea of 3 to `side` rows and columns, with passages and enough small fish to grow on.
pub fn sea_of_passages(side: usize) -> impl Strategy<Value = Sea> {
    (3..=side, 3..=side).prop_flat_map(|(rows, cols)| {
        let tile = prop_oneof![
            9 => Just(Tile::Water),
            4 => Just(Tile::Fish(1)),
            1 => (2..=3u8).prop_map(Tile::Fish),
            3 => any_passage().prop_filter_map("a tile", Piece::tile),
        ];
        let tiles = prop::collection::vec(tile, rows * cols);
        (tiles, 0..rows, 0..cols).prop_map(move |(tiles, row, col)| {
            let mut board = Board::from_fn(rows, cols, |cell| tiles[cell.row * cols + cell.col]);
            board[Cell::new(row, col)] = Tile::Water;
            Sea::new(board, Shark::new(Cell::new(row, col), Shark::USUAL_SIZE))
        })
    })
}

/// A puzzle with passages on its board and in its hand. Its goals are met by one of its layouts.
pub fn puzzle_of_passages(side: usize, pieces: usize) -> impl Strategy<Value = (Sea, Puzzle)> {
    solvable_puzzle(sea_of_passages(side), pieces, None)
}

/// Does what [`puzzle_of_passages`] does, with the sister on the board or in the hand.
pub fn puzzle_for_two(side: usize, pieces: usize) -> impl Strategy<Value = (Sea, Puzzle)> {
    let without_her = (sea_of_passages(side), 2..5u32);
    let without_her = without_her.prop_map(|(sea, size)| sea.with_sister(None, size));
    prop_oneof![
        2 => solvable_puzzle(with_any_sister(sea_of_passages(side)), pieces, None),
        1 => solvable_puzzle(without_her, pieces, Some(Piece::Sister)),
    ]
}

fn solvable_puzzle(
    seas: impl Strategy<Value = Sea>,
    pieces: usize,
    first_piece: Option<Piece>,
) -> impl Strategy<Value = (Sea, Puzzle)> {
    let piece = prop_oneof![
        6 => any_passage(),
        1 => Just(Piece::Rock),
        1 => (1..=3u8).prop_map(Piece::Bait),
    ];
    let pieces = prop::collection::vec((piece, any::<Index>()), 2..=pieces);
    let goals = prop::collection::vec(
        (prop::sample::select(GoalKind::ALL), any::<[Index; 3]>()),
        12,
    );
    (seas, pieces, goals).prop_map(move |(start, mut pieces, goals)| {
        pieces[0].0 = first_piece.unwrap_or(pieces[0].0);
        let free = Puzzle::default().free_cells(&start);
        let placed = pieces.iter().filter(|_| !free.is_empty());
        let answer: Layout = placed.map(|(piece, at)| (*at.get(&free), *piece)).collect();
        let hunt = Outcome::of(&start.with_pieces(answer.clone()));
        let unaided = Outcome::of(&start);
        let mut goals: Vec<Goal> = goals
            .into_iter()
            .filter_map(|(kind, picks)| goal(&start, kind, picks))
            .filter(|goal| !goal.cells().iter().any(|cell| answer.contains_key(cell)))
            .chain([Goal::Within(hunt.seconds())])
            .filter(|goal| goal.settle(&hunt).holds)
            .collect();
        goals.sort_by_key(|goal| goal.settle(&unaided).holds);
        goals.truncate(3);
        let pieces = pieces.into_iter().map(|(piece, _)| piece).collect();
        (start, Puzzle { pieces, goals })
    })
}

fn goal(start: &Sea, kind: GoalKind, picks: [Index; 3]) -> Option<Goal> {
    let draft = Draft::of_sea(start);
    let like = goal_of(kind, 0, &[Cell::default(); 2])?;
    let mut suited: Vec<_> = start
        .board()
        .cells()
        .filter(|&cell| draft.suits(&like, cell))
        .collect();
    let take = |pick: &Index| (!suited.is_empty()).then(|| suited.remove(pick.index(suited.len())));
    let cells: Vec<Cell> = picks.iter().filter_map(take).collect();
    // A number near what the unaided hunt reaches, so that the goal may go either way.
    let number = if kind == GoalKind::ReachSize {
        2 + picks[0].index(3)
    } else {
        picks[0].index(Outcome::of(start).seconds() + 3)
    };
    goal_of(kind, number as u32, &cells)
}

pub fn every_layout(start: &Sea, puzzle: &Puzzle) -> Vec<Layout> {
    let free = puzzle.free_cells(start);
    let mut layouts = BTreeSet::from([Layout::new()]);
    for &piece in &puzzle.pieces {
        for layout in layouts.clone() {
            for &cell in free.iter().filter(|cell| !layout.contains_key(cell)) {
                let mut longer = layout.clone();
                longer.insert(cell, piece);
                layouts.insert(longer);
            }
        }
    }
    layouts.into_iter().collect()
}

/// The hunt's seconds, if `layout` is a solution.
pub fn seconds_to_win(start: &Sea, puzzle: &Puzzle, layout: &Layout) -> Option<usize> {
    let hunt = Outcome::of(&start.with_pieces(layout.clone()));
    puzzle.is_won_by(&hunt).then(|| hunt.seconds())
}
