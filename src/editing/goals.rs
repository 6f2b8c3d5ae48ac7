//! How each kind of goal is made and changed in the editor.

use super::edits::Edit;
use crate::level::Draft;
use crate::rules::{Cell, Goal, GoalKind, Outcome, Symbol, Tile};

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
pub fn number(goal: &Goal) -> Option<(usize, fn(u32) -> Goal)> {
    match *goal {
        Goal::ReachSize(size) => Some((size as usize, Goal::ReachSize)),
        Goal::Within(seconds) => Some((seconds, |seconds| Goal::Within(seconds as usize))),
        Goal::EatAll | Goal::Spare(_) | Goal::LastMeal(_) | Goal::EatInOrder(_) => None,
        Goal::Visit(_) | Goal::Avoid(_) => None,
    }
}

pub fn naming(draft: &Draft, cell: Cell) -> impl Iterator<Item = &Goal> {
    let goals = draft.challenge.goals().iter();
    goals.filter(move |goal| goal.cells().contains(&cell))
}

/// The edit that takes the goals on `from` to `to`, if they can go there. Dragged into open water,
/// a goal about a fish brings its fish.
pub(super) fn dragged(draft: &Draft, from: Cell, to: Cell) -> Option<Edit> {
    let water = Symbol::Tile(Tile::Water);
    let paint = |cell, symbol| Edit::Paint {
        cells: vec![cell],
        symbol,
    };
    let goals = Edit::MoveGoals { from, to: Some(to) };
    let fits = |goal: &Goal| draft.suits(goal, to) && !goal.cells().contains(&to);
    let fish = draft.board.get(from).filter(|tile| tile.fish().is_some());
    let is_open = || {
        draft.board.contains(to) && draft.symbol(to) == water && naming(draft, to).next().is_none()
    };
    match fish {
        _ if naming(draft, from).all(fits) => Some(goals),
        Some(&fish) if is_open() => Some(Edit::all([
            paint(to, Symbol::Tile(fish)),
            paint(from, water),
            goals,
        ])),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::editing::edits::testing::{at, goals, puzzle, rows};

    #[test]
    fn a_dragged_goal_goes_to_a_cell_that_suits_it_or_brings_its_fish() {
        let drag = |to| {
            let mut editor = puzzle(&["S12.#"], &[Goal::LastMeal(at(0, 1))]);
            editor.apply(dragged(editor.draft(), at(0, 1), at(0, to))?);
            Some((rows(&editor).concat(), goals(&editor).to_vec()))
        };
        let after = |row: &str, col| Some((row.to_owned(), vec![Goal::LastMeal(at(0, col))]));
        assert_eq!(drag(2), after("S12.#", 2));
        assert_eq!(drag(3), after("S.21#", 3));
        assert_eq!([drag(0), drag(4), drag(9)], [None, None, None]);
    }

    #[test]
    fn every_kind_of_goal_can_be_made_in_exactly_one_way() {
        for &kind in GoalKind::ALL {
            let made = [without_cell(kind, None), on_cell(kind, Cell::default())];
            assert_eq!(
                made.iter().flatten().map(Goal::kind).collect::<Vec<_>>(),
                [kind]
            );
        }
    }
}
