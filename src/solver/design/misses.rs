//! Which goals the layouts of a puzzle break, and which layout comes nearest to winning.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::tracker::BudgetTracker;
use crate::level::Layout;
use crate::rules::{Goal, Sea};
use crate::solver::puzzle::{
    Collector, GoalSet, HuntSummary, LayoutTester, Placement, Win, layout_of,
};

const MAX_CONFLICTS: usize = 4;
const ENTRY_BYTES: usize = 40;

/// The layout that breaks fewest goals, and those by the least: in fish, sizes and seconds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Miss {
    pub layout: Layout,
    pub broken: Vec<usize>,
}

/// Collects from a search [without goals](crate::solver::puzzle::Search::without_goals).
pub struct Misses<'a> {
    start: &'a Sea,
    goals: &'a [Goal],
    tester: &'a LayoutTester,
    summary: HuntSummary,
    /// How many layouts break exactly these goals.
    layouts: BTreeMap<GoalSet, u64>,
    nearest: Option<(Distance, Vec<Placement>, GoalSet)>,
    memory: usize,
}

/// The goals broken, by how much, and the pieces used.
type Distance = (u32, usize, usize);

fn each_goal(goals: GoalSet) -> impl Iterator<Item = usize> {
    (0..GoalSet::BITS as usize).filter(move |index| goals >> index & 1 == 1)
}

impl<'a> Misses<'a> {
    pub fn new(start: &'a Sea, goals: &'a [Goal], tester: &'a LayoutTester, memory: usize) -> Self {
        Self {
            start,
            goals,
            tester,
            summary: HuntSummary::default(),
            layouts: BTreeMap::new(),
            nearest: None,
            memory,
        }
    }

    /// How far the hunt in `trail` is from meeting a goal that it breaks.
    fn shortfall(&self, goal: &Goal, pieces: &[Placement]) -> usize {
        match *goal {
            Goal::EatAll => {
                let bait = pieces.iter().filter_map(|(_, piece)| piece.tile().fish());
                self.start.fish_left() + bait.count() - self.summary.legs.len()
            }
            Goal::ReachSize(size) => (size - self.summary.size) as usize,
            Goal::Within(limit) => self.summary.seconds - limit,
            Goal::Spare(_) | Goal::LastMeal(_) | Goal::EatInOrder(_) => 1,
            Goal::Visit(_) | Goal::Avoid(_) => 1,
        }
    }

    pub fn meeting(&self) -> Vec<u64> {
        let meeting = |goal| {
            let sets = self
                .layouts
                .iter()
                .filter(|&(broken, _)| broken >> goal & 1 == 0);
            sets.map(|(_, layouts)| layouts).sum()
        };
        (0..self.goals.len()).map(meeting).collect()
    }

    pub fn nearest(&self) -> Option<Miss> {
        let (_, pieces, broken) = self.nearest.as_ref()?;
        Some(Miss {
            layout: layout_of(self.start.board(), pieces),
            broken: each_goal(*broken).collect(),
        })
    }

    /// The smallest sets of goals of which every layout breaks one, leaving out the goals that none
    /// meets. `None` if the budget ran out.
    pub fn conflicts(&self, tracker: &mut BudgetTracker) -> Option<Vec<Vec<usize>>> {
        let possible = self.layouts.keys().fold(0, |all, broken| all | !broken);
        let mut broken = Vec::from_iter(self.layouts.keys().map(|broken| broken & possible));
        broken.sort_by_key(|broken| broken.count_ones());
        let mut found = BTreeSet::new();
        for size in 2..=self.goals.len() {
            if found.is_empty() {
                extend(0, size, &broken, &mut found, tracker)?;
            }
        }
        Some(
            found
                .into_iter()
                .map(|goals| each_goal(goals).collect())
                .collect(),
        )
    }
}

/// Finds the conflicts that add `more` goals to `goals`. Where a layout meets all of those so far,
/// a conflict must have one that it breaks.
fn extend(
    goals: GoalSet,
    more: usize,
    broken: &[GoalSet],
    found: &mut BTreeSet<GoalSet>,
    tracker: &mut BudgetTracker,
) -> Option<()> {
    let meets_all = broken.iter().position(|broken| broken & goals == 0);
    tracker.work += 50 + meets_all.unwrap_or(broken.len()) as u64;
    match meets_all {
        _ if tracker.is_spent() => return None,
        None => drop(found.insert(goals)),
        Some(_) if more == 0 => {}
        Some(index) => {
            for goal in each_goal(broken[index]) {
                if found.len() < MAX_CONFLICTS {
                    extend(
                        goals | 1 << goal,
                        more - 1,
                        &broken[index..],
                        found,
                        tracker,
                    )?;
                }
            }
        }
    }
    Some(())
}

impl Collector for Misses<'_> {
    fn branch(&self, shards: usize) -> Self {
        let left = self.memory.saturating_sub(self.layouts.len() * ENTRY_BYTES);
        Self::new(self.start, self.goals, self.tester, left / shards)
    }

    fn take(&mut self, win: &Win, work: &mut u64) -> bool {
        self.tester.run(win.pieces, &mut self.summary, work);
        *work += 50;
        let broken = self.summary.broken;
        *self.layouts.entry(broken).or_default() += win.layouts;
        let shortfall = each_goal(broken).map(|goal| self.shortfall(&self.goals[goal], win.pieces));
        let distance = (broken.count_ones(), shortfall.sum(), win.pieces.len());
        if self
            .nearest
            .as_ref()
            .is_none_or(|nearest| distance < nearest.0)
        {
            self.nearest = Some((distance, win.pieces.to_vec(), broken));
        }
        self.layouts.len() * ENTRY_BYTES <= self.memory
    }

    fn absorb(&mut self, later: Self) {
        for (broken, layouts) in later.layouts {
            *self.layouts.entry(broken).or_default() += layouts;
        }
        self.nearest = self.nearest.take().into_iter().chain(later.nearest).min();
    }
}
