//! The layout of the play screen: the board, a line under it, a side panel and a bar.

use bevy::prelude::*;

use super::session::{Open, Setup, Source};
use super::{bar, hints, log, menu, puzzle_panels, race, result, stats, study_panels};
use crate::art::Icon;
use crate::game::input::Action;
use crate::game::kept::Folders;
use crate::game::screens::{Screen, mode_name};
use crate::game::shelves::title_of;
use crate::game::ui::{Build, Control, Look, Style, Ui, board_and_caption, theme};
use crate::level::Mode;
use crate::phrase;
use crate::phrase::Phrase;
use crate::storage::Home;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Play), spawn.in_set(Setup))
        .add_systems(OnExit(Screen::Play), |mut commands: Commands| {
            commands.remove_resource::<Open>()
        });
}

fn spawn(open: Res<Open>, home: Res<Folders>, mut commands: Commands) {
    Screen::Play.spawn(&mut commands, theme::column(0.0), |ui| {
        ui.group(theme::growing(default()), |ui| {
            board_and_caption(ui, stats::speech_bubble);
            let side = Node {
                width: px(300),
                ..theme::column(theme::LARGE - 2.0)
            };
            ui.group(theme::docked(side, theme::LARGE), |ui| {
                side_panel(ui, &open, &home)
            });
        });
        bar::spawn(ui);
    });
}

fn side_panel(ui: &mut Ui, open: &Open, home: &Home) {
    ui.group(theme::row(theme::MEDIUM), |ui| {
        ui.control(Control::action(Action::Back).icon(Icon::Back));
        let titles = Node {
            max_height: px(88),
            overflow: Overflow::clip(),
            ..theme::growing(theme::column(0.0))
        };
        ui.group(titles, |ui| {
            ui.words(Style::HEADING, open.name());
            ui.words(Style::SMALL, subtitle(open, home));
        });
        ui.control(
            Control::action(Action::More)
                .icon(Icon::More)
                .look(Look::Quiet),
        );
    });
    stats::spawn(ui);
    ui.scrolling(theme::LARGE, |ui| {
        match open.mode() {
            Mode::Watch => {}
            Mode::Puzzle => puzzle_panels::spawn_goals(ui),
            Mode::Race => race::spawn_panel(ui),
        }
        hints::spawn(ui);
        if let Some(intro) = open.intro() {
            ui.words(Style::BODY.coloured(theme::DIM), intro)
                .insert(theme::column(0.0));
        }
        menu::spawn_shortcuts(ui, open);
        study_panels::spawn(ui);
        log::spawn(ui);
    });
    if open.mode() == Mode::Puzzle {
        puzzle_panels::spawn_tray(ui);
    }
    result::spawn(ui);
}

fn subtitle(open: &Open, home: &Home) -> Phrase {
    match &open.source {
        Source::Playtest => phrase!("action-playtest"),
        _ if !open.level.author.is_empty() => phrase!("level-by", author = &*open.level.author),
        Source::Pack(place) => {
            let (pack, number) = (title_of(&place.pack, home), place.index + 1);
            phrase!(
                "level-in-pack",
                pack = pack,
                number = number,
                of = place.pack.entries.len()
            )
        }
        _ => mode_name(open.mode()),
    }
}
