//! What else can be done with the level that is being played.

use bevy::prelude::*;

use super::current::Current;
use crate::art::Icon;
use crate::game::input::Action;
use crate::game::requests::{OpenMenu, PlayLevel, Share, ShareAs};
use crate::game::session::{Session, Source};
use crate::game::state::Screen;
use crate::game::ui::{ButtonSpec, Dialog, Widget, theme};
use crate::game::widgets::{COPIES, menu_button, mode_icon, share_button};
use crate::level::Mode;
use crate::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy_or_open_menu.run_if(in_state(Screen::Play)))
        .add_observer(share.run_if(in_state(Screen::Play)))
        .add_observer(switch);
}

/// Plays the same board another way.
#[derive(Event, Clone, Debug, PartialEq)]
struct Switch(Mode);

fn switch_button(mode: Mode) -> ButtonSpec {
    let label = match mode {
        Mode::Watch => phrase!("menu-watch"),
        Mode::Puzzle => phrase!("menu-puzzle"),
        Mode::Race => phrase!("menu-race"),
    };
    ButtonSpec::new(Switch(mode), mode_icon(mode), label)
}

/// The few things from the menu that this level most calls for, one click away.
pub(super) fn shortcuts(ui: &mut Widget, current: &Current) {
    let mut buttons = Vec::new();
    if matches!(current.source, Source::Loose | Source::Endless(_)) {
        buttons.push(share_button(ShareAs::OwnLevel));
    }
    if current.mode() == Mode::Watch {
        if matches!(&current.source, Source::Pack(entry) if entry.pack.key == "wrong-answers") {
            buttons.push(share_button(ShareAs::Judge));
        }
        buttons.push(switch_button(Mode::Race));
        buttons.push(ButtonSpec::labelled(Action::Export, Icon::Picture));
    }
    if !buttons.is_empty() {
        ui.wrapping(theme::SMALL).wide_buttons(buttons);
    }
}

fn copy_or_open_menu(action: On<Action>, current: Res<Current>, mut commands: Commands) {
    let is_offered = |&mode: &Mode| {
        mode != current.mode()
            && (mode != Mode::Puzzle || current.original.challenge.mode() == mode)
    };
    let modes = [Mode::Puzzle, Mode::Watch, Mode::Race]
        .into_iter()
        .filter(is_offered);
    match *action {
        Action::Copy => commands.trigger(ShareAs::Code),
        Action::More => commands.trigger(
            Dialog::menu(current.name())
                .choices(modes.map(switch_button))
                .choice(ButtonSpec::labelled(Action::Edit, Icon::Edit))
                .choice(ButtonSpec::labelled(Action::Export, Icon::Picture))
                .choices(COPIES.map(share_button))
                .choice(share_button(ShareAs::OwnLevel))
                .choices([OpenMenu::HowToPlay, OpenMenu::Settings].map(menu_button)),
        ),
        _ => {}
    }
}

fn share(form: On<ShareAs>, current: Res<Current>, mut commands: Commands) {
    commands.trigger(Share(current.original.clone(), *form));
}

fn switch(switch: On<Switch>, current: Res<Current>, mut commands: Commands) {
    commands.trigger(PlayLevel(Session::clone(&current).in_mode(switch.0)));
}
