//! Where a goal can be met.

use super::*;
use crate::rules::GoalKind;

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_cell_is_offered_just_if_its_goal_leaves_a_puzzle_that_needs_a_piece(
        (start, puzzle) in solvable_puzzle(4, 2),
    ) {
        prop_assume!(puzzle.free_cells(&start).len() <= 8);
        let first = start.board().fish().map(|(cell, _)| cell).take(1).collect::<Vec<_>>();
        let in_order = |cell| Goal::EatInOrder([&first[..], &[cell]].concat());
        let goals: [&dyn Fn(Cell) -> Goal; 5] =
            [&Goal::Spare, &Goal::LastMeal, &Goal::Visit, &Goal::Avoid, &in_order];
        for goal in goals {
            let kind = goal(Cell::default()).kind();
            let order = if kind == GoalKind::EatInOrder { &first[..] } else { &[] };
            let counts = places(&start, &puzzle, (kind, order), Budget::QUICK, &Control::default());
            for (cell, &count) in counts.iter() {
                let mut with_goal = puzzle.clone();
                with_goal.goals.push(goal(cell));
                let suits = tweak::goals_fit(&start, &with_goal) && !order.contains(&cell);
                let wins = if suits { solutions(&start, &with_goal) } else { Vec::new() };
                let is_sound = !wins.is_empty() && !wins.contains(&Layout::new());
                prop_assert_eq!(count > 0, is_sound, "{:?}", goal(cell));
            }
        }
    }
}
