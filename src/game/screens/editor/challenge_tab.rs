//! The editor's tab for the challenge: its kind, pieces and goals.

use bevy::prelude::*;

use super::document::{Document, Make, edit_button};
use super::goals;
use super::palette::slot;
use super::toolbox::{Carried, Carry, Toolbox};
use super::trial::Trial;
use crate::art::Icon;
use crate::art::overlay::goal_drawing;
use crate::editing::Edit;
use crate::game::requests::Notice;
use crate::game::ui::{ButtonSpec, Dialog, PromptText, Widget, theme};
use crate::game::widgets::{goal_help, mode_name};
use crate::level::{Challenge, MAX_GOALS, MAX_PIECES, Mode, Puzzle};
use crate::phrase;
use crate::rules::{Goal, GoalKind, Piece, Symbol};
use crate::text::explain;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_goal)
        .add_observer(|mute: On<ToggleMute>, mut document: ResMut<Document>| {
            document.toggle_mute(&mute.0)
        })
        .add_observer(ask_number)
        .add_observer(set_number);
}

#[derive(Event, Clone, Debug, PartialEq)]
struct AddGoal(GoalKind);

/// Switches a goal off for the solver, or on again.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct ToggleMute(pub Goal);

/// Asks for another number for the goal at this index.
#[derive(Event, Clone, Debug, PartialEq)]
struct AskNumber(usize, Goal);

#[derive(Event, Clone, Debug, PartialEq)]
struct SetNumber(usize, Goal);

pub(super) fn describe(ui: &mut Widget, document: &Document, placing: Option<GoalKind>) {
    let draft = document.draft();
    let modes = ui.row(theme::SMALL);
    for mode in [Mode::Watch, Mode::Puzzle, Mode::Race] {
        let button = edit_button(Edit::SetMode(mode)).label(mode_name(mode));
        modes.wide_buttons([button.chosen(mode == draft.challenge.mode())]);
    }
    match &draft.challenge {
        Challenge::Puzzle(puzzle) => {
            pieces(ui, puzzle);
            goals(ui, puzzle, &document.workings().muted, placing);
        }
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
        slot(kinds, add, Symbol::Tile(piece.tile()), SIDE);
    }
    let tray = ui.wrapping(2.0).boxed(theme::SMALL, theme::WELL);
    tray.min_height(SIDE + 2.0 * theme::SMALL)
        .small(phrase!("challenge-tray"))
        .centred()
        .margin(UiRect::horizontal(px(4)));
    for (index, &piece) in puzzle.pieces.iter().enumerate() {
        let remove = edit_button(Edit::RemovePiece(index)).tip(phrase!("challenge-remove"));
        slot(tray, remove.quiet(), Symbol::Tile(piece.tile()), SIDE);
    }
}

fn goals(ui: &mut Widget, puzzle: &Puzzle, muted: &[Goal], placing: Option<GoalKind>) {
    ui.label(phrase!("challenge-add-goal"));
    let kinds = ui.wrapping(2.0);
    for &kind in GoalKind::ALL {
        let add = ButtonSpec::sends(AddGoal(kind)).picture(goal_drawing(kind), 24.0);
        let add = add.tip(goal_help(kind)).chosen(placing == Some(kind));
        tiny(kinds, add.enabled(puzzle.goals.len() < MAX_GOALS)).wide();
    }
    for (index, goal) in puzzle.goals.iter().enumerate() {
        let row = ui.row(theme::SMALL).boxed(theme::SMALL, theme::WELL);
        row.picture(goal_drawing(goal.kind()), 22.0);
        let is_muted = muted.contains(goal);
        row.small(explain::goal(goal))
            .colour(if is_muted {
                theme::DIM.faded(0.6)
            } else {
                theme::TEXT
            })
            .rest_of_row();
        if goals::number(goal).is_some() {
            let change = ButtonSpec::sends(AskNumber(index, goal.clone())).icon(Icon::Edit);
            tiny(row, change.tip(phrase!("challenge-number")).quiet());
        }
        tiny(row, mute_button(goal, is_muted));
        let remove = edit_button(Edit::RemoveGoal(index)).icon(Icon::Close);
        tiny(row, remove.tip(phrase!("challenge-remove")).quiet());
    }
}

pub(super) fn mute_button(goal: &Goal, is_muted: bool) -> ButtonSpec {
    let button = ButtonSpec::sends(ToggleMute(goal.clone())).icon(Icon::Pause);
    button
        .tip(phrase!("challenge-mute"))
        .quiet()
        .chosen(is_muted)
}

/// A goal that needs a cell waits for a click on the board, or for a second one on its button.
fn add_goal(
    add: On<AddGoal>,
    trial: Res<Trial>,
    mut tools: ResMut<Toolbox>,
    mut commands: Commands,
) {
    match goals::without_cell(add.0, trial.hunt.as_ref()) {
        Some(goal) => {
            tools.put_down();
            commands.trigger(Make(Edit::AddGoal(goal)));
        }
        None if tools.carried_goal() == Some(add.0) => _ = tools.put_down(),
        None => commands.trigger(Carry(Carried::Goal(add.0))),
    }
}

fn ask_number(ask: On<AskNumber>, mut commands: Commands) {
    if let Some((number, _)) = goals::number(&ask.1) {
        let confirm = ButtonSpec::sends(SetNumber(ask.0, ask.1.clone()));
        let title = explain::goal(&ask.1);
        commands.trigger(Dialog::prompt(title, &number.to_string(), confirm));
    }
}

fn set_number(set: On<SetNumber>, text: Res<PromptText>, mut commands: Commands) {
    match goals::number(&set.1).zip(text.parse().ok()) {
        Some(((_, goal_with), number)) => {
            commands.trigger(Make(Edit::SetGoal(set.0, goal_with(number))))
        }
        None => commands.trigger(Notice::Problem(phrase!(
            "challenge-not-a-number",
            text = text.as_str()
        ))),
    }
}
