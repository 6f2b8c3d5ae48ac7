//! A board that is legal in the original problem, with its answer.

use std::ops::RangeInclusive;

use crate::level::{Draft, Level};
use crate::rules::{Board, Cell, Hunt, Sea, Shark};

/// The original problem allows these values of N.
pub const SIDES: RangeInclusive<usize> = 2..=20;
pub(super) const LARGEST_FISH: u8 = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub level: Level,
    /// The BOJ text that a program reads.
    pub text: String,
    pub answer: usize,
}

impl Case {
    /// Takes a square board of water and fish. The shark replaces whatever is under it.
    pub(super) fn new(mut board: Board, shark: Cell) -> Self {
        board[shark] = Default::default();
        let sea = Sea::new(board, Shark::new(shark, Shark::USUAL_SIZE));
        let level = Level::new(Draft::of_sea(&sea)).expect("a shark among fish is a level");
        Self {
            text: level.to_boj().expect("the board is square and plain"),
            answer: Hunt::new(sea).count(),
            level,
        }
    }

    pub fn start(&self) -> &Sea {
        self.level.start()
    }

    /// Returns the problem's N.
    pub fn side(&self) -> usize {
        self.level.board.rows()
    }

    /// Whether the board is too small for any slow search to be mistaken for a hang.
    pub fn is_small(&self) -> bool {
        self.side() <= 8
    }

    /// Measures how hard the board is to follow by hand.
    pub fn complexity(&self) -> usize {
        self.start().fish_left() + self.side()
    }

    #[cfg(test)]
    pub(super) fn drawn(rows: &[&str]) -> Self {
        let sea = crate::rules::testing::sea(rows);
        Self::new(sea.board().clone(), sea.shark().cell)
    }
}
