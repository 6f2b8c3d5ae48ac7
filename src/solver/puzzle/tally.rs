//! What a search of layouts has found so far.

use crate::level::Layout;

const MAX_EXAMPLES: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub layout: Layout,
    pub seconds: usize,
}

#[derive(Default)]
pub struct Tally {
    pub work: u64,
    pub stopped: bool,
    pub layouts: u64,
    pub solutions: u64,
    pub slowest: Option<usize>,
    /// The quickest solutions, and of equally quick ones the first found, in that order.
    pub examples: Vec<Solution>,
}

impl Tally {
    /// Whether a solution of this many seconds would be kept as an example.
    #[inline]
    pub fn wants(&self, seconds: usize) -> bool {
        let last = self.examples.get(MAX_EXAMPLES - 1);
        last.is_none_or(|last| seconds < last.seconds)
    }

    pub fn keep(&mut self, solution: Solution) {
        let place = (self.examples).partition_point(|kept| kept.seconds <= solution.seconds);
        self.examples.insert(place, solution);
        self.examples.truncate(MAX_EXAMPLES);
    }

    pub fn absorb(&mut self, later: Tally) {
        self.work += later.work;
        self.stopped |= later.stopped;
        self.layouts += later.layouts;
        self.solutions += later.solutions;
        self.slowest = self.slowest.max(later.slowest);
        for solution in later.examples {
            self.keep(solution);
        }
    }
}
