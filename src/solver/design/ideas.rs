//! Solutions grouped by the hunt that they produce.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::level::Layout;
use crate::rules::Sea;
use crate::solver::puzzle::{
    Collector, HuntSummary, LayoutTester, Placement, Win, cell_of, dir_of, layout_of, position_of,
};

const MAX_IDEAS: usize = 100;
/// What a group costs besides its hunt and its pieces.
const GROUP_BYTES: usize = 200;

/// The solutions that make the shark take the same steps and eat the same meals.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Idea {
    /// One of those with fewest pieces.
    pub layout: Layout,
    pub layouts: u64,
    pub seconds: usize,
}

pub struct Ideas<'a> {
    start: &'a Sea,
    tester: &'a LayoutTester,
    summary: HuntSummary,
    /// A hunt is a byte a second: the way it went, and the size of what it ate.
    by_hunt: FxHashMap<Vec<u8>, IdeaGroup>,
    memory: usize,
    used: usize,
}

struct IdeaGroup {
    /// Sorted by cell.
    pieces: Vec<Placement>,
    layouts: u64,
}

impl IdeaGroup {
    fn rank(&self) -> (usize, &[Placement]) {
        (self.pieces.len(), &self.pieces)
    }
}

impl<'a> Ideas<'a> {
    pub fn new(start: &'a Sea, tester: &'a LayoutTester, memory: usize) -> Self {
        Self {
            start,
            tester,
            summary: HuntSummary::with_path(),
            by_hunt: FxHashMap::default(),
            memory,
            used: 0,
        }
    }

    fn hunt_with(&mut self, pieces: &[Placement], work: &mut u64) -> Vec<u8> {
        let board = self.start.board();
        self.tester.run(pieces, &mut self.summary, work);
        let mut at = position_of(board, self.start.shark().cell);
        let step = |&to| dir_of(board, std::mem::replace(&mut at, to), to) as u8;
        let mut hunt: Vec<u8> = self.summary.path.iter().map(step).collect();
        let mut second = 0;
        for leg in &self.summary.legs {
            let bait = pieces.iter().find(|&&(pos, _)| pos == leg.target);
            let eaten = bait.map_or(board[cell_of(board, leg.target)], |(_, bait)| bait.tile());
            second += leg.seconds;
            hunt[second - 1] |= eaten.fish().unwrap_or(0) << 2;
        }
        *work += 250 + 5 * hunt.len() as u64;
        hunt
    }

    fn add(&mut self, hunt: Vec<u8>, more: IdeaGroup) {
        match self.by_hunt.entry(hunt) {
            Entry::Vacant(entry) => {
                self.used += GROUP_BYTES + entry.key().len() + size_of_val(&more.pieces[..]);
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

    pub fn into_quickest(self) -> Vec<Idea> {
        let timed = self
            .by_hunt
            .iter()
            .map(|(hunt, group)| (hunt.len(), group.rank(), group.layouts));
        let mut timed = Vec::from_iter(timed);
        if timed.len() > MAX_IDEAS {
            timed.select_nth_unstable(MAX_IDEAS);
            timed.truncate(MAX_IDEAS);
        }
        timed.sort();
        let idea = |(seconds, (_, pieces), layouts)| Idea {
            layout: layout_of(self.start.board(), pieces),
            layouts,
            seconds,
        };
        timed.into_iter().map(idea).collect()
    }
}

impl Collector for Ideas<'_> {
    fn branch(&self, shards: usize) -> Self {
        Self::new(
            self.start,
            self.tester,
            self.memory.saturating_sub(self.used) / shards,
        )
    }

    fn take(&mut self, win: &Win, work: &mut u64) -> bool {
        let (mut pieces, layouts) = (win.pieces.to_vec(), win.layouts);
        pieces.sort();
        let hunt = self.hunt_with(&pieces, work);
        self.add(hunt, IdeaGroup { pieces, layouts });
        self.used <= self.memory
    }

    fn absorb(&mut self, later: Self) {
        for (hunt, group) in later.by_hunt {
            self.add(hunt, group);
        }
    }
}
