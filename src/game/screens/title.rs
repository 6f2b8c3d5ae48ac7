//! The title screen, with a live hunt behind it.

use bevy::prelude::*;

use crate::art::{Drawing, Icon};
use crate::editing::{Destination, EditingCommand};
use crate::game::board::{BoardStyle, Finale, Viewport};
use crate::game::data::{LevelLibrary, Persistent, PlayerJourney, Settings, Today};
use crate::game::input::Action;
use crate::game::platform::{IN_BROWSER, InMotion};
use crate::game::requests::{Browse, OpenMenu, PlayDaily, Travel};
use crate::game::schedule::GameSystems;
use crate::game::simulation::{LoadSimulation, SetClock, Simulation};
use crate::game::state::Screen;
use crate::game::ui::{ButtonSpec, Dialog, FirstFocus, Localized, Panel, TextStyle, Widget, theme};
use crate::game::widgets::{map_button, menu_button, spawn_screen};
use crate::phrase;
use crate::play::{PackEntry, Streak, day_name};
use crate::rules::Hunt;
use crate::store::Progress;

pub(super) fn plugin(app: &mut App) {
    let is_over = |finale: Res<Finale>| finale.has_played_for(5.0);
    app.add_systems(OnEnter(Screen::Title), (spawn, start_hunt))
        .add_systems(OnExit(Screen::Title), |mut commands: Commands| {
            commands.trigger(SetClock::Reset)
        })
        .add_systems(
            Update,
            (
                start_hunt.run_if(is_over),
                hold_still,
                name_next_level,
                offer_daily,
            )
                .in_set(GameSystems::Interface)
                .run_if(in_state(Screen::Title)),
        )
        .add_observer(open_more);
}

#[derive(Component)]
struct NextUp;

#[derive(Component)]
struct DailyRow;

/// Opens the menu of all that a newcomer does not need.
#[derive(Event, Clone, PartialEq)]
struct OpenMore;

fn spawn(mut style: ResMut<BoardStyle>, mut commands: Commands) {
    *style = default();
    spawn_screen(&mut commands, Screen::Title, |ui| {
        ui.flow(FlexDirection::Row, theme::LARGE)
            .align(AlignItems::Center);
        ui.padding(UiRect::all(px(theme::HUGE)));
        ui.adapts(|node, shape| {
            if shape.is_small() {
                node.padding = UiRect::all(px(theme::MEDIUM));
            }
            if shape.is_upright() {
                node.flex_direction = FlexDirection::ColumnReverse;
            }
        });
        let left = ui.column(theme::MEDIUM).width(px(330));
        let logo = left.picture(Drawing::Logo, 0.0).size(320.0, 90.0).centred();
        logo.adapts(|node, shape| {
            // A phone on its side has no room over the menu.
            if shape.is_short() && !shape.is_upright() {
                (node.position_type, node.left) = (PositionType::Absolute, px(350));
                (node.width, node.height) = (px(256), px(72));
            }
        });
        menu(left.column(6.0).boxed(theme::MEDIUM, theme::PANEL));
        let reef = ui.child().grow().once(Viewport::Scenery);
        reef.style(|node| node.align_self = AlignSelf::Stretch);
    });
}

fn menu(ui: &mut Widget) {
    let play = ButtonSpec::sends(Travel::Resume).picture(Drawing::Icon(Icon::Play), 28.0);
    let play = play.label(phrase!("title-play")).style(TextStyle::TITLE);
    ui.button(play.primary()).min_height(54.0).with(FirstFocus);
    let next_up = ui.column(0.0).align(AlignItems::Center).min_height(22.0);
    next_up.small(phrase!("title-welcome")).once(NextUp);

    ui.row(theme::SMALL)
        .align(AlignItems::Stretch)
        .once(DailyRow);

    let editor = EditingCommand::Go(Destination::Resume);
    let buttons = [
        map_button(),
        ButtonSpec::new(Browse::Watch, Icon::Eye, phrase!("mode-watch")),
        ButtonSpec::new(editor, Icon::Edit, phrase!("title-editor")),
        menu_button(OpenMenu::Settings),
        ButtonSpec::new(OpenMore, Icon::More, phrase!("title-more")),
    ];
    let list = ui.wrapping(theme::SMALL);
    for button in buttons {
        list.button(button.listed()).wide().adapts(|node, shape| {
            node.width = percent(if shape.is_small() { 40 } else { 100 });
        });
    }
}

