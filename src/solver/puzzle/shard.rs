//! One thread's share of the layouts of one subset of the pieces.
//!
//! Bait and the sister are tried on every cell. Obstacles are not: one that stops no step of a planned
//! route changes no target and no route. So a hunt starts without them, and forks at the first step
//! that each would stop on each cell. Where it ends it stands for every way to leave the others idle.

use std::iter;

use super::arrangements::{KindSet, each_kind};
use super::context::{OnWin, SearchContext, Shard, Tally, Win};
use super::goal_checker::GoalProgress;
use super::hunt_state::{HuntState, Route};
use super::idle::IdleObstacles;
use super::subset::PieceSubset;
use crate::rules::Piece;
use crate::solver::position::{FlatPos, PlacedPiece, dir_of};
use crate::solver::tracker::BudgetTracker;

/// A shard checks for a cancel, and shows its progress, after this much work.
const CHECK_INTERVAL: u64 = 1 << 20;

pub struct ShardSearch<'a, S: HuntState> {
    context: &'a SearchContext<'a>,
    shard: Shard,
    on_win: OnWin<'a>,
    /// The shards take turns at the branches for the piece with this number, counted from 1.
    split_depth: usize,
    branches: usize,
    pieces: Vec<PlacedPiece>,
    idle: IdleObstacles<'a>,
    /// The routes being followed, one for each fork that led here.
    routes: Vec<FlatPos>,
    buffer: S::TraceBuffer,
    tally: Tally,
    /// The part of `tally` that the progress counters already show.
    shown: Tally,
    next_check: u64,
}

impl<'a, S: HuntState> ShardSearch<'a, S> {
    pub fn run(
        context: &'a SearchContext,
        start: &S,
        subset: &PieceSubset,
        shard: Shard,
        on_win: OnWin<'a>,
    ) -> Tally {
        let (bait, obstacles) = subset.split();
        let cells = context.board.rows() * context.board.cols();
        let mut search = Self {
            context,
            shard,
            on_win,
            split_depth: if subset.len() > 2 { 2 } else { 1 },
            branches: 0,
            pieces: Vec::new(),
            idle: IdleObstacles::new(&obstacles, context.free, cells),
            routes: Vec::new(),
            buffer: S::TraceBuffer::default(),
            tally: Tally::default(),
            shown: Tally::default(),
            next_check: 0,
        };
        search.tally.work = 500 + 2 * cells as u64;
        if bait.is_empty() {
            search.hunt(start.clone(), context.checker.at_start())
        } else {
            search.lay_bait(start, &bait, 0)
        }
        search.show_progress();
        search.tally
    }

    /// Tries the first of `bait` on each free cell from the one numbered `from`, then the rest.
    fn lay_bait(&mut self, state: &S, bait: &[Piece], from: usize) {
        let piece = bait[0];
        let rest = &bait[1..];
        for (index, &pos) in self.context.free.iter().enumerate().skip(from) {
            if self.tally.stopped {
                return;
            }
            if self.idle.is_untouched(pos) && self.takes_branch() {
                let checkpoint = self.idle.checkpoint();
                self.idle.rule_out(pos, KindSet::MAX);
                let baited = state.with_piece(pos, piece, &mut self.tally.work);
                self.pieces.push((pos, piece));
                match rest.first() {
                    None => self.hunt(baited, self.context.checker.at_start()),
                    // Identical pieces go in reading order, so that no layout comes twice.
                    Some(&next) if next == piece => self.lay_bait(&baited, rest, index + 1),
                    Some(_) => self.lay_bait(&baited, rest, 0),
                }
                self.pieces.pop();
                self.idle.undo(checkpoint);
            }
        }
    }

    /// Counts every way to finish this hunt with all the obstacles that are still idle.
    #[inline(always)]
    fn hunt(&mut self, state: S, progress: GoalProgress) {
        if self.idle.is_empty() {
            self.finish(state, progress);
        } else {
            self.hunt_forking(state, progress);
        }
    }

    /// Ends a hunt that has no obstacle left. Most are such, and kept apart they run in registers.
    #[inline(always)]
    fn finish(&mut self, mut state: S, mut progress: GoalProgress) {
        if self.must_stop() {
            return;
        }
        let checker = self.context.checker;
        let mut work = 0;
        let won = loop {
            let Some(meal) = state.plan(&mut work) else {
                break checker.broken_at_end(progress, &state) == 0;
            };
            self.enter_along(&state, meal.eater, &mut progress, &mut work);
            if let Some(route) = meal.other {
                self.enter_along(&state, route, &mut progress, &mut work);
            }
            checker.eat(&mut progress, &state, meal);
            if checker.is_lost(progress, &state) {
                break false;
            }
            if S::CAN_RUN_LONG {
                self.tally.work += std::mem::take(&mut work);
                if self.must_stop() {
                    return;
                }
            }
            state.swim(meal, &mut self.buffer, &mut work);
        };
        self.tally.work += work;
        self.count(won.then_some(progress.seconds));
    }

    /// Records the cells that are swum of `route`, if a goal may name one.
    #[inline(always)]
    fn enter_along(
        &mut self,
        state: &S,
        route: Route,
        progress: &mut GoalProgress,
        work: &mut u64,
    ) {
        let checker = self.context.checker;
        if checker.needs_route(*progress, route) {
            let from = self.routes.len();
            state.trace(route, &mut self.routes, &mut self.buffer, work);
            checker.enter(progress, &self.routes[from..][..route.swum]);
            self.routes.truncate(from);
        }
    }

