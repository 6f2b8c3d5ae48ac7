//! Property tests that hold for any sequence of edits.

use proptest::collection::vec;
use proptest::prelude::*;

use super::testing::*;
use super::*;
use crate::level::Draft;
use crate::rules::testing::seeded;
use crate::rules::{Goal, Tile};

proptest! {
    #![proptest_config(seeded(192))]

    #[test]
    fn any_edits_then_as_many_undos_give_the_start_and_redos_the_end(
        start in any_start(),
        edits in vec((any_edit(), any::<bool>()), 0..24),
    ) {
        let mut editor = Editor::new(start.clone());
        for (edit, amends) in edits.clone() {
            if amends { editor.amend(edit) } else { editor.apply(edit) };
        }
        let end = editor.draft().clone();
        edits.iter().for_each(|_| _ = editor.undo());
        prop_assert_eq!(editor.draft(), &start);
        edits.iter().for_each(|_| _ = editor.redo());
        prop_assert_eq!(editor.draft(), &end);
    }

    #[test]
    fn undo_passes_through_every_state_in_turn(start in any_start(), edits in vec(any_edit(), 0..24)) {
        let mut editor = Editor::new(start);
        let mut states = Vec::new();
        for edit in edits {
            let (before, revision) = (editor.draft().clone(), editor.revision());
            if editor.apply(edit) {
                prop_assert!(editor.revision() > revision);
                states.push(before);
            } else {
                prop_assert_eq!(editor.draft(), &before);
            }
            let board = &editor.draft().board;
            prop_assert!(editor.selection().is_none_or(|area| board.contains(area.bottom_right())));
            prop_assert!(editor.draft().starts().present().all(|(_, cell)| board[cell] == Tile::Water));
        }
        for state in states.iter().rev() {
            prop_assert!(editor.undo());
            prop_assert_eq!(editor.draft(), state);
        }
        prop_assert!(!editor.can_undo());
    }

    #[test]
    fn a_goal_stays_on_its_fish_for_as_long_as_the_fish_lasts(
        edits in vec(any_rearrangement(), 1..8),
    ) {
        let board = ["S.#..", ".~...", "..8.#", "#...."];
        let mut editor = puzzle(&board, &[Goal::Spare(at(2, 2))]);
        for edit in edits {
            editor.apply(edit);
            if let Some((cell, _)) = editor.draft().board.fish().next() {
                prop_assert_eq!(goals(&editor), [Goal::Spare(cell)]);
            }
        }
    }

    #[test]
    fn whatever_is_drawn_reads_back_from_ron(draft in any_edited()) {
        prop_assert_eq!(Draft::from_ron(&draft.to_ron()).ok(), Some(draft));
    }
}
