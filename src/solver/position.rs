//! Cells as single numbers, which index a slice or a set of bits.

use crate::level::Layout;
use crate::rules::{Board, Cell, Dir, Piece};

/// A cell's number in reading order.
pub type FlatPos = usize;

/// A piece and the position of its cell.
pub type PlacedPiece = (FlatPos, Piece);

#[inline]
pub fn position_of(board: &Board, cell: Cell) -> FlatPos {
    cell.row * board.cols() + cell.col
}

#[inline]
pub fn cell_of(board: &Board, pos: FlatPos) -> Cell {
    Cell::new(pos / board.cols(), pos % board.cols())
}

/// The direction of the step between two neighbouring cells.
#[inline]
pub fn dir_of(board: &Board, from: FlatPos, to: FlatPos) -> Dir {
    match (from.abs_diff(to) == board.cols(), from < to) {
        (true, false) => Dir::Up,
        (false, false) => Dir::Left,
        (false, true) => Dir::Right,
        (true, true) => Dir::Down,
    }
}

pub fn layout_of(board: &Board, pieces: &[PlacedPiece]) -> Layout {
    let by_cell = |&(pos, piece): &PlacedPiece| (cell_of(board, pos), piece);
    pieces.iter().map(by_cell).collect()
}

pub fn placements_of(board: &Board, layout: &Layout) -> Vec<PlacedPiece> {
    let by_position = |(&cell, &piece)| (position_of(board, cell), piece);
    layout.iter().map(by_position).collect()
}
