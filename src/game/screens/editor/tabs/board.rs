//! The editor's tab for the board as a whole: its shape, and changes to all of it or a selection.

use super::prompts::AskNumber;
use crate::art::{Habitat, Icon};
use crate::editing::Document;
use crate::editing::edits::Edit;
use crate::game::input::Action;
use crate::game::screens::editor::current::edit_button;
use crate::game::ui::{ButtonSpec, Widget, theme};
use crate::level::{MAX_SHARK_SIZE, MAX_SIDE};
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::Dir;

pub(super) fn describe(ui: &mut Widget, document: &Document) {
    let draft = document.draft();
    let board = &draft.board;
    let action = ButtonSpec::iconic;
    let mut buttons = vec![
        action(Action::FlipAcross, Icon::FlipHorizontal),
        action(Action::FlipOver, Icon::FlipVertical),
        action(Action::Rotate, Icon::Rotate),
        action(Action::Scatter, Icon::Dice),
    ];
    if document.selection().is_some() {
        ui.label(phrase!("board-selection"));
        buttons.extend([
            action(Action::Copy, Icon::Copy),
            action(Action::Erase, Icon::Trash),
        ]);
    } else {
        ui.label(phrase!("board-whole"));
        let clear = edit_button(Edit::Clear).icon(Icon::Trash);
        buttons.push(clear.tip(phrase!("board-clear")));
    }
    ui.row(theme::SMALL).wide_buttons(buttons);

    size_stepper(
        ui,
        phrase!("board-shark-size"),
        draft.shark_size,
        Edit::SetSharkSize,
    );
    if draft.has_sister() {
        size_stepper(
            ui,
            phrase!("board-sister-size"),
            draft.sister_size,
            Edit::SetSisterSize,
        );
    }
    habitats(ui, Habitat::named(&draft.habitat));
    let size = phrase!("board-size", rows = board.rows(), cols = board.cols());
    ui.button(ButtonSpec::new(AskNumber::BoardSize, Icon::Fit, size).named("board-resize"));
    for (edge, label, count) in [
        (Dir::Up, phrase!("board-top"), board.rows()),
        (Dir::Down, phrase!("board-bottom"), board.rows()),
        (Dir::Left, phrase!("board-left"), board.cols()),
        (Dir::Right, phrase!("board-right"), board.cols()),
    ] {
        let less = edit_button(Edit::Shrink(edge)).enabled(count > 1);
        let more = edit_button(Edit::Grow(edge)).enabled(count < MAX_SIDE);
        ui.stepper(label, Phrase::verbatim(""), [less, more]);
    }
}

#[track_caller]
fn size_stepper(ui: &mut Widget, label: Phrase, size: u32, edit: fn(u32) -> Edit) {
    let set_size = |size| edit_button(edit(size)).enabled((1..=MAX_SHARK_SIZE).contains(&size));
    let sizes = [size.saturating_sub(1), size.saturating_add(1)].map(set_size);
    ui.stepper(label, Phrase::verbatim(size), sizes);
}

fn habitats(ui: &mut Widget, now: Habitat) {
    let step = |by: usize| {
        let habitat = Habitat::ALL[(now as usize + by) % Habitat::ALL.len()];
        // The default goes unnamed, so that a level which version 1 can hold stays in it.
        let name = if habitat == Habitat::default() {
            ""
        } else {
            habitat.name()
        };
        edit_button(Edit::SetHabitat(name.to_owned()))
    };
    let name = phrase!(format!("water-{}", now.name()));
    ui.stepper(
        phrase!("board-water"),
        name,
        [Habitat::ALL.len() - 1, 1].map(step),
    );
}
