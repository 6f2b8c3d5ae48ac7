//! The title screen, with a live hunt behind it.

use bevy::prelude::*;

use super::{Browse, Menu, Screen};
use crate::art::{Drawing, Icon};
use crate::game::Frame;
use crate::game::editor::{OpenEditor, Quit};
use crate::game::input::Action;
use crate::game::kept::Kept;
use crate::game::play::Session;
use crate::game::settings::Prefs;
use crate::game::shelves::{Shelves, places};
use crate::game::simulation::{Clock, Load, Simulation, Speed};
use crate::game::ui::{Build, Control, FirstFocus, Look, Panel, Picture, Style, Ui, theme};
use crate::game::view::{Finale, Viewport};
use crate::phrase;
use crate::rules::Hunt;
use crate::storage::Progress;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), (spawn, start_hunt))
        .add_systems(
            Update,
            (
                start_hunt.run_if(|finale: Res<Finale>| finale.has_been_over_for(2.5)),
                keep_time,
                show_next_up,
            )
                .chain()
                .in_set(Frame::Interface)
                .run_if(in_state(Screen::Title)),
        )
        .add_observer(play);
}

/// Opens the level that the player left off at.
#[derive(Event, Clone, Debug)]
struct Play;

#[derive(Component)]
struct NextUp;

fn spawn(mut commands: Commands) {
    let root = Node {
        padding: UiRect::all(px(theme::HUGE)),
        ..theme::row(theme::LARGE)
    };
    Screen::Title.spawn(&mut commands, root, |ui| {
        ui.group(
            Node {
                width: px(330),
                ..theme::column(theme::MEDIUM)
            },
            |ui| {
                ui.spawn((Picture(Drawing::Logo), theme::centred(320.0, 90.0)));
                ui.group(
                    theme::boxed(theme::column(theme::MEDIUM), 16.0, theme::PANEL),
                    menu,
                );
            },
        );
        ui.spawn((
            Viewport::Scenery,
            Node {
                height: percent(100),
                ..theme::rest_of_row()
            },
        ));
    });
}

fn menu(ui: &mut Ui) {
    let play = Control::sends(Play)
        .picture(Drawing::Icon(Icon::Play), 28.0)
        .label(phrase!("title-play"));
    let play = play
        .style(Style::TITLE)
        .look(Look::Primary)
        .shaped(|node| node.min_height = px(64));
    ui.control(play).insert(FirstFocus);
    let centred = Node {
        align_items: AlignItems::Center,
        min_height: px(22),
        ..theme::column(0.0)
    };
    ui.spawn((NextUp, centred));

    let pairs = [
        [
            Control::sends(Browse::Last)
                .icon(Icon::Puzzle)
                .label(phrase!("levels-title")),
            Control::sends(Browse::Bundled("watch".into()))
                .icon(Icon::Eye)
                .label(phrase!("mode-watch")),
        ],
        [
            Menu::Endless.control(),
            Control::action(Action::Paste)
                .icon(Icon::Paste)
                .label(phrase!("button-paste")),
        ],
        [
            Control::sends(OpenEditor::Resume)
                .icon(Icon::Edit)
                .label(phrase!("title-editor")),
            Control::sends(Browse::Mine)
                .icon(Icon::Folder)
                .label(phrase!("levels-mine")),
        ],
        [Menu::HowToPlay.control(), Menu::Settings.control()],
    ];
    for pair in pairs {
        ui.group(theme::row(theme::MEDIUM), |ui| {
            for control in pair {
                ui.control(
                    control
                        .listed()
                        .wide()
                        .shaped(|node| (node.width, node.min_height) = (px(140), px(44))),
                );
            }
        });
    }
    ui.control(
        Control::sends(Quit)
            .icon(Icon::Quit)
            .label(phrase!("title-quit"))
            .look(Look::Quiet),
    );
}

fn start_hunt(shelves: Res<Shelves>, mut commands: Commands) {
    let mut boards = shelves
        .iter()
        .filter(|pack| pack.key == "watch")
        .flat_map(places);
    let reef = boards.find(|place| place.pack.entries[place.index].file_name == "the-reef.ron");
    if let Some(level) = reef.as_ref().and_then(|reef| reef.level()) {
        commands.trigger(Load(Simulation::Hunt(Hunt::new(level.start().clone()))));
    }
}

fn keep_time(prefs: Res<Prefs>, mut clock: ResMut<Clock>) {
    clock.set_if_neq(Clock {
        running: !prefs.reduced_motion,
        speed: Speed::default(),
    });
}

fn show_next_up(mut panel: Panel<NextUp>, shelves: Res<Shelves>, progress: Res<Kept<Progress>>) {
    panel.show((shelves.last_changed(), progress.last_changed()), |ui| {
        ui.words(
            Style::SMALL,
            match shelves.resume(&progress) {
                Some(_) if progress.last_played().is_none() => phrase!("title-welcome"),
                Some(place) => phrase!("title-next-up", name = place.name()),
                None => phrase!("title-all-solved"),
            },
        );
    });
}

fn play(_: On<Play>, shelves: Res<Shelves>, progress: Res<Kept<Progress>>, mut commands: Commands) {
    match shelves.resume(&progress).and_then(Session::at) {
        Some(session) => commands.trigger(session),
        None => commands.trigger(Browse::Last),
    }
}
