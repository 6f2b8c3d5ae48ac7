//! A level being edited, and the grouping of its edits into steps that can be undone.

use super::state::EditState;
use super::undo_step::UndoStep;
use super::{Area, Clip, DesignAids, Edit};
use crate::history::History;
use crate::level::{Draft, Layout};
use crate::rules::{Board, Cell, Symbol, Tile};
use crate::store::DesignNotes;

#[derive(Clone, Debug)]
pub struct Editor {
    state: EditState,
    history: History<UndoStep>,
    open: Option<OpenStep>,
    revision: u64,
}

/// The step that [`Editor::amend`] adds to.
#[derive(Clone, Debug)]
struct OpenStep {
    start: EditState,
    in_history: bool,
    only_moves_hunter: bool,
}

impl Editor {
    pub fn new(draft: Draft) -> Self {
        Self {
            state: EditState::new(draft),
            history: History::default(),
            open: None,
            revision: 0,
        }
    }

    /// Returns the draft that a new level starts as.
    pub fn blank() -> Draft {
        Draft::new(Board::filled(7, 7, Tile::Water), Some(Cell::new(3, 3)))
    }

    pub fn draft(&self) -> &Draft {
        &self.state.draft
    }

    /// Returns a number that goes up with every change to the level, undo and redo included.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn selection(&self) -> Option<Area> {
        self.state.selection
    }

    /// Selects the part of `area` that is on the board.
    pub fn select(&mut self, area: Option<Area>) {
        self.state.selection = area.and_then(|area| area.within(self.state.whole()));
    }

    pub fn aids(&self) -> &DesignAids {
        &self.state.aids
    }

    /// Sets the design aids, as part of the last step.
    pub fn restore_notes(&mut self, notes: &DesignNotes) {
        self.state.aids = DesignAids::of_notes(notes, self.draft());
    }

    /// Returns the trial pieces that are on the board.
    pub fn trial(&self) -> Layout {
        self.aids().trial(self.draft())
    }

    pub fn try_out(&mut self, layout: Layout) {
        self.state.aids.trial = layout;
    }

    pub fn toggle_pause(&mut self, goal: usize) {
        let exists = goal < self.draft().challenge.goals().len();
        let paused = &mut self.state.aids.paused;
        if !paused.remove(&goal) && exists {
            paused.insert(goal);
        }
    }

    /// Returns the cells that a fill from `from` would paint.
    pub fn region(&self, from: Cell) -> Vec<Cell> {
        self.state.region(from)
    }

    pub fn copy(&self, area: Area) -> Clip {
        Clip::of(self.draft(), area)
    }

    /// Starts an undo step with `edit`, and returns whether the level changed.
    pub fn apply(&mut self, edit: Edit) -> bool {
        self.open = None;
        self.amend(edit)
    }

    /// Adds `edit` to the open step, so that a whole stroke or typed word is undone at once.
    pub fn amend(&mut self, edit: Edit) -> bool {
        let before = self.state.clone();
        let step = self.open.get_or_insert_with(|| OpenStep {
            start: before.clone(),
            in_history: false,
            only_moves_hunter: true,
        });
        match &edit {
            // A dragged hunter puts back what it passes over.
            Edit::Paint {
                cells,
                symbol: Symbol::Start(_),
            } if step.only_moves_hunter => {
                if cells.iter().any(|&cell| before.draft.board.contains(cell)) {
                    self.state.draft = step.start.draft.clone();
                }
            }
            _ => step.only_moves_hunter = false,
        }
        self.state.change(edit);
        if self.state.same_work(&before) {
            return false;
        }
        if step.in_history {
            self.history.pop();
        }
        step.in_history = !self.state.same_work(&step.start);
        if step.in_history {
            self.history
                .record(UndoStep::between(&self.state, step.start.clone()));
        }
        self.revision += 1;
        true
    }

    /// Undoes a step, and returns whether there was one.
    pub fn undo(&mut self) -> bool {
        self.step_history(History::undo)
    }

    /// Redoes a step, and returns whether there was one.
    pub fn redo(&mut self) -> bool {
        self.step_history(History::redo)
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    fn step_history(&mut self, step: fn(&mut History<UndoStep>, &mut EditState) -> bool) -> bool {
        self.open = None;
        let moved = step(&mut self.history, &mut self.state);
        self.revision += u64::from(moved);
        moved
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::editing::edits::Field;
    use crate::editing::edits::testing::{area, at, editor, paint, rows};

    #[test]
    fn a_blank_level_is_valid() {
        assert_eq!(Editor::blank().problems(), []);
    }

    #[test]
    fn one_stroke_is_one_step() {
        let mut editor = editor(&["S..."]);
        editor.apply(paint('#', &[at(0, 1)]));
        editor.amend(paint('#', &[at(0, 2)]));
        editor.amend(paint('#', &[at(0, 3)]));
        editor.undo();
        assert_eq!(rows(&editor), ["S..."]);
        assert!(!editor.can_undo());
        editor.redo();
        assert_eq!(rows(&editor), ["S###"]);
    }

    #[test]
    fn a_stroke_whose_first_dab_changes_nothing_is_still_its_own_step() {
        let mut editor = editor(&["S.."]);
        editor.apply(paint('#', &[at(0, 1)]));
        assert!(!editor.apply(paint('#', &[at(0, 1)])));
        editor.amend(paint('#', &[at(0, 2)]));
        editor.undo();
        assert_eq!(rows(&editor), ["S#."]);
    }

    #[test]
    fn an_edit_that_changes_nothing_keeps_the_revision_and_redo() {
        let mut editor = editor(&["S."]);
        editor.apply(paint('#', &[at(0, 1)]));
        editor.undo();
        assert!(!editor.apply(Edit::Clear));
        assert_eq!((editor.revision(), editor.can_redo()), (2, true));
        editor.apply(paint('1', &[at(0, 1)]));
        assert_eq!((editor.revision(), editor.can_redo()), (3, false));
    }

    #[test]
    fn undo_in_mid_stroke_never_joins_the_rest_to_an_older_step() {
        let mut editor = editor(&["S..."]);
        editor.apply(paint('1', &[at(0, 1)]));
        editor.apply(paint('2', &[at(0, 2)]));
        editor.undo();
        editor.amend(paint('2', &[at(0, 3)]));
        editor.undo();
        assert_eq!(rows(&editor), ["S1.."]);
    }

    #[test]
    fn typing_and_deleting_it_again_leaves_no_step() {
        let mut editor = editor(&["S"]);
        editor.apply(Edit::SetText(Field::Name, "a".into()));
        editor.amend(Edit::SetText(Field::Name, String::new()));
        assert!(!editor.can_undo());
    }

    #[test]
    fn a_dragged_hunter_harms_nothing_on_its_way() {
        for (hunter, from, to) in [('S', "S1Z2", ".1ZS"), ('Z', "Z1S2", ".1SZ")] {
            let mut editor = editor(&[from]);
            editor.apply(paint(hunter, &[at(0, 1)]));
            for col in 2..=4 {
                editor.amend(paint(hunter, &[at(0, col)]));
            }
            assert_eq!(rows(&editor), [to]);
        }
    }

    #[test]
    fn undo_puts_the_selection_back_on_what_was_moved() {
        let mut editor = editor(&["S1.."]);
        let area = area((0, 0), (0, 1));
        editor.select(Some(area));
        editor.apply(Edit::Move { area, to: at(0, 2) });
        editor.undo();
        assert_eq!(editor.selection(), Some(area));
    }

    #[test]
    fn a_draft_with_no_cells_is_given_one() {
        let mut editor = Editor::new(Draft::new(Board::filled(0, 0, Tile::Water), None));
        editor.apply(Edit::Rotate(None));
        assert_eq!(rows(&editor), ["."]);
    }
}
