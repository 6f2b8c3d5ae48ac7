//! A stretch of a race, as a table of distances between its meals.

use super::distance_search::{DistanceSearch, UNREACHABLE};
use crate::control::Control;
use crate::rules::{Cell, Encounter, Shark};

/// A set of a table's fish, with one bit for each.
pub type FishSet = u64;

pub const MAX_FISH: usize = FishSet::BITS as usize;

/// The distances between up to [`MAX_FISH`] fish. They are numbered from 0 in the order given, and
/// the start comes after the last.
pub struct DistanceTable {
    fish: usize,
    /// There is a table for each size that the shark has on the way.
    tables: Vec<SizeTable>,
    /// For each meal, the table that holds while the shark swims to it.
    table_of: Vec<usize>,
    /// The fish that has to come last, if any.
    last_fish: FishSet,
}

struct SizeTable {
    food: FishSet,
    moves: Vec<[u32; MAX_FISH]>,
}

impl DistanceTable {
    /// `sharks` has the shark before each meal. With `keeps_last`, the last fish stays last.
    ///
    /// Returns `None` if it was cancelled.
    pub fn new(
        search: &mut DistanceSearch,
        fish: &[Cell],
        sharks: &[Shark],
        keeps_last: bool,
        control: &Control,
    ) -> Option<Self> {
        let board = search.board;
        let mut tables = Vec::new();
        let mut table_of = Vec::new();
        for meals in sharks.chunk_by(|a, b| a.size == b.size) {
            let shark = meals[0];
            let is_food = |&index: &usize| shark.meets(board[fish[index]]) == Encounter::Food;
            let food: Vec<usize> = (0..fish.len()).filter(is_food).collect();
            let cells: Vec<Cell> = food.iter().map(|&index| fish[index]).collect();
            let mut moves = vec![[UNREACHABLE; MAX_FISH]; fish.len() + 1];
            for from in food.iter().copied().chain([fish.len()]) {
                if control.is_cancelled() {
                    return None;
                }
                let cell = *fish.get(from).unwrap_or(&sharks[0].cell);
                search.spread(Shark { cell, ..shark }, &cells);
                for &to in &food {
                    moves[from][to] = search.moves_to(fish[to]);
                }
            }
            table_of.extend(meals.iter().map(|_| tables.len()));
            let food = food.iter().fold(0, |set, index| set | 1 << index);
            tables.push(SizeTable { food, moves });
        }
        Some(Self {
            fish: fish.len(),
            tables,
            table_of,
            last_fish: FishSet::from(keeps_last) << (fish.len() - 1),
        })
    }

    /// How many fish there are, which is also the number of the start.
    pub fn len(&self) -> usize {
        self.fish
    }

    pub fn all(&self) -> FishSet {
        FishSet::MAX >> (MAX_FISH - self.fish)
    }

    /// Those of the fish `left` that may be the meal numbered `meal` from 0.
    #[inline]
    pub fn choices(&self, meal: usize, left: FishSet) -> FishSet {
        let held_back = if left == self.last_fish {
            0
        } else {
            self.last_fish
        };
        self.tables[self.table_of[meal]].food & left & !held_back
    }

    #[inline]
    pub fn moves(&self, meal: usize, from: usize, to: usize) -> u32 {
        self.tables[self.table_of[meal]].moves[from][to]
    }

    /// A lower bound on any route through all of `set`: the length of the shortest tree that joins
    /// them, for the shark at its largest.
    pub fn at_least(&self, set: FishSet) -> u32 {
        let moves = &self.tables[self.tables.len() - 1].moves;
        // Each fish outside the tree, under its distance from it, so that one `min` finds both.
        let mut outside = [0u32; MAX_FISH];
        let mut count = 0;
        for fish in members(set) {
            outside[count] = UNREACHABLE * MAX_FISH as u32 + fish as u32;
            count += 1;
        }
        let mut length = 0;
        let mut nearest = 0;
        while count > 1 {
            let joined = &moves[outside[nearest] as usize % MAX_FISH];
            count -= 1;
            outside[nearest] = outside[count];
            let mut least = u32::MAX;
            for (place, entry) in outside[..count].iter_mut().enumerate() {
                let fish = *entry % MAX_FISH as u32;
                *entry = (*entry).min(joined[fish as usize] * MAX_FISH as u32 + fish);
                if *entry < least {
                    (least, nearest) = (*entry, place);
                }
            }
            length += least / MAX_FISH as u32;
        }
        length
    }
}

#[inline]
pub fn members(mut set: FishSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let fish = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        fish
    })
}
