//! A puzzle's goals, and its tray of pieces.

use bevy::prelude::*;

use super::placing::Tray;
use super::puzzle::Attempt;
use crate::art::creatures::piece_drawing;
use crate::art::overlay::goal_drawing;
use crate::art::{Drawing, Icon};
use crate::game::Frame;
use crate::game::input::Action;
use crate::game::simulation::Simulation;
use crate::game::ui::{Build, Control, Look, Panel, Style, Ui, theme};
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::Piece;
use crate::text::explain;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_goals, show_tray)
            .in_set(Frame::Interface)
            .run_if(resource_exists::<Attempt>),
    );
}

#[derive(Component)]
struct Goals;

#[derive(Component)]
struct TrayPanel;

pub(super) fn spawn_goals(ui: &mut Ui) {
    ui.spawn((Goals, theme::column(theme::SMALL)));
}

pub(super) fn spawn_tray(ui: &mut Ui) {
    ui.spawn((TrayPanel, theme::column(theme::MEDIUM)));
}

fn show_goals(mut panel: Panel<Goals>, attempt: Res<Attempt>, simulation: Res<Simulation>) {
    let goals: Vec<_> = attempt.goals(simulation.seconds()).collect();
    panel.show(&goals, |ui| {
        for &(goal, holds) in &goals {
            let row = Node {
                min_height: px(36),
                ..theme::row(theme::MEDIUM)
            };
            ui.group(theme::boxed(row, theme::SMALL, theme::RAISED), |ui| {
                ui.picture(goal_drawing(goal.kind()), 28.0);
                let colour = if holds == Some(false) {
                    theme::ALARM
                } else {
                    theme::TEXT
                };
                ui.words(Style::STRONG.coloured(colour), explain::goal(goal))
                    .insert(theme::rest_of_row());
                match holds {
                    Some(true) => ui.picture(Drawing::Medal, 22.0),
                    Some(false) => ui.symbol(Drawing::Cross, 22.0, theme::ALARM),
                    None => ui.symbol(Drawing::Ring, 22.0, theme::DIM.faded(0.35)),
                };
            });
        }
    });
}

fn show_tray(mut panel: Panel<TrayPanel>, attempt: Res<Attempt>) {
    if panel
        .only_with((!attempt.is_released()).then_some(()))
        .is_none()
    {
        return;
    }
    let unused = attempt.puzzle.unused(attempt.layout());
    panel.show((&unused, attempt.held), |ui| {
        let mut kinds = attempt.puzzle.pieces.clone();
        kinds.sort();
        kinds.dedup();
        ui.group(theme::wrapping(theme::SMALL), |ui| {
            for kind in kinds {
                slot(
                    ui,
                    kind,
                    unused.iter().filter(|&&piece| piece == kind).count(),
                    attempt.held == Some(kind),
                );
            }
        });
        let release = Control::labelled(Action::Release, Icon::Play).keyed();
        ui.control(
            release
                .look(Look::Primary)
                .shaped(|node| node.min_height = px(46)),
        );
    });
}

fn slot(ui: &mut Ui, piece: Piece, left: usize, held: bool) {
    let control = Control::sends(Tray::Hold(piece))
        .picture(piece_drawing(piece), 38.0)
        .tip(explain::piece(piece));
    let control = control
        .chosen(held)
        .enabled(left > 0)
        .wide()
        .shaped(|node| node.padding = UiRect::all(px(theme::SMALL)));
    let ink = if held { Look::Chosen } else { Look::Plain }.ink();
    let mut slot = ui.control(control);
    slot.with_children(|ui| {
        ui.group((theme::column(0.0), Pickable::IGNORE), |ui| {
            ui.words(
                Style::LABEL.coloured(ink),
                match piece {
                    Piece::Rock => phrase!("piece-rock"),
                    Piece::Bait(size) => phrase!("tray-bait", size = size),
                },
            );
            ui.words(
                Style::STRONG.coloured(ink),
                Phrase::verbatim(format!("× {left}")),
            );
        });
    });
    if left > 0 {
        slot.observe(move |_: On<Pointer<Press>>, mut commands: Commands| {
            commands.trigger(Tray::Grab(piece))
        });
    }
}
