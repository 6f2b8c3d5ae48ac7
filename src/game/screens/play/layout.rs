//! The layout of the play screen: the board, a line under it, a side panel and a bar.

use bevy::prelude::*;

use super::current::CurrentPlay;
use super::effects::begin;
use super::panels::{bar, hints, menu, result, speech, stats};
use super::puzzle::{goals, meal_strip, tray};
use super::race::standings::Standings;
use super::study::meal_log::MealLog;
use super::study::panel::StudyPanel;
use super::watch::track;
use crate::art::Icon;
use crate::game::data::LevelLibrary;
use crate::game::input::Action;
use crate::game::state::Screen;
use crate::game::ui::{ButtonSpec, Widget, theme};
use crate::game::widgets::{Chrome, board_and_caption, mode_name, spawn_screen};
use crate::level::Mode;
use crate::phrase;
use crate::phrase::Phrase;
use crate::play::{Catalogue, Session, Source};
use crate::store::Entry;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Play), spawn.after(begin));
}

fn spawn(play: Res<CurrentPlay>, library: Res<LevelLibrary>, mut commands: Commands) {
    spawn_screen(&mut commands, Screen::Play, |ui| {
        let main = ui.flow(FlexDirection::Column, 0.0).child().grow();
        speech::spawn(board_and_caption(main));
        let side = main.column(theme::LARGE - 2.0).width(px(280));
        side_panel(
            side.docked(theme::LARGE).once(Chrome),
            play.session(),
            &library,
        );

        if play.session().mode() == Mode::Puzzle {
            meal_strip::spawn(ui);
        }
        let bottom = ui.column(2.0).docked(0.0).once((Chrome, track::TrackRoom));
        bottom.padding(UiRect::horizontal(px(theme::LARGE)));
        track::spawn(bottom.justify(JustifyContent::Center));
        bottom.row(theme::SMALL).once(bar::Bar);
    });
}

fn side_panel(ui: &mut Widget, session: &Session, catalogue: &Catalogue) {
    let top = ui.row(theme::MEDIUM);
    top.button(ButtonSpec::iconic(Action::Back, Icon::Back));
    let titles = top.column(0.0).grow().clip().max_height(px(88));
    titles.heading(session.name());
    titles.small(subtitle(session, catalogue));
    top.button(ButtonSpec::iconic(Action::More, Icon::More).quiet());
    ui.section(6.0, theme::RAISED).once(stats::Stats);

    let middle = ui.scrolling(theme::LARGE);
    match session.mode() {
        Mode::Watch => {}
        Mode::Puzzle => _ = middle.column(theme::SMALL).once(goals::GoalList),
        Mode::Race => _ = middle.section(theme::SMALL, theme::RAISED).once(Standings),
    }
    middle.section(6.0, theme::WELL).once(hints::HintPanel);
    if let Some(intro) = session.intro() {
        middle.body(intro).colour(theme::DIM).rigid();
    }
    middle.wrapping(theme::SMALL).once(menu::Shortcuts);
    middle.column(theme::SMALL).once(StudyPanel);
    middle.column(1.0).once(MealLog::default());

    if session.mode() == Mode::Puzzle {
        ui.column(theme::MEDIUM).once(tray::Tray);
    }
    result::spawn(ui);
}

fn subtitle(session: &Session, catalogue: &Catalogue) -> Phrase {
    match &session.source {
        Source::Playtest(_) => phrase!("action-playtest"),
        _ if !session.level.author.is_empty() => {
            phrase!("level-by", author = &*session.level.author)
        }
        Source::Pack(entry) if entry.file().side => {
            phrase!("level-off-path", pack = catalogue.title(&entry.pack))
        }
        Source::Pack(entry) => {
            let on_path = |entries: &[Entry]| entries.iter().filter(|it| !it.side).count();
            let (pack, all) = (catalogue.title(&entry.pack), &entry.pack.entries);
            phrase!(
                "level-in-pack",
                pack,
                number = on_path(&all[..=entry.index]),
                of = on_path(all)
            )
        }
        _ => mode_name(session.mode()),
    }
}
