//! The best race on a board with currents, gaps or gates.
//!
//! Here the order of meals decides what can be eaten, and a fish in the way cannot be swum over.
//! But size and tide still follow from the number of meals, so a sweep goes meal by meal, keeping
//! the best way to each pair of fish eaten and fish last eaten, and no more than its width of them.
//! Narrow sweeps find good races quickly, and one that never had to narrow is a proof.

mod edible;
mod layer;
mod meal_search;

use std::collections::BTreeMap;
use std::ops::Range;

use rayon::prelude::*;

use self::edible::EdibleFish;
use self::layer::{Layer, Link, Reach, State};
use self::meal_search::{MealSearch, Position, SearchStart, StepTable, position_of};
use super::finish::Finish;
use crate::rules::{Dir, Hunt, Outcome, Race, Sea, Shark};
use crate::solver::{Budget, Control};

const FIRST_WIDTH: usize = 4;
const WIDENING: usize = 6;
/// In a crowd of fish, a sweep that can no longer be a proof tries only this many of the nearest.
const CHOICES_IN_A_CROWD: usize = 4;
/// Enough work to be worth handing to another thread.
const SCHOOLS_A_LANE: usize = 128;
const MAX_LANES: usize = 32;

struct Beam<'a> {
    start: &'a Sea,
    edible: EdibleFish,
    positions: Vec<Position>,
    steps: BTreeMap<(u32, bool), StepTable>,
    /// One for each lane.
    searches: Vec<MealSearch>,
    budget: Budget,
    control: &'a Control,
    best: Finish,
}

pub fn best_finish(hunt: &Outcome, budget: Budget, control: &Control) -> Finish {
    let start = hunt.start();
    let mut best = Finish {
        race: Race::resumed(start.clone(), &hunt.steps_from(0).collect::<Vec<_>>()),
        proven: hunt.meals().is_empty(),
        work: 0,
    };
    if best.proven {
        return best;
    }
    let edible = EdibleFish::new(start, control);
    best.work = edible.work;
    let (fish, shark) = (edible.cells.len(), start.shark().cell);
    // A state has at most one successor for each fish. They are held twice as they are gathered.
    let bytes = fish * (2 * size_of::<State>() + size_of::<Link>() + 1) + 64;
    let widest = (budget.memory / bytes).max(1);
    let cells = edible.cells.iter().chain([&shark]);
    let mut beam = Beam {
        start,
        positions: cells
            .map(|&cell| position_of(start.board(), cell))
            .collect(),
        edible,
        steps: BTreeMap::new(),
        searches: vec![MealSearch::new(start.board())],
        budget,
        control,
        best,
    };
    let mut width = FIRST_WIDTH.min(widest);
    while beam.sweep(width) && !beam.best.proven && width < widest {
        width = (width * WIDENING).min(widest);
    }
    beam.best
}

