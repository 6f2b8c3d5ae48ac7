//! Counts a puzzle's layouts and solutions, and finds the best.

mod arrangements;
mod best_solutions;
mod bitboard;
mod bits;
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
pub(super) use self::context::{Tally, Win};
pub(super) use self::engine::{HuntSummary, LayoutTester, setup_work};
pub(super) use self::goal_checker::GoalSet;
pub(super) use self::hunt_state::{
    Placement, Position, cell_of, dir_of, layout_of, placements_of, position_of,
};
pub(super) use self::search::{Collector, LayoutSearch};
use super::{Budget, Control};
use crate::level::{Layout, Puzzle};
use crate::rules::{Outcome, Piece, Sea};

/// After an early stop, everything but `total_layouts` speaks only of the layouts examined.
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
    /// Whether the unaided hunt meets the goals.
    pub needs_no_pieces: bool,
    /// The pieces that no solution needs: whichever pieces win with them also win without.
    /// Empty unless the search is complete and found a solution.
    pub spare: Vec<Piece>,
    pub fewest_pieces: Option<usize>,
}

impl PuzzleReport {
    /// Whether the puzzle is known to be one: it has a solution, and that takes a piece.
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
    search(start, puzzle, placed, budget, control).0
}

/// [`solve_puzzle`], and the work that it took.
pub(super) fn search(
    start: &Sea,
    puzzle: &Puzzle,
    placed: &Layout,
    budget: Budget,
    control: &Control,
) -> (PuzzleReport, u64) {
    let search = LayoutSearch::keeping(start, puzzle, placed);
    let mut examples = BestSolutions::new(start.board(), placed);
    let (tally, winning) = search.run(&mut examples, budget, control);
    let slowest = examples.slowest;
    let examples = examples.into_sorted();
    let report = PuzzleReport {
        layouts: tally.layouts,
        total_layouts: search.total_layouts,
        solutions: tally.solutions,
        best: examples.first().map(|solution| solution.seconds),
        slowest,
        complete: !tally.stopped,
        examples,
        needs_no_pieces: puzzle.is_won_by(&Outcome::of(start)),
        spare: match tally.stopped {
            true => Vec::new(),
            false => subset::spare(&puzzle.unused(placed), &winning),
        },
        fewest_pieces: winning.first().map(|some| placed.len() + some.len()),
    };
    control.finish();
    (report, tally.work)
}
