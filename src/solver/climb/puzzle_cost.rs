//! How far a puzzle is from having one solution, which needs every piece, is deep and takes no
//! counting.

use std::cmp::Ordering;

use super::{CellMap, Objective};
use crate::level::{Draft, Layout, Puzzle};
use crate::rules::{Board, Goal, Sea};
use crate::solver::design::resists_tinkering;
use crate::solver::position::layout_of;
use crate::solver::puzzle::{Collector, LayoutSearch, Win, find_close_calls};
use crate::solver::tracker::BudgetTracker;

/// Depth is worth asking about only when the solutions are this few.
const FEW: u64 = 8;
const MAX_SAMPLES: usize = 8;

/// The objective of one solution, which needs every piece, is deep and takes no counting. The puzzle
/// must be valid.
pub struct TightPuzzle;

#[derive(Debug)]
pub struct PuzzleCost {
    /// How far the unaided hunt is from winning, or 0 if the puzzle has a solution.
    miss: usize,
    /// The solutions, counted four times over for each piece to spare or if the puzzle is shallow,
    /// and otherwise twice if it takes counting.
    slack: u64,
    pub solutions: u64,
    /// A few solutions, without any piece that changes nothing.
    pub samples: Vec<Layout>,
}

impl PuzzleCost {
    /// Counts the solutions twice over for each of some further `faults`.
    pub fn with_faults(mut self, faults: usize) -> Self {
        self.slack = self.slack.saturating_mul(1 << faults.min(8));
        self
    }

    fn key(&self) -> (usize, u64) {
        (self.miss, self.slack)
    }
}

impl Ord for PuzzleCost {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key().cmp(&other.key())
    }
}

impl PartialOrd for PuzzleCost {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for PuzzleCost {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for PuzzleCost {}

impl Objective for TightPuzzle {
    type Cost = PuzzleCost;

    fn cost(
        &self,
        draft: &Draft,
        to_match: Option<&PuzzleCost>,
        tracker: &mut BudgetTracker,
    ) -> Option<PuzzleCost> {
        let start = draft.sea()?;
        let puzzle = draft.challenge.puzzle()?;
        let solved = to_match.filter(|other| other.solutions > 0);
        let search =
            LayoutSearch::new(&start, puzzle).up_to(solved.map_or(u64::MAX, |other| other.slack));
        let mut samples = Samples {
            board: start.board(),
            layouts: Vec::new(),
            fewest_pieces: None,
        };
        let tally = search.run(&mut samples, tracker);
        let mut cost = PuzzleCost {
            miss: 0,
            slack: 0,
            solutions: tally.solutions,
            samples: samples.layouts,
        };
        match samples.fewest_pieces {
            _ if tally.stopped => return None,
            None => cost.miss = miss(&start, puzzle, tracker)?,
            Some(fewest) => {
                // One piece is always found by trying it everywhere.
                let can_be_deep = puzzle.pieces.len() > 1;
                let is_shallow = can_be_deep
                    && (tally.solutions > FEW
                        || fewest < 2
                        || !resists_tinkering(&start, puzzle, &search.free, tracker)?);
                let is_counting = is_shallow
                    || tally.solutions > FEW
                    || !find_close_calls(&start, puzzle, cost.samples.first()?, tracker)?
                        .is_empty();
                let faults = usize::from(is_shallow) + usize::from(is_counting);
                let doublings = 2 * (puzzle.pieces.len() - fewest) + faults;
                cost.slack = tally.solutions.saturating_mul(1 << doublings);
            }
        }
        Some(cost)
    }

    fn is_flawless(&self, cost: &PuzzleCost) -> bool {
        cost.key() == (0, 1)
    }

    /// A change is promising if a known solution survives it. Most leave no solution at all, and it
    /// takes a whole search to prove that.
    fn is_promising(
        &self,
        draft: &Draft,
        cost: &PuzzleCost,
        moved: CellMap,
        tracker: &mut BudgetTracker,
    ) -> bool {
        let follow = |layout: &Layout| {
            layout
                .iter()
                .map(|(&cell, &piece)| (moved(cell), piece))
                .collect()
        };
        let mut samples = cost.samples.iter().map(follow);
        cost.solutions == 0
            || samples.any(|layout| is_solved_by(draft, &layout, tracker) == Some(true))
    }
}

/// Whether `layout` wins the puzzle of `draft`. Returns `None` if the hunt had to be stopped.
pub fn is_solved_by(draft: &Draft, layout: &Layout, tracker: &mut BudgetTracker) -> Option<bool> {
    let (Some(start), Some(puzzle)) = (draft.sea(), draft.challenge.puzzle()) else {
        return Some(false);
    };
    Some(
        puzzle.allows(&start, layout)
            && puzzle.is_won_by(&tracker.hunt(&start.with_pieces(layout.clone()))?),
    )
}

/// How far the unaided hunt is from winning, which is at least 1 if it does not win.
fn miss(start: &Sea, puzzle: &Puzzle, tracker: &mut BudgetTracker) -> Option<usize> {
    let hunt = tracker.hunt(start)?;
    let short_by = |goal: &Goal| match *goal {
        Goal::EatAll => hunt.end().fish_left(),
        Goal::Within(limit) => hunt.seconds().saturating_sub(limit).div_ceil(4),
        _ => usize::from(!goal.settle(&hunt).holds),
    };
    Some(puzzle.goals.iter().map(short_by).sum())
}

/// A few wins of a search, from its largest subsets. The first win is from its smallest.
struct Samples<'a> {
    board: &'a Board,
    layouts: Vec<Layout>,
    fewest_pieces: Option<usize>,
}

impl Collector for Samples<'_> {
    fn branch(&self, _: usize) -> Self {
        Self {
            board: self.board,
            layouts: Vec::new(),
            fewest_pieces: None,
        }
    }

    fn take(&mut self, win: &Win, tracker: &mut BudgetTracker) -> bool {
        self.fewest_pieces.get_or_insert(win.pieces.len());
        if self.layouts.len() < MAX_SAMPLES {
            tracker.work += 100;
            self.layouts.push(layout_of(self.board, win.pieces));
        }
        true
    }

    fn absorb(&mut self, later: Self) {
        self.fewest_pieces = self.fewest_pieces.or(later.fewest_pieces);
        self.layouts.splice(0..0, later.layouts);
        self.layouts.truncate(MAX_SAMPLES);
    }
}
