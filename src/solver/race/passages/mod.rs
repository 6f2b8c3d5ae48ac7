//! The best race on a board with currents, gaps or gates.
//!
//! Here the order of meals decides what can be eaten, and a fish in the way cannot be swum over, so
//! no table of distances will do. But size and tide still follow from the number of meals, so all
//! the states that have eaten the same fish share one breadth-first search of the board.

mod edible;
mod meal_search;

use std::collections::BTreeMap;
use std::ops::Range;

use rayon::prelude::*;

use self::edible::EdibleFish;
use self::meal_search::{MealSearch, SearchStart, StepTable};
use super::beam::{self, BeamLayer, BeamProblem, BeamState, LastMeal, equal_runs};
use super::route::{KEPT_MOVES, RaceRoute};
use crate::rules::{Move, Score, Sea, Shark, Tile};
use crate::solver::position::position_of;
use crate::solver::tracker::BudgetTracker;

/// With many fish, a pass that can no longer be a proof tries only this many of the nearest.
const NEAREST_CHOICES: usize = 4;

/// Improves on `hunt`, which has a meal. Also says whether the result is proven best.
pub fn best_route(start: &Sea, hunt: RaceRoute, tracker: &mut BudgetTracker) -> (RaceRoute, bool) {
    let edible = EdibleFish::new(start, tracker);
    let shark = start.shark();
    let cells = edible.cells.iter().chain([&shark.cell]);
    let positions = cells.map(|&cell| position_of(start.board(), cell) as u32);
    let mut problem = PassageProblem {
        start,
        positions: positions.collect(),
        words: edible.cells.len().div_ceil(64),
        edible,
        steps: BTreeMap::new(),
        shark,
        eaten: Vec::new(),
        best: hunt,
    };
    let mut proven = beam::search(&mut problem, tracker);
    if proven && problem.best.moves.len() < problem.best.score.moves {
        // The hunt is the answer, so all its moves are wanted after all.
        proven = problem.keep(&[], problem.best.score, tracker).is_some();
    }
    (problem.best, proven)
}

struct PassageProblem<'a> {
    start: &'a Sea,
    edible: EdibleFish,
    /// The position of each edible fish, and then of the shark at the start.
    positions: Vec<u32>,
    steps: BTreeMap<(u32, bool), StepTable>,
    /// The shark after the current layer's meals. Its cell is not kept up.
    shark: Shark,
    /// Each state of the current layer has `words` words here, with a bit for each edible fish.
    eaten: Vec<u64>,
    words: usize,
    best: RaceRoute,
}

impl BeamProblem<(), MealSearch> for PassageProblem<'_> {
    const FIRST_WIDTH: usize = 4;

    fn fish_count(&self) -> usize {
        self.edible.cells.len()
    }

    #[inline]
    fn tie_break(state: &BeamState<()>) -> u64 {
        state.last.parent.into()
    }

    fn group(&mut self, layer: &mut BeamLayer<()>, work: &mut u64) -> Vec<Range<usize>> {
        if layer.meals == 0 {
            self.shark = self.start.shark();
            self.eaten = vec![0; self.words];
        } else {
            self.shark.eat();
            self.sort_by_eaten(&mut layer.states);
            *work += (layer.states.len() * (80 + 4 * self.words)) as u64;
        }
        let board = self.start.board();
        let key = StepTable::key(self.shark);
        self.steps.entry(key).or_insert_with(|| {
            *work += (20 * board.rows() * board.cols()) as u64;
            StepTable::new(board, self.shark, &self.edible.cells)
        });
        equal_runs(self.eaten.chunks(self.words))
    }

    fn extend(
        &self,
        layer: &BeamLayer<()>,
        group: Range<usize>,
        search: &mut MealSearch,
        next: &mut Vec<BeamState<()>>,
    ) -> u64 {
        let eaten = self.eaten_by(group.start);
        let left = self.fish_count() - layer.meals;
        let rest = self.edible.at_least(eaten, layer.meals);
        let has_table = self.edible.has_table();
        let choices = if layer.narrowed && !has_table {
            NEAREST_CHOICES.min(left)
        } else {
            left
        };
        // While some race might eat more than the best does, none is too slow to follow.
        let to_beat = if self.best.score.meals == self.fish_count() {
            self.best.score.moves as u32
        } else {
            u32::MAX
        };
        let starts = group.map(|index| SearchStart {
            pos: self.positions[layer.states[index].last.fish as usize],
            moves: layer.states[index].moves,
            tag: index as u32,
        });
        let steps = &self.steps[&StepTable::key(self.shark)];
        let mut found = 0;
        let reached = search.run(steps, eaten, starts, |fish, moves, parent| {
            let at_least = moves + rest;
            if at_least >= to_beat {
                return false;
            }
            next.push(BeamState {
                extra: (),
                moves,
                at_least,
                last: LastMeal { fish, parent },
            });
            found += 1;
            found < choices
        });
        let bound_work = if has_table { left * (left + 8) } else { 0 };
        (60 + bound_work + 12 * reached + 40 * found) as u64
    }

    /// The hunt finishes a race that `order` leaves unfinished.
    fn offer(&mut self, order: &[usize], moves: u32, tracker: &mut BudgetTracker) -> Option<()> {
        tracker.with_overrun(|tracker| {
            let rest = RaceRoute::of_hunt(&self.sea_after(order), 0, tracker).finished()?;
            let score = Score::alone(order.len(), moves as usize).then(rest.score);
            if score > self.best.score {
                self.keep(order, score, tracker)?;
            }
            Some(())
        })
    }
}

