//! Hints for a puzzle that the player has begun.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::puzzle::search;
use super::{Budget, Control};
use crate::level::{Layout, MAX_PIECES, Puzzle};
use crate::rules::Sea;
use crate::solver::tracker::BudgetTracker;

/// Whether some solution keeps every piece placed so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outlook {
    CanWork,
    CannotWork,
    /// The search stopped early without finding one.
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    pub outlook: Outlook,
    /// The quickest solution that keeps the placed pieces, or else one that keeps most of them.
    pub solution: Option<Layout>,
}

/// Finds a solution that keeps as many of the `placed` pieces as it can. The budget is spent at
/// most three times: on all those pieces, on some of them, and on none.
pub fn advise(
    start: &Sea,
    puzzle: &Puzzle,
    placed: &Layout,
    budget: Budget,
    control: &Control,
) -> Advice {
    let keeping = |kept: &Layout, budget, control: Control| {
        let tracker = &mut BudgetTracker::new(budget, &control);
        let report = search(start, puzzle, kept, tracker);
        let solution = report.examples.into_iter().next();
        (
            solution.map(|best| best.layout),
            report.complete,
            tracker.work,
        )
    };

    let first_ends = if placed.is_empty() { 1.0 } else { 0.4 };
    let (mut solution, complete, _) = keeping(placed, budget, control.stage(0.0..first_ends));
    let outlook = match (&solution, complete) {
        (Some(_), _) => Outlook::CanWork,
        (None, true) => Outlook::CannotWork,
        (None, false) => Outlook::Unknown,
    };

    let mut left = budget;
    for part in parts(placed) {
        if solution.is_some() || left.work == 0 || control.is_cancelled() {
            break;
        }
        let (found, _, work) = keeping(&part, left, control.part());
        solution = found;
        left = left.less(work);
        control
            .stage(first_ends..0.7)
            .advance(budget.work - left.work, budget.work);
    }

    if solution.is_none() && !placed.is_empty() && !control.is_cancelled() {
        (solution, _, _) = keeping(&Layout::new(), budget, control.stage(0.7..1.0));
    }
    control.finish();
    Advice { outlook, solution }
}

/// Every layout that has some of `layout`'s pieces but not all, the largest first.
fn parts(layout: &Layout) -> impl Iterator<Item = Layout> {
    let all = (1u32 << layout.len().min(MAX_PIECES)) - 1;
    let mut masks: Vec<u32> = (1..all).collect();
    masks.sort_by_key(|mask| Reverse(mask.count_ones()));
    masks.into_iter().map(move |mask| {
        let pieces = (0..MAX_PIECES).zip(layout);
        let kept = pieces.filter(|(bit, _)| mask >> bit & 1 == 1);
        kept.map(|(_, (&cell, &piece))| (cell, piece)).collect()
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::testing::seeded;
    use crate::rules::{Cell, Piece};
    use crate::solver::testing::*;

    fn rock(row: usize, col: usize) -> Layout {
        Layout::from([(Cell::new(row, col), Piece::Rock)])
    }

    fn advice(placed: &Layout, budget: Budget) -> (Outlook, Option<Layout>) {
        let (start, puzzle) = long_way_round();
        let advice = advise(&start, &puzzle, placed, budget, &Control::default());
        (advice.outlook, advice.solution)
    }

    #[test]
    fn a_misplaced_piece_cannot_work_and_is_shown_its_place() {
        let right = rock(2, 4);
        let wrong = rock(0, 0);
        let quick = |placed| advice(placed, Budget::QUICK);
        assert_eq!(quick(&right), (Outlook::CanWork, Some(right.clone())));
        assert_eq!(quick(&wrong), (Outlook::CannotWork, Some(right.clone())));
    }

    #[test]
    fn a_search_that_stops_early_does_not_say_that_nothing_works() {
        assert_eq!(advice(&Layout::new(), work(0)), (Outlook::Unknown, None));
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn no_solution_shares_more_pieces_than_the_one_advised(
            (start, puzzle) in prop_oneof![any_puzzle(4, 3), puzzle_of_passages(4, 3)],
            pick: prop::sample::Index,
        ) {
            let layouts = every_layout(&start, &puzzle);
            let placed = pick.get(&layouts);
            let shared = |layout: &Layout| {
                placed.iter().filter(|&(cell, piece)| layout.get(cell) == Some(piece)).count()
            };
            let wins = |layout: &&Layout| seconds_to_win(&start, &puzzle, layout).is_some();
            let most = layouts.iter().filter(wins).map(shared).max();

            let advice = advise(&start, &puzzle, placed, Budget::QUICK, &Control::default());
            prop_assert_eq!(advice.solution.as_ref().filter(wins).map(shared), most);
            prop_assert_eq!(advice.outlook == Outlook::CanWork, most == Some(placed.len()));
        }
    }
}
