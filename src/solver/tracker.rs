//! One budget, spent over many searches and single hunts.

use super::{Budget, Control};
use crate::rules::{Choice, Hunt, Outcome, Sea};

/// A hunt is never stopped in its first millisecond or so, so that a short one always has a result.
pub const SHORT_HUNT_WORK: u64 = 1 << 20;
/// In [`BudgetTracker::hunt`], the work of a meal's steps covers a search of this many cells.
const SMALL_SEARCH: usize = 400;

/// Counts the work that a job has done, and says when it must stop.
pub struct BudgetTracker<'a> {
    budget: Budget,
    pub control: &'a Control,
    pub work: u64,
}

impl<'a> BudgetTracker<'a> {
    #[inline]
    pub fn new(budget: Budget, control: &'a Control) -> Self {
        Self {
            budget,
            control,
            work: 0,
        }
    }

    /// Allows this much work, and the memory of [`Budget::QUICK`].
    #[inline]
    pub fn of_work(work: u64, control: &'a Control) -> Self {
        let memory = Budget::QUICK.memory;
        Self::new(Budget { work, memory }, control)
    }

    pub fn left(&self) -> Budget {
        self.budget.less(self.work)
    }

    /// Shows the share of the budget spent as progress, since the job ends by then at the latest.
    pub fn show_progress(&self) {
        self.control.advance(self.work, self.budget.work);
    }

    /// Whether the budget has run out or the job is cancelled. It also shows progress.
    pub fn is_spent(&self) -> bool {
        self.show_progress();
        self.must_stop()
    }

    /// Whether to give up a hunt that began when the count of work was `began`.
    #[inline]
    pub fn stops_hunt(&self, began: u64) -> bool {
        self.work - began > SHORT_HUNT_WORK && self.must_stop()
    }

    /// Whether the budget has run out or the job is cancelled.
    #[inline]
    pub fn must_stop(&self) -> bool {
        self.work >= self.budget.work || self.control.is_cancelled()
    }

    /// Lets `finish` overrun the budget by an eighth, to make a result of a search that used it all.
    pub fn with_overrun<T>(&mut self, finish: impl FnOnce(&mut Self) -> T) -> T {
        let work = self.budget.work;
        self.budget.work = work.saturating_add(work / 8);
        let result = finish(self);
        self.budget.work = work;
        result
    }

    /// Runs the hunt from `start` and counts its work. Returns `None` if it had to be stopped.
    pub fn hunt(&mut self, start: &Sea) -> Option<Outcome> {
        let began = self.work;
        self.work += (500 + 20 * start.board().rows() * start.board().cols()) as u64;
        let check = |hunt: &Hunt| {
            let searched = hunt.searched().saturating_sub(SMALL_SEARCH);
            self.work += (100 * hunt.steps_to_meal() + 16 * searched) as u64;
            if self.stops_hunt(began) {
                Err(())
            } else {
                Ok(())
            }
        };
        Outcome::try_of(start, Choice::TopLeft, check).ok()
    }
}

/// The work of finding the next meal of `hunt` and swimming to it.
#[inline]
pub fn meal_work(hunt: &Hunt) -> u64 {
    (30 + 16 * hunt.searched() + 10 * hunt.steps_to_meal()) as u64
}
