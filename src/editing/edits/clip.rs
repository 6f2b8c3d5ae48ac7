//! A copied part of a board, with the goals on it.

use super::Area;
use super::area::offset;
use super::state::EditState;
use crate::level::{Draft, Mode};
use crate::rules::{Cell, Goal, Grid, Symbol};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clip {
    symbols: Grid<Symbol>,
    /// The goals that lie wholly inside, counted from the clip's top left.
    goals: Vec<Goal>,
}

impl Clip {
    /// Returns the part of `area` that is on the board.
    pub(super) fn of(draft: &Draft, area: Area) -> Self {
        let on_board = area.within(Area::of(&draft.board));
        let (rows, cols) = on_board.map_or((0, 0), |area| (area.rows(), area.cols()));
        let inside = |goal: &&Goal| {
            !goal.cells().is_empty() && goal.cells().iter().all(|&cell| area.contains(cell))
        };
        let goals = draft.challenge.goals().iter();
        Self {
            symbols: Grid::from_fn(rows, cols, |cell| {
                draft.symbol(offset(area.top_left(), cell))
            }),
            goals: goals
                .filter(inside)
                .filter_map(|goal| goal.moved(|cell| on_board?.local(cell)))
                .collect(),
        }
    }

    pub fn rows(&self) -> usize {
        self.symbols.rows()
    }

    pub fn cols(&self) -> usize {
        self.symbols.cols()
    }

    /// Returns what was in each cell, counted from the clip's top left.
    pub fn symbols(&self) -> &Grid<Symbol> {
        &self.symbols
    }
}

impl EditState {
    pub fn paste(&mut self, clip: &Clip, at: Cell) {
        let whole = self.whole();
        for (cell, &symbol) in clip.symbols.iter() {
            self.put(offset(at, cell), symbol);
        }
        self.selection = Area::sized(at, clip.rows(), clip.cols()).within(whole);
        if self.draft.challenge.mode() != Mode::Puzzle {
            return;
        }
        let landing = |cell| Some(offset(at, cell)).filter(|&cell| whole.contains(cell));
        for goal in clip.goals.iter().filter_map(|goal| goal.moved(landing)) {
            if !self.puzzle().goals.contains(&goal) {
                self.add_goal(goal);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::editing::edits::Edit;
    use crate::editing::edits::testing::{area, at, editor, goals, puzzle, rows};
    use crate::rules::Goal;

    #[test]
    fn a_paste_is_cropped_to_the_board_and_selected() {
        let mut editor = editor(&["1#.", "2~S"]);
        let clip = editor.copy(area((0, 0), (1, 1)));
        editor.apply(Edit::Paste { clip, at: at(0, 2) });
        assert_eq!(rows(&editor), ["1#1", "2~2"]);
        assert_eq!(editor.selection(), Some(area((0, 2), (1, 2))));
    }

    #[test]
    fn pasting_the_hunters_moves_them() {
        let mut editor = editor(&["S1Z..."]);
        let clip = editor.copy(area((0, 0), (0, 2)));
        editor.apply(Edit::Paste { clip, at: at(0, 3) });
        assert_eq!(rows(&editor), [".1.S1Z"]);
    }

    #[test]
    fn goals_follow_a_cut_and_paste() {
        let mut editor = puzzle(&["S1.."], &[Goal::EatAll, Goal::Spare(at(0, 1))]);
        let fish = area((0, 1), (0, 1));
        let clip = editor.copy(fish);
        editor.apply(Edit::Erase(fish));
        editor.apply(Edit::Paste { clip, at: at(0, 3) });
        assert_eq!(rows(&editor), ["S..1"]);
        assert_eq!(goals(&editor), [Goal::EatAll, Goal::Spare(at(0, 3))]);
    }

    #[test]
    fn pasting_in_place_changes_nothing() {
        let mut editor = puzzle(&["S1"], &[Goal::Spare(at(0, 1))]);
        let clip = editor.copy(area((0, 0), (9, 9)));
        assert_eq!((clip.rows(), clip.cols()), (1, 2));
        assert!(!editor.apply(Edit::Paste { clip, at: at(0, 0) }));
    }
}
