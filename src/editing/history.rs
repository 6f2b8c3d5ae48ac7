//! The steps that undo and redo take, kept as differences so that large boards stay cheap.

use std::collections::VecDeque;
use std::mem;

use super::state::EditState;
use crate::rules::{Board, Cell, Tile};

/// The oldest steps are forgotten past this: about 500 that each change all of the largest board.
const BUDGET_BYTES: usize = 64 << 20;

#[derive(Clone, Debug, Default)]
pub(super) struct History {
    past: VecDeque<UndoStep>,
    future: Vec<UndoStep>,
    past_bytes: usize,
}

/// The way from one state to a neighbour in time.
#[derive(Clone, Debug)]
struct UndoStep {
    /// The neighbour. Its board is left empty when there is a `patch`.
    state: EditState,
    patch: Option<Vec<(Cell, Tile)>>,
}

impl History {
    /// Remembers that `before` became `now`, which ends any chance to redo.
    pub fn record(&mut self, before: EditState, now: &EditState) {
        self.future.clear();
        self.push(UndoStep::between(now, before));
        while self.past_bytes > BUDGET_BYTES && self.past.len() > 1 {
            self.past_bytes -= self.past.pop_front().map_or(0, |step| step.bytes());
        }
    }

    /// Drops the latest step without taking it.
    pub fn retract(&mut self) {
        self.pop();
    }

    pub fn undo(&mut self, state: &mut EditState) -> bool {
        let back = self.pop().map(|step| step.take(state));
        back.map(|step| self.future.push(step)).is_some()
    }

    pub fn redo(&mut self, state: &mut EditState) -> bool {
        let back = self.future.pop().map(|step| step.take(state));
        back.map(|step| self.push(step)).is_some()
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    fn push(&mut self, step: UndoStep) {
        self.past_bytes += step.bytes();
        self.past.push_back(step);
    }

    fn pop(&mut self) -> Option<UndoStep> {
        let step = self.past.pop_back()?;
        self.past_bytes -= step.bytes();
        Some(step)
    }
}

impl UndoStep {
    fn between(from: &EditState, mut state: EditState) -> Self {
        let patch = patch(&from.draft.board, &state.draft.board);
        if patch.is_some() {
            state.draft.board = Board::filled(0, 0, Tile::Water);
        }
        Self { state, patch }
    }

    /// Moves `current` to the neighbour, and gives the step back again.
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
        let puzzle = draft.challenge.puzzle().unwrap_or(&self.state.spare);
        let goals = puzzle.goals.iter();
        size_of::<Self>()
            + texts.map(String::len).iter().sum::<usize>()
            + (goals.map(|goal| size_of_val(goal) + size_of_val(goal.cells()))).sum::<usize>()
            + self.state.workings.bytes()
            + board_bytes(&draft.board)
            + self.patch.as_deref().map_or(0, size_of_val)
    }
}

/// The cells to write to turn `from` into `to`, unless `to` itself takes less room.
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
        let mut history = History::default();
        history.record(before.clone(), &now);
        assert!(history.past_bytes < 1024);
        history.undo(&mut now);
        assert_eq!(now, before);
    }

    #[test]
    fn only_the_oldest_steps_are_forgotten_past_the_budget() {
        let (large, mut now) = (filled(MAX_SIDE, Tile::Rock), filled(1, Tile::Water));
        let mut history = History::default();
        for number in 0..600 {
            let mut before = large.clone();
            before.draft.shark_size = number;
            history.record(before, &now);
        }
        assert!((500..600).contains(&history.past.len()));
        assert!(history.past_bytes <= BUDGET_BYTES);
        history.undo(&mut now);
        assert_eq!(now.draft.shark_size, 599);
    }
}
