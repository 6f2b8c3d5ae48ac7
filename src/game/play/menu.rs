//! What else can be done with the level that is open.

use bevy::prelude::*;

use super::session::{Open, Session, Source};
use crate::art::Icon;
use crate::game::exchange::{Form, Share};
use crate::game::input::Action;
use crate::game::screens::{Menu, mode_icon};
use crate::game::ui::{Build, Control, Dialog, Ui, theme};
use crate::level::Mode;
use crate::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey.run_if(resource_exists::<Open>));
}

fn switch_to(mode: Mode, open: &Open) -> Control {
    let session = Session::clone(open);
    let label = match mode {
        Mode::Watch => phrase!("menu-watch"),
        Mode::Puzzle => phrase!("menu-puzzle"),
        Mode::Race => phrase!("menu-race"),
    };
    let switch = move |world: &mut World| world.trigger(session.clone().in_mode(mode));
    Control::new(format!("Switch({mode:?})"), switch)
        .icon(mode_icon(mode))
        .label(label)
}

/// The few things from the menu that this level most calls for, one click away.
pub(super) fn spawn_shortcuts(ui: &mut Ui, open: &Open) {
    let mut controls = Vec::new();
    if matches!(open.source, Source::Loose | Source::Endless(_)) {
        controls.push(Form::Kept.control(&open.original));
    }
    if open.mode() == Mode::Watch {
        if matches!(&open.source, Source::Pack(place) if place.pack.key == "wrong-answers") {
            controls.push(Form::Judge.control(&open.original));
        }
        controls.push(switch_to(Mode::Race, open));
        controls.push(Control::labelled(Action::Export, Icon::Picture));
    }
    if !controls.is_empty() {
        ui.group(theme::wrapping(theme::SMALL), |ui| {
            controls
                .into_iter()
                .for_each(|control| _ = ui.control(control.wide()))
        });
    }
}

fn obey(action: On<Action>, open: Res<Open>, mut commands: Commands) {
    match *action {
        Action::Copy => commands.trigger(Share(open.original.clone(), Form::Code)),
        Action::More => {
            let mut menu = Dialog::menu(open.name());
            for mode in [Mode::Puzzle, Mode::Watch, Mode::Race] {
                let possible = mode != Mode::Puzzle || open.original.challenge.mode() == mode;
                menu = menu.choice_if(possible && mode != open.mode(), switch_to(mode, &open));
            }
            menu = menu
                .choice(Control::labelled(Action::Edit, Icon::Edit))
                .choice(Control::labelled(Action::Export, Icon::Picture));
            for form in Form::COPIES.into_iter().chain([Form::Kept]) {
                menu = menu.choice(form.control(&open.original));
            }
            commands.trigger(
                menu.choice(Menu::HowToPlay.control())
                    .choice(Menu::Settings.control()),
            );
        }
        _ => {}
    }
}