fn offer_daily(mut panel: Panel<DailyRow>, today: Res<Today>, progress: Res<Persistent<Progress>>) {
    let is_won = progress.days().contains(&today.0);
    let days = Streak::of(progress.days(), today.0).current;
    panel.show(|ui| {
        let play = ButtonSpec::sends(PlayDaily(today.0)).named("daily-title");
        let play = if is_won {
            play.picture(Drawing::Medal, 24.0)
        } else {
            play.icon(Icon::Puzzle)
        };
        let play = ui.button(play.listed()).wide();
        play.padding(UiRect::horizontal(px(theme::LARGE - 2.0)));
        let words = play.column(0.0).grow();
        words.strong(match (is_won, days) {
            (true, 0 | 1) => phrase!("daily-done"),
            (true, days) => phrase!("daily-done-streak", days),
            (false, _) => phrase!("daily-title"),
        });
        words.small(day_name(today.0));
        let calendar = ButtonSpec::sends(OpenMenu::Calendar).icon(Icon::Calendar);
        ui.button(calendar.tip(phrase!("daily-calendar")));
    });
}

fn open_more(_: On<OpenMore>, mut commands: Commands) {
    let quit = EditingCommand::Go(Destination::Quit);
    let menu = Dialog::menu(phrase!("title-more"))
        .choices([OpenMenu::HowToPlay, OpenMenu::Endless, OpenMenu::Looks].map(menu_button))
        .choices([
            ButtonSpec::new(Browse::Last, Icon::List, phrase!("levels-title")),
            ButtonSpec::new(Browse::Mine, Icon::Folder, phrase!("levels-mine")),
            ButtonSpec::action(Action::Paste).face(Icon::Paste, phrase!("button-paste")),
        ])
        .choices((!IN_BROWSER).then(|| ButtonSpec::new(quit, Icon::Quit, phrase!("title-quit"))));
    commands.trigger(menu);
}

fn start_hunt(library: Res<LevelLibrary>, mut commands: Commands) {
    let mut boards = library.watch_pack().into_iter().flat_map(PackEntry::all_of);
    let reef = boards.find(|entry| entry.file().file_name == "the-reef.ron");
    if let Some(level) = reef.as_ref().and_then(|reef| reef.level()) {
        let hunt = Simulation::Hunt(Hunt::new(level.start().clone()));
        commands.trigger(LoadSimulation(hunt, default()));
        commands.trigger(SetClock::Run);
    }
}

fn hold_still(
    reef: Single<Entity, With<Viewport>>,
    settings: Res<Persistent<Settings>>,
    mut commands: Commands,
) {
    if settings.reduced_motion {
        commands.entity(*reef).remove::<InMotion>();
    } else {
        commands.entity(*reef).insert_if_new(InMotion);
    }
    commands.trigger(SetClock::Hold(settings.reduced_motion));
}

fn name_next_level(next_up: Single<(Ref<NextUp>, &mut Localized)>, journey: PlayerJourney) {
    let (marker, mut text) = next_up.into_inner();
    if marker.is_added() || journey.is_changed() {
        let journey = journey.get();
        text.0 = match journey.resume() {
            Some(_) if journey.progress.last_played().is_none() => phrase!("title-welcome"),
            Some(entry) => phrase!("title-next-up", name = entry.name()),
            None => {
                let solved = journey.count(journey.catalogue.campaign());
                match solved.side - solved.side_solved {
                    0 => phrase!("title-all-solved"),
                    count => phrase!("title-side-left", count),
                }
            }
        };
    }
}
