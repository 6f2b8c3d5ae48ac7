//! The quickest solutions that a search of layouts has found so far.

use serde::{Deserialize, Serialize};

use super::context::Win;
use super::search::Collector;
use crate::level::Layout;
use crate::rules::Board;
use crate::solver::position::layout_of;
use crate::solver::tracker::BudgetTracker;

const MAX_EXAMPLES: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    pub layout: Layout,
    pub seconds: usize,
}

pub struct BestSolutions<'a> {
    board: &'a Board,
    placed: &'a Layout,
    /// The quickest solutions, and of equally quick ones the first found, in that order.
    kept: Vec<Solution>,
    /// Solutions that take this many seconds or more are not wanted.
    too_slow: usize,
    pub slowest: Option<usize>,
}

impl<'a> BestSolutions<'a> {
    pub fn new(board: &'a Board, placed: &'a Layout) -> Self {
        Self {
            board,
            placed,
            kept: Vec::new(),
            too_slow: usize::MAX,
            slowest: None,
        }
    }

    fn keep(&mut self, solution: Solution) {
        let place = self
            .kept
            .partition_point(|kept| kept.seconds <= solution.seconds);
        self.kept.insert(place, solution);
        self.kept.truncate(MAX_EXAMPLES);
        if let Some(last) = self.kept.get(MAX_EXAMPLES - 1) {
            self.too_slow = self.too_slow.min(last.seconds);
        }
    }

    pub fn into_sorted(mut self) -> Vec<Solution> {
        let rank = |solution: &Solution| (solution.seconds, solution.layout.len());
        self.kept
            .sort_by(|a, b| (rank(a), &a.layout).cmp(&(rank(b), &b.layout)));
        self.kept
    }
}

impl Collector for BestSolutions<'_> {
    fn branch(&self, _: usize) -> Self {
        Self {
            too_slow: self.too_slow,
            ..Self::new(self.board, self.placed)
        }
    }

    fn take(&mut self, win: &Win, tracker: &mut BudgetTracker) -> bool {
        let seconds = win.seconds;
        self.slowest = self.slowest.max(Some(seconds));
        if seconds < self.too_slow {
            win.idle
                .for_each_layout(win.pieces, &mut tracker.work, &mut |pieces| {
                    let mut layout = layout_of(self.board, pieces);
                    layout.extend(self.placed);
                    self.keep(Solution { layout, seconds });
                    seconds < self.too_slow
                });
        }
        true
    }

    fn absorb(&mut self, later: Self) {
        self.slowest = self.slowest.max(later.slowest);
        for solution in later.kept {
            self.keep(solution);
        }
    }
}
