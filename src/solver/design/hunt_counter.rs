//! Counting the different hunts that some layouts make.

use rustc_hash::FxHashSet;

use crate::solver::position::PlacedPiece;
use crate::solver::puzzle::{Collector, HuntId, LayoutTester, Win};
use crate::solver::tracker::BudgetTracker;

/// As a collector, it stops its search once there are more than `most`.
#[derive(Clone)]
pub struct HuntCounter<'a> {
    tester: &'a LayoutTester<'a>,
    seen: FxHashSet<HuntId>,
    most: u64,
}

impl<'a> HuntCounter<'a> {
    pub fn new(tester: &'a LayoutTester, most: u64) -> Self {
        let seen = FxHashSet::default();
        Self { tester, seen, most }
    }

    /// Adds the hunt of `pieces`, and returns the count. Returns `None` if the budget ran out.
    pub fn add(&mut self, pieces: &[PlacedPiece], tracker: &mut BudgetTracker) -> Option<u64> {
        tracker.work += 100;
        self.seen.insert(self.tester.identify(pieces, tracker)?);
        Some(self.count())
    }

    pub fn count(&self) -> u64 {
        self.seen.len() as u64
    }
}

impl Collector for HuntCounter<'_> {
    /// A lone shard goes on from the hunts so far, so that it knows when to stop.
    fn branch(&self, shards: usize) -> Self {
        match shards {
            1 => self.clone(),
            _ => Self::new(self.tester, self.most),
        }
    }

    fn take(&mut self, win: &Win, tracker: &mut BudgetTracker) -> bool {
        let count = self.add(win.pieces, tracker);
        count.is_some_and(|count| count <= self.most)
    }

    fn absorb(&mut self, later: Self) {
        self.seen.extend(later.seen);
    }
}
