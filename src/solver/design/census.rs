//! All of a puzzle's solutions at a glance, or why it has none.

use serde::{Deserialize, Serialize};

use super::heat::Heat;
use super::ideas::{Idea, Ideas};
use super::misses::{Miss, Misses};
use crate::level::Puzzle;
use crate::rules::{Grid, Piece, Sea};
use crate::solver::puzzle::{LayoutSearch, LayoutTester};
use crate::solver::tracker::BudgetTracker;
use crate::solver::{Budget, Control};

/// A summary of a puzzle's solutions, or of why it has none. After an early stop it speaks only of
/// the layouts examined, and names no conflicts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Census {
    /// The layouts examined.
    pub layouts: u64,
    pub solutions: u64,
    /// For each different piece, in the puzzle's order, in how many solutions it is on each cell.
    pub heat: Vec<(Piece, Grid<u64>)>,
    /// Up to 100 ideas: the quickest first, then those with fewest pieces.
    pub ideas: Vec<Idea>,
    pub idea_count: usize,
    /// For each goal, how many layouts meet it. The list is empty if there is a solution.
    pub meeting: Vec<u64>,
    /// A few of the smallest sets of goals that can each be met, but never together.
    pub conflicts: Vec<Vec<usize>>,
    pub nearest_miss: Option<Miss>,
    pub complete: bool,
}

pub fn census(start: &Sea, puzzle: &Puzzle, budget: Budget, control: &Control) -> Census {
    let tracker = &mut BudgetTracker::new(budget, control);
    let search = LayoutSearch::new(start, puzzle);
    let tester = LayoutTester::new(start, &puzzle.goals, tracker);
    let half = budget.memory / 2;
    let mut found = (Heat::new(half), Ideas::new(&tester, half));
    let (tally, _) = search.run_with_progress(&mut found, tracker, &control.stage(0.0..0.6));
    let (heat, ideas) = found;
    let mut census = Census {
        layouts: tally.layouts,
        solutions: tally.solutions,
        heat: heat.maps(start.board(), &puzzle.pieces, &search.free),
        idea_count: ideas.count(),
        ideas: ideas.into_quickest(start.board()),
        complete: !tally.stopped,
        ..Census::default()
    };

    // The first search gave each hunt up at its first broken goal, so it cannot say more.
    if census.complete && census.solutions == 0 {
        let mut misses = Misses::new(&puzzle.goals, &tester, budget.memory);
        let search = search.without_goals();
        let (tally, _) = search.run_with_progress(&mut misses, tracker, &control.stage(0.6..1.0));
        let conflicts = (!tally.stopped)
            .then(|| misses.conflicts(tracker))
            .flatten();
        census.layouts = misses.layouts();
        census.complete = conflicts.is_some();
        census.conflicts = conflicts.unwrap_or_default();
        census.meeting = misses.meeting();
        census.nearest_miss = misses.nearest(start.board());
    }
    control.finish();
    census
}
