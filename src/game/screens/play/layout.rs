//! The layout of the play screen: the board, a line under it, a side panel and a bar.

use bevy::prelude::*;

use super::current::{Current, begin};
use super::hint_panel::HintPanel;
use super::race_panel::Standings;
use super::{acting, bar, goals, meal_log, menu, result_panel, stats, study_panel, track, tray};
use crate::art::Icon;
use crate::game::data::{DataFolder, title_of};
use crate::game::input::Action;
use crate::game::session::Source;
use crate::game::state::Screen;
use crate::game::ui::{ButtonSpec, Widget, theme};
use crate::game::widgets::{Chrome, board_and_caption, mode_name, spawn_screen};
use crate::level::Mode;
use crate::phrase;
use crate::phrase::Phrase;
use crate::store::{Entry, Home};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Play), spawn.after(begin));
}

fn spawn(current: Res<Current>, home: Res<DataFolder>, mut commands: Commands) {
    spawn_screen(&mut commands, Screen::Play, |ui| {
        let main = ui.flow(FlexDirection::Column, 0.0).child().grow();
        let over_board = board_and_caption(main);
        acting::speech_bubble(over_board);
        result_panel::spawn(over_board);
        let side = main.column(theme::LARGE - 2.0).width(px(280));
        side_panel(side.docked(theme::LARGE).once(Chrome), &current, &home);

        let bottom = ui.column(2.0).docked(0.0).once((Chrome, track::TrackRoom));
        bottom.padding(UiRect::horizontal(px(theme::LARGE)));
        track::spawn(bottom.justify(JustifyContent::Center));
        bottom.row(theme::SMALL).once(bar::Bar);
    });
}

fn side_panel(ui: &mut Widget, current: &Current, home: &Home) {
    let top = ui.row(theme::MEDIUM);
    top.button(ButtonSpec::iconic(Action::Back, Icon::Back));
    let titles = top.column(0.0).grow().clip().max_height(px(88));
    titles.heading(current.name());
    titles.small(subtitle(current, home));
    top.button(ButtonSpec::iconic(Action::More, Icon::More).quiet());
    ui.section(6.0, theme::RAISED).once(stats::Stats);

    let middle = ui.scrolling(theme::LARGE);
    match current.mode() {
        Mode::Watch => {}
        Mode::Puzzle => _ = middle.column(theme::SMALL).once(goals::GoalList),
        Mode::Race => _ = middle.section(theme::SMALL, theme::RAISED).once(Standings),
    }
    middle.section(6.0, theme::WELL).once(HintPanel);
    if let Some(intro) = current.intro() {
        middle.body(intro).colour(theme::DIM).rigid();
    }
    middle.wrapping(theme::SMALL).once(menu::Shortcuts);
    middle.column(theme::SMALL).once(study_panel::StudyPanel);
    middle.column(1.0).once(meal_log::MealLog::default());

    if current.mode() == Mode::Puzzle {
        ui.column(theme::MEDIUM).once(tray::Tray);
    }
}

fn subtitle(current: &Current, home: &Home) -> Phrase {
    match &current.source {
        Source::Playtest(_) => phrase!("action-playtest"),
        _ if !current.level.author.is_empty() => {
            phrase!("level-by", author = &*current.level.author)
        }
        Source::Pack(entry) if entry.file().side => {
            phrase!("level-off-path", pack = title_of(&entry.pack, home))
        }
        Source::Pack(entry) => {
            let on_path = |entries: &[Entry]| entries.iter().filter(|it| !it.side).count();
            let (pack, all) = (title_of(&entry.pack, home), &entry.pack.entries);
            phrase!(
                "level-in-pack",
                pack,
                number = on_path(&all[..=entry.index]),
                of = on_path(all)
            )
        }
        _ => mode_name(current.mode()),
    }
}
