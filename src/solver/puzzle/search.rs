//! A puzzle's layouts, searched a handful at a time and split into lanes.

use num_bigint::BigUint;
use rayon::prelude::*;

use super::context::{ProgressCounter, SearchContext, Shard, Tally, Win};
use super::engine::{Engine, engine_for, setup_work};
use super::goal_checker::GoalChecker;
use super::hunt_state::{Position, position_of};
use super::subset::PieceSubset;
use crate::level::{Layout, Puzzle};
use crate::rules::Sea;
use crate::solver::{Budget, Control};

/// The number of lanes follows from the layouts and not the cores, so every machine splits alike.
pub const LAYOUTS_PER_SHARD: u64 = 2048;
const MAX_SHARDS: u64 = 32;

/// Keeps what is wanted of a search's wins.
pub trait Collector: Send + Sync {
    /// An empty one, for one of `lanes` lanes that go on from what this one holds.
    fn branch(&self, shards: usize) -> Self;

    /// Adds its own work. False if it has no room for more, which stops the search.
    fn take(&mut self, win: &Win, work: &mut u64) -> bool;

    fn absorb(&mut self, later: Self);
}

/// For a search that only counts.
impl Collector for () {
    fn branch(&self, _: usize) {}

    fn take(&mut self, _: &Win, _: &mut u64) -> bool {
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
    pub free: Vec<Position>,
    pub total_layouts: BigUint,
}

impl<'a> LayoutSearch<'a> {
    pub fn new(start: &'a Sea, puzzle: &Puzzle) -> Self {
        Self::keeping(start, puzzle, &Layout::new())
    }

    /// Over the layouts that add to `placed`. Its wins leave those pieces out.
    pub fn keeping(start: &'a Sea, puzzle: &Puzzle, placed: &Layout) -> Self {
        let board = start.board();
        let mut free = puzzle.free_cells(start);
        free.retain(|cell| !placed.contains_key(cell));
        let subsets = match puzzle.allows(start, placed) {
            true => PieceSubset::all(&puzzle.unused(placed)),
            false => Vec::new(),
        };
        let counted = |subset: PieceSubset| {
            let layouts = subset.layouts(free.len());
            (subset, layouts)
        };
        let subsets = Vec::from_iter(subsets.into_iter().map(counted));
        Self {
            start,
            engine: engine_for(&start.with_pieces(placed.clone())),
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

    /// Stops as soon as it has found more than `solutions`. One lane does it all, to know when.
    pub fn up_to(mut self, solutions: u64) -> Self {
        self.enough = Some(solutions);
        self
    }

    /// Searches each handful in turn until one runs out of budget. Also returns those that can win.
    pub fn run<C: Collector>(
        &self,
        collector: &mut C,
        budget: Budget,
        control: &Control,
    ) -> (Tally, Vec<PieceSubset>) {
        let context = SearchContext {
            board: self.start.board(),
            free: &self.free,
            checker: &self.checker,
            control,
            work: ProgressCounter::new(budget.work),
            layouts: ProgressCounter::new(u64::try_from(&self.total_layouts).unwrap_or(u64::MAX)),
        };
        let (mut tally, mut winning) = (Tally::default(), Vec::new());
        tally.work = self.setup_work;
        for (subset, layouts) in &self.subsets {
            // Idle pieces are counted without being placed, so the count can fill up before the budget does.
            let layouts = u64::try_from(layouts).ok();
            let Some(layouts) = layouts.filter(|&more| more <= u64::MAX - tally.layouts) else {
                tally.stopped = true;
                break;
            };
            let most = if self.enough.is_some() { 1 } else { MAX_SHARDS };
            let shards = layouts.div_ceil(LAYOUTS_PER_SHARD).min(most) as usize;
            let run = |number| {
                let shard = Shard {
                    number,
                    count: shards,
                    work: budget.less(tally.work).work / shards as u64,
                    enough: self.enough.unwrap_or(u64::MAX) - tally.solutions,
                };
                let mut found = collector.branch(shards);
                let on_win = &mut |win: &Win, work: &mut u64| found.take(win, work);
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
        }
        (tally, winning)
    }
}

impl<A: Collector, B: Collector> Collector for (A, B) {
    fn branch(&self, shards: usize) -> Self {
        (self.0.branch(shards), self.1.branch(shards))
    }

    fn take(&mut self, win: &Win, work: &mut u64) -> bool {
        self.0.take(win, work) & self.1.take(win, work)
    }

    fn absorb(&mut self, later: Self) {
        self.0.absorb(later.0);
        self.1.absorb(later.1);
    }
}
