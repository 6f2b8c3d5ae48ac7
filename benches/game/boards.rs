//! The boards that are measured.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sharkling::level::{Draft, Level};
use sharkling::rules::{Board, Cell, Tile};

/// A fish in every cell, half of them small enough for the shark to get going.
pub fn dense(side: usize) -> Level {
    let mut rng = ChaCha8Rng::seed_from_u64(16236);
    let shark = Cell::new(side / 2, side / 2);
    let board = Board::from_fn(side, side, |cell| match cell == shark {
        true => Tile::Water,
        false if rng.random() => Tile::Fish(1),
        false => Tile::Fish(rng.random_range(1..=8)),
    });
    Level::new(Draft::new(board, Some(shark))).expect("a valid board")
}
