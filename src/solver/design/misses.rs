//! Which goals the layouts of a puzzle break, and which layout comes nearest to winning.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::level::Layout;
use crate::rules::{Board, Goal};
use crate::solver::position::{PlacedPiece, layout_of};
use crate::solver::puzzle::{Collector, GoalSet, HuntSummary, LayoutTester, Win};
use crate::solver::tracker::BudgetTracker;

const MAX_CONFLICTS: usize = 4;
const ENTRY_BYTES: usize = 40;

/// The layout that breaks fewest goals, and those by the least: in fish, sizes and seconds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Miss {
    pub layout: Layout,
    pub broken: Vec<usize>,
}

/// Collects the broken goals of each layout, from a search [without
/// goals](crate::solver::puzzle::LayoutSearch::without_goals).
pub struct Misses<'a> {
    goals: &'a [Goal],
    tester: &'a LayoutTester<'a>,
    /// How many layouts break exactly these goals.
    layouts: BTreeMap<GoalSet, u64>,
    nearest: Option<(Distance, Vec<PlacedPiece>, GoalSet)>,
    memory: usize,
}

/// Misses are ranked by the number of goals broken, then by how much, then by the pieces used.
type Distance = (u32, usize, usize);

fn each_goal(goals: GoalSet) -> impl Iterator<Item = usize> {
    (0..GoalSet::BITS as usize).filter(move |index| goals >> index & 1 == 1)
}

/// How far `hunt` is from meeting a goal that it breaks.
fn shortfall(goal: &Goal, hunt: &HuntSummary) -> usize {
    match *goal {
        Goal::EatAll => hunt.fish_left,
        Goal::ReachSize(size) => (size - hunt.size) as usize,
        Goal::Within(limit) => hunt.seconds - limit,
        Goal::Spare(_) | Goal::LastMeal(_) | Goal::EatInOrder(_) => 1,
        Goal::Visit(_) | Goal::Avoid(_) => 1,
    }
}

impl<'a> Misses<'a> {
    pub fn new(goals: &'a [Goal], tester: &'a LayoutTester, memory: usize) -> Self {
        Self {
            goals,
            tester,

            layouts: BTreeMap::new(),
            nearest: None,
            memory,
        }
    }

    pub fn layouts(&self) -> u64 {
        self.layouts.values().sum()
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

    pub fn nearest(&self, board: &Board) -> Option<Miss> {
        let (_, pieces, broken) = self.nearest.as_ref()?;
        Some(Miss {
            layout: layout_of(board, pieces),
            broken: each_goal(*broken).collect(),
        })
    }

    /// Finds the smallest sets of goals of which every layout breaks one, leaving out the goals
    /// that no layout meets. Returns `None` if the budget ran out.
    pub fn conflicts(&self, tracker: &mut BudgetTracker) -> Option<Vec<Vec<usize>>> {
        let possible = self.layouts.keys().fold(0, |all, broken| all | !broken);
        let mut broken: Vec<_> = self
            .layouts
            .keys()
            .map(|broken| broken & possible)
            .collect();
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
        Self::new(self.goals, self.tester, left / shards)
    }

    fn take(&mut self, win: &Win, tracker: &mut BudgetTracker) -> bool {
        let Some(hunt) = self.tester.run(win.pieces, tracker) else {
            return false;
        };
        tracker.work += 50;
        let broken = hunt.broken;
        *self.layouts.entry(broken).or_default() += win.layouts;
        let shortfall = each_goal(broken).map(|goal| shortfall(&self.goals[goal], &hunt));
        let distance = (broken.count_ones(), shortfall.sum(), win.pieces.len());
        if self
            .nearest
            .as_ref()
            .is_none_or(|&(nearest, ..)| distance < nearest)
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
