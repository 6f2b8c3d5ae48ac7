//! The buttons along the bottom, for time, undo and the view.

use bevy::prelude::*;

use super::current::Current;
use super::puzzle::PuzzleState;
use super::race_history::RaceHistory;
use super::view::View;
use crate::art::Icon;
use crate::game::board::{BoardCamera, Framing};
use crate::game::data::{Persistent, Settings};
use crate::game::input::Action;
use crate::game::schedule::GameSystems;
use crate::game::simulation::{Clock, Speed};
use crate::game::state::{InputContext, Screen};
use crate::game::ui::{ButtonSpec, Panel, TextStyle, Widget, theme};
use crate::game::widgets::zoom_buttons;
use crate::level::Mode;
use crate::phrase;
use crate::phrase::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show.in_set(GameSystems::Interface)
            .run_if(in_state(Screen::Play)),
    );
}

#[derive(Component)]
pub(super) struct Bar;

fn show(
    mut panel: Panel<Bar>,
    (context, clock): (Res<State<InputContext>>, Res<Clock>),
    (camera, settings): (Res<BoardCamera>, Res<Persistent<Settings>>),
    (current, view): (Res<Current>, Res<View>),
    (puzzle, race): (Option<Res<PuzzleState>>, Option<Res<RaceHistory>>),
) {
    panel.show(|ui| {
        match (context.get(), puzzle, race) {
            (InputContext::Placing, Some(puzzle), _) => {
                let clear = ButtonSpec::iconic(Action::ClearPieces, Icon::Trash)
                    .label(phrase!("button-clear"));
                history(ui, puzzle.can_undo_and_redo(), clear);
                ui.button(
                    ButtonSpec::labelled(Action::Distances, Icon::Ruler).chosen(settings.distances),
                );
            }
            (InputContext::Race, _, Some(race)) => {
                let restart = ButtonSpec::labelled(Action::Restart, Icon::Restart);
                history(ui, race.can_undo_and_redo(), restart);
            }
            _ => transport(ui, *clock, view.study),
        }
        ui.child().wide();
        if view.study || current.is_large() || camera.framing() != Framing::Fit {
            zoom_buttons(ui);
            if *context != InputContext::Placing {
                let follow = ButtonSpec::iconic(Action::Follow, Icon::Follow).quiet();
                ui.button(follow.chosen(camera.framing() == Framing::Follow));
            }
        }
        if current.mode() == Mode::Watch {
            ui.button(ButtonSpec::iconic(Action::Cinema, Icon::Cinema).quiet());
        }
        ui.button(
            ButtonSpec::labelled(Action::Study, Icon::Study)
                .quiet()
                .chosen(view.study),
        );
    });
}

fn history(ui: &mut Widget, (can_undo, can_redo): (bool, bool), start_over: ButtonSpec) {
    ui.button(ButtonSpec::labelled(Action::Undo, Icon::Undo).enabled(can_undo));
    ui.button(ButtonSpec::iconic(Action::Redo, Icon::Redo).enabled(can_redo));
    ui.button(start_over);
    ui.button(ButtonSpec::labelled(Action::Hint, Icon::Hint).keyed());
}

fn transport(ui: &mut Widget, clock: Clock, is_full: bool) {
    let (speed, is_running) = (clock.speed(), clock.is_running());
    let play = if is_running { Icon::Pause } else { Icon::Play };
    let steps = |ui: &mut Widget, buttons: [(Action, Icon); 3]| {
        for (action, icon) in buttons.into_iter().filter(|_| is_full) {
            ui.button(ButtonSpec::iconic(action, icon))
                .key(action as usize);
        }
    };
    ui.button(ButtonSpec::iconic(Action::Restart, Icon::Restart));
    steps(
        ui,
        [
            (Action::ToStart, Icon::ToStart),
            (Action::PreviousMeal, Icon::PreviousMeal),
            (Action::StepBack, Icon::StepBack),
        ],
    );
    ui.button(ButtonSpec::iconic(Action::PlayPause, play))
        .width(px(52));
    steps(
        ui,
        [
            (Action::StepForward, Icon::StepForward),
            (Action::NextMeal, Icon::NextMeal),
            (Action::ToEnd, Icon::ToEnd),
        ],
    );
    ui.child().width(px(theme::SMALL));
    ui.button(ButtonSpec::iconic(Action::Slower, Icon::Slower).enabled(speed > Speed::SLOWEST));
    ui.text_in(42.0, TextStyle::STRONG, Phrase::verbatim(speed.label()));
    ui.button(ButtonSpec::iconic(Action::Faster, Icon::Faster).enabled(speed < Speed::FASTEST));
}
