//! What the solver makes of a whole level.

use serde::{Deserialize, Serialize};

use super::race::solve_with_whole_hunt;
use super::{Budget, Control, PuzzleReport, RaceReport, solve_puzzle};
use crate::level::{Challenge, Layout, Level};
use crate::rules::Score;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Watch,
    Puzzle(PuzzleReport),
    Race(RaceReport),
}

/// Solves the challenge of `level`. A race is scored against its unaided hunt, so that one hunt is
/// run to its end even if it takes more than the budget.
pub fn solve(level: &Level, budget: Budget, control: &Control) -> Verdict {
    let start = level.start();
    match &level.challenge {
        Challenge::Watch => {
            control.finish();
            Verdict::Watch
        }
        Challenge::Puzzle(puzzle) => {
            Verdict::Puzzle(solve_puzzle(start, puzzle, &Layout::new(), budget, control))
        }
        Challenge::Race => Verdict::Race(solve_with_whole_hunt(start, budget, control)),
    }
}

impl Verdict {
    /// The time that makes a puzzle perfect. A search that stopped early proves none.
    pub fn proven_seconds(&self) -> Option<usize> {
        match self {
            Verdict::Puzzle(report) => report.best.filter(|_| report.complete),
            Verdict::Watch | Verdict::Race(_) => None,
        }
    }

    /// The score that makes a race perfect. A search that stopped early proves none.
    pub fn proven_score(&self) -> Option<Score> {
        match self {
            Verdict::Race(report) => report.complete.then_some(report.best),
            Verdict::Watch | Verdict::Puzzle(_) => None,
        }
    }

    /// Whether the level passes `check`. Only a puzzle or a duel can fail.
    pub fn ok(&self) -> bool {
        match self {
            Verdict::Watch => true,
            Verdict::Race(report) => report.ok(),
            Verdict::Puzzle(report) => report.ok(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Draft;
    use crate::rules::testing::sea;
    use crate::solver::testing::work;

    #[test]
    fn a_search_that_stops_early_proves_no_best_time() {
        let race = Level::new(Draft {
            challenge: Challenge::Race,
            ..Draft::of_sea(&sea(&["1..S.1....1"]))
        });
        let verdict = |budget| solve(race.as_ref().unwrap(), budget, &Control::default());
        let best = Score::alone(3, 13);
        assert_eq!(verdict(Budget::QUICK).proven_score(), Some(best));
        assert_eq!(verdict(work(0)).proven_score(), None);
        assert!(verdict(work(0)).ok());
    }
}
