//! The quickest [`HuntState`] for a board, and single hunts run on it.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::OnceLock;

use super::bitboard::Bitboard;
use super::bitboard_pair::BitboardPair;
use super::bits::{Bits, Wide};
use super::context::{OnWin, SearchContext, Shard, Tally};
use super::goal_checker::{GoalChecker, GoalProgress, GoalSet};
use super::hunt_state::{HuntState, Route};
use super::shard::ShardSearch;
use super::subset::PieceSubset;
use crate::rules::{Goal, Hunt, Hunter, Piece, Sea};
use crate::solver::position::{FlatPos, PlacedPiece, cell_of};
use crate::solver::tracker::BudgetTracker;

/// A function that is shown each route that a hunter sets out on, with the cells that it enters.
type OnRoute<'a> = &'a mut dyn FnMut(Route, &[FlatPos]);

/// A [`HuntState`] at the start of its hunt, whatever its type.
pub trait Engine: Send + Sync {
    fn run_shard(
        &self,
        context: &SearchContext,
        subset: &PieceSubset,
        shard: Shard,
        on_win: OnWin,
    ) -> Tally;

    /// Runs the hunt with `pieces` to its end. Returns `None` if it had to be stopped.
    fn hunt(
        &self,
        pieces: &[PlacedPiece],
        checker: &GoalChecker,
        on_route: Option<OnRoute>,
        tracker: &mut BudgetTracker,
    ) -> Option<HuntSummary>;
}

/// Returns an engine for `sea`, to which any pieces of `tray` may be added.
pub fn engine_for(sea: &Sea, tray: &[Piece]) -> Box<dyn Engine> {
    fn on_bits<B: Bits + 'static>(sea: &Sea, has_sister: bool) -> Option<Box<dyn Engine>> {
        Some(if has_sister {
            Box::new(BitboardPair::<B>::new(sea)?)
        } else {
            Box::new(Bitboard::<B>::new(sea, Hunter::Shark)?)
        })
    }
    let has_sister = sea.sister().is_some() || tray.contains(&Piece::Sister);
    on_bits::<u64>(sea, has_sister)
        .or_else(|| on_bits::<Wide<2>>(sea, has_sister))
        .or_else(|| on_bits::<Wide<4>>(sea, has_sister))
        .or_else(|| on_bits::<Wide<8>>(sea, has_sister))
        .or_else(|| on_bits::<Wide<16>>(sea, has_sister))
        .unwrap_or_else(|| Box::new(Hunt::new(sea.clone())))
}

/// The work of making an engine and a goal checker for `sea`.
pub fn setup_work(sea: &Sea) -> u64 {
    500 + 40 * (sea.board().rows() * sea.board().cols()) as u64
}

impl<S: HuntState> Engine for S {
    fn run_shard(
        &self,
        context: &SearchContext,
        subset: &PieceSubset,
        shard: Shard,
        on_win: OnWin,
    ) -> Tally {
        ShardSearch::run(context, self, subset, shard, on_win)
    }

    fn hunt(
        &self,
        pieces: &[PlacedPiece],
        checker: &GoalChecker,
        on_route: Option<OnRoute>,
        tracker: &mut BudgetTracker,
    ) -> Option<HuntSummary> {
        let began = tracker.work;
        let add = |state: S, &(pos, piece)| state.with_piece(pos, piece, &mut tracker.work);
        let state = pieces.iter().fold(self.clone(), add);
        finish_hunt(state, checker.at_start(), checker, on_route, began, tracker)
    }
}

