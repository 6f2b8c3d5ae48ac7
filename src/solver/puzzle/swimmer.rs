//! The hunt as the layout search needs it: a meal at a time, with pieces added on the way.

use crate::level::Layout;
use crate::rules::{Board, Cell, Dir, Hunt, Piece, Shark};

/// A cell's number in reading order.
pub type Spot = usize;

#[inline]
pub fn spot_of(board: &Board, cell: Cell) -> Spot {
    cell.row * board.cols() + cell.col
}

#[inline]
pub fn cell_of(board: &Board, spot: Spot) -> Cell {
    Cell::new(spot / board.cols(), spot % board.cols())
}

/// The way from one cell to the next.
#[inline]
pub fn dir_of(board: &Board, from: Spot, to: Spot) -> Dir {
    match (from.abs_diff(to) == board.cols(), from < to) {
        (true, false) => Dir::Up,
        (false, false) => Dir::Left,
        (false, true) => Dir::Right,
        (true, true) => Dir::Down,
    }
}

/// A piece and its cell.
pub type Placed = (Spot, Piece);

pub fn layout_of(board: &Board, pieces: &[Placed]) -> Layout {
    let on_cell = |&(spot, piece): &Placed| (cell_of(board, spot), piece);
    pieces.iter().map(on_cell).collect()
}

pub fn placed_of(board: &Board, layout: &Layout) -> Vec<Placed> {
    let on_spot = |(&cell, &piece)| (spot_of(board, cell), piece);
    layout.iter().map(on_spot).collect()
}

/// The swim to one meal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    pub target: Spot,
    pub seconds: usize,
}

/// A hunt between two meals. Methods that take `work` add their cost to it.
pub trait Swimmer: Clone + Send + Sync {
    /// Room that [`Swimmer::trace`] keeps from one call to the next.
    type Scratch: Default;

    /// This hunt with a piece on a cell of water.
    fn with_piece(&self, spot: Spot, piece: Piece, work: &mut u64) -> Self;

    /// The next leg, unless the hunt is over.
    fn plan(&self, work: &mut u64) -> Option<Leg>;

    /// Adds the cells that the next leg enters to `path`.
    fn trace(&self, leg: Leg, path: &mut Vec<Spot>, scratch: &mut Self::Scratch, work: &mut u64);

    fn swim(&mut self, leg: Leg);

    /// Its size and the tide are kept up, but its cell need not be.
    fn shark(&self) -> Shark;

    fn has_fish(&self, spot: Spot) -> bool;

    fn fish_left(&self) -> usize;
}

/// The rules themselves, for boards too large for a bitboard.
impl Swimmer for Hunt {
    type Scratch = ();

    fn with_piece(&self, spot: Spot, piece: Piece, work: &mut u64) -> Self {
        let board = self.sea().board();
        *work += 500 + 3 * (board.rows() * board.cols()) as u64;
        Hunt::new(self.sea().with_pieces([(cell_of(board, spot), piece)]))
    }

    fn plan(&self, work: &mut u64) -> Option<Leg> {
        *work += (30 + 16 * self.searched() + 10 * self.route().len()) as u64;
        Some(Leg {
            target: spot_of(self.sea().board(), self.target()?),
            seconds: self.route().len(),
        })
    }

    fn trace(&self, leg: Leg, path: &mut Vec<Spot>, (): &mut (), work: &mut u64) {
        *work += 4 * leg.seconds as u64;
        let cells = self.sea().shark().cell.along(self.route());
        path.extend(cells.map(|cell| spot_of(self.sea().board(), cell)));
    }

    fn swim(&mut self, leg: Leg) {
        self.take(leg.seconds).for_each(drop);
    }

    fn shark(&self) -> Shark {
        self.sea().shark()
    }

    fn has_fish(&self, spot: Spot) -> bool {
        let board = self.sea().board();
        board[cell_of(board, spot)].fish().is_some()
    }

    fn fish_left(&self) -> usize {
        self.sea().fish_left()
    }
}
