//! The states of a race after some number of meals, and those one meal on.

use std::ops::Range;

use rayon::prelude::*;

use super::edible::EdibleFish;
use super::meal_search::{MealSearch, Position, SearchStart, StepTable};

/// The best way known to a set of fish eaten and a fish last eaten.
#[derive(Clone, Copy)]
pub struct State {
    pub moves: u32,
    /// No finish from here that eats all the prey takes fewer moves in all.
    pub at_least: u32,
    pub link: Link,
}

/// The fish last eaten, and the place among the states of the meal before that led to it.
#[derive(Clone, Copy)]
pub struct Link {
    pub fish: u32,
    pub from: u32,
}

pub struct Layer {
    pub meals: usize,
    /// Those that have eaten the same fish are together, the quickest first.
    pub states: Vec<State>,
    /// For each state, a bit for each of the prey.
    eaten: Vec<u64>,
    words: usize,
}

/// What every state of a layer is extended by.
pub struct Reach<'a> {
    pub edible: &'a EdibleFish,
    /// The prey's, and then the shark's at the start.
    pub positions: &'a [Position],
    pub steps: &'a StepTable,
    /// How many of the nearest fish are tried.
    pub choices: usize,
    pub to_beat: u32,
}

impl Layer {
    pub fn first(edible: usize) -> Self {
        let words = edible.div_ceil(64);
        let start = State {
            moves: 0,
            at_least: 0,
            link: Link {
                fish: edible as u32,
                from: 0,
            },
        };
        Self {
            meals: 0,
            states: vec![start],
            eaten: vec![0; words],
            words,
        }
    }

    pub fn words(&self) -> usize {
        self.words
    }

    fn eaten(&self, place: u32) -> &[u64] {
        &self.eaten[place as usize * self.words..][..self.words]
    }

    /// The places of each run of states that have eaten the same fish.
    pub fn schools(&self) -> Vec<Range<u32>> {
        let mut schools: Vec<Range<u32>> = Vec::new();
        for place in 0..self.states.len() as u32 {
            match schools.last_mut() {
                Some(alike) if self.eaten(alike.start) == self.eaten(place) => alike.end += 1,
                _ => schools.push(place..place + 1),
            }
        }
        schools
    }

    /// Adds the best way to each next fish from the states `alike`, and returns the work.
    ///
    /// They swim the same board, so one flood serves them all.
    pub fn extend(
        &self,
        alike: Range<u32>,
        reach: &Reach,
        search: &mut MealSearch,
        next: &mut Vec<State>,
    ) -> u64 {
        let eaten = self.eaten(alike.start);
        let rest = reach.edible.at_least(eaten, self.meals);
        let starts = alike.map(|place| {
            let state = self.states[place as usize];
            SearchStart {
                pos: reach.positions[state.link.fish as usize],
                moves: state.moves,
                tag: place,
            }
        });
        let (left, mut found) = (reach.edible.cells.len() - self.meals, 0);
        let reached = search.run(reach.steps, eaten, starts, |fish, moves, from| {
            let at_least = moves + rest;
            if at_least >= reach.to_beat {
                return false;
            }
            next.push(State {
                moves,
                at_least,
                link: Link { fish, from },
            });
            found += 1;
            found < reach.choices.min(left)
        });
        let tree = match reach.edible.is_crowd() {
            true => 0,
            false => left * (left + 8),
        };
        (60 + tree + 12 * reached + 40 * found) as u64
    }

    /// The layer of `states`, which are one meal on from these.
    pub fn followed_by(&self, states: &[State]) -> Self {
        let words = self.words;
        let mut eaten = Vec::with_capacity(states.len() * words);
        for State { link, .. } in states {
            let word = eaten.len() + link.fish as usize / 64;
            eaten.extend_from_slice(self.eaten(link.from));
            eaten[word] |= 1 << (link.fish % 64);
        }
        let mut sorted: Vec<(&[u64], &State)> = eaten.chunks(words).zip(states).collect();
        sorted.par_sort_unstable_by_key(|&(eaten, state)| (eaten, state.moves, state.link.fish));
        let mut layer = Self {
            meals: self.meals + 1,
            states: sorted.iter().map(|&(_, &state)| state).collect(),
            eaten: Vec::with_capacity(eaten.len()),
            words,
        };
        for (eaten, _) in sorted {
            layer.eaten.extend_from_slice(eaten);
        }
        layer
    }
}
