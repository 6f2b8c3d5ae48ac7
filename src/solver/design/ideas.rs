//! Solutions grouped by the hunt that they produce.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::level::Layout;
use crate::rules::Board;
use crate::solver::position::{PlacedPiece, layout_of};
use crate::solver::puzzle::{Collector, HuntId, LayoutTester, Win};
use crate::solver::tracker::BudgetTracker;

const MAX_IDEAS: usize = 100;
/// A group takes about this much memory besides its pieces.
const GROUP_BYTES: usize = 200;

/// The solutions that make the hunters take the same steps and eat the same meals.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Idea {
    /// One of the idea's solutions that has fewest pieces.
    pub layout: Layout,
    pub layouts: u64,
    pub seconds: usize,
}

/// Collects a search's wins by the hunt that each makes.
pub struct Ideas<'a> {
    tester: &'a LayoutTester<'a>,
    by_hunt: FxHashMap<HuntId, IdeaGroup>,
    memory: usize,
    used: usize,
}

struct IdeaGroup {
    /// The pieces of the group's simplest solution, sorted by cell.
    pieces: Vec<PlacedPiece>,
    layouts: u64,
}

impl IdeaGroup {
    fn rank(&self) -> (usize, &[PlacedPiece]) {
        (self.pieces.len(), &self.pieces)
    }
}

impl<'a> Ideas<'a> {
    pub fn new(tester: &'a LayoutTester, memory: usize) -> Self {
        Self {
            tester,
            by_hunt: FxHashMap::default(),
            memory,
            used: 0,
        }
    }

    fn add(&mut self, hunt: HuntId, more: IdeaGroup) {
        match self.by_hunt.entry(hunt) {
            Entry::Vacant(entry) => {
                self.used += GROUP_BYTES + size_of_val(&more.pieces[..]);
                entry.insert(more);
            }
            Entry::Occupied(entry) => {
                let group = entry.into_mut();
                group.layouts += more.layouts;
                if more.rank() < group.rank() {
                    group.pieces = more.pieces;
                }
            }
        }
    }

    pub fn count(&self) -> usize {
        self.by_hunt.len()
    }

    pub fn into_quickest(self, board: &Board) -> Vec<Idea> {
        let timed = self
            .by_hunt
            .iter()
            .map(|(hunt, group)| (hunt.seconds, group.rank(), group.layouts));
        let mut timed: Vec<_> = timed.collect();
        if timed.len() > MAX_IDEAS {
            timed.select_nth_unstable(MAX_IDEAS);
            timed.truncate(MAX_IDEAS);
        }
        timed.sort();
        let idea = |(seconds, (_, pieces), layouts)| Idea {
            layout: layout_of(board, pieces),
            layouts,
            seconds,
        };
        timed.into_iter().map(idea).collect()
    }
}

impl Collector for Ideas<'_> {
    fn branch(&self, shards: usize) -> Self {
        Self::new(self.tester, self.memory.saturating_sub(self.used) / shards)
    }

    fn take(&mut self, win: &Win, tracker: &mut BudgetTracker) -> bool {
        let mut pieces = win.pieces.to_vec();
        pieces.sort();
        let Some(hunt) = self.tester.identify(&pieces, tracker) else {
            return false;
        };
        tracker.work += 250 + 5 * hunt.seconds as u64;
        let layouts = win.layouts;
        self.add(hunt, IdeaGroup { pieces, layouts });
        self.used <= self.memory
    }

    fn absorb(&mut self, later: Self) {
        for (hunt, group) in later.by_hunt {
            self.add(hunt, group);
        }
    }
}
