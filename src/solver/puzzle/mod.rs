//! Counts a puzzle's layouts and solutions, and finds the best.

mod arrangements;
mod best_solutions;
mod bitboard;
mod bitboard_pair;
mod bits;
mod close_calls;
mod context;
mod engine;
mod goal_checker;
mod hunt_state;
mod idle;
mod search;
mod shard;
mod subset;

#[cfg(test)]
mod tests;

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use self::best_solutions::BestSolutions;
pub use self::best_solutions::Solution;
pub(super) use self::close_calls::find_close_calls;
pub use self::close_calls::{CloseCall, close_calls};
pub(super) use self::context::{Tally, Win};
pub(super) use self::engine::{HuntId, HuntSummary, LayoutTester, setup_work};
pub(super) use self::goal_checker::GoalSet;
pub(super) use self::search::{Collector, LayoutSearch};
use super::{Budget, Control};
use crate::level::{Layout, Puzzle};
use crate::rules::{Piece, Sea};
use crate::solver::tracker::BudgetTracker;

/// What a search of a puzzle's layouts found. After an early stop, everything but `total_layouts`
/// speaks only of the layouts examined.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleReport {
    /// The layouts examined.
    pub layouts: u64,
    pub total_layouts: BigUint,
    pub solutions: u64,
    /// The fewest seconds among solutions.
    pub best: Option<usize>,
    /// The most seconds among solutions.
    pub slowest: Option<usize>,
    /// Whether every layout was examined.
    pub complete: bool,
    /// Up to 100 solutions: the quickest first, then those with fewest pieces.
    pub examples: Vec<Solution>,
    /// Whether the unaided hunt is known to meet the goals. No solution is counted before that.
    pub needs_no_pieces: bool,
    /// The pieces that no solution needs: whichever pieces win with them also win without. The list
    /// is empty unless the search is complete and found a solution.
    pub spare: Vec<Piece>,
    pub fewest_pieces: Option<usize>,
    /// What the search took, as a [`Budget`] counts it.
    pub work: u64,
}

impl PuzzleReport {
    /// Whether the puzzle is known to have a solution, and to need a piece for it.
    pub fn ok(&self) -> bool {
        self.solutions > 0 && !self.needs_no_pieces
    }
}

/// Searches the layouts of a valid puzzle that keep `placed` and add any of the other pieces.
///
/// Layouts with fewer pieces come first. There are none if the puzzle does not allow `placed`.
pub fn solve_puzzle(
    start: &Sea,
    puzzle: &Puzzle,
    placed: &Layout,
    budget: Budget,
    control: &Control,
) -> PuzzleReport {
    let tracker = &mut BudgetTracker::new(budget, control);
    if placed.is_empty() {
        return search(start, puzzle, placed, tracker);
    }
    // If this hunt is stopped, so is the search, before it has counted anything.
    let unaided = LayoutTester::new(start, &puzzle.goals, tracker).run(&[], tracker);
    PuzzleReport {
        needs_no_pieces: unaided.is_some_and(|hunt| hunt.wins()),
        ..search(start, puzzle, placed, tracker)
    }
}

/// Does what [`solve_puzzle`] does, but tries the unaided hunt only if nothing is `placed`.
pub(super) fn search(
    start: &Sea,
    puzzle: &Puzzle,
    placed: &Layout,
    tracker: &mut BudgetTracker,
) -> PuzzleReport {
    let control = tracker.control;
    let search = LayoutSearch::keeping(start, puzzle, placed);
    let mut best = BestSolutions::new(start.board(), placed);
    let (tally, winning) = search.run_with_progress(&mut best, tracker, control);
    control.finish();
    let slowest = best.slowest;
    let examples = best.into_sorted();
    let fewest_pieces = winning.first().map(|some| placed.len() + some.len());
    PuzzleReport {
        layouts: tally.layouts,
        total_layouts: search.total_layouts,
        solutions: tally.solutions,
        best: examples.first().map(|solution| solution.seconds),
        slowest,
        complete: !tally.stopped,
        examples,
        needs_no_pieces: fewest_pieces == Some(0),
        spare: if tally.stopped {
            Vec::new()
        } else {
            subset::spare(&puzzle.unused(placed), &winning)
        },
        fewest_pieces,
        work: tally.work,
    }
}
