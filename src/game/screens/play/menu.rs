//! What else can be done with the level that is being played.

use bevy::prelude::*;

use super::autoplay;
use super::current::Current;
use super::view::View;
use crate::art::Icon;
use crate::game::data::{Persistent, Settings};
use crate::game::input::Action;
use crate::game::requests::{OpenMenu, PlayLevel, Share, ShareAs};
use crate::game::schedule::GameSystems;
use crate::game::session::{Session, Source};
use crate::game::state::Screen;
use crate::game::ui::{ButtonSpec, Dialog, Panel};
use crate::game::widgets::{menu_button, mode_icon, share_button};
use crate::level::Mode;
use crate::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_shortcuts
            .in_set(GameSystems::Interface)
            .run_if(in_state(Screen::Play)),
    )
    .add_observer(copy_or_open_menu.run_if(in_state(Screen::Play)))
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
#[derive(Component)]
pub(super) struct Shortcuts;

fn show_shortcuts(
    mut panel: Panel<Shortcuts>,
    (current, view): (Res<Current>, Res<View>),
    settings: Res<Persistent<Settings>>,
) {
    let mut buttons = Vec::from_iter(autoplay::switch(&current, &settings).filter(|_| !view.study));
    if matches!(current.source, Source::Loose | Source::Endless(_)) {
        buttons.push(share_button(ShareAs::OwnLevel));
    }
    if current.mode() == Mode::Watch {
        buttons.extend(current.mistake.map(|_| share_button(ShareAs::Boj)));
        buttons.push(switch_button(Mode::Race));
        buttons.push(ButtonSpec::labelled(Action::Export, Icon::Picture));
    }
    panel.show(|ui| ui.wide_buttons(buttons));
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
                .choices([ShareAs::Code, ShareAs::OwnLevel].map(share_button))
                .choices(
                    [OpenMenu::HowToPlay, OpenMenu::Controls, OpenMenu::Settings].map(menu_button),
                )
                .heading(phrase!("for-programmers"))
                .choices([ShareAs::Boj, ShareAs::Ron].map(share_button)),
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
