//! The editor's tab for the board as a whole: its shape, and changes to all of it or a selection.

use bevy::prelude::*;

use super::workbench::{Workbench, edit_button};
use crate::art::Icon;
use crate::edit::Edit;
use crate::game::input::Action;
use crate::game::ui::{Build, Control, Dialog, Notice, Style, Ui, theme};
use crate::level::{MAX_SHARK_SIZE, MAX_SIDE};
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::Dir;

pub(super) fn fill(ui: &mut Ui, bench: &Workbench) {
    let (rows, cols, size) = (
        bench.draft().board.rows(),
        bench.draft().board.cols(),
        bench.draft().shark_size,
    );
    let selected = bench.selection().is_some();
    let action = |action, icon| Control::action(action).icon(icon).wide();
    ui.words(
        Style::LABEL,
        if selected {
            phrase!("board-selection")
        } else {
            phrase!("board-whole")
        },
    );
    ui.group(theme::row(theme::SMALL), |ui| {
        ui.control(action(Action::FlipAcross, Icon::FlipHorizontal));
        ui.control(action(Action::FlipOver, Icon::FlipVertical));
        ui.control(action(Action::Rotate, Icon::Rotate));
        ui.control(action(Action::Scatter, Icon::Dice));
        if selected {
            ui.control(action(Action::Copy, Icon::Copy));
            ui.control(action(Action::Erase, Icon::Trash));
        } else {
            ui.control(
                edit_button(Edit::Clear)
                    .icon(Icon::Trash)
                    .tip(phrase!("board-clear"))
                    .wide(),
            );
        }
    });

    let set_size = |size: u32, name| {
        edit_button(Edit::SetSharkSize(size))
            .named(name)
            .enabled((1..=MAX_SHARK_SIZE).contains(&size))
    };
    let (smaller, larger) = (
        set_size(size.saturating_sub(1), "SmallerShark"),
        set_size(size.saturating_add(1), "LargerShark"),
    );
    ui.stepper(
        phrase!("board-shark-size"),
        Phrase::verbatim(size.to_string()),
        smaller,
        larger,
    );

    let edges = [
        (Dir::Up, phrase!("board-top"), rows),
        (Dir::Down, phrase!("board-bottom"), rows),
        (Dir::Left, phrase!("board-left"), cols),
        (Dir::Right, phrase!("board-right"), cols),
    ];
    for (edge, label, count) in edges {
        let (less, more) = (
            edit_button(Edit::Shrink(edge)),
            edit_button(Edit::Grow(edge)),
        );
        ui.stepper(
            label,
            Phrase::verbatim(count.to_string()),
            less.enabled(count > 1),
            more.enabled(count < MAX_SIDE),
        );
    }
    let ask = move |world: &mut World| {
        world.trigger(
            Dialog::prompt(phrase!("board-resize"), &format!("{rows} x {cols}"), resize)
                .says(size_rule()),
        );
    };
    ui.control(
        Control::new("Resize", ask)
            .icon(Icon::Fit)
            .label(phrase!("board-resize")),
    );
}

fn size_rule() -> Phrase {
    phrase!("board-resize-rule", max = MAX_SIDE)
}

fn resize(world: &mut World, text: String) {
    match parse_size(&text) {
        Some((rows, cols)) => {
            _ = world
                .resource_mut::<Workbench>()
                .apply(Edit::Resize { rows, cols })
        }
        None => world.trigger(Notice::Problem(size_rule())),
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
