//! The steps that undo and redo take, kept as differences so that large boards stay cheap.

use std::mem;

use super::state::EditState;
use crate::history::Step;
use crate::rules::{Board, Cell, Tile};

/// The change from one state to the state before or after it.
#[derive(Clone, Debug)]
pub(super) struct UndoStep {
    /// The state to go to. Its board is left empty when there is a `patch`.
    state: EditState,
    patch: Option<Vec<(Cell, Tile)>>,
}

impl UndoStep {
    pub fn between(from: &EditState, mut state: EditState) -> Self {
        let patch = patch(&from.draft.board, &state.draft.board);
        if patch.is_some() {
            state.draft.board = Board::filled(0, 0, Tile::Water);
        }
        Self { state, patch }
    }
}

impl Step for UndoStep {
    type State = EditState;

    fn take(self, current: &mut EditState) -> UndoStep {
        let UndoStep { mut state, patch } = self;
        if let Some(patch) = patch {
            state.draft.board = current.draft.board.clone();
            for (cell, tile) in patch {
                state.draft.board[cell] = tile;
            }
        }
        let left = mem::replace(current, state);
        UndoStep::between(current, left)
    }

    fn bytes(&self) -> usize {
        let draft = &self.state.draft;
        let texts = [&draft.name, &draft.author, &draft.intro, &draft.hint];
        let puzzle = draft
            .challenge
            .puzzle()
            .unwrap_or(&self.state.inactive_puzzle);
        let goals = puzzle.goals.iter();
        size_of::<Self>()
            + texts.map(String::len).iter().sum::<usize>()
            + goals
                .map(|goal| size_of_val(goal) + size_of_val(goal.cells()))
                .sum::<usize>()
            + self.state.aids.bytes()
            + board_bytes(&draft.board)
            + self.patch.as_deref().map_or(0, size_of_val)
    }
}

/// Returns the cells to write to turn `from` into `to`, unless `to` itself takes less room.
fn patch(from: &Board, to: &Board) -> Option<Vec<(Cell, Tile)>> {
    if (from.rows(), from.cols()) != (to.rows(), to.cols()) {
        return None;
    }
    let most = board_bytes(to) / size_of::<(Cell, Tile)>();
    let changed = to.iter().filter(|&(cell, &tile)| from[cell] != tile);
    let patch: Vec<_> = changed.map(|(c, &tile)| (c, tile)).take(most + 1).collect();
    (patch.len() <= most).then_some(patch)
}

fn board_bytes(board: &Board) -> usize {
    board.rows() * board.cols() * size_of::<Tile>()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::{Draft, MAX_SIDE};

    fn filled(rows: usize, tile: Tile) -> EditState {
        EditState::new(Draft::new(Board::filled(rows, MAX_SIDE, tile), None))
    }

    #[test]
    fn a_dab_on_the_largest_board_costs_under_a_kilobyte() {
        let before = filled(MAX_SIDE, Tile::Water);
        let mut now = before.clone();
        now.draft.board[Cell::new(200, 100)] = Tile::Rock;
        let step = UndoStep::between(&now, before.clone());
        assert!(step.bytes() < 1024);
        step.take(&mut now);
        assert_eq!(now, before);
    }

    #[test]
    fn a_step_that_changes_the_whole_board_counts_it() {
        let step = UndoStep::between(&filled(1, Tile::Water), filled(MAX_SIDE, Tile::Rock));
        assert!(step.bytes() > MAX_SIDE * MAX_SIDE);
    }
}
