//! The quickest [`HuntState`] for a board, and single hunts run on it.

use super::bitboard::Bitboard;
use super::bits::Wide;
use super::context::{OnWin, SearchContext, Shard, Tally};
use super::goal_checker::{GoalChecker, GoalSet};
use super::hunt_state::{HuntState, NextMeal, Placement, Position};
use super::shard::ShardSearch;
use super::subset::PieceSubset;
use crate::rules::{Goal, Hunt, Sea};

/// A [`HuntState`] at the start of its hunt, whatever its type.
pub trait Engine: Send + Sync {
    fn run_shard(
        &self,
        context: &SearchContext,
        subset: &PieceSubset,
        shard: Shard,
        on_win: OnWin,
    ) -> Tally;

    fn hunt(
        &self,
        pieces: &[Placement],
        checker: &GoalChecker,
        summary: &mut HuntSummary,
        work: &mut u64,
    );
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

/// The work of making an engine and a checklist for `sea`.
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
        pieces: &[Placement],
        checker: &GoalChecker,
        summary: &mut HuntSummary,
        work: &mut u64,
    ) {
        let add = |state: S, &(pos, piece): &Placement| state.with_piece(pos, piece, work);
        let mut state = pieces.iter().fold(self.clone(), add);
        let (mut progress, mut buffer) = (checker.at_start(), S::TraceBuffer::default());
        summary.path.clear();
        summary.legs.clear();
        while let Some(meal) = state.plan(work) {
            let from = summary.path.len();
            if summary.wants_path || checker.needs_route(progress, meal) {
                state.trace(meal, &mut summary.path, &mut buffer, work);
            }
            checker.enter(&mut progress, &summary.path[from..]);
            checker.eat(&mut progress, &state, meal);
            summary.legs.push(meal);
            state.swim(meal);
        }
        *work += 80;
        summary.seconds = progress.seconds;
        summary.size = state.shark().size;
        summary.broken = checker.broken_at_end(progress, &state);
    }
}

/// One whole hunt. It is written over by the next, to save allocating.
#[derive(Default)]
pub struct HuntSummary {
    wants_path: bool,
    /// May be left empty, except in one made [`HuntSummary::with_path`].
    pub path: Vec<Position>,
    pub legs: Vec<NextMeal>,
    pub seconds: usize,
    pub size: u32,
    pub broken: GoalSet,
}

impl HuntSummary {
    pub fn with_path() -> Self {
        Self {
            wants_path: true,
            ..Self::default()
        }
    }
}

/// A board and its goals, on which layouts are tried one at a time.
pub struct LayoutTester {
    engine: Box<dyn Engine>,
    checker: GoalChecker,
}

impl LayoutTester {
    pub fn new(start: &Sea, goals: &[Goal], work: &mut u64) -> Self {
        *work += setup_work(start);
        Self {
            engine: engine_for(start),
            checker: GoalChecker::new(start, goals),
        }
    }

    /// Runs the hunt with `pieces`, which are on free cells, to its end. True if it wins.
    pub fn run(&self, pieces: &[Placement], summary: &mut HuntSummary, work: &mut u64) -> bool {
        self.engine.hunt(pieces, &self.checker, summary, work);
        summary.broken == 0
    }
}
