//! Whether a puzzle gives way to tinkering.
//!
//! A tinkerer starts with no pieces, and makes any one change that meets more goals than before:
//! puts a piece down, moves one or takes one back. A puzzle is deep if no run of those solves it.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::level::Puzzle;
use crate::rules::{Piece, Sea};
use crate::solver::position::{FlatPos, PlacedPiece};
use crate::solver::puzzle::{LayoutSearch, LayoutTester};
use crate::solver::tracker::BudgetTracker;
use crate::solver::{Budget, Control};

/// Whether no run of single improvements solves the puzzle. Returns `None` if it has no solution,
/// or the budget ran out.
pub fn is_deep(start: &Sea, puzzle: &Puzzle, budget: Budget, control: &Control) -> Option<bool> {
    let tracker = &mut BudgetTracker::new(budget, control);
    let search = LayoutSearch::new(start, puzzle).up_to(0);
    let deep = resists_tinkering(start, puzzle, &search.free, tracker)
        .filter(|&resists| !resists || search.run(&mut (), tracker).solutions > 0);
    control.finish();
    deep
}

/// Does what [`is_deep`] does, but a puzzle with no solution resists too.
pub fn resists_tinkering(
    start: &Sea,
    puzzle: &Puzzle,
    free: &[FlatPos],
    tracker: &mut BudgetTracker,
) -> Option<bool> {
    let mut search = DepthSearch {
        tester: LayoutTester::new(start, &puzzle.goals, tracker),
        reached: FxHashSet::default(),
        to_do: Vec::new(),
        room: tracker.left().memory / (200 + 3 * size_of::<PlacedPiece>() * puzzle.pieces.len()),
    };
    // For a layout and one more piece, the most broken goals that it has been tried to improve on.
    let mut tried: FxHashMap<(Vec<PlacedPiece>, Piece), u32> = FxHashMap::default();
    search.consider(&[], u32::MAX, tracker)?;
    while let Some((broken, layout)) = search.to_do.pop() {
        if broken == 0 {
            return Some(false);
        }
        let mut tray = puzzle.pieces.clone();
        let mut changes = Vec::new();
        let improved_from = search.to_do.len();
        for (index, &(_, piece)) in layout.iter().enumerate() {
            let rest = [&layout[..index], &layout[index + 1..]].concat();
            search.consider(&rest, broken, tracker)?;
            changes.push((rest, piece));
            tray.swap_remove(tray.iter().position(|&other| other == piece)?);
        }
        changes.extend(tray.into_iter().map(|piece| (layout.clone(), piece)));
        for (mut rest, piece) in changes {
            tracker.work += 200;
            let before = tried.entry((rest.clone(), piece)).or_default();
            if *before >= broken {
                continue;
            }
            *before = broken;
            search.room = search.room.checked_sub(1)?;
            for &pos in free {
                if let Err(place) = rest.binary_search_by_key(&pos, |&(at, _)| at) {
                    rest.insert(place, (pos, piece));
                    if search.consider(&rest, broken, tracker)? == 0 {
                        return Some(false);
                    }
                    rest.remove(place);
                }
            }
        }
        // The most promising is taken next.
        search.to_do[improved_from..].sort_by_key(|&(broken, _)| !broken);
    }
    Some(true)
}

/// The layouts that tinkering has reached. The pieces of each are sorted by cell.
struct DepthSearch<'a> {
    tester: LayoutTester<'a>,
    reached: FxHashSet<Vec<PlacedPiece>>,
    /// Layouts to go on from, each with the number of goals it breaks.
    to_do: Vec<(u32, Vec<PlacedPiece>)>,
    /// How many more layouts there is memory for.
    room: usize,
}

