//! The best finish to a race: the most meals, or in a duel the greatest lead, in the fewest moves.

mod beam;
mod duel;
mod order;
mod passages;
mod route;

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use self::route::{KEPT_MOVES, RaceRoute};
use super::tracker::BudgetTracker;
use super::{Budget, Control};
use crate::rules::{Cell, Move, Race, Score, Sea};

/// Meals and moves are counted from the sea that was searched, and not from the start of the race.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RaceReport {
    /// The score of the unaided hunt, as far as it was run.
    pub hunt: Score,
    /// Whether the unaided hunt was run to its end. If not, nothing else was tried.
    pub hunt_complete: bool,
    /// The best score that is known.
    pub best: Score,
    /// The moves that score `best`. They are all here if `best` is proven or beats the hunt.
    /// Otherwise they are the hunt's own, and a very long hunt has only its first meals here.
    pub route: Vec<Move>,
    /// Whether `best` is proven.
    pub complete: bool,
}

impl RaceReport {
    /// Whether a race from its start is known to be winnable. Only a duel may not be: any other
    /// race is won by equalling a hunt that cannot be beaten.
    pub fn ok(&self) -> bool {
        !self.best.is_duel() || self.best.wins_against(self.hunt)
    }

    /// The first fish that the shark eats on the route, if it eats any.
    pub fn first_meal(&self, from: &Sea) -> Option<Cell> {
        let mut race = Race::new(from.clone());
        let mut swims = self.route.iter().filter_map(|&it| race.steer(it)?.shark);
        swims.find(|swim| swim.ate.is_some()).map(|swim| swim.cell)
    }

    /// The first move of the route, unless the race is over. In a duel it may be to wait.
    pub fn first_move(&self) -> Option<Move> {
        self.route.first().copied()
    }
}

/// Searches for the best finish from `from`, which may be in the middle of a race.
pub fn solve_race(from: &Sea, budget: Budget, control: &Control) -> RaceReport {
    let report = search(from, &mut BudgetTracker::new(budget, control));
    control.finish();
    report
}

/// Does what [`solve_race`] does, but only a cancel can stop the unaided hunt.
pub(super) fn solve_with_whole_hunt(from: &Sea, budget: Budget, control: &Control) -> RaceReport {
    let unlimited = &mut BudgetTracker::of_work(u64::MAX, control);
    let hunt = unaided_hunt(from, unlimited);
    let tracker = &mut BudgetTracker::new(budget, control);
    tracker.work = unlimited.work;
    let report = improve_on(hunt, from, tracker);
    control.finish();
    report
}

/// Does what [`solve_race`] does, as one part of a larger job.
pub(super) fn search(from: &Sea, tracker: &mut BudgetTracker) -> RaceReport {
    improve_on(unaided_hunt(from, tracker), from, tracker)
}

fn unaided_hunt(from: &Sea, tracker: &mut BudgetTracker) -> RaceRoute {
    // Only passages can make a hunt many times longer than its board is large.
    let can_run_long = from.board().has_passages();
    let kept = if can_run_long { KEPT_MOVES } else { usize::MAX };
    RaceRoute::of_hunt(from, kept, tracker)
}

fn improve_on(hunt: RaceRoute, from: &Sea, tracker: &mut BudgetTracker) -> RaceReport {
    let hunt_score = hunt.score;
    let hunt_complete = hunt.is_finished;
    let (best, complete) = if !hunt_complete {
        (hunt, false)
    } else if let Some(sister) = from.sister() {
        duel::best_route(from, sister.cell, hunt, tracker)
    } else if hunt_score.meals == 0 {
        (hunt, true)
    } else if from.board().has_passages() {
        passages::best_route(from, hunt, tracker)
    } else {
        order::best_route(from, hunt, tracker)
    };
    RaceReport {
        hunt: hunt_score,
        hunt_complete,
        best: best.score,
        route: best.moves,
        complete,
    }
}
