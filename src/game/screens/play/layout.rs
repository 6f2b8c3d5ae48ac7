//! The layout of the play screen. The sea fills the window, and all else floats over it: the notes
//! and the dock are beside the board, or in an upright window above and below it.

use bevy::prelude::*;

use super::current::CurrentPlay;
use super::effects::begin;
use super::panels::{celebration, dock, hints, meal_strip, menu, result, speech, stats};
use super::puzzle::goals;
use super::race::standings::Standings;
use super::study::meal_log::MealLog;
use super::study::panel::StudyPanel;
use super::watch::track;
use crate::art::Icon;
use crate::game::data::LevelLibrary;
use crate::game::input::Action;
use crate::game::platform::is_embedded;
use crate::game::state::Screen;
use crate::game::ui::{ButtonSpec, Widget, WindowShape, theme};
use crate::game::widgets::{Chrome, board_and_caption, mode_name, spawn_screen};
use crate::level::Mode;
use crate::phrase;
use crate::phrase::Phrase;
use crate::play::{Catalogue, Session, Source, day_name};
use crate::store::Entry;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Play), spawn.after(begin));
}

fn spawn(play: Res<CurrentPlay>, library: Res<LevelLibrary>, mut commands: Commands) {
    let session = play.session();
    spawn_screen(&mut commands, Screen::Play, |ui| {
        ui.adapts(arrange_grid);

        let sea = board_and_caption(ui).adapts(|node, shape| {
            (node.grid_row, node.grid_column) = if shape.is_upright() {
                (GridPlacement::start(2), GridPlacement::start(1))
            } else {
                (GridPlacement::start_span(1, 2), GridPlacement::start(1))
            }
        });
        meal_strip::spawn(sea, session);
        track::spawn(sea);
        speech::spawn(sea);
        celebration::spawn(sea);

        let top = ui.column(6.0).min_height(0.0).once(Chrome);
        top.adapts(|node, shape| place_panel(node, shape, 1));
        header(top, session, &library);
        let board = &session.level.board;
        let aspect = board.rows() as f32 / board.cols() as f32;
        let room = top.column(0.0).wide().shrinks();
        room.adapts(move |node, shape| {
            // The board is given its full width first. Whatever the notes say, it stays put.
            if shape.is_upright() {
                node.height = px((shape.y - shape.x * aspect - 270.0).clamp(80.0, 190.0));
            }
        });
        notes(room.scrolling(6.0), session);

        let bottom = ui.column(0.0).once(Chrome);
        bottom
            .adapts(|node, shape| place_panel(node, shape, if shape.is_upright() { 3 } else { 2 }));
        dock::spawn(bottom, session);
    });
}

fn arrange_grid(root: &mut Node, shape: WindowShape) {
    let (rest, own) = (|| GridTrack::flex(1.0), GridTrack::auto);
    root.display = Display::Grid;
    (root.grid_template_columns, root.grid_template_rows) = if shape.is_upright() {
        (vec![rest()], vec![own(), rest(), own()])
    } else {
        (vec![rest(), own()], vec![rest(), own()])
    };
}

/// Puts the notes or the dock in a row of the grid, clear of the window's edge.
fn place_panel(node: &mut Node, shape: WindowShape, row: i16) {
    let edge = px(if shape.is_small() { 6.0 } else { theme::LARGE });
    node.grid_row = GridPlacement::start(row);
    node.margin = UiRect::all(edge);
    if shape.is_upright() {
        node.grid_column = GridPlacement::start(1);
        node.min_width = px(0);
    } else {
        node.grid_column = GridPlacement::start(2);
        (node.width, node.margin.left) = (px(if shape.is_short() { 272 } else { 288 }), px(0));
    }
    if row == 1 {
        node.margin.bottom = px(0);
    } else {
        node.margin.top = px(if shape.is_upright() { 0 } else { 6 });
    }
}

fn header(ui: &mut Widget, session: &Session, catalogue: &Catalogue) {
    let card = ui.column(0.0).boxed(theme::SMALL, theme::PANEL);
    let top = card.row(theme::MEDIUM);
    if !is_embedded() {
        top.button(ButtonSpec::iconic(Action::Back, Icon::Back));
    }
    let titles = top.column(0.0).grow().clip().max_height(px(88));
    titles.heading(session.name());
    titles
        .small(subtitle(session, catalogue))
        .hidden_if(stats::is_one_line);
    titles.row(theme::SMALL).once(stats::StatsLine);
    if !is_embedded() {
        top.button(ButtonSpec::iconic(Action::More, Icon::More).quiet());
    }
    card.section(6.0, theme::PANEL).once(stats::Stats);
}

fn notes(ui: &mut Widget, session: &Session) {
    ui.section(0.0, theme::PANEL).once(result::News);
    match session.mode() {
        Mode::Watch => {}
        Mode::Puzzle => _ = ui.wrapping(theme::SMALL).once(goals::GoalList),
        Mode::Race => _ = ui.section(theme::SMALL, theme::PANEL).once(Standings),
    }
    ui.section(6.0, theme::WELL).once(hints::HintPanel);
    ui.section(0.0, theme::PANEL).once(result::Intro);
    ui.wrapping(theme::SMALL).once(menu::Shortcuts);
    let study = ui.section(theme::SMALL, theme::PANEL).once(StudyPanel);
    study.padding(UiRect::all(px(theme::SMALL)));
    ui.section(1.0, theme::PANEL).once(MealLog::default());
}

fn subtitle(session: &Session, catalogue: &Catalogue) -> Phrase {
    match &session.source {
        &Source::Daily(day) => day_name(day),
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
        _ => mode_name(session.mode(), session.level.has_sister()),
    }
}
