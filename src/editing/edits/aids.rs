//! What an author keeps beside a puzzle while designing it.

use std::collections::BTreeSet;
use std::mem::take;

use crate::level::{Draft, Layout, Puzzle};
use crate::rules::{Cell, Dir, Sea, Tile};
use crate::store::DesignNotes;

/// The author's design aids. They follow their cells through edits.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DesignAids {
    /// The intended solution. An edit may break it.
    pub pinned: Option<Layout>,
    /// The cells that "Surprise me" leaves alone.
    pub locked: BTreeSet<Cell>,
    /// The pieces that are being tried, some of which an edit may have left no room for.
    pub(super) trial: Layout,
    /// The indices of the goals that are hidden from the solver for a moment.
    pub paused: BTreeSet<usize>,
}

impl DesignAids {
    /// Takes as much of some saved notes as fits `draft`.
    pub(super) fn of_notes(notes: &DesignNotes, draft: &Draft) -> Self {
        let goals = draft.challenge.goals().len();
        let mut aids = Self {
            pinned: notes.pinned(),
            locked: notes.locked(),
            trial: notes.trial(),
            paused: notes.paused.range(..goals).copied().collect(),
        };
        aids.carry(|cell| draft.board.contains(cell).then_some(cell), |dir| dir);
        aids
    }

    pub fn to_notes(&self) -> DesignNotes {
        DesignNotes::new(
            self.pinned.as_ref(),
            &self.trial,
            &self.locked,
            self.paused.clone(),
        )
    }

    pub(super) fn carry(&mut self, to: impl Fn(Cell) -> Option<Cell>, turn: impl Fn(Dir) -> Dir) {
        for layout in self.pinned.iter_mut().chain([&mut self.trial]) {
            let pieces = take(layout).into_iter();
            layout
                .extend(pieces.filter_map(|(cell, piece)| Some((to(cell)?, piece.turned(&turn)))));
        }
        self.locked = take(&mut self.locked).into_iter().filter_map(to).collect();
    }

    /// Returns the trial pieces that `draft` still offers and has room for.
    pub fn trial(&self, draft: &Draft) -> Layout {
        let mut layout = Layout::new();
        if !self.trial.is_empty()
            && let Some((puzzle, sea)) = draft.challenge.puzzle().zip(draft.sea())
        {
            for (&cell, &piece) in &self.trial {
                if puzzle.takes_piece(&sea, cell) && puzzle.unused(&layout).contains(&piece) {
                    layout.insert(cell, piece);
                }
            }
        }
        layout
    }

    /// Removes the paused goals. Their cells still take no piece, so the layouts are the same.
    pub fn without_paused(&self, start: &Sea, puzzle: &Puzzle) -> (Sea, Puzzle) {
        let (mut start, mut puzzle) = (start.clone(), puzzle.clone());
        for &index in self.paused.iter().rev() {
            let goal = puzzle.goals.remove(index);
            for &cell in goal.cells().iter().filter(|_| goal.kind().names_water()) {
                start = start.with_tile(cell, Tile::Deep);
            }
        }
        (start, puzzle)
    }

    pub(super) fn bytes(&self) -> usize {
        self.locked.len() * size_of::<Cell>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::editing::edits::testing::{at, paint, puzzle};
    use crate::editing::edits::{Axis, Edit};
    use crate::rules::{Goal, Piece};

    #[test]
    fn the_pinned_solution_and_the_locks_turn_with_the_board() {
        let mut editor = puzzle(&["S..1"], &[Goal::EatAll]);
        let current = |dir, col| Layout::from([(at(0, col), Piece::Current(dir))]);
        editor.apply(Edit::AddPiece(Piece::Current(Dir::Right)));
        editor.apply(Edit::Pin(Some(current(Dir::Right, 1))));
        editor.apply(Edit::Lock {
            cells: vec![at(0, 3)],
            locked: true,
        });
        editor.apply(Edit::Flip(Axis::Horizontal, None));
        let (draft, aids) = (editor.draft(), editor.aids());
        let pinned = current(Dir::Left, 2);
        assert_eq!(aids.pinned.as_ref(), Some(&pinned));
        assert_eq!(aids.locked, [at(0, 0)].into());
        assert!(
            draft
                .challenge
                .puzzle()
                .unwrap()
                .allows(&draft.sea().unwrap(), &pinned)
        );
        editor.undo();
        assert_eq!(editor.aids().pinned, Some(current(Dir::Right, 1)));
    }

    #[test]
    fn a_trial_piece_is_no_step_and_steps_aside_while_its_cell_is_painted_over() {
        let mut editor = puzzle(&["S..1"], &[Goal::EatAll]);
        let (rock, revision) = (Layout::from([(at(0, 1), Piece::Rock)]), editor.revision());
        editor.try_out(rock.clone());
        assert_eq!(
            (editor.trial(), editor.revision()),
            (rock.clone(), revision)
        );
        editor.apply(paint('2', &[at(0, 1)]));
        assert_eq!(editor.trial(), Layout::new());
        editor.undo();
        assert_eq!(editor.trial(), rock);
    }

    #[test]
    fn a_paused_goal_follows_its_cell_and_keeps_it_closed_to_pieces() {
        let mut editor = puzzle(&["S..1"], &[Goal::EatAll, Goal::Avoid(at(0, 1))]);
        editor.toggle_pause(1);
        editor.apply(Edit::Grow(Dir::Left));
        let draft = editor.draft();
        let (sea, puzzle) = editor
            .aids()
            .without_paused(&draft.sea().unwrap(), draft.challenge.puzzle().unwrap());
        assert_eq!(puzzle.goals, [Goal::EatAll]);
        assert_eq!(puzzle.free_cells(&sea), [at(0, 0), at(0, 3)]);
    }
}
