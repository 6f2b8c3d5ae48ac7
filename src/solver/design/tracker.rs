//! One budget, spent over many searches and single hunts.

use crate::solver::puzzle::{Collector, LayoutSearch, Tally};
use crate::solver::{Budget, Control};

pub struct BudgetTracker<'a> {
    budget: Budget,
    pub control: &'a Control,
    pub work: u64,
}

impl<'a> BudgetTracker<'a> {
    pub fn new(budget: Budget, control: &'a Control) -> Self {
        Self {
            budget,
            control,
            work: 0,
        }
    }

    /// With this much work, and the usual memory.
    pub fn of_work(work: u64, control: &'a Control) -> Self {
        Self::new(
            Budget {
                work,
                ..Budget::QUICK
            },
            control,
        )
    }

    pub fn left(&self) -> Budget {
        self.budget.less(self.work)
    }

    /// Also shows the share spent as progress, since the job ends by then at the latest.
    pub fn is_spent(&self) -> bool {
        self.control.advance(self.work, self.budget.work);
        self.work >= self.budget.work || self.control.is_cancelled()
    }

    /// Runs `search` on what is left, as one of many.
    pub fn run(&mut self, search: &LayoutSearch, found: &mut impl Collector) -> Tally {
        self.run_showing(search, found, &self.control.part())
    }

    pub fn run_showing(
        &mut self,
        search: &LayoutSearch,
        found: &mut impl Collector,
        progress: &Control,
    ) -> Tally {
        let (tally, _) = search.run(found, self.left(), progress);
        self.work += tally.work;
        tally
    }
}
