//! The moves of a race, and its score.

use crate::rules::{Hunt, Move, Score, Sea};
use crate::solver::tracker::{BudgetTracker, meal_work};

/// Of a long hunt, only the meals that begin within this many moves are kept as moves.
pub const KEPT_MOVES: usize = 1 << 18;

pub struct RaceRoute {
    pub score: Score,
    /// The moves may end at an earlier meal than `score` does.
    pub moves: Vec<Move>,
    /// Whether `score` is that of a race that is over.
    pub is_finished: bool,
}

impl RaceRoute {
    /// Runs the hunt until it ends or is stopped, and keeps the meals that begin within `kept` moves.
    pub fn of_hunt(from: &Sea, kept: usize, tracker: &mut BudgetTracker) -> Self {
        let began = tracker.work;
        let mut hunt = Hunt::new(from.clone());
        let (mut score, mut moves) = (Score::at_start(from), Vec::new());
        while !hunt.is_over() && !tracker.stops_hunt(began) {
            tracker.work += meal_work(&hunt);
            let is_kept = moves.len() < kept;
            let steps = hunt.steps_to_meal();
            score.moves += steps;
            for tick in hunt.by_ref().take(steps) {
                score.count_meals(tick);
                if is_kept {
                    moves.push(tick.moves().shark);
                }
            }
        }
        Self {
            score,
            moves,
            is_finished: hunt.is_over(),
        }
    }

    pub fn finished(self) -> Option<Self> {
        self.is_finished.then_some(self)
    }
}
