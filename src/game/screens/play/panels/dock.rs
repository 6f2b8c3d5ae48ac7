//! The dock: the buttons for whatever the player is doing now.

use bevy::prelude::*;

use super::result;
use crate::art::Icon;
use crate::game::data::{Persistent, Settings};
use crate::game::input::Action;
use crate::game::schedule::GameSystems;
use crate::game::screens::play::current::CurrentPlay;
use crate::game::screens::play::puzzle::tray;
use crate::game::simulation::{Clock, Speed};
use crate::game::state::Screen;
use crate::game::ui::{ButtonSpec, Panel, TextStyle, Widget, WindowShape, theme};
use crate::phrase;
use crate::phrase::Phrase;
use crate::play::{Play, Session};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show.in_set(GameSystems::Interface)
            .run_if(in_state(Screen::Play)),
    );
}

#[derive(Component)]
struct Dock;

/// The most width that a button takes in an upright dock, with its gap.
const PITCH: f32 = 64.0;

pub fn spawn(ui: &mut Widget, session: &Session) {
    let kinds = session
        .level
        .challenge
        .puzzle()
        .map_or(0, |it| tray::kinds(it).count());
    let dock = ui.column(6.0).boxed(6.0, theme::PANEL).once(Dock);
    dock.adapts(move |node, shape| {
        // Under the board the dock keeps one height, so that the board stays where it is.
        if shape.is_upright() {
            let rows = if fits_one_row(kinds, shape) {
                1
            } else {
                1 + tray::rows(kinds, shape)
            };
            node.height = px(6.0 + rows as f32 * (tray::SLOT + 6.0));
            node.justify_content = JustifyContent::End;
        }
    });
}

/// Returns whether an upright dock has room for the tray between the tools and the release button.
fn fits_one_row(kinds: usize, shape: WindowShape) -> bool {
    let others = if shape.is_narrow() { 195.0 } else { 480.0 };
    others + kinds as f32 * PITCH <= shape.x - 24.0
}

fn show(
    mut panel: Panel<Dock>,
    play: Res<CurrentPlay>,
    clock: Res<Clock>,
    settings: Res<Persistent<Settings>>,
    shape: Res<WindowShape>,
) {
    panel.show(|ui| {
        let report = result::Report::of(&play);
        if let Some(report) = &report {
            if !shape.is_upright() {
                report.news(ui, *shape);
            }
            report.buttons(ui, &play, *shape);
        }
        if let Some(placement) = play.placing() {
            let kinds = tray::kinds(&placement.puzzle).count();
            let is_one_row = shape.is_upright() && fits_one_row(kinds, *shape);
            if !is_one_row {
                tray::slots(ui.wrapping(theme::SMALL), placement, *shape);
            }
            let row = ui.row(theme::SMALL).align(AlignItems::Stretch);
            all_tools(row, &play, &settings, *shape);
            if is_one_row {
                tray::slots(row, placement, *shape);
            }
            let release = ButtonSpec::labelled(Action::Release, Icon::Play).primary();
            if shape.is_upright() {
                row.button(release.label(phrase!("button-release"))).wide();
            } else {
                ui.button(release.keyed()).min_height(tray::SLOT);
            }
        } else if report.is_some() && (shape.is_small() || shape.is_upright()) {
            // The result's buttons take all the room that there is.
        } else if let Some(steering) = play.steering() {
            let row = ui.row(theme::SMALL).align(AlignItems::Stretch);
            all_tools(row, &play, &settings, *shape);
            if steering.race().is_duel() && report.is_none() {
                let wait = ButtonSpec::labelled(Action::Wait, Icon::Wait).primary();
                if shape.is_upright() {
                    row.button(wait).wide();
                } else {
                    ui.button(wait.keyed()).min_height(tray::SLOT);
                }
            }
        } else {
            transport(ui.row(theme::SMALL), *clock, report.is_none());
        }
    });
}

/// Adds the tools for placing or steering. A narrow window leaves some of them to the menu.
#[track_caller]
fn all_tools(ui: &mut Widget, play: &Play, settings: &Settings, shape: WindowShape) {
    let undo = ButtonSpec::labelled(Action::Undo, Icon::Undo).enabled(play.can_undo());
    let hint = ButtonSpec::labelled(Action::Hint, Icon::Hint);
    let [redo, reset, distances] = spare_tools(play, settings);
    match (shape.is_narrow(), play.steering()) {
        (true, None) => tools(ui, [undo, hint]),
        (true, Some(_)) => tools(ui, [undo, reset, hint]),
        (false, _) => tools(ui, [undo, redo, reset, hint, distances]),
    }
}

/// Returns the tools that a narrow window has in the menu.
pub fn spare_tools(play: &Play, settings: &Settings) -> [ButtonSpec; 3] {
    let reset = match play.steering() {
        Some(_) => ButtonSpec::labelled(Action::Restart, Icon::Restart),
        None => ButtonSpec::iconic(Action::ClearPieces, Icon::Trash).label(phrase!("button-clear")),
    };
    [
        ButtonSpec::labelled(Action::Redo, Icon::Redo).enabled(play.can_redo()),
        reset,
        ButtonSpec::labelled(Action::Distances, Icon::Ruler).chosen(settings.distances),
    ]
}

#[track_caller]
fn tools(ui: &mut Widget, buttons: impl IntoIterator<Item = ButtonSpec>) {
    for button in buttons {
        ui.button(button.stacked()).wide().min_height(tray::SLOT);
    }
}

fn transport(ui: &mut Widget, clock: Clock, can_restart: bool) {
    let speed = clock.speed();
    let play = if clock.is_running() {
        ButtonSpec::action(Action::PlayPause).face(Icon::Pause, phrase!("button-pause"))
    } else {
        ButtonSpec::action(Action::PlayPause).face(Icon::Play, phrase!("button-play"))
    };
    tools(
        ui,
        can_restart.then(|| ButtonSpec::labelled(Action::Restart, Icon::Restart)),
    );
    ui.button(play.stacked()).wide().size(52.0, tray::SLOT);
    tools(
        ui,
        [ButtonSpec::labelled(Action::Slower, Icon::Slower).enabled(speed > Speed::SLOWEST)],
    );
    ui.text_in(38.0, TextStyle::STRONG, Phrase::verbatim(speed.label()));
    tools(
        ui,
        [ButtonSpec::labelled(Action::Faster, Icon::Faster).enabled(speed < Speed::FASTEST)],
    );
}
