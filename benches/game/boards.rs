//! The boards that are measured.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sharkling::level::{Challenge, Draft, Level, Puzzle};
use sharkling::rules::{Board, Cell, Goal, Piece, Tile};

/// A fish in every cell, half of them small enough for the shark to get going.
pub fn dense(side: usize) -> Level {
    Level::new(stocked(side, |_| false)).expect("a valid board")
}

/// Far more layouts than any budget allows.
pub fn huge_puzzle() -> Level {
    let is_water = |cell: Cell| (cell.row + 2 * cell.col).is_multiple_of(3);
    let pearls = (0..240)
        .step_by(24)
        .map(|row| Goal::Visit(Cell::new(row, 255)));
    let puzzle = Puzzle {
        pieces: Piece::all().chain([Piece::Rock; 3]).collect(),
        goals: pearls
            .chain([Goal::EatAll, Goal::Avoid(Cell::new(129, 129))])
            .collect(),
    };
    let mut draft = stocked(256, is_water);
    draft.challenge = Challenge::Puzzle(puzzle);
    Level::new(draft).expect("a valid puzzle")
}

fn stocked(side: usize, is_water: impl Fn(Cell) -> bool) -> Draft {
    let mut rng = ChaCha8Rng::seed_from_u64(16236);
    let shark = Cell::new(side / 2, side / 2);
    let board = Board::from_fn(side, side, |cell| match cell == shark || is_water(cell) {
        true => Tile::Water,
        false if rng.random() => Tile::Fish(1),
        false => Tile::Fish(rng.random_range(1..=8)),
    });
    Draft::new(board, Some(shark))
}
