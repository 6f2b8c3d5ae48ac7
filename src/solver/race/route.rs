//! The moves of a race, and its score.

use crate::rules::{Dir, Hunt, Score, Sea};
use crate::solver::tracker::{BudgetTracker, meal_work};

/// Of a long hunt, only the meals that begin within this many moves are kept as moves.
pub const KEPT_MOVES: usize = 1 << 18;

#[derive(Default)]
pub struct RaceRoute {
    pub score: Score,
    /// The moves may end at an earlier meal than `score` does.
    pub moves: Vec<Dir>,
    /// Whether `score` is that of a race that is over.
    pub is_finished: bool,
}

impl RaceRoute {
    /// Runs the hunt until it ends or is stopped, and keeps the meals that begin within `kept` moves.
    pub fn of_hunt(from: &Sea, kept: usize, tracker: &mut BudgetTracker) -> Self {
        let began = tracker.work;
        let mut hunt = Hunt::new(from.clone());
        let mut route = Self::default();
        while hunt.target().is_some() && !tracker.stops_hunt(began) {
            tracker.work += meal_work(&hunt);
            if route.moves.len() < kept {
                route.moves.extend(hunt.route());
            }
            let moves = hunt.route().len();
            route.score.meals += 1;
            route.score.moves += moves;
            hunt.by_ref().take(moves).for_each(drop);
        }
        route.is_finished = hunt.target().is_none();
        route
    }

    pub fn finished(self) -> Option<Self> {
        self.is_finished.then_some(self)
    }
}
