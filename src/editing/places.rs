//! The search for where the goal in the author's hand could be met.

use super::{Carried, Document};
use crate::job::Job;
use crate::level::{Challenge, Draft};
use crate::rules::{Goal, GoalKind};

/// Gives `None` unless a goal is being placed, in a puzzle that is otherwise sound and has pieces.
pub(super) fn job(document: &Document, carrying: Option<&Carried>) -> Option<Job> {
    let mut aids = document.aids().clone();
    let puzzle = document.draft().challenge.puzzle()?;
    let (kind, order) = match *carrying? {
        Carried::Goal(kind) => (kind, Vec::new()),
        Carried::Order(index) => {
            let order = puzzle.goals.get(index)?.cells().to_vec();
            aids.paused.insert(index);
            (GoalKind::EatInOrder, order)
        }
        Carried::Clip(_) | Carried::Piece(_) | Carried::Lock => return None,
    };
    let start = document.draft().sea()?;
    let is_on_board = |goal: &Goal| {
        goal.cells()
            .iter()
            .all(|&cell| start.board().contains(cell))
    };
    puzzle.goals.iter().all(is_on_board).then_some(())?;
    let (start, others) = aids.without_paused(&start, puzzle);

    // The goal in hand may be the first, and a puzzle with none is not valid.
    let mut whole = others.clone();
    whole.goals.push(Goal::EatAll);
    let draft = Draft {
        challenge: Challenge::Puzzle(whole),
        ..Draft::of_sea(&start)
    };
    draft
        .problems()
        .is_empty()
        .then_some(Job::Places(start, others, kind, order))
}
