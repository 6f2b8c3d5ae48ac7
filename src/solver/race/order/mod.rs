//! The fewest moves that finish a race on a board with no currents, gaps or gates.
//!
//! Every race eats the fish that the hunt eats, so this is a search for their best order. An order
//! is timed as if the shark ate nothing on its way. That loses nothing: a meal taken early only
//! makes it larger sooner, so the same moves still finish the race.

mod beam;
mod distance_search;
mod distance_table;

use rayon::prelude::*;

pub use self::distance_search::DistanceSearch;
pub use self::distance_table::{DistanceTable, MAX_FISH};
use super::finish::Finish;
use crate::rules::{Cell, Dir, Outcome, Race, Sea, Shark};
use crate::solver::{Budget, Control};

/// A race with too many fish for one course is improved in stretches of this many meals,
const STRETCH: usize = 40;
/// with this much work for each,
const STRETCH_WORK: u64 = 4_000_000;
/// and this many at a time, whatever the number of cores.
const STRETCHES_AT_ONCE: usize = 8;

pub fn best_finish(hunt: &Outcome, budget: Budget, control: &Control) -> Finish {
    let (from, mut legs) = (hunt.start(), legs_of(hunt));
    // A meal with every move cannot be beaten.
    let (proven, work) = if legs.len() == hunt.seconds() {
        (true, 0)
    } else if legs.len() <= MAX_FISH {
        let found = reorder(from, &mut legs, false, budget, control);
        (found.proven, found.work)
    } else {
        (
            false,
            reorder_in_stretches(from, &mut legs, budget, control),
        )
    };

    let moves: Vec<Dir> = legs.iter().flat_map(|leg| &leg.route).copied().collect();
    let race = Race::resumed(from.clone(), &moves);
    Finish {
        proven: proven || race.moves().len() == legs.len(),
        race,
        work,
    }
}

/// The swim to one meal.
struct PlannedMeal {
    /// As it sets out. Its size depends on the number of meals before, not on which.
    shark: Shark,
    fish: Cell,
    route: Vec<Dir>,
}

fn legs_of(hunt: &Outcome) -> Vec<PlannedMeal> {
    let mut shark = hunt.start().shark();
    let mut legs = Vec::new();
    for (index, meal) in hunt.meals().iter().enumerate() {
        legs.push(PlannedMeal {
            shark,
            fish: meal.cell,
            route: hunt.route(index).to_vec(),
        });
        shark.cell = meal.cell;
        shark.eat();
    }
    legs
}

/// Puts `legs` in the best order that can be found. With `keeps_finish`, they end where they did.
fn reorder(
    sea: &Sea,
    legs: &mut [PlannedMeal],
    keeps_finish: bool,
    budget: Budget,
    control: &Control,
) -> beam::Found {
    let (fish, sharks): (Vec<Cell>, Vec<Shark>) =
        legs.iter().map(|leg| (leg.fish, leg.shark)).unzip();
    let (mut from, mut search) = (sharks[0].cell, DistanceSearch::new(sea.board()));
    let table = DistanceTable::new(
        sea.board(),
        &mut search,
        &fish,
        &sharks,
        keeps_finish,
        control,
    );
    let Some(table) = table else {
        return beam::Found::default();
    };
    let to_beat = legs.iter().map(|leg| leg.route.len() as u32).sum();

    let mut found = beam::best_order(&table, to_beat, budget, control);
    for (leg, &index) in legs.iter_mut().zip(found.order.iter().flatten()) {
        (leg.shark.cell, leg.fish) = (from, fish[index]);
        leg.route = search.route(leg.shark, leg.fish);
        from = leg.fish;
    }
    found.work += search.work;
    found
}

/// Goes over the race twice, the second time across the joins of the first. Returns the work.
fn reorder_in_stretches(
    sea: &Sea,
    legs: &mut [PlannedMeal],
    budget: Budget,
    control: &Control,
) -> u64 {
    let each = Budget {
        work: STRETCH_WORK,
        memory: budget.memory / STRETCHES_AT_ONCE,
    };
    let (mut work, mut done, meals) = (0, 0, legs.len() as u64);
    for offset in [0, STRETCH / 2] {
        let finish = legs.last().map(|leg| leg.fish);
        for batch in legs[offset..].chunks_mut(STRETCH * STRETCHES_AT_ONCE) {
            if work >= budget.work || control.is_cancelled() {
                return work;
            }
            let improve = |stretch: &mut [PlannedMeal]| {
                let has_sequel = stretch.last().map(|leg| leg.fish) != finish;
                reorder(sea, stretch, has_sequel, each, &control.part()).work
            };
            work += batch.par_chunks_mut(STRETCH).map(improve).sum::<u64>();
            done += batch.len() as u64;
            control.advance(work, budget.work);
            control.advance(done, 2 * meals);
        }
    }
    work
}