    fn hunt_forking(&mut self, mut state: S, mut progress: GoalProgress) {
        let checker = self.context.checker;
        let checkpoint = self.idle.checkpoint();
        while !self.must_stop() {
            let Some(meal) = state.plan(&mut self.tally.work) else {
                let won = checker.broken_at_end(progress, &state) == 0;
                self.count(won.then_some(progress.seconds));
                break;
            };
            let before = progress;
            for route in iter::once(meal.eater).chain(meal.other) {
                let from = self.routes.len();
                state.trace(
                    route,
                    &mut self.routes,
                    &mut self.buffer,
                    &mut self.tally.work,
                );
                self.fork_along(&state, before, route, from);
                checker.enter(&mut progress, &self.routes[from..][..route.swum]);
                self.routes.truncate(from);
            }
            checker.eat(&mut progress, &state, meal);
            if checker.is_lost(progress, &state) {
                self.count(None);
                break;
            }
            state.swim(meal, &mut self.buffer, &mut self.tally.work);
        }
        self.idle.undo(checkpoint);
    }

    /// Follows the hunts in which an obstacle stops `route`, which begins at `from` in `routes`, and
    /// rules those out for the hunt in hand. Steps that will not be swum count too, since they decide
    /// the ones that are.
    fn fork_along(&mut self, state: &S, progress: GoalProgress, route: Route, from: usize) {
        let board = self.context.board;
        // The other hunter's meal can leave this one on a passage, where only a current holds it.
        let underfoot = self.idle.possible_on(route.from);
        if underfoot != 0 {
            let out = dir_of(board, route.from, self.routes[from]);
            let stopping = underfoot & self.idle.currents_across(out);
            self.fork_on(state, progress, route.from, stopping);
        }
        let walls = self.idle.walls_to(state.hunter(route.by));
        // A route ends on a fish, where no obstacle can be.
        for step in from..self.routes.len() - 1 {
            let pos = self.routes[step];
            let possible = self.idle.possible_on(pos);
            if possible == 0 {
                continue;
            }
            let mut stopping = possible & walls;
            if stopping != possible {
                // A shortest route never turns back, so a current that lets it out has let it in.
                let out = dir_of(board, pos, self.routes[step + 1]);
                stopping |= possible & self.idle.currents_across(out);
            }
            self.fork_on(state, progress, pos, stopping);
        }
    }

    #[inline(always)]
    fn fork_on(&mut self, state: &S, progress: GoalProgress, pos: FlatPos, stopping: KindSet) {
        self.idle.rule_out(pos, stopping);
        for kind in each_kind(stopping) {
            if !self.tally.stopped && self.takes_branch() {
                self.fork(state, progress, pos, kind);
            }
        }
    }

    #[inline]
    fn fork(&mut self, state: &S, progress: GoalProgress, pos: FlatPos, kind: usize) {
        let checkpoint = self.idle.checkpoint();
        let piece = self.idle.take(kind);
        if !self.idle.is_empty() {
            self.idle.rule_out(pos, KindSet::MAX);
        }
        let blocked = state.with_piece(pos, piece, &mut self.tally.work);
        self.pieces.push((pos, piece));
        self.hunt(blocked, progress);
        self.pieces.pop();
        self.idle.undo(checkpoint);
        self.idle.put_back(kind);
    }

    /// Counts a finished hunt once for each way to leave the idle obstacles where they stop nothing.
    #[inline]
    fn count(&mut self, won_in: Option<usize>) {
        let is_shared = self.pieces.len() < self.split_depth;
        if self.tally.stopped || (is_shared && self.shard.number > 0) {
            return;
        }
        let layouts = self.idle.ways(&mut self.tally.work);
        self.tally.layouts += layouts;
        if let Some(seconds) = won_in.filter(|_| layouts > 0) {
            let win = Win {
                pieces: &self.pieces,
                idle: &self.idle,
                layouts,
                seconds,
            };
            self.tally.solutions += layouts;
            let left = self.shard.work.saturating_sub(self.tally.work);
            let tracker = &mut BudgetTracker::of_work(left, self.context.control);
            self.tally.stopped =
                !(self.on_win)(&win, tracker) || self.tally.solutions > self.shard.enough;
            self.tally.work += tracker.work;
        }
    }

    /// Whether the branch for the next piece is this shard's.
    #[inline]
    fn takes_branch(&mut self) -> bool {
        if self.pieces.len() + 1 != self.split_depth {
            return true;
        }
        self.branches += 1;
        self.branches % self.shard.count == self.shard.number
    }

    #[inline]
    fn must_stop(&mut self) -> bool {
        if self.tally.work >= self.next_check {
            self.show_progress();
            self.next_check = self.shard.work.min(self.tally.work + CHECK_INTERVAL);
            self.tally.stopped |=
                self.tally.work >= self.shard.work || self.context.control.is_cancelled();
        }
        self.tally.stopped
    }

    fn show_progress(&mut self) {
        let context = self.context;
        let tally = &self.tally;
        context
            .work
            .add(tally.work - self.shown.work, context.control);
        context
            .layouts
            .add(tally.layouts - self.shown.layouts, context.control);
        self.shown = *tally;
    }
}
