//! The editor's tab for the board as a whole: its shape, and changes to all of it or a selection.

use bevy::prelude::*;

use super::document::{Document, Make, edit_button};
use crate::art::{Habitat, Icon};
use crate::editing::Edit;
use crate::game::input::Action;
use crate::game::requests::Notice;
use crate::game::ui::{ButtonSpec, Dialog, PromptText, Widget, theme};
use crate::level::{MAX_SHARK_SIZE, MAX_SIDE};
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::Dir;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask_size).add_observer(resize);
}

#[derive(Event, Clone, Debug, PartialEq)]
struct AskSize;

#[derive(Event, Clone, Debug, PartialEq)]
struct Resize;

pub(super) fn describe(ui: &mut Widget, document: &Document) {
    let (board, size) = (&document.draft().board, document.draft().shark_size);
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

    let set_size =
        |size| edit_button(Edit::SetSharkSize(size)).enabled((1..=MAX_SHARK_SIZE).contains(&size));
    let sizes = [size.saturating_sub(1), size.saturating_add(1)].map(set_size);
    ui.stepper(phrase!("board-shark-size"), Phrase::verbatim(size), sizes);
    habitats(ui, Habitat::named(&document.draft().habitat));
    for (edge, label, count) in [
        (Dir::Up, phrase!("board-top"), board.rows()),
        (Dir::Down, phrase!("board-bottom"), board.rows()),
        (Dir::Left, phrase!("board-left"), board.cols()),
        (Dir::Right, phrase!("board-right"), board.cols()),
    ] {
        let less = edit_button(Edit::Shrink(edge)).enabled(count > 1);
        let more = edit_button(Edit::Grow(edge)).enabled(count < MAX_SIDE);
        ui.stepper(label, Phrase::verbatim(count), [less, more]);
    }
    ui.button(ButtonSpec::new(AskSize, Icon::Fit, phrase!("board-resize")));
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

fn size_rule() -> Phrase {
    phrase!("board-resize-rule", max = MAX_SIDE)
}

fn ask_size(_: On<AskSize>, document: Res<Document>, mut commands: Commands) {
    let board = &document.draft().board;
    let now = format!("{} x {}", board.rows(), board.cols());
    let confirm = ButtonSpec::sends(Resize);
    commands.trigger(Dialog::prompt(phrase!("board-resize"), &now, confirm).says(size_rule()));
}

fn resize(_: On<Resize>, text: Res<PromptText>, mut commands: Commands) {
    match parse_size(&text) {
        Some((rows, cols)) => commands.trigger(Make(Edit::Resize { rows, cols })),
        None => commands.trigger(Notice::Problem(size_rule())),
    }
}

/// Rows and columns, or one number for a square.
fn parse_size(text: &str) -> Option<(usize, usize)> {
    let words = text
        .split(|c: char| c.is_whitespace() || "xX×*,".contains(c))
        .filter(|word| !word.is_empty());
    let sides = words.map(|word| {
        word.parse()
            .ok()
            .filter(|side| (1..=MAX_SIDE).contains(side))
    });
    match sides.collect::<Option<Vec<usize>>>()?[..] {
        [side] => Some((side, side)),
        [rows, cols] => Some((rows, cols)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_is_one_or_two_numbers_within_the_limits() {
        assert_eq!(
            ["20", "8x12", " 256 × 1 "].map(parse_size),
            [Some((20, 20)), Some((8, 12)), Some((256, 1))]
        );
        assert_eq!(
            ["", "0", "257", "-3", "1 2 3", "2.5"].map(parse_size),
            [None; 6]
        );
    }
}
