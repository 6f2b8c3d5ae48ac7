//! One climb towards an objective.

use crate::level::Draft;
use crate::rules::Cell;
use crate::solver::tracker::BudgetTracker;

/// An objective says how far a level is from what is wanted.
pub trait Objective {
    /// A lower cost is better.
    type Cost: Ord;

    /// Returns `None` if the level will not do, or is not known to. It may also do so for any level
    /// that is worse than `to_match`, which is often far quicker to see.
    fn cost(
        &self,
        draft: &Draft,
        to_match: Option<&Self::Cost>,
        tracker: &mut BudgetTracker,
    ) -> Option<Self::Cost>;

    fn is_flawless(&self, cost: &Self::Cost) -> bool;

    /// A cheap guess at whether `draft` can match `cost`. `moved` says where the cells of the level
    /// that had that cost are in `draft`.
    fn is_promising(
        &self,
        _draft: &Draft,
        _fault: &Self::Cost,
        _moved: CellMap,
        _meter: &mut BudgetTracker,
    ) -> bool {
        true
    }
}

pub type CellMap<'a> = &'a dyn Fn(Cell) -> Cell;

/// Of the changes that do not look promising, one in this many is evaluated anyway.
const UNPROMISING_ONE_IN: u64 = 8;
/// Copying a level takes this much work, and [`COPY_WORK_PER_CELL`] more for each cell.
const COPY_WORK: u64 = 1000;
const COPY_WORK_PER_CELL: u64 = 10;

/// A climb holds the best level that it has found so far.
pub struct Climb<'a, J: Objective> {
    objective: &'a J,
    pub draft: Draft,
    pub cost: Option<J::Cost>,
}

impl<'a, J: Objective> Climb<'a, J> {
    pub fn new(objective: &'a J, draft: Draft, tracker: &mut BudgetTracker) -> Self {
        Self {
            cost: objective.cost(&draft, None, tracker),
            objective,
            draft,
        }
    }

    pub fn is_flawless(&self) -> bool {
        self.cost
            .as_ref()
            .is_some_and(|cost| self.objective.is_flawless(cost))
    }

    /// Goes on until the level is flawless or the work is spent.
    pub fn run(
        &mut self,
        tracker: &mut BudgetTracker,
        mut change: impl FnMut(&Draft) -> Option<Draft>,
    ) {
        let cells = (self.draft.board.rows() * self.draft.board.cols()) as u64;
        let mut tries = 0;
        while !self.is_flawless() && !tracker.is_spent() {
            tracker.work += COPY_WORK + COPY_WORK_PER_CELL * cells;
            let Some(changed) = change(&self.draft) else {
                continue;
            };
            tries += 1;
            if tries % UNPROMISING_ONE_IN == 0 {
                self.evaluate(changed, tracker);
            } else {
                self.offer(changed, tracker);
            }
        }
    }

    /// Takes `changed` if it looks promising and is no worse, and says whether it did.
    pub fn offer(&mut self, changed: Draft, tracker: &mut BudgetTracker) -> bool {
        self.offer_moved(changed, &|cell| cell, tracker)
    }

    /// Does what [`Climb::offer`] does, for a board of another shape.
    pub fn offer_moved(
        &mut self,
        changed: Draft,
        moved: CellMap,
        tracker: &mut BudgetTracker,
    ) -> bool {
        let is_promising = |cost| self.objective.is_promising(&changed, cost, moved, tracker);
        self.cost.as_ref().is_none_or(is_promising) && self.evaluate(changed, tracker)
    }

    fn evaluate(&mut self, changed: Draft, tracker: &mut BudgetTracker) -> bool {
        let before = self.cost.as_ref();
        let cost = self.objective.cost(&changed, before, tracker);
        let Some(cost) = cost.filter(|cost| before.is_none_or(|before| cost <= before)) else {
            return false;
        };
        (self.draft, self.cost) = (changed, Some(cost));
        true
    }
}
