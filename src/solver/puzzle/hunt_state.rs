//! The hunt as the layout search needs it: a meal at a time, with pieces added on the way.

use crate::rules::{Hunt, Hunter, Piece, Shark};
use crate::solver::position::{FlatPos, cell_of, position_of};
use crate::solver::tracker::meal_work;

/// The fish that the shark goes for, and how long it takes to get there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NextMeal {
    pub target: FlatPos,
    pub seconds: usize,
}

/// A hunt between two meals. Methods that take `work` add their cost to it.
pub trait HuntState: Clone + Send + Sync {
    /// The memory that [`HuntState::trace`] reuses from one call to the next.
    type TraceBuffer: Default;

    /// Whether one hunt can take more than a moment, and so must be stoppable between meals.
    const CAN_RUN_LONG: bool;

    /// Returns this hunt with `piece` on a cell of water.
    fn with_piece(&self, pos: FlatPos, piece: Piece, work: &mut u64) -> Self;

    /// Chooses the next meal, unless the hunt is over.
    fn plan(&self, work: &mut u64) -> Option<NextMeal>;

    /// Adds to `path` the cells that the shark enters on its way to `meal`.
    fn trace(
        &self,
        meal: NextMeal,
        path: &mut Vec<FlatPos>,
        buffer: &mut Self::TraceBuffer,
        work: &mut u64,
    );

    fn swim(&mut self, meal: NextMeal);

    /// The shark's size and tide are kept up to date, but its cell need not be.
    fn shark(&self) -> Shark;

    fn has_fish(&self, pos: FlatPos) -> bool;

    fn fish_left(&self) -> usize;
}

/// Boards too large for a bitboard are hunted by the rules themselves.
impl HuntState for Hunt {
    type TraceBuffer = ();

    const CAN_RUN_LONG: bool = true;

    fn with_piece(&self, pos: FlatPos, piece: Piece, work: &mut u64) -> Self {
        let board = self.sea().board();
        *work += 500 + 3 * (board.rows() * board.cols()) as u64;
        Hunt::new(self.sea().with_pieces([(cell_of(board, pos), piece)]))
    }

    fn plan(&self, work: &mut u64) -> Option<NextMeal> {
        *work += meal_work(self);
        Some(NextMeal {
            target: position_of(self.sea().board(), self.target(Hunter::Shark)?),
            seconds: self.route(Hunter::Shark).len(),
        })
    }

    fn trace(&self, meal: NextMeal, path: &mut Vec<FlatPos>, (): &mut (), work: &mut u64) {
        *work += 4 * meal.seconds as u64;
        let cells = self.sea().shark().cell.along(self.route(Hunter::Shark));
        path.extend(cells.map(|cell| position_of(self.sea().board(), cell)));
    }

    fn swim(&mut self, meal: NextMeal) {
        self.take(meal.seconds).for_each(drop);
    }

    fn shark(&self) -> Shark {
        self.sea().shark()
    }

    fn has_fish(&self, pos: FlatPos) -> bool {
        let board = self.sea().board();
        board[cell_of(board, pos)].fish().is_some()
    }

    fn fish_left(&self) -> usize {
        self.sea().fish_left()
    }
}