impl DepthSearch<'_> {
    /// Goes on from `layout` if it breaks fewer goals than `before`, and returns how many it does.
    fn consider(
        &mut self,
        layout: &[PlacedPiece],
        before: u32,
        tracker: &mut BudgetTracker,
    ) -> Option<u32> {
        if tracker.is_spent() {
            return None;
        }
        let broken = self.tester.run(layout, tracker)?.broken.count_ones();
        if broken < before && self.reached.insert(layout.to_vec()) {
            tracker.work += 150;
            self.room = self.room.checked_sub(1)?;
            self.to_do.push((broken, layout.to_vec()));
        }
        Some(broken)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::level::Layout;
    use crate::rules::testing::{sea, seeded};
    use crate::rules::{Cell, Goal, Outcome};
    use crate::solver::testing::*;

    fn depth(start: &Sea, puzzle: &Puzzle, budget: Budget) -> Option<bool> {
        is_deep(start, puzzle, budget, &Control::default())
    }

    /// Both rocks must be down before the fish is safe.
    fn two_ways_in() -> (Sea, Puzzle) {
        let puzzle = Puzzle {
            pieces: vec![Piece::Rock; 2],
            goals: vec![Goal::Spare(Cell::new(1, 1))],
        };
        (sea(&["S.", ".1"]), puzzle)
    }

    fn plain_depth(start: &Sea, puzzle: &Puzzle) -> Option<bool> {
        let met = |layout: Layout| {
            let hunt = Outcome::of(&start.with_pieces(layout.clone()));
            let holds = |goal: &&Goal| goal.settle(&hunt).holds;
            (puzzle.goals.iter().filter(holds).count(), layout)
        };
        let only_in = |ours: &Layout, theirs: &Layout| -> Vec<Piece> {
            let differing = ours
                .iter()
                .filter(|&(at, piece)| theirs.get(at) != Some(piece));
            differing.map(|(_, &piece)| piece).collect()
        };
        let is_one_change = |a: &Layout, b: &Layout| {
            let lifted = only_in(a, b);
            let laid = only_in(b, a);
            lifted.len() + laid.len() == 1 || (lifted.len() == 1 && lifted == laid)
        };
        let mut all: Vec<_> = every_layout(start, puzzle).into_iter().map(met).collect();
        all.sort();
        let mut reached = vec![met(Layout::new())];
        for (goals, layout) in &all {
            if reached
                .iter()
                .any(|(fewer, from)| fewer < goals && is_one_change(from, layout))
            {
                reached.push((*goals, layout.clone()));
            }
        }
        let wins = |(goals, _): &(usize, Layout)| *goals == puzzle.goals.len();
        all.iter().any(wins).then(|| !reached.iter().any(wins))
    }

    #[test]
    fn pieces_that_only_make_sense_together_are_deep() {
        let (start, mut puzzle) = two_ways_in();
        assert_eq!(depth(&start, &puzzle, Budget::QUICK), Some(true));
        puzzle.pieces.pop();
        assert_eq!(depth(&start, &puzzle, Budget::QUICK), None);
    }

    #[test]
    fn a_puzzle_of_one_piece_gives_way() {
        let (start, puzzle) = long_way_round();
        assert_eq!(depth(&start, &puzzle, Budget::QUICK), Some(false));
    }

    #[test]
    fn there_is_no_verdict_without_the_work_or_the_memory() {
        let (start, puzzle) = two_ways_in();
        let no_memory = Budget {
            memory: 0,
            ..Budget::QUICK
        };
        assert_eq!(depth(&start, &puzzle, work(0)), None);
        assert_eq!(depth(&start, &puzzle, no_memory), None);
    }

    proptest! {
        #![proptest_config(seeded(150))]

        #[test]
        fn depth_agrees_with_trying_every_change(
            (start, puzzle) in prop_oneof![1 => any_puzzle(4, 3), 3 => puzzle_of_passages(4, 3)],
        ) {
            prop_assert_eq!(depth(&start, &puzzle, Budget::QUICK), plain_depth(&start, &puzzle));
        }
    }
}
