//! The search of a puzzle's layouts, which takes one subset of the pieces at a time, in shards.

use num_bigint::BigUint;
use rayon::prelude::*;

use super::context::{ProgressCounter, SearchContext, Shard, Tally, Win};
use super::engine::{Engine, engine_for, setup_work};
use super::goal_checker::GoalChecker;
use super::subset::PieceSubset;
use crate::level::{Layout, Puzzle};
use crate::rules::Sea;
use crate::solver::Control;
use crate::solver::position::{FlatPos, position_of};
use crate::solver::tracker::BudgetTracker;

/// The number of shards follows from the layouts and not the cores, so every machine splits alike.
pub const LAYOUTS_PER_SHARD: u64 = 2048;
const MAX_SHARDS: u64 = 32;

/// A collector keeps what is wanted of a search's wins.
pub trait Collector: Send + Sync {
    /// Makes an empty collector for one of `shards` shards, which go on from what this one holds.
    fn branch(&self, shards: usize) -> Self;

    /// Records `win` and counts the work. Returns false if it cannot go on, which stops the search.
    fn take(&mut self, win: &Win, tracker: &mut BudgetTracker) -> bool;

    fn absorb(&mut self, later: Self);
}

/// A search that only counts collects nothing.
impl Collector for () {
    fn branch(&self, _: usize) {}

    fn take(&mut self, _: &Win, _: &mut BudgetTracker) -> bool {
        true
    }

    fn absorb(&mut self, (): ()) {}
}

pub struct LayoutSearch<'a> {
    start: &'a Sea,
    engine: Box<dyn Engine>,
    checker: GoalChecker,
    subsets: Vec<(PieceSubset, BigUint)>,
    enough: Option<u64>,
    setup_work: u64,
    /// The cells that take a piece, in reading order.
    pub free: Vec<FlatPos>,
    pub total_layouts: BigUint,
}

impl<'a> LayoutSearch<'a> {
    pub fn new(start: &'a Sea, puzzle: &Puzzle) -> Self {
        Self::keeping(start, puzzle, &Layout::new())
    }

    /// Makes a search of the layouts that add to `placed`. Its wins leave those pieces out.
    pub fn keeping(start: &'a Sea, puzzle: &Puzzle, placed: &Layout) -> Self {
        let board = start.board();
        let mut free = puzzle.free_cells(start);
        free.retain(|cell| !placed.contains_key(cell));
        let tray = puzzle.unused(placed);
        let subsets = if puzzle.allows(start, placed) {
            PieceSubset::all(&tray)
        } else {
            Vec::new()
        };
        let counted = |subset: PieceSubset| {
            let layouts = subset.layouts(free.len());
            (subset, layouts)
        };
        let subsets: Vec<_> = subsets.into_iter().map(counted).collect();
        Self {
            start,
            engine: engine_for(&start.with_pieces(placed.clone()), &tray),
            checker: GoalChecker::new(start, &puzzle.goals),
            enough: None,
            setup_work: setup_work(start) + 500 * subsets.len() as u64,
            free: free.iter().map(|&cell| position_of(board, cell)).collect(),
            total_layouts: subsets.iter().map(|(_, layouts)| layouts).sum(),
            subsets,
        }
    }

    /// Takes every layout for a win.
    pub fn without_goals(mut self) -> Self {
        self.checker = GoalChecker::new(self.start, &[]);
        self
    }

    /// Makes the search stop as soon as it has found more than `solutions`. It then has one shard,
    /// because several would not know their total.
    pub fn up_to(mut self, solutions: u64) -> Self {
        self.enough = Some(solutions);
        self
    }

    /// Makes the search run in one shard, whose collector then knows of every win so far.
    pub fn in_one_shard(self) -> Self {
        self.up_to(u64::MAX)
    }

    /// Searches on what `tracker` has left, as one of many searches, without showing progress.
    pub fn run(&self, collector: &mut impl Collector, tracker: &mut BudgetTracker) -> Tally {
        let progress = tracker.control.part();
        let (tally, _) = self.run_with_progress(collector, tracker, &progress);
        tally
    }

    /// Searches each subset in turn until one runs out of budget. Also returns those that can win.
    ///
    /// `control` shows the progress, and must be cancelled whenever the tracker's is.
    pub fn run_with_progress<C: Collector>(
        &self,
        collector: &mut C,
        tracker: &mut BudgetTracker,
        control: &Control,
    ) -> (Tally, Vec<PieceSubset>) {
        let budget = tracker.left();
        let context = SearchContext {
            board: self.start.board(),
            free: &self.free,
            checker: &self.checker,
            control,
            work: ProgressCounter::new(budget.work),
            layouts: ProgressCounter::new(u64::try_from(&self.total_layouts).unwrap_or(u64::MAX)),
        };
        let mut tally = Tally {
            work: self.setup_work,
            ..Tally::default()
        };
        let mut winning = Vec::new();
        // The first subset has no pieces, so its work is that of one hunt.
        let mut one_hunt = None;
        for (subset, layouts) in &self.subsets {
            // Idle pieces are counted without being placed, so the count can overflow first.
            let layouts = u64::try_from(layouts).ok();
            let Some(layouts) = layouts.filter(|&more| more <= u64::MAX - tally.layouts) else {
                tally.stopped = true;
                break;
            };
            let most = if self.enough.is_some() { 1 } else { MAX_SHARDS };
            let left = budget.less(tally.work).work;
            // A shard that cannot afford two hunts would mostly waste its share.
            let affordable = one_hunt.map_or(1, |work: u64| (left / (2 * work)).max(1));
            let shards = layouts
                .div_ceil(LAYOUTS_PER_SHARD)
                .min(most)
                .min(affordable) as usize;
            let run = |number| {
                let shard = Shard {
                    number,
                    count: shards,
                    work: left / shards as u64,
                    enough: self.enough.unwrap_or(u64::MAX) - tally.solutions,
                };
                let mut found = collector.branch(shards);
                let on_win = &mut |win: &Win, tracker: &mut BudgetTracker| found.take(win, tracker);
                (
                    self.engine.run_shard(&context, subset, shard, on_win),
                    found,
                )
            };
            let shards = (0..shards).into_par_iter().with_max_len(1);
            let parts: Vec<(Tally, C)> = shards.map(run).collect();
            if parts.iter().any(|(part, _)| part.solutions > 0) {
                winning.push(subset.clone());
            }
            for (part, found) in parts {
                tally.work += part.work;
                tally.stopped |= part.stopped;
                tally.layouts += part.layouts;
                tally.solutions += part.solutions;
                collector.absorb(found);
            }
            if tally.stopped {
                break;
            }
            one_hunt.get_or_insert(tally.work - self.setup_work);
        }
        tracker.work += tally.work;
        (tally, winning)
    }
}

impl<A: Collector, B: Collector> Collector for (A, B) {
    fn branch(&self, shards: usize) -> Self {
        (self.0.branch(shards), self.1.branch(shards))
    }

    fn take(&mut self, win: &Win, tracker: &mut BudgetTracker) -> bool {
        self.0.take(win, tracker) & self.1.take(win, tracker)
    }

    fn absorb(&mut self, later: Self) {
        self.0.absorb(later.0);
        self.1.absorb(later.1);
    }
}
