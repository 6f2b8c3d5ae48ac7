//! The boards that are measured.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sharkling::level::{Challenge, Draft, Level, Puzzle};
use sharkling::rules::{Board, Cell, Gate, Goal, LARGEST_FISH, Piece, Tile};

/// A fish in every cell, half of them small enough for the shark to get going.
pub fn dense(side: usize) -> Level {
    Level::new(stocked(side, |_| false)).expect("a valid board")
}

/// The same with a gate in one cell of sixteen, all of which swing at every meal.
pub fn tidal(side: usize) -> Level {
    let mut draft = stocked(side, |_| false);
    for cell in draft
        .board
        .cells()
        .filter(|cell| cell.row % 4 == 1 && cell.col % 4 == 1)
    {
        draft.board[cell] = Tile::Gate(Gate::ALL[cell.col / 4 % 2]);
    }
    Level::new(draft).expect("a valid board")
}

/// Far more layouts than any budget allows.
pub fn huge_puzzle() -> Level {
    let is_water = |cell: Cell| (cell.row + 2 * cell.col).is_multiple_of(3);
    let pearls = (0..240)
        .step_by(24)
        .map(|row| Goal::Visit(Cell::new(row, 255)));
    let puzzle = Puzzle {
        pieces: (1..=LARGEST_FISH)
            .map(Piece::Bait)
            .chain([Piece::Rock; 4])
            .collect(),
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
