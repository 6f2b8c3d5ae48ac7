//! Pieces as the game's own data files spell them, apart from the types that are free to change.

use serde::{Deserialize, Serialize};

use crate::level::Layout;
use crate::rules::{Cell, Dir, Gate, Piece};

pub(super) fn saved(layout: &Layout) -> Vec<SavedPiece> {
    layout
        .iter()
        .map(|(&cell, &piece)| SavedPiece::new(cell, piece))
        .collect()
}

pub(super) fn layout_of(pieces: &[SavedPiece]) -> Layout {
    pieces.iter().filter_map(SavedPiece::piece).collect()
}

/// A piece and its row and column, as they are saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum SavedPiece {
    Rock { at: (usize, usize) },
    Bait { at: (usize, usize), size: u8 },
    Current { at: (usize, usize), way: char },
    Gap { at: (usize, usize), size: u8 },
    Gate { at: (usize, usize), open: bool },
    Sister { at: (usize, usize) },
}

impl SavedPiece {
    fn new(cell: Cell, piece: Piece) -> Self {
        let at = (cell.row, cell.col);
        match piece {
            Piece::Rock => Self::Rock { at },
            Piece::Bait(size) => Self::Bait { at, size },
            Piece::Current(dir) => Self::Current {
                at,
                way: dir.letter(),
            },
            Piece::Gap(size) => Self::Gap { at, size },
            Piece::Gate(gate) => Self::Gate {
                at,
                open: gate == Gate::Open,
            },
            Piece::Sister => Self::Sister { at },
        }
    }

    fn piece(&self) -> Option<(Cell, Piece)> {
        let (at, piece) = match *self {
            Self::Rock { at } => (at, Piece::Rock),
            Self::Bait { at, size } => (at, Piece::Bait(size)),
            Self::Current { at, way } => (at, Piece::Current(Dir::from_letter(way)?)),
            Self::Gap { at, size } => (at, Piece::Gap(size)),
            Self::Gate { at, open: true } => (at, Piece::Gate(Gate::Open)),
            Self::Gate { at, open: false } => (at, Piece::Gate(Gate::Shut)),
            Self::Sister { at } => (at, Piece::Sister),
        };
        Some((Cell::new(at.0, at.1), piece))
    }
}
