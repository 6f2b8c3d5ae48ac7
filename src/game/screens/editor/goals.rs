//! How each kind of goal is made and changed in the editor.

use crate::rules::{Cell, Goal, GoalKind, Outcome};

/// A goal that starts just beyond what the unaided hunt does, or `None` if it needs a cell.
pub(super) fn without_cell(kind: GoalKind, hunt: Option<&Outcome>) -> Option<Goal> {
    let (size, seconds) = hunt.map_or((2, 10), |hunt| (hunt.end().shark().size, hunt.seconds()));
    match kind {
        GoalKind::EatAll => Some(Goal::EatAll),
        GoalKind::ReachSize => Some(Goal::ReachSize(size + 1)),
        GoalKind::Within => Some(Goal::Within(seconds.saturating_sub(1).max(1))),
        GoalKind::Spare | GoalKind::LastMeal | GoalKind::EatInOrder => None,
        GoalKind::Visit | GoalKind::Avoid => None,
    }
}

pub(super) fn on_cell(kind: GoalKind, cell: Cell) -> Option<Goal> {
    match kind {
        GoalKind::Spare => Some(Goal::Spare(cell)),
        GoalKind::LastMeal => Some(Goal::LastMeal(cell)),
        GoalKind::EatInOrder => Some(Goal::EatInOrder(vec![cell])),
        GoalKind::Visit => Some(Goal::Visit(cell)),
        GoalKind::Avoid => Some(Goal::Avoid(cell)),
        GoalKind::EatAll | GoalKind::ReachSize | GoalKind::Within => None,
    }
}

/// A goal's number, and how to make one with another.
pub(super) fn number(goal: &Goal) -> Option<(usize, fn(u32) -> Goal)> {
    match *goal {
        Goal::ReachSize(size) => Some((size as usize, Goal::ReachSize)),
        Goal::Within(seconds) => Some((seconds, |seconds| Goal::Within(seconds as usize))),
        Goal::EatAll | Goal::Spare(_) | Goal::LastMeal(_) | Goal::EatInOrder(_) => None,
        Goal::Visit(_) | Goal::Avoid(_) => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_goal_can_be_made_in_exactly_one_way() {
        for &kind in GoalKind::ALL {
            let made = [without_cell(kind, None), on_cell(kind, Cell::default())];
            assert_eq!(
                Vec::from_iter(made.iter().flatten().map(Goal::kind)),
                [kind]
            );
        }
    }
}
