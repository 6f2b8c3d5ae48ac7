//! The fewest moves that finish a race.
//!
//! Every race eats the fish that the hunt eats, so this is a search for their best order. An order
//! is timed as if the shark ate nothing on its way. That loses nothing: a meal taken early only
//! makes it larger sooner, so the same moves still finish the race.

mod beam;
mod chart;
mod course;

#[cfg(test)]
mod tests;

use rayon::prelude::*;

use self::chart::Chart;
use self::course::{Course, MAX_FISH};
use super::{Budget, Control};
use crate::rules::{Cell, Dir, Outcome, Race, Sea};

/// A race with too many fish for one course is improved in stretches of this many meals,
const STRETCH: usize = 40;
/// with this much work for each,
const STRETCH_WORK: u64 = 4_000_000;
/// and this many at a time, whatever the number of cores.
const STRETCHES_AT_ONCE: usize = 8;

/// Moves are counted from the sea that was searched, and not from the start of the race.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RaceReport {
    /// The moves that the hunt takes.
    pub hunt: usize,
    /// The fewest moves known.
    pub best: usize,
    /// A way to finish in `best` moves.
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

/// Searches for the quickest finish from `from`, which may be in the middle of a race.
pub fn solve_race(from: &Sea, budget: Budget, control: &Control) -> RaceReport {
    let hunt = Outcome::of(from);
    let mut legs = legs_of(&hunt);
    // A meal with every move cannot be beaten.
    let proven = if legs.len() == hunt.seconds() {
        true
    } else if legs.len() <= MAX_FISH {
        reorder(from, &mut legs, false, budget, control).proven
    } else {
        reorder_in_stretches(from, &mut legs, budget, control);
        false
    };

    let moves: Vec<Dir> = legs.iter().flat_map(|leg| &leg.route).copied().collect();
    let route = Race::resumed(from.clone(), &moves).moves().to_vec();
    control.finish();
    RaceReport {
        hunt: hunt.seconds(),
        best: route.len(),
        complete: proven || route.len() == legs.len(),
        route,
    }
}

/// The swim to one meal.
struct Leg {
    from: Cell,
    fish: Cell,
    /// The shark's size on the way. It depends on the number of meals before, not on which.
    size: u32,
    route: Vec<Dir>,
}

fn legs_of(hunt: &Outcome) -> Vec<Leg> {
    let shark = hunt.start().shark();
    let (mut from, mut size) = (shark.cell, shark.size);
    let mut legs = Vec::new();
    for (index, meal) in hunt.meals().iter().enumerate() {
        legs.push(Leg {
            from,
            fish: meal.cell,
            size,
            route: hunt.route(index).to_vec(),
        });
        (from, size) = (meal.cell, meal.size);
    }
    legs
}

/// Puts `legs` in the best order that can be found. With `keeps_finish`, they end where they did.
fn reorder(
    sea: &Sea,
    legs: &mut [Leg],
    keeps_finish: bool,
    budget: Budget,
    control: &Control,
) -> beam::Found {
    let (fish, sizes): (Vec<Cell>, Vec<u32>) = legs.iter().map(|leg| (leg.fish, leg.size)).unzip();
    let (mut from, mut chart) = (legs[0].from, Chart::new(sea.board()));
    let course = Course::new(
        sea.board(),
        &mut chart,
        from,
        &fish,
        &sizes,
        keeps_finish,
        control,
    );
    let Some(course) = course else {
        return beam::Found::default();
    };
    let to_beat = legs.iter().map(|leg| leg.route.len() as u32).sum();

    let mut found = beam::best_order(&course, to_beat, budget, control);
    for (leg, &index) in legs.iter_mut().zip(found.order.iter().flatten()) {
        (leg.from, leg.fish) = (from, fish[index]);
        leg.route = chart.route(from, leg.fish, leg.size);
        from = leg.fish;
    }
    found.work += chart.work;
    found
}

/// Goes over the race twice, the second time across the joins of the first.
fn reorder_in_stretches(sea: &Sea, legs: &mut [Leg], budget: Budget, control: &Control) {
    let each = Budget {
        work: STRETCH_WORK,
        memory: budget.memory / STRETCHES_AT_ONCE,
    };
    let (mut work, mut done, meals) = (0, 0, legs.len() as u64);
    for offset in [0, STRETCH / 2] {
        let finish = legs.last().map(|leg| leg.fish);
        for batch in legs[offset..].chunks_mut(STRETCH * STRETCHES_AT_ONCE) {
            if work >= budget.work || control.is_cancelled() {
                return;
            }
            let improve = |stretch: &mut [Leg]| {
                let has_sequel = stretch.last().map(|leg| leg.fish) != finish;
                reorder(sea, stretch, has_sequel, each, &control.part()).work
            };
            work += batch.par_chunks_mut(STRETCH).map(improve).sum::<u64>();
            done += batch.len() as u64;
            control.advance(work, budget.work);
            control.advance(done, 2 * meals);
        }
    }
}
