//! The buttons along the bottom, for time, undo and the view.

use bevy::prelude::*;

use super::puzzle::PuzzleState;
use super::race_history::RaceHistory;
use crate::art::Icon;
use crate::game::board::{BoardCamera, Framing};
use crate::game::data::{Persistent, Settings};
use crate::game::input::Action;
use crate::game::schedule::GameSystems;
use crate::game::simulation::{Clock, Speed};
use crate::game::state::InputContext;
use crate::game::ui::{ButtonSpec, Panel, TextStyle, Widget};
use crate::game::widgets::zoom_buttons;
use crate::phrase;
use crate::phrase::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(GameSystems::Interface));
}

#[derive(Component)]
pub(super) struct Bar;

fn show(
    mut panel: Panel<Bar>,
    (context, clock): (Res<State<InputContext>>, Res<Clock>),
    (camera, settings): (Res<BoardCamera>, Res<Persistent<Settings>>),
    (puzzle, race): (Option<Res<PuzzleState>>, Option<Res<RaceHistory>>),
) {
    panel.show(|ui| {
        match (context.get(), puzzle, race) {
            (InputContext::Placing, Some(puzzle), _) => {
                let clear = ButtonSpec::iconic(Action::ClearPieces, Icon::Trash)
                    .label(phrase!("button-clear"));
                history(ui, puzzle.can_undo_and_redo(), clear);
            }
            (InputContext::Race, _, Some(race)) => {
                let restart = ButtonSpec::labelled(Action::Restart, Icon::Restart);
                history(ui, race.can_undo_and_redo(), restart);
            }
            _ => transport(ui, *clock),
        }
        ui.child().wide();
        zoom_buttons(ui);
        if *context != InputContext::Placing {
            let is_following = camera.framing() == Framing::Follow;
            let follow = ButtonSpec::iconic(Action::Follow, Icon::Follow).quiet();
            ui.button(follow.chosen(is_following));
        }
        let sound = if settings.muted {
            Icon::Mute
        } else {
            Icon::Sound
        };
        ui.button(ButtonSpec::iconic(Action::Mute, sound).quiet());
        ui.button(ButtonSpec::iconic(Action::Controls, Icon::Keyboard).quiet());
    });
}

fn history(ui: &mut Widget, (can_undo, can_redo): (bool, bool), start_over: ButtonSpec) {
    ui.button(ButtonSpec::labelled(Action::Undo, Icon::Undo).enabled(can_undo));
    ui.button(ButtonSpec::labelled(Action::Redo, Icon::Redo).enabled(can_redo));
    ui.button(start_over);
    ui.button(ButtonSpec::labelled(Action::Hint, Icon::Hint).keyed());
}

fn transport(ui: &mut Widget, clock: Clock) {
    let (speed, is_running) = (clock.speed(), clock.is_running());
    let play = if is_running { Icon::Pause } else { Icon::Play };
    ui.button(ButtonSpec::iconic(Action::Restart, Icon::Restart));
    ui.button(ButtonSpec::iconic(Action::ToStart, Icon::ToStart));
    ui.button(ButtonSpec::iconic(Action::PreviousMeal, Icon::PreviousMeal));
    ui.button(ButtonSpec::iconic(Action::StepBack, Icon::StepBack));
    ui.button(ButtonSpec::iconic(Action::PlayPause, play).primary())
        .width(px(52));
    ui.button(ButtonSpec::iconic(Action::StepForward, Icon::StepForward));
    ui.button(ButtonSpec::iconic(Action::NextMeal, Icon::NextMeal));
    ui.button(ButtonSpec::iconic(Action::ToEnd, Icon::ToEnd));
    ui.child().wide();
    ui.button(ButtonSpec::iconic(Action::Slower, Icon::Slower).enabled(speed > Speed::SLOWEST));
    ui.text_in(42.0, TextStyle::STRONG, Phrase::verbatim(speed.label()));
    ui.button(ButtonSpec::iconic(Action::Faster, Icon::Faster).enabled(speed < Speed::FASTEST));
}
