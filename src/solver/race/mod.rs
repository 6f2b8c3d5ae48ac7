//! The best finish to a race: the most meals, in the fewest moves.

mod finish;
mod order;
mod passages;

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::{Budget, Control};
use crate::rules::{Cell, Dir, Outcome, Score, Sea};

/// Meals and moves are counted from the sea that was searched, and not from the start of the race.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RaceReport {
    pub hunt: Score,
    /// The best known.
    pub best: Score,
    /// A way to finish with `best`.
    pub route: Vec<Dir>,
    /// Whether `best` is proven.
    pub complete: bool,
}

impl RaceReport {
    /// The first fish that the route eats, unless the race is over.
    pub fn first_meal(&self, from: &Sea) -> Option<Cell> {
        let mut sea = from.clone();
        let mut ticks = self.route.iter().filter_map(|&dir| sea.swim(dir));
        ticks.find(|tick| tick.ate.is_some()).map(|tick| tick.cell)
    }
}

/// Searches for the best finish from `from`, which may be in the middle of a race.
pub fn solve_race(from: &Sea, budget: Budget, control: &Control) -> RaceReport {
    search(from, budget, control).0
}

/// [`solve_race`], and the work that it took.
pub(super) fn search(from: &Sea, budget: Budget, control: &Control) -> (RaceReport, u64) {
    let hunt = Outcome::of(from);
    let finish = match from.board().has_passages() {
        true => passages::best_finish(&hunt, budget, control),
        false => order::best_finish(&hunt, budget, control),
    };
    control.finish();
    let report = RaceReport {
        hunt: hunt.score(),
        best: finish.race.score(),
        route: finish.race.moves().to_vec(),
        complete: finish.proven,
    };
    (report, finish.work)
}
