//! The order of meals as a problem for the beam search, timed from a table of distances.

use std::ops::Range;

use rayon::prelude::*;

use super::distance_table::{DistanceTable, FishSet, members};
use crate::solver::race::beam::{BeamLayer, BeamProblem, BeamState, LastMeal, equal_runs};
use crate::solver::tracker::BudgetTracker;

/// Each state's extra part is the set of fish that it has eaten.
pub struct OrderProblem {
    pub table: DistanceTable,
    /// The moves of the best order known.
    pub to_beat: u32,
    /// The best order found, if any has beaten the first `to_beat`.
    pub order: Option<Vec<usize>>,
}

impl BeamProblem<FishSet, ()> for OrderProblem {
    const FIRST_WIDTH: usize = 16;

    fn fish_count(&self) -> usize {
        self.table.len()
    }

    #[inline]
    fn tie_break(state: &BeamState<FishSet>) -> u64 {
        !state.extra
    }

    fn group(&mut self, layer: &mut BeamLayer<FishSet>, _: &mut u64) -> Vec<Range<usize>> {
        let states = &mut layer.states;
        states.par_sort_unstable_by_key(|state| (!state.extra, state.last.fish));
        equal_runs(states.iter().map(|state| state.extra))
    }

    #[inline]
    fn extend(
        &self,
        layer: &BeamLayer<FishSet>,
        group: Range<usize>,
        (): &mut (),
        next: &mut Vec<BeamState<FishSet>>,
    ) -> u64 {
        let states = &layer.states[group.clone()];
        let eaten = states[0].extra;
        let left = self.table.all() & !eaten;
        let rest = self.table.at_least(left);
        let before = next.len();
        for fish in members(self.table.choices(layer.meals, left)) {
            let via = |(state, parent): (&BeamState<FishSet>, u32)| {
                let from = state.last.fish as usize;
                (
                    state.moves + self.table.moves(layer.meals, from, fish),
                    parent,
                )
            };
            if let Some((moves, parent)) = states.iter().zip(group.start as u32..).map(via).min()
                && moves + rest < self.to_beat
            {
                next.push(BeamState {
                    extra: eaten | 1 << fish,
                    moves,
                    at_least: moves + rest,
                    last: LastMeal {
                        fish: fish as u32,
                        parent,
                    },
                });
            }
        }
        let count = self.table.len() - layer.meals;
        (count * (count + 8 + 2 * states.len()) + 40 * (next.len() - before)) as u64
    }

    fn offer(&mut self, order: &[usize], moves: u32, _: &mut BudgetTracker) -> Option<()> {
        if order.len() == self.table.len() {
            self.to_beat = moves;
            self.order = Some(order.to_vec());
        }
        Some(())
    }
}
