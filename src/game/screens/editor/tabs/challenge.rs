//! The editor's tab for the challenge: its kind, pieces and goals.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::prompts::AskNumber;
use crate::art::Icon;
use crate::art::overlay::goal_drawing;
use crate::editing::edits::Edit;
use crate::editing::{Document, EditingCommand, goals};
use crate::game::screens::editor::current::edit_button;
use crate::game::screens::editor::palette::slot;
use crate::game::ui::{ButtonSpec, Reveal, Widget, theme};
use crate::game::widgets::{goal_help, mode_name};
use crate::level::{Challenge, MAX_GOALS, MAX_PIECES, Mode, Puzzle};
use crate::phrase;
use crate::rules::{GoalKind, Piece};
use crate::text::explain;

pub(super) fn describe(ui: &mut Widget, document: &Document, placing: Option<GoalKind>) {
    let draft = document.draft();
    let modes = ui.row(theme::SMALL);
    for mode in [Mode::Watch, Mode::Puzzle, Mode::Race] {
        let button =
            edit_button(Edit::SetMode(mode)).label(mode_name(mode, draft.sister.is_some()));
        tiny(modes, button.chosen(mode == draft.challenge.mode())).wide();
    }
    match &draft.challenge {
        Challenge::Puzzle(puzzle) => {
            pieces(ui, puzzle);
            goals(ui, puzzle, &document.aids().paused, placing);
        }
        Challenge::Race if draft.has_sister() => _ = ui.small(phrase!("how-duel")),
        Challenge::Race => _ = ui.small(phrase!("how-race")),
        Challenge::Watch => _ = ui.small(phrase!("challenge-watch")),
    }
}

#[track_caller]
fn tiny(ui: &mut Widget, button: ButtonSpec) -> &mut Widget {
    ui.button(button)
        .min_height(30.0)
        .style(|node| node.min_width = px(26))
}

fn pieces(ui: &mut Widget, puzzle: &Puzzle) {
    const SIDE: f32 = 27.5;
    ui.label(phrase!("challenge-add-piece"));
    let kinds = ui.wrapping(2.0);
    // The gaps, being many and alike, come last.
    let (gaps, others): (Vec<_>, Vec<_>) = Piece::all().partition(|it| matches!(it, Piece::Gap(_)));
    for piece in others.into_iter().chain(gaps) {
        let add = edit_button(Edit::AddPiece(piece)).tip(explain::piece(piece));
        let add = add.enabled(puzzle.pieces.len() < MAX_PIECES);
        slot(kinds, add, piece.symbol(), SIDE);
    }
    let tray = ui.wrapping(2.0).boxed(theme::SMALL, theme::WELL);
    tray.min_height(SIDE + 2.0 * theme::SMALL)
        .small(phrase!("challenge-tray"))
        .centred()
        .margin(UiRect::horizontal(px(4)));
    for (index, &piece) in puzzle.pieces.iter().enumerate() {
        let remove = edit_button(Edit::RemovePiece(index)).tip(phrase!("challenge-remove"));
        slot(tray, remove.quiet(), piece.symbol(), SIDE);
    }
}

fn goals(ui: &mut Widget, puzzle: &Puzzle, paused: &BTreeSet<usize>, placing: Option<GoalKind>) {
    ui.label(phrase!("challenge-add-goal"));
    let kinds = ui.wrapping(2.0);
    for &kind in GoalKind::ALL {
        let add =
            ButtonSpec::sends(EditingCommand::AddGoal(kind)).picture(goal_drawing(kind), 24.0);
        let add = add.tip(goal_help(kind)).chosen(placing == Some(kind));
        tiny(kinds, add.enabled(puzzle.goals.len() < MAX_GOALS)).wide();
    }
    for (index, goal) in puzzle.goals.iter().enumerate() {
        let row = ui.row(theme::SMALL).boxed(2.0, theme::WELL).once(Reveal);
        row.picture(goal_drawing(goal.kind()), 22.0);
        let is_paused = paused.contains(&index);
        row.small(explain::goal(goal))
            .colour(if is_paused {
                theme::DIM.faded(0.6)
            } else {
                theme::TEXT
            })
            .rest_of_row();
        if goals::number(goal).is_some() {
            let change = ButtonSpec::sends(AskNumber::OfGoal(index)).icon(Icon::Edit);
            tiny(row, change.tip(phrase!("challenge-number")).quiet());
        }
        tiny(row, pause_button(index, is_paused));
        let remove = edit_button(Edit::RemoveGoal(index)).icon(Icon::Close);
        tiny(row, remove.tip(phrase!("challenge-remove")).quiet());
    }
}

pub(super) fn pause_button(goal: usize, is_paused: bool) -> ButtonSpec {
    let button =
        ButtonSpec::sends(EditingCommand::TogglePause(goal)).named(format!("pause-{goal}"));
    button
        .icon(Icon::Pause)
        .tip(phrase!("challenge-mute"))
        .quiet()
        .chosen(is_paused)
}
