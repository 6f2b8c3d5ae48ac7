//! The best order for a course's meals.
//!
//! A sweep goes meal by meal, keeping the best way to each pair of fish left and fish last eaten,
//! and dropping whatever cannot beat the best order known. It also keeps no more than its width of
//! them. Narrow sweeps find good orders quickly, and one that never had to narrow is a proof.

use rayon::prelude::*;

use super::distance_table::{DistanceTable, FishSet, members};
use crate::solver::{Budget, Control};

const FIRST_WIDTH: usize = 16;
const WIDENING: usize = 6;
/// Enough work to be worth handing to another thread.
const SCHOOLS_A_TASK: usize = 128;

#[derive(Default)]
pub struct Found {
    /// The best order found, if it beats the time given.
    pub order: Option<Vec<usize>>,
    pub proven: bool,
    pub work: u64,
}

#[derive(Clone, Copy)]
struct State {
    left: FishSet,
    moves: u32,
    /// No finish from here takes fewer moves in all.
    at_least: u32,
    link: Link,
}

/// The fish last eaten, and the place among the states of the meal before that led to it.
#[derive(Clone, Copy)]
struct Link {
    fish: u8,
    from: u32,
}

struct Beam<'a> {
    table: &'a DistanceTable,
    to_beat: u32,
    budget: Budget,
    control: &'a Control,
    found: Found,
}

pub fn best_order(table: &DistanceTable, to_beat: u32, budget: Budget, control: &Control) -> Found {
    // A state has at most one successor for each fish. They are held twice as they are gathered.
    let bytes = table.len() * (2 * size_of::<State>() + size_of::<Link>());
    let widest = (budget.memory / bytes).max(1);
    let mut beam = Beam {
        table,
        to_beat,
        budget,
        control,
        found: Found::default(),
    };
    let mut width = FIRST_WIDTH.min(widest);
    while beam.sweep(width).is_some() && !beam.found.proven && width < widest {
        width = (width * WIDENING).min(widest);
    }
    beam.found
}

impl Beam<'_> {
    /// `None` if it was stopped.
    fn sweep(&mut self, width: usize) -> Option<()> {
        let mut states = vec![State {
            left: self.table.all(),
            moves: 0,
            at_least: 0,
            link: Link {
                fish: self.table.len() as u8,
                from: 0,
            },
        }];
        let mut links: Vec<Vec<Link>> = Vec::new();
        let mut narrowed = false;
        for meal in 0..self.table.len() {
            states = self.successors(meal, &states)?;
            if states.len() > width {
                narrowed = true;
                let promise = |state: &State| (state.at_least, state.left, state.link.fish);
                states.select_nth_unstable_by_key(width, promise);
                states.truncate(width);
                states.shrink_to_fit();
            }
            states.par_sort_unstable_by_key(|state| (state.left, state.link.fish));
            links.push(states.iter().map(|state| state.link).collect());
        }

        if let Some(mut place) = (0..states.len()).min_by_key(|&place| states[place].moves) {
            self.to_beat = states[place].moves;
            let mut order = vec![0; links.len()];
            for (fish, links) in order.iter_mut().zip(&links).rev() {
                (*fish, place) = (links[place].fish.into(), links[place].from as usize);
            }
            self.found.order = Some(order);
        }
        self.found.proven = !narrowed;
        Some(())
    }

    /// The states one meal on from `states`, which are sorted by the fish left.
    fn successors(&mut self, meal: usize, states: &[State]) -> Option<Vec<State>> {
        let mut schools = Vec::new();
        let mut first = 0;
        for alike in states.chunk_by(|a, b| a.left == b.left) {
            schools.push((first, alike));
            first += alike.len() as u32;
        }
        let left = self.table.len() - meal;
        self.spend(schools.len() * left * (left + 8) + states.len() * left * 2)?;

        let extend = |schools: &[(u32, &[State])]| {
            let mut next = Vec::new();
            for &(first, alike) in schools {
                self.extend(meal, first, alike, &mut next);
            }
            next.shrink_to_fit();
            next
        };
        let parts: Vec<_> = schools.par_chunks(SCHOOLS_A_TASK).map(extend).collect();
        let next = parts.concat();
        self.spend(next.len() * 40)?;
        Some(next)
    }

    /// Adds the best way to each next fish from `alike`, the states that have the same fish left.
    fn extend(&self, meal: usize, first: u32, alike: &[State], next: &mut Vec<State>) {
        let left = alike[0].left;
        let rest = self.table.at_least(left);
        for fish in members(self.table.choices(meal, left)) {
            let via = |(state, from): (&State, u32)| {
                let leg = self.table.moves(meal, state.link.fish.into(), fish);
                (state.moves + leg, from)
            };
            if let Some((moves, from)) = alike.iter().zip(first..).map(via).min()
                && moves + rest < self.to_beat
            {
                next.push(State {
                    left: left & !(1 << fish),
                    moves,
                    at_least: moves + rest,
                    link: Link {
                        fish: fish as u8,
                        from,
                    },
                });
            }
        }
    }

    fn spend(&mut self, work: usize) -> Option<()> {
        self.found.work += work as u64;
        self.control.advance(self.found.work, self.budget.work);
        (self.found.work < self.budget.work && !self.control.is_cancelled()).then_some(())
    }
}
