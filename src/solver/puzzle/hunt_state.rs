//! The hunt as the layout search needs it: a meal at a time, with pieces added on the way.

use crate::rules::{Hunt, Hunter, Pair, Piece, Shark};
use crate::solver::position::{FlatPos, cell_of, position_of};
use crate::solver::tracker::meal_work;

/// A hunter's way to the fish that it goes for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    pub by: Hunter,
    pub from: FlatPos,
    pub target: FlatPos,
    pub steps: usize,
    /// How many of the steps are taken before the next meal, which may be the other hunter's.
    pub swum: usize,
}

impl Route {
    #[inline]
    pub fn new(by: Hunter, from: FlatPos, target: FlatPos, steps: usize) -> Self {
        Self {
            by,
            from,
            target,
            steps,
            swum: steps,
        }
    }
}

/// What the hunters do until one of them eats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NextMeal {
    pub eater: Route,
    /// The other hunter's route, unless it waits or is not there.
    pub other: Option<Route>,
    /// The time since the meal before. It is 0 if she eats in the same second as he did.
    pub seconds: usize,
}

impl NextMeal {
    #[inline]
    pub fn alone(eater: Route) -> Self {
        Self {
            eater,
            other: None,
            seconds: eater.steps,
        }
    }

    /// Returns the meal that comes first when `turn` is the next to act.
    #[inline]
    pub fn first_of(routes: Pair<Option<Route>>, turn: Hunter) -> Option<Self> {
        let (eater, other) = match (routes[turn], routes[turn.other()]) {
            (Some(first), Some(second)) if second.steps < first.steps => (second, Some(first)),
            (Some(first), second) => (first, second),
            (None, second) => (second?, None),
        };
        let swum = eater.steps - usize::from(eater.by == turn);
        Some(Self {
            eater,
            other: other.map(|route| Route { swum, ..route }),
            seconds: match eater.by {
                Hunter::Shark => eater.steps,
                Hunter::Sister => swum,
            },
        })
    }
}

/// A hunt between two meals. Methods that take `work` add their cost to it.
pub trait HuntState: Clone + Send + Sync {
    /// The memory that following a route reuses from one call to the next.
    type TraceBuffer: Default;

    /// Whether one hunt can take more than a moment, and so must be stoppable between meals.
    const CAN_RUN_LONG: bool;

    /// Returns this hunt with `piece` on a cell of water.
    fn with_piece(&self, pos: FlatPos, piece: Piece, work: &mut u64) -> Self;

    /// Chooses the next meal, unless the hunt is over.
    fn plan(&self, work: &mut u64) -> Option<NextMeal>;

    /// Adds to `path` every cell of a planned route, whether or not it will be swum.
    fn trace(
        &self,
        route: Route,
        path: &mut Vec<FlatPos>,
        buffer: &mut Self::TraceBuffer,
        work: &mut u64,
    );

    fn swim(&mut self, meal: NextMeal, buffer: &mut Self::TraceBuffer, work: &mut u64);

    /// The size and tide of a hunter that is there are kept up to date, but its cell need not be.
    fn hunter(&self, by: Hunter) -> Shark;

    /// The most meals that one second can hold.
    fn meals_per_second(&self) -> usize;

    fn has_fish(&self, pos: FlatPos) -> bool;

    fn fish_left(&self) -> usize;
}

/// Boards too large for a bitboard are hunted by the rules themselves.
impl HuntState for Hunt {
    type TraceBuffer = ();

    const CAN_RUN_LONG: bool = true;

    fn with_piece(&self, pos: FlatPos, piece: Piece, work: &mut u64) -> Self {
        let board = self.sea().board();
        *work += 500 + 3 * (self.meals_per_second() * board.rows() * board.cols()) as u64;
        Hunt::with_piece(self, cell_of(board, pos), piece)
    }

    fn plan(&self, work: &mut u64) -> Option<NextMeal> {
        *work += meal_work(self);
        let pos = |cell| position_of(self.sea().board(), cell);
        let route = |by| {
            let (target, steps) = (pos(self.target(by)?), self.route(by).len());
            Some(Route::new(by, pos(self.hunter(by).cell), target, steps))
        };
        NextMeal::first_of(Pair::from_fn(route), self.turn())
    }

    fn trace(&self, route: Route, path: &mut Vec<FlatPos>, (): &mut (), work: &mut u64) {
        *work += 4 * route.steps as u64;
        let cells = self.hunter(route.by).cell.along(self.route(route.by));
        path.extend(cells.map(|cell| position_of(self.sea().board(), cell)));
    }

    fn swim(&mut self, _: NextMeal, (): &mut (), _: &mut u64) {
        while self.take_turn().is_none_or(|swim| swim.ate.is_none()) {}
    }

    fn hunter(&self, by: Hunter) -> Shark {
        self.sea().hunter(by).unwrap_or(self.sea().shark())
    }

    fn meals_per_second(&self) -> usize {
        self.sea().hunters().present().count()
    }

    fn has_fish(&self, pos: FlatPos) -> bool {
        let board = self.sea().board();
        board[cell_of(board, pos)].fish().is_some()
    }

    fn fish_left(&self) -> usize {
        self.sea().fish_left()
    }
}
