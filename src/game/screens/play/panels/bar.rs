//! The buttons along the bottom, for time, undo and the view.

use bevy::prelude::*;

use crate::art::Icon;
use crate::game::board::{BoardCamera, Framing};
use crate::game::data::{Persistent, Settings};
use crate::game::input::Action;
use crate::game::schedule::GameSystems;
use crate::game::screens::play::current::CurrentPlay;
use crate::game::screens::play::view::View;
use crate::game::simulation::{Clock, Speed};
use crate::game::state::Screen;
use crate::game::ui::{ButtonSpec, Panel, TextStyle, Widget, theme};
use crate::game::widgets::zoom_buttons;
use crate::level::Mode;
use crate::phrase;
use crate::phrase::Phrase;
use crate::play::Play;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show.in_set(GameSystems::Interface)
            .run_if(in_state(Screen::Play)),
    );
}

#[derive(Component)]
pub struct Bar;

fn show(
    mut panel: Panel<Bar>,
    play: Res<CurrentPlay>,
    clock: Res<Clock>,
    camera: Res<BoardCamera>,
    settings: Res<Persistent<Settings>>,
    view: Res<View>,
) {
    let session = play.session();
    panel.show(|ui| {
        if play.placing().is_some() {
            let clear = ButtonSpec::iconic(Action::ClearPieces, Icon::Trash);
            history(ui, &play, clear.label(phrase!("button-clear")));
            ui.button(
                ButtonSpec::labelled(Action::Distances, Icon::Ruler).chosen(settings.distances),
            );
        } else if play.steering().is_some() {
            history(
                ui,
                &play,
                ButtonSpec::labelled(Action::Restart, Icon::Restart),
            );
        } else {
            transport(ui, *clock, view.study);
        }
        ui.child().wide();
        if view.study || session.is_large() || camera.framing() != Framing::Fit {
            zoom_buttons(ui);
            if play.placing().is_none() {
                let follow = ButtonSpec::iconic(Action::Follow, Icon::Follow).quiet();
                ui.button(follow.chosen(camera.framing() == Framing::Follow));
            }
        }
        if session.mode() == Mode::Watch {
            ui.button(ButtonSpec::iconic(Action::Cinema, Icon::Cinema).quiet());
        }
        ui.button(
            ButtonSpec::labelled(Action::Study, Icon::Study)
                .quiet()
                .chosen(view.study),
        );
    });
}

fn history(ui: &mut Widget, play: &Play, start_over: ButtonSpec) {
    ui.button(ButtonSpec::labelled(Action::Undo, Icon::Undo).enabled(play.can_undo()));
    ui.button(ButtonSpec::iconic(Action::Redo, Icon::Redo).enabled(play.can_redo()));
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