impl Beam<'_> {
    /// Says whether it ran to its end. If not, the hunt finishes the best race that it had begun.
    fn sweep(&mut self, width: usize) -> bool {
        let (mut layer, mut shark) = (Layer::first(self.edible.cells.len()), self.start.shark());
        let mut links: Vec<Vec<Link>> = Vec::new();
        let mut narrowed = false;
        let ended = loop {
            let choices = match narrowed && self.edible.is_crowd() {
                true => CHOICES_IN_A_CROWD,
                false => usize::MAX,
            };
            let Some(mut states) = self.successors(&layer, shark, choices) else {
                break false;
            };
            if states.is_empty() {
                break true;
            } else if states.len() > width {
                narrowed = true;
                // Sorted in full, because the order of what is kept must not vary by library.
                states.par_sort_unstable_by_key(|s| (s.at_least, s.link.from, s.link.fish));
                states.truncate(width);
            }
            self.best.work += (states.len() * (80 + 4 * layer.words())) as u64;
            layer = layer.followed_by(&states);
            links.push(layer.states.iter().map(|state| state.link).collect());
            shark.eat();
        };

        let places = 0..layer.states.len();
        let quickest = places.min_by_key(|&place| layer.states[place].moves);
        if let Some(mut place) = quickest.filter(|_| layer.meals > 0) {
            let mut order = vec![0; links.len()];
            for (fish, links) in order.iter_mut().zip(&links).rev() {
                (*fish, place) = (links[place].fish, links[place].from as usize);
            }
            self.offer(&order);
        }
        self.best.proven = ended && !narrowed;
        ended
    }

    /// The states one meal on from `layer`. `None` if it was stopped.
    fn successors(&mut self, layer: &Layer, shark: Shark, choices: usize) -> Option<Vec<State>> {
        let (board, control) = (self.start.board(), self.control);
        let steps = self.steps.entry(StepTable::key(shark)).or_insert_with(|| {
            self.best.work += (20 * board.rows() * board.cols()) as u64;
            StepTable::new(board, shark, &self.edible.cells)
        });
        // While some race might eat more than the best does, none is too slow to follow.
        let best = self.best.race.score();
        let eats_all = best.meals == self.edible.cells.len();
        let reach = Reach {
            edible: &self.edible,
            positions: &self.positions,
            steps,
            choices,
            to_beat: if eats_all {
                best.moves as u32
            } else {
                u32::MAX
            },
        };

        let schools = layer.schools();
        let each = schools.len().div_ceil(MAX_LANES).max(SCHOOLS_A_LANE);
        let shards = schools.len().div_ceil(each);
        if self.searches.len() < shards {
            self.searches.resize_with(shards, || MealSearch::new(board));
        }
        let left = self.budget.less(self.best.work).work;
        let extend = |(alikes, search): (&[Range<u32>], &mut MealSearch)| {
            let share = left / schools.len() as u64 * alikes.len() as u64;
            let (mut next, mut work) = (Vec::new(), 0);
            for alike in alikes {
                if work >= share || control.is_cancelled() {
                    return None;
                }
                work += layer.extend(alike.clone(), &reach, search, &mut next);
            }
            next.shrink_to_fit();
            Some((next, work))
        };
        let shards = schools.par_chunks(each).zip(&mut self.searches);
        let parts: Option<Vec<_>> = shards.map(extend).collect();
        let Some(parts) = parts else {
            self.best.work = self.best.work.max(self.budget.work);
            return None;
        };
        let (parts, work): (Vec<_>, Vec<u64>) = parts.into_iter().unzip();
        self.best.work += work.iter().sum::<u64>();
        control.advance(self.best.work, self.budget.work);
        Some(parts.concat())
    }

    /// Keeps the race that eats the prey in `order` and then hunts, if it is the best so far.
    fn offer(&mut self, order: &[u32]) {
        let (board, search) = (self.start.board(), &mut self.searches[0]);
        let mut eaten = vec![0; self.edible.cells.len().div_ceil(64)];
        let (mut shark, mut moves) = (self.start.shark(), Vec::<Dir>::new());
        for &fish in order {
            let start = SearchStart {
                pos: position_of(board, shark.cell),
                moves: 0,
                tag: 0,
            };
            let steps = &self.steps[&StepTable::key(shark)];
            let reached = search.run(steps, &eaten, [start].into_iter(), |met, _, _| met != fish);
            self.best.work += 40 * reached as u64;
            let cell = self.edible.cells[fish as usize];
            moves.extend(search.route(board, shark.cell, cell));
            eaten[fish as usize / 64] |= 1 << (fish % 64);
            shark.cell = cell;
            shark.eat();
        }
        moves.extend(Hunt::new(self.start.after(&moves)).map(|tick| tick.dir));
        let race = Race::resumed(self.start.clone(), &moves);
        if race.score() > self.best.race.score() {
            self.best.race = race;
        }
    }
}
