//! The fewest moves that finish a race on a board with no currents, gaps or gates.
//!
//! Every race eats the fish that the hunt eats, so this is a search for their best order. An order
//! is timed as if the shark ate nothing on its way. That loses nothing: a meal taken early only
//! makes it larger sooner, so the same moves still finish the race.

mod distance_search;
mod distance_table;
mod problem;

use rayon::prelude::*;

pub use self::distance_search::DistanceSearch;
pub use self::distance_table::{DistanceTable, MAX_FISH};
use self::problem::OrderProblem;
use super::beam;
use super::route::RaceRoute;
use crate::rules::{Cell, Dir, Move, Sea, Shark};
use crate::solver::Budget;
use crate::solver::tracker::BudgetTracker;

/// A race with too many fish for one table is improved in stretches of this many meals.
const STRETCH: usize = 40;
/// Each stretch may take this much work.
const STRETCH_WORK: u64 = 4_000_000;
/// This many stretches are searched at a time, whatever the number of cores.
const STRETCHES_AT_ONCE: usize = 8;

/// Improves on `hunt`, which has all its moves. Also says whether the result is proven best.
pub fn best_route(from: &Sea, hunt: RaceRoute, tracker: &mut BudgetTracker) -> (RaceRoute, bool) {
    let eats_with_every_move = |route: &RaceRoute| route.score.meals == route.score.moves;
    if eats_with_every_move(&hunt) {
        return (hunt, true);
    }
    let mut meals = meals_of(from, hunt.moves.iter().filter_map(|it| it.dir()));
    let proven = if meals.len() <= MAX_FISH {
        reorder(from, &mut meals, false, tracker)
    } else {
        reorder_in_stretches(from, &mut meals, tracker);
        false
    };

    // Fish that are eaten on the way can end the race before the planned moves do.
    let swum = meals_of(from, meals.into_iter().flat_map(|meal| meal.route));
    let mut best = hunt;
    best.moves = swum
        .into_iter()
        .flat_map(|meal| meal.route)
        .map(Move::Step)
        .collect();
    best.score.moves = best.moves.len();
    let proven = proven || eats_with_every_move(&best);
    (best, proven)
}

/// One meal of a race, and the route to it.
struct PlannedMeal {
    /// The shark as it sets out. Its size depends on the number of meals before, not on which.
    shark: Shark,
    fish: Cell,
    route: Vec<Dir>,
}

/// Splits `moves` at each meal, and drops those after the last.
fn meals_of(from: &Sea, moves: impl Iterator<Item = Dir>) -> Vec<PlannedMeal> {
    let mut sea = from.clone();
    let mut shark = sea.shark();
    let mut route = Vec::new();
    let mut meals = Vec::new();
    for dir in moves {
        route.push(dir);
        if let Some(swim) = sea.swim(dir).filter(|swim| swim.ate.is_some()) {
            meals.push(PlannedMeal {
                shark: std::mem::replace(&mut shark, sea.shark()),
                fish: swim.cell,
                route: std::mem::take(&mut route),
            });
        }
    }
    meals
}

/// Puts `meals` in the best order that can be found, and says whether that is proven best.
/// With `keeps_last`, the last meal stays last.
fn reorder(
    sea: &Sea,
    meals: &mut [PlannedMeal],
    keeps_last: bool,
    tracker: &mut BudgetTracker,
) -> bool {
    let (fish, sharks): (Vec<Cell>, Vec<Shark>) =
        meals.iter().map(|meal| (meal.fish, meal.shark)).unzip();
    let mut search = DistanceSearch::new(sea.board());
    let table = DistanceTable::new(&mut search, &fish, &sharks, keeps_last, tracker.control);
    let Some(table) = table else {
        return false;
    };
    let mut problem = OrderProblem {
        table,
        to_beat: meals.iter().map(|meal| meal.route.len() as u32).sum(),
        order: None,
    };
    let proven = beam::search(&mut problem, tracker);

    let mut from = sharks[0].cell;
    for (meal, &index) in meals.iter_mut().zip(problem.order.iter().flatten()) {
        meal.shark.cell = from;
        meal.fish = fish[index];
        meal.route = search.route(meal.shark, meal.fish);
        from = meal.fish;
    }
    tracker.work += search.work;
    proven
}

/// Goes over the race twice, the second time across the joins of the first.
fn reorder_in_stretches(sea: &Sea, meals: &mut [PlannedMeal], tracker: &mut BudgetTracker) {
    let each = Budget {
        work: STRETCH_WORK,
        memory: tracker.left().memory / STRETCHES_AT_ONCE,
    };
    let control = tracker.control;
    let total = 2 * meals.len() as u64;
    let mut done = 0;
    for offset in [0, STRETCH / 2] {
        let last_fish = meals.last().map(|meal| meal.fish);
        for batch in meals[offset..].chunks_mut(STRETCH * STRETCHES_AT_ONCE) {
            if tracker.is_spent() {
                return;
            }
            let improve = |stretch: &mut [PlannedMeal]| {
                let is_followed = stretch.last().map(|meal| meal.fish) != last_fish;
                let part = control.part();
                let tracker = &mut BudgetTracker::new(each, &part);
                reorder(sea, stretch, is_followed, tracker);
                tracker.work
            };
            tracker.work += batch.par_chunks_mut(STRETCH).map(improve).sum::<u64>();
            done += batch.len() as u64;
            control.advance(done, total);
        }
    }
}
