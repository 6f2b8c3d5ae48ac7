//! The best duel: the greatest lead over the sister, in the fewest moves.
//!
//! Where she is matters as much as the order of meals, and waiting can pay, so this is a
//! breadth-first search of single moves. From the first state of each stage the hunt finishes the
//! duel. That finds good scores early, which rule out other states and survive an early stop.

mod stages;

#[cfg(test)]
mod tests;

use self::stages::Stages;
use super::route::{KEPT_MOVES, RaceRoute};
use crate::rules::{Cell, Dir, Encounter, Move, Score, Sea};
use crate::solver::position::{cell_of, dir_of, position_of};
use crate::solver::tracker::BudgetTracker;

/// Trying the five moves from a state takes this much work, apart from what is looked up.
const STATE_WORK: u64 = 80;
/// The search shows its progress once in this many states.
const PROGRESS_INTERVAL: usize = 1 << 12;

/// Improves on `hunt`, where she starts in `sister`. Also says whether the result is proven best.
pub fn best_route(
    start: &Sea,
    sister: Cell,
    hunt: RaceRoute,
    tracker: &mut BudgetTracker,
) -> (RaceRoute, bool) {
    let board = start.board();
    let mut search = DuelSearch {
        stages: Stages::new(start, sister, tracker),
        states: Vec::new(),
        seen: Vec::new(),
        words: (board.rows() * board.cols()).div_ceil(64),
        hunted: vec![true],
        best: hunt,
    };
    search.add(State {
        position: 0,
        shark: position_of(board, start.shark().cell) as u32,
        parent: 0,
    });
    let is_finished = search.run(tracker).is_some();
    let best = search.best;
    // A hunt too long to keep its moves cannot be shown as the proven route.
    let proven = is_finished && best.moves.len() == best.score.moves;
    (best, proven)
}

/// A moment at which the shark is to move.
#[derive(Clone, Copy)]
struct State {
    position: u32,
    shark: u32,
    /// The index of the state one move earlier.
    parent: u32,
}

struct DuelSearch {
    stages: Stages,
    /// Every state found, in order of the moves that it takes.
    states: Vec<State>,
    /// Each position has `words` words here, with a bit for each cell that the shark has been on.
    seen: Vec<u64>,
    words: usize,
    /// Whether the hunt has finished the duel from some state of each stage.
    hunted: Vec<bool>,
    best: RaceRoute,
}

impl DuelSearch {
    /// Returns `None` if it had to be stopped.
    fn run(&mut self, tracker: &mut BudgetTracker) -> Option<()> {
        let memory = tracker.left().memory;
        let mut layer = 0..self.states.len();
        let mut moves = 0;
        while !layer.is_empty() {
            for index in layer.clone() {
                if index % PROGRESS_INTERVAL == 0 {
                    tracker.show_progress();
                }
                if self.may_improve(index, moves) {
                    if tracker.must_stop() || self.bytes() > memory {
                        return None;
                    }
                    self.visit(index, moves, tracker);
                }
            }
            (layer, moves) = (layer.end..self.states.len(), moves + 1);
        }
        Some(())
    }

    fn bytes(&self) -> usize {
        // Positions that have no state yet will be given their words too.
        let seen = self.stages.positions.len() * self.words * size_of::<u64>();
        self.stages.bytes + seen + size_of_val(&self.states[..])
    }

    /// Whether eating all that is left, a fish a move, would beat the best.
    #[inline]
    fn may_improve(&self, index: usize, moves: usize) -> bool {
        let stage = self.stages.stage(self.states[index].position);
        let at_best = Score {
            meals: stage.score.meals + stage.edible,
            moves: moves + stage.edible,
            ..stage.score
        };
        at_best > self.best.score
    }

    fn visit(&mut self, index: usize, moves: usize, tracker: &mut BudgetTracker) {
        tracker.work += STATE_WORK;
        let state = self.states[index];
        let so_far = Score {
            moves,
            ..self.stages.stage(state.position).score
        };
        if self.stages.is_over(state.position, state.shark, tracker) {
            self.offer(index, so_far, &[]);
            return;
        }
        let stage = self.stages.positions[state.position as usize].stage as usize;
        self.hunted.resize(self.stages.stages.len(), false);
        if !std::mem::replace(&mut self.hunted[stage], true) {
            let sea = self.stages.sea(state.position, state.shark);
            tracker.work += 500 + 20 * 64 * self.words as u64;
            let rest = RaceRoute::of_hunt(&sea, KEPT_MOVES, tracker);
            if rest.is_finished && rest.moves.len() == rest.score.moves {
                self.offer(index, so_far.then(rest.score), &rest.moves);
            }
        }
        self.extend(index, tracker);
    }

    /// Adds the states one move on.
    #[inline]
    fn extend(&mut self, index: usize, tracker: &mut BudgetTracker) {
        let from = self.states[index];
        let sea = &self.stages.stage(from.position).sea;
        let cell = cell_of(sea.board(), from.shark as usize);
        let steps = Dir::ALL.map(|dir| match sea.step(cell, dir) {
            Encounter::Wall => None,
            met => Some((position_of(sea.board(), cell.step(dir)) as u32, met)),
        });
        let wait = (from.shark, Encounter::Water);
        for (shark, met) in steps.into_iter().flatten().chain([wait]) {
            let mut position = from.position;
            if met == Encounter::Food {
                position = self.stages.after_meal(position, shark, tracker);
            }
            let position = self.stages.answer(position, tracker);
            self.add(State {
                position,
                shark,
                parent: index as u32,
            });
        }
    }

    /// Adds a state, unless it has been reached in as few moves.
    #[inline]
    fn add(&mut self, state: State) {
        let word = state.position as usize * self.words + state.shark as usize / 64;
        let bit = 1 << (state.shark % 64);
        if word >= self.seen.len() {
            self.seen.resize(word + 1, 0);
        }
        if self.seen[word] & bit == 0 {
            self.seen[word] |= bit;
            self.states.push(state);
        }
    }

    /// Keeps the duel that reaches a state and goes on by `rest`, if its `score` is the best so far.
    fn offer(&mut self, mut index: usize, score: Score, rest: &[Move]) {
        if score <= self.best.score {
            return;
        }
        let board = self.stages.stage(0).sea.board();
        let mut moves = Vec::with_capacity(score.moves);
        while index > 0 {
            let State { shark, parent, .. } = self.states[index];
            index = parent as usize;
            moves.push(match self.states[index].shark {
                from if from == shark => Move::Wait,
                from => Move::Step(dir_of(board, from as usize, shark as usize)),
            });
        }
        moves.reverse();
        moves.extend(rest);
        self.best = RaceRoute {
            score,
            moves,
            is_finished: true,
        };
    }
}
