//! What else can be done with the level that is being played.

use bevy::prelude::*;

use super::dock;
use crate::art::Icon;
use crate::game::board::{BoardCamera, Framing};
use crate::game::data::{Persistent, SetSetting, Settings};
use crate::game::input::Action;
use crate::game::platform::{is_embedded, site};
use crate::game::requests::{OpenMenu, ShareAs};
use crate::game::schedule::GameSystems;
use crate::game::screens::play::current::CurrentPlay;
use crate::game::screens::play::view::View;
use crate::game::state::Screen;
use crate::game::ui::{ButtonSpec, Dialog, Panel, WindowShape};
use crate::game::widgets::{menu_button, mode_icon, share_button, zoom_buttons};
use crate::level::Mode;
use crate::phrase;
use crate::play::{PlayCommand, Session, Source};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_shortcuts
            .in_set(GameSystems::Interface)
            .run_if(in_state(Screen::Play)),
    );
}

fn switch_button(mode: Mode, session: &Session) -> ButtonSpec {
    let has_sister = session.original.sister.is_some();
    let label = match mode {
        Mode::Watch => phrase!("menu-watch"),
        Mode::Puzzle => phrase!("menu-puzzle"),
        Mode::Race if has_sister => phrase!("menu-duel"),
        Mode::Race => phrase!("menu-race"),
    };
    ButtonSpec::new(
        PlayCommand::Switch(mode),
        mode_icon(mode, has_sister),
        label,
    )
}

fn study_button(view: &View) -> ButtonSpec {
    ButtonSpec::labelled(Action::Study, Icon::Study).chosen(view.study)
}

/// The few things from the menu that this level most calls for, and the ways to view it.
#[derive(Component)]
pub struct Shortcuts;

fn show_shortcuts(
    mut panel: Panel<Shortcuts>,
    play: Res<CurrentPlay>,
    view: Res<View>,
    camera: Res<BoardCamera>,
    settings: Res<Persistent<Settings>>,
) {
    let session = play.session();
    let share = |form| share_button(&session.original, form);
    let mut buttons = Vec::new();
    if !view.study && session.next_to_watch().is_some() {
        let toggle = SetSetting::Autoplay(!settings.autoplay);
        buttons.push(
            ButtonSpec::new(toggle, Icon::Playlist, phrase!("watch-autoplay"))
                .chosen(settings.autoplay),
        );
    }
    if matches!(session.source, Source::Loose | Source::Endless(_)) {
        buttons.push(share(ShareAs::OwnLevel));
    }
    if session.mode() == Mode::Watch {
        buttons.extend(session.mistake.map(|_| share(ShareAs::Boj)));
        buttons.push(switch_button(Mode::Race, session));
        buttons.push(ButtonSpec::labelled(Action::Export, Icon::Picture));
        buttons.push(ButtonSpec::iconic(Action::Cinema, Icon::Cinema));
    }
    if is_embedded() {
        buttons = vec![study_button(&view)];
    } else if view.study || session.mode() == Mode::Watch {
        buttons.push(study_button(&view));
    }
    if view.study || session.is_large() || camera.framing() != Framing::Fit {
        buttons.extend(zoom_buttons());
        if play.placing().is_none() {
            let follow = ButtonSpec::iconic(Action::Follow, Icon::Follow);
            buttons.push(follow.chosen(camera.framing() == Framing::Follow));
        }
    }
    panel.show(|ui| {
        for button in buttons {
            ui.button(button.floating());
        }
    });
}

pub fn open(
    play: Res<CurrentPlay>,
    settings: Res<Persistent<Settings>>,
    shape: Res<WindowShape>,
    view: Res<View>,
    mut commands: Commands,
) {
    let session = play.session();
    let tools = dock::spare_tools(&play, &settings).into_iter();
    let share = |form| share_button(&session.original, form);
    let is_offered = |&mode: &Mode| {
        mode != session.mode()
            && (mode != Mode::Puzzle || session.original.challenge.mode() == mode)
    };
    let modes = [Mode::Puzzle, Mode::Watch, Mode::Race]
        .into_iter()
        .filter(is_offered);
    let menu = Dialog::menu(session.name())
        .choices(tools.filter(|_| shape.is_narrow() && play.timeline().is_none()))
        .choice(menu_button(OpenMenu::HowToPlay))
        .choices(modes.map(|mode| switch_button(mode, session)))
        .choice(ButtonSpec::labelled(Action::Edit, Icon::Edit))
        .choice(ButtonSpec::labelled(Action::Export, Icon::Picture))
        .choices([ShareAs::Code, ShareAs::OwnLevel].map(share))
        .choices([OpenMenu::Controls, OpenMenu::Settings].map(menu_button))
        .heading(phrase!("for-programmers"))
        .choice(study_button(&view))
        .choices([ShareAs::Boj, ShareAs::Ron].map(share))
        .choices(site().map(|_| share(ShareAs::Embed)));
    commands.trigger(menu);
}
