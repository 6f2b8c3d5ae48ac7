//! One climb, towards whatever its judge wants.

use crate::level::Draft;
use crate::rules::Cell;
use crate::solver::tracker::BudgetTracker;

/// Says how far a level is from what is wanted.
pub trait Objective {
    /// The less the better.
    type Cost: Ord;

    /// `None` if the level will not do, or is not known to. That may also be the answer for any
    /// level that is worse than `to_match`, which is often far quicker to see.
    fn cost(
        &self,
        draft: &Draft,
        to_match: Option<&Self::Cost>,
        tracker: &mut BudgetTracker,
    ) -> Option<Self::Cost>;

    fn is_flawless(&self, cost: &Self::Cost) -> bool;

    /// False if `draft` is unlikely to match `fault`, by a look that costs next to nothing. The
    /// cells of the level that had the fault have `moved` in it.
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

/// Of the changes that do not look promising, one in this many is judged anyway.
const UNPROMISING_ONE_IN: u64 = 8;
/// The work of making a changed copy of a level, for each cell and besides.
const COPYING: (u64, u64) = (10, 1000);

/// The best level so far.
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
        (self.cost.as_ref()).is_some_and(|cost| self.objective.is_flawless(cost))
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
            tracker.work += COPYING.0 * cells + COPYING.1;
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

    /// As [`Climb::offer`], for a board of another shape.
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
