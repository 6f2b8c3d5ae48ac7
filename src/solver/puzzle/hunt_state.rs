//! The hunt as the layout search needs it: a meal at a time, with pieces added on the way.

use crate::level::Layout;
use crate::rules::{Board, Cell, Dir, Hunt, Piece, Shark};

/// A cell's number in reading order.
pub type Position = usize;

#[inline]
pub fn position_of(board: &Board, cell: Cell) -> Position {
    cell.row * board.cols() + cell.col
}

#[inline]
pub fn cell_of(board: &Board, pos: Position) -> Cell {
    Cell::new(pos / board.cols(), pos % board.cols())
}

/// The way from one cell to the next.
#[inline]
pub fn dir_of(board: &Board, from: Position, to: Position) -> Dir {
    match (from.abs_diff(to) == board.cols(), from < to) {
        (true, false) => Dir::Up,
        (false, false) => Dir::Left,
        (false, true) => Dir::Right,
        (true, true) => Dir::Down,
    }
}

/// A piece and its cell.
pub type Placement = (Position, Piece);

pub fn layout_of(board: &Board, pieces: &[Placement]) -> Layout {
    let on_cell = |&(pos, piece): &Placement| (cell_of(board, pos), piece);
    pieces.iter().map(on_cell).collect()
}

pub fn placements_of(board: &Board, layout: &Layout) -> Vec<Placement> {
    let by_position = |(&cell, &piece)| (position_of(board, cell), piece);
    layout.iter().map(by_position).collect()
}

/// The swim to one meal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NextMeal {
    pub target: Position,
    pub seconds: usize,
}

/// A hunt between two meals. Methods that take `work` add their cost to it.
pub trait HuntState: Clone + Send + Sync {
    /// Room that [`HuntState::trace`] keeps from one call to the next.
    type TraceBuffer: Default;

    /// This hunt with a piece on a cell of water.
    fn with_piece(&self, pos: Position, piece: Piece, work: &mut u64) -> Self;

    /// The next leg, unless the hunt is over.
    fn plan(&self, work: &mut u64) -> Option<NextMeal>;

    /// Adds the cells that the next leg enters to `path`.
    fn trace(
        &self,
        meal: NextMeal,
        path: &mut Vec<Position>,
        buffer: &mut Self::TraceBuffer,
        work: &mut u64,
    );

    fn swim(&mut self, meal: NextMeal);

    /// Its size and the tide are kept up, but its cell need not be.
    fn shark(&self) -> Shark;

    fn has_fish(&self, pos: Position) -> bool;

    fn fish_left(&self) -> usize;
}

/// The rules themselves, for boards too large for a bitboard.
impl HuntState for Hunt {
    type TraceBuffer = ();

    fn with_piece(&self, pos: Position, piece: Piece, work: &mut u64) -> Self {
        let board = self.sea().board();
        *work += 500 + 3 * (board.rows() * board.cols()) as u64;
        Hunt::new(self.sea().with_pieces([(cell_of(board, pos), piece)]))
    }

    fn plan(&self, work: &mut u64) -> Option<NextMeal> {
        *work += (30 + 16 * self.searched() + 10 * self.route().len()) as u64;
        Some(NextMeal {
            target: position_of(self.sea().board(), self.target()?),
            seconds: self.route().len(),
        })
    }

    fn trace(&self, meal: NextMeal, path: &mut Vec<Position>, (): &mut (), work: &mut u64) {
        *work += 4 * meal.seconds as u64;
        let cells = self.sea().shark().cell.along(self.route());
        path.extend(cells.map(|cell| position_of(self.sea().board(), cell)));
    }

    fn swim(&mut self, meal: NextMeal) {
        self.take(meal.seconds).for_each(drop);
    }

    fn shark(&self) -> Shark {
        self.sea().shark()
    }

    fn has_fish(&self, pos: Position) -> bool {
        let board = self.sea().board();
        board[cell_of(board, pos)].fish().is_some()
    }

    fn fish_left(&self) -> usize {
        self.sea().fish_left()
    }
}
