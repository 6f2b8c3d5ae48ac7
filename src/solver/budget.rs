//! How much a search may spend before it stops early.

use serde::{Deserialize, Serialize};

/// Limits that are counted by the search itself, and so are the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Budget {
    /// Steps of the search over all cores, weighted so that each is roughly a nanosecond.
    pub work: u64,
    /// The bytes that a search may remember. Solving a puzzle needs none: it follows one hunt at a
    /// time.
    pub memory: usize,
}

impl Budget {
    /// This budget is for someone who is waiting: the editor's verdict, and hints.
    pub const QUICK: Self = Self {
        work: 1_600_000_000,
        memory: 256 << 20,
    };

    /// This budget is for `check`, and for the best result that makes a level perfect.
    pub const FULL: Self = Self {
        work: 16_000_000_000,
        memory: 448 << 20,
    };

    /// What is left after `work` has been done.
    pub(super) fn less(self, work: u64) -> Self {
        Self {
            work: self.work.saturating_sub(work),
            ..self
        }
    }
}
