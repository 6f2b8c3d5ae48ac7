//! A puzzle's solutions listed one by one, to be tried again on an edited board.

use crate::solver::Control;
use crate::solver::position::PlacedPiece;
use crate::solver::puzzle::{Collector, LayoutSearch, Tally, Win};
use crate::solver::tracker::BudgetTracker;

/// Solutions beyond this many are only counted.
const MAX_SOLUTIONS: usize = 1 << 18;
/// A solution that uses every piece takes no more memory than this.
const SOLUTION_BYTES: usize = 256;

pub struct SolutionList {
    pub solutions: Vec<Box<[PlacedPiece]>>,
    room: usize,
}

impl SolutionList {
    /// Runs `search`. The list has every solution if the search ends and there is room for them.
    pub fn collect(
        search: LayoutSearch,
        tracker: &mut BudgetTracker,
        progress: &Control,
    ) -> (Self, Tally) {
        let mut list = Self {
            solutions: Vec::new(),
            room: MAX_SOLUTIONS.min(tracker.left().memory / SOLUTION_BYTES),
        };
        let (tally, _) = search.run_with_progress(&mut list, tracker, progress);
        let would_fit =
            (list.solutions.len() as u64 + 1..=list.room as u64).contains(&tally.solutions);
        if would_fit && !tally.stopped {
            // One shard outgrew its share of the room, so one shard must have it all.
            list.solutions.clear();
            search.up_to(tally.solutions).run(&mut list, tracker);
        }
        (list, tally)
    }
}

impl Collector for SolutionList {
    fn branch(&self, shards: usize) -> Self {
        Self {
            solutions: Vec::new(),
            room: (self.room - self.solutions.len()) / shards,
        }
    }

    fn take(&mut self, win: &Win, tracker: &mut BudgetTracker) -> bool {
        let before = self.solutions.len();
        if before < self.room {
            win.idle
                .for_each_layout(win.pieces, &mut tracker.work, &mut |pieces| {
                    self.solutions.push(pieces.into());
                    self.solutions.len() < self.room
                });
        }
        tracker.work += 60 * (self.solutions.len() - before) as u64;
        true
    }

    fn absorb(&mut self, later: Self) {
        self.solutions.extend(later.solutions);
    }
}
