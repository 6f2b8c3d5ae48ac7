//! Puzzles for tests, and the plain way to solve them.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::Index;

use super::Budget;
use crate::level::{Draft, Layout, Puzzle};
use crate::rules::testing::{any_sea, sea};
use crate::rules::{Cell, Goal, Outcome, Piece, Sea};

pub fn work(work: u64) -> Budget {
    Budget {
        work,
        ..Budget::QUICK
    }
}

pub fn on_threads<T: Send>(threads: usize, job: impl FnOnce() -> T + Send) -> T {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
    pool.build().expect("threads").install(job)
}

/// It has 15 layouts and one solution: the rock at (2, 4).
pub fn long_way_round() -> (Sea, Puzzle) {
    let puzzle = Puzzle {
        pieces: vec![Piece::Rock],
        goals: vec![Goal::EatAll, Goal::Within(14)],
    };
    (sea(&[".#S.1", "2...1", ".#.#.", ".1..2", "#...3"]), puzzle)
}

/// Any valid puzzle of up to `side` rows and columns and `pieces` pieces.
pub fn any_puzzle(side: usize, pieces: usize) -> impl Strategy<Value = (Sea, Puzzle)> {
    let piece = prop_oneof![Just(Piece::Rock), (1..=3u8).prop_map(Piece::Bait)];
    let pieces = prop::collection::vec(piece, 1..=pieces);
    let goals = prop::collection::vec((0..8, any::<[Index; 3]>()), 1..=2);
    (any_sea(side), pieces, goals).prop_map(|(start, pieces, goals)| {
        let goal = |(kind, picks)| goal(&start, kind, picks).unwrap_or(Goal::EatAll);
        let goals = goals.into_iter().map(goal).collect();
        (start, Puzzle { pieces, goals })
    })
}

fn goal(start: &Sea, kind: i32, [first, second, third]: [Index; 3]) -> Option<Goal> {
    let draft = Draft::of_sea(start);
    let take = |cells: &mut Vec<Cell>, pick: Index| {
        (!cells.is_empty()).then(|| cells.remove(pick.index(cells.len())))
    };
    let suiting = |goal: Goal| -> Vec<Cell> {
        let cells = start.board().cells();
        cells.filter(|&cell| draft.suits(&goal, cell)).collect()
    };
    let fish = &mut suiting(Goal::Spare(Cell::default()));
    let water = &mut suiting(Goal::Visit(Cell::default()));
    Some(match kind {
        0 => Goal::EatAll,
        1 => Goal::ReachSize(2 + first.index(3) as u32),
        2 => Goal::Within(first.index(Outcome::of(start).seconds() + 3)),
        3 => Goal::Spare(take(fish, first)?),
        4 => Goal::LastMeal(take(fish, first)?),
        5 => {
            let mut order = vec![take(fish, first)?, take(fish, second)?];
            order.extend(take(fish, third));
            Goal::EatInOrder(order)
        }
        6 => Goal::Visit(take(water, first)?),
        _ => Goal::Avoid(take(water, first)?),
    })
}

pub fn every_layout(start: &Sea, puzzle: &Puzzle) -> Vec<Layout> {
    let free = puzzle.free_cells(start);
    let mut layouts = BTreeSet::from([Layout::new()]);
    for &piece in &puzzle.pieces {
        for layout in layouts.clone() {
            for &cell in free.iter().filter(|cell| !layout.contains_key(cell)) {
                let mut longer = layout.clone();
                longer.insert(cell, piece);
                layouts.insert(longer);
            }
        }
    }
    layouts.into_iter().collect()
}

/// The hunt's seconds, if `layout` is a solution.
pub fn seconds_to_win(start: &Sea, puzzle: &Puzzle, layout: &Layout) -> Option<usize> {
    let hunt = Outcome::of(&start.with_pieces(layout.clone()));
    puzzle.is_won_by(&hunt).then(|| hunt.seconds())
}