impl PassageProblem<'_> {
    #[inline]
    fn eaten_by(&self, state: usize) -> &[u64] {
        &self.eaten[state * self.words..][..self.words]
    }

    /// Makes `states`, which are one meal on from the current layer, the current layer.
    /// Those that have eaten the same fish are put together, the quickest first.
    fn sort_by_eaten(&mut self, states: &mut Vec<BeamState<()>>) {
        let mut eaten = Vec::with_capacity(states.len() * self.words);
        for BeamState { last, .. } in states.iter() {
            let word = eaten.len() + last.fish as usize / 64;
            eaten.extend_from_slice(self.eaten_by(last.parent as usize));
            eaten[word] |= 1 << (last.fish % 64);
        }
        let mut sorted: Vec<_> = eaten.chunks(self.words).zip(states.drain(..)).collect();
        sorted.par_sort_unstable_by_key(|&(eaten, state)| (eaten, state.moves, state.last.fish));
        self.eaten.clear();
        for (eaten, state) in sorted {
            self.eaten.extend_from_slice(eaten);
            states.push(state);
        }
    }

    fn sea_after(&self, order: &[usize]) -> Sea {
        let mut board = self.start.board().clone();
        let mut shark = self.start.shark();
        for &fish in order {
            shark.cell = self.edible.cells[fish];
            shark.eat();
            board[shark.cell] = Tile::Water;
        }
        Sea::new(board, shark)
    }

    /// Finds every move of the race that eats `order` and then hunts, and makes it the best.
    /// Returns `None` if that takes more work or memory than there is.
    fn keep(&mut self, order: &[usize], score: Score, tracker: &mut BudgetTracker) -> Option<()> {
        if score.moves > KEPT_MOVES.max(tracker.left().memory / 4) {
            return None;
        }
        let board = self.start.board();
        let began = tracker.work;
        let mut search = MealSearch::default();
        let mut eaten = vec![0; self.words];
        let mut shark = self.start.shark();
        let mut moves = Vec::with_capacity(score.moves);
        for &fish in order {
            if tracker.stops_hunt(began) {
                return None;
            }
            let starts = std::iter::once(SearchStart {
                pos: position_of(board, shark.cell) as u32,
                moves: 0,
                tag: 0,
            });
            let steps = &self.steps[&StepTable::key(shark)];
            let reached = search.run(steps, &eaten, starts, |met, _, _| met as usize != fish);
            tracker.work += 16 * reached as u64;
            let cell = self.edible.cells[fish];
            moves.extend(
                search
                    .route(board, shark.cell, cell)
                    .into_iter()
                    .map(Move::Step),
            );
            eaten[fish / 64] |= 1 << (fish % 64);
            shark.cell = cell;
            shark.eat();
        }
        let rest = RaceRoute::of_hunt(&self.sea_after(order), usize::MAX, tracker).finished()?;
        moves.extend(rest.moves);
        self.best = RaceRoute {
            score,
            moves,
            is_finished: true,
        };
        Some(())
    }
}
