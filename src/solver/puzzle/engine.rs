//! The quickest [`HuntState`] for a board, and single hunts run on it.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::bitboard::Bitboard;
use super::bits::Wide;
use super::context::{OnWin, SearchContext, Shard, Tally};
use super::goal_checker::{GoalChecker, GoalSet};
use super::hunt_state::HuntState;
use super::shard::ShardSearch;
use super::subset::PieceSubset;
use crate::rules::{Board, Goal, Hunt, Sea};
use crate::solver::position::{FlatPos, PlacedPiece, cell_of};
use crate::solver::tracker::BudgetTracker;

/// A function that is shown the cells entered on the way to each meal. The last is the fish's.
type OnRoute<'a> = &'a mut dyn FnMut(&[FlatPos]);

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

pub fn engine_for(sea: &Sea) -> Box<dyn Engine> {
    fn boxed(state: Option<impl HuntState + 'static>) -> Option<Box<dyn Engine>> {
        Some(Box::new(state?))
    }
    boxed(Bitboard::<u64>::new(sea))
        .or_else(|| boxed(Bitboard::<Wide<2>>::new(sea)))
        .or_else(|| boxed(Bitboard::<Wide<4>>::new(sea)))
        .or_else(|| boxed(Bitboard::<Wide<8>>::new(sea)))
        .or_else(|| boxed(Bitboard::<Wide<16>>::new(sea)))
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
        mut on_route: Option<OnRoute>,
        tracker: &mut BudgetTracker,
    ) -> Option<HuntSummary> {
        let began = tracker.work;
        let add = |state: S, &(pos, piece)| state.with_piece(pos, piece, &mut tracker.work);
        let mut state = pieces.iter().fold(self.clone(), add);
        let mut progress = checker.at_start();
        let mut buffer = S::TraceBuffer::default();
        let mut route = Vec::new();
        while let Some(meal) = state.plan(&mut tracker.work) {
            if S::CAN_RUN_LONG && tracker.stops_hunt(began) {
                return None;
            }
            if on_route.is_some() || checker.needs_route(progress, meal) {
                route.clear();
                route.reserve(64);
                state.trace(meal, &mut route, &mut buffer, &mut tracker.work);
                checker.enter(&mut progress, &route);
                if let Some(on_route) = &mut on_route {
                    on_route(&route);
                }
            }
            checker.eat(&mut progress, &state, meal);
            state.swim(meal);
        }
        tracker.work += 80;
        Some(HuntSummary {
            seconds: progress.seconds,
            size: state.shark().size,
            fish_left: state.fish_left(),
            broken: checker.broken_at_end(progress, &state),
        })
    }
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
    board: &'a Board,
    engine: Box<dyn Engine>,
    checker: GoalChecker,
}

impl<'a> LayoutTester<'a> {
    pub fn new(start: &'a Sea, goals: &[Goal], tracker: &mut BudgetTracker) -> Self {
        tracker.work += setup_work(start);
        Self {
            board: start.board(),
            engine: engine_for(start),
            checker: GoalChecker::new(start, goals),
        }
    }

    pub fn run(&self, pieces: &[PlacedPiece], tracker: &mut BudgetTracker) -> Option<HuntSummary> {
        self.engine.hunt(pieces, &self.checker, None, tracker)
    }

    pub fn trace(
        &self,
        pieces: &[PlacedPiece],
        tracker: &mut BudgetTracker,
        on_route: OnRoute,
    ) -> Option<HuntSummary> {
        self.engine
            .hunt(pieces, &self.checker, Some(on_route), tracker)
    }

    pub fn identify(&self, pieces: &[PlacedPiece], tracker: &mut BudgetTracker) -> Option<HuntId> {
        let mut hasher = DefaultHasher::new();
        let hunt = self.trace(pieces, tracker, &mut |route| {
            let target = route[route.len() - 1];
            let eaten = match pieces.iter().find(|&&(pos, _)| pos == target) {
                Some((_, bait)) => bait.tile().unwrap_or_default(),
                None => self.board[cell_of(self.board, target)],
            };
            FlatPos::hash_slice(route, &mut hasher);
            // No position is this large, so it also shows where the route ends.
            hasher.write_usize(usize::MAX - eaten.fish().map_or(0, usize::from));
        })?;
        Some(HuntId {
            seconds: hunt.seconds,
            hash: hasher.finish(),
        })
    }
}