/// Runs the rest of a hunt that `began` at that count of work. Returns `None` if it had to be stopped.
#[inline]
pub fn finish_hunt<S: HuntState>(
    mut state: S,
    mut progress: GoalProgress,
    checker: &GoalChecker,
    mut on_route: Option<OnRoute>,
    began: u64,
    tracker: &mut BudgetTracker,
) -> Option<HuntSummary> {
    let mut buffer = S::TraceBuffer::default();
    let mut path = Vec::new();
    let shows_routes = on_route.is_some();
    while let Some(meal) = state.plan(&mut tracker.work) {
        if S::CAN_RUN_LONG && tracker.stops_hunt(began) {
            return None;
        }
        let mut enter_along = |route: Route, progress: &mut GoalProgress| {
            path.clear();
            path.reserve(64);
            state.trace(route, &mut path, &mut buffer, &mut tracker.work);
            checker.enter(progress, &path[..route.swum]);
            if let Some(on_route) = &mut on_route {
                on_route(route, &path[..route.swum]);
            }
        };
        if let Some(route) = meal.other.filter(|route| route.swum > 0)
            && (shows_routes || checker.needs_route(progress, route))
        {
            enter_along(route, &mut progress);
        }
        if shows_routes || checker.needs_route(progress, meal.eater) {
            enter_along(meal.eater, &mut progress);
        }
        checker.eat(&mut progress, &state, meal);
        state.swim(meal, &mut buffer, &mut tracker.work);
    }
    tracker.work += 80;
    Some(HuntSummary {
        seconds: progress.seconds,
        size: state.hunter(Hunter::Shark).size,
        fish_left: state.fish_left(),
        broken: checker.broken_at_end(progress, &state),
    })
}

/// How a hunt ended.
pub struct HuntSummary {
    pub seconds: usize,
    pub size: u32,
    pub fish_left: usize,
    pub broken: GoalSet,
}

impl HuntSummary {
    pub fn wins(&self) -> bool {
        self.broken == 0
    }
}

/// Tells hunts on one board apart by their steps and meals, in a size that does not grow with them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct HuntId {
    pub seconds: usize,
    hash: u64,
}

/// A board and its goals, on which layouts are tried one at a time.
///
/// The pieces must be on free cells. Each method returns `None` if its hunt had to be stopped.
pub struct LayoutTester<'a> {
    start: &'a Sea,
    engine: Box<dyn Engine>,
    /// The engine for layouts that place the sister, which is made when the first is tried.
    placing_sister: OnceLock<Box<dyn Engine>>,
    checker: GoalChecker,
}

impl<'a> LayoutTester<'a> {
    pub fn new(start: &'a Sea, goals: &[Goal], tracker: &mut BudgetTracker) -> Self {
        tracker.work += setup_work(start);
        Self {
            start,
            engine: engine_for(start, &[]),
            placing_sister: OnceLock::new(),
            checker: GoalChecker::new(start, goals),
        }
    }

    fn engine(&self, pieces: &[PlacedPiece]) -> &dyn Engine {
        if pieces.iter().any(|&(_, piece)| piece == Piece::Sister) {
            let make = || engine_for(self.start, &[Piece::Sister]);
            self.placing_sister.get_or_init(make).as_ref()
        } else {
            self.engine.as_ref()
        }
    }

    pub fn run(&self, pieces: &[PlacedPiece], tracker: &mut BudgetTracker) -> Option<HuntSummary> {
        self.engine(pieces)
            .hunt(pieces, &self.checker, None, tracker)
    }

    pub fn trace(
        &self,
        pieces: &[PlacedPiece],
        tracker: &mut BudgetTracker,
        on_route: OnRoute,
    ) -> Option<HuntSummary> {
        self.engine(pieces)
            .hunt(pieces, &self.checker, Some(on_route), tracker)
    }

    pub fn identify(&self, pieces: &[PlacedPiece], tracker: &mut BudgetTracker) -> Option<HuntId> {
        let mut hasher = DefaultHasher::new();
        let board = self.start.board();
        let hunt = self.trace(pieces, tracker, &mut |route, cells| {
            let tile = match pieces.iter().find(|&&(pos, _)| pos == route.target) {
                Some((_, bait)) => bait.tile().unwrap_or_default(),
                None => board[cell_of(board, route.target)],
            };
            let eaten = tile.fish().filter(|_| route.swum == route.steps);
            FlatPos::hash_slice(cells, &mut hasher);
            // No position is this large, so it also shows where the route ends.
            hasher.write_usize(usize::MAX - eaten.map_or(0, usize::from));
            if route.by == Hunter::Sister {
                // Her start may be a piece's, and so differ between layouts.
                hasher.write_usize(usize::MAX / 2 - route.from);
            }
        })?;
        Some(HuntId {
            seconds: hunt.seconds,
            hash: hasher.finish(),
        })
    }
}
