//! How a race stands, and the route that a click would take.

use bevy::prelude::*;

use super::race_history::RaceHistory;
use crate::art::{Drawing, Icon};
use crate::game::board::{BoardView, Cursor, Overlays};
use crate::game::input::Action;
use crate::game::schedule::GameSystems;
use crate::game::simulation::{MoveQueue, Simulation};
use crate::game::state::PlayMode;
use crate::game::ui::{KeyNames, Localized, Panel, TextStyle};
use crate::game::widgets::Caption;
use crate::phrase;
use crate::rules::Dir;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show, draw)
            .in_set(GameSystems::Interface)
            .run_if(in_state(PlayMode::Race)),
    );
}

#[derive(Component)]
pub(super) struct Standings;

fn show(mut panel: Panel<Standings>, history: Res<RaceHistory>, simulation: Res<Simulation>) {
    let (hunt, meals) = (&history.hunt, history.hunt.meals().len());
    let yours = (hunt.start().fish_left()).saturating_sub(simulation.fish_left());
    let goal = phrase!("race-goal", seconds = hunt.seconds());
    let yours = phrase!("race-yours", eaten = yours, meals);
    let eaten = hunt.meals_by(simulation.seconds());
    let ghosts = phrase!("race-ghosts", eaten, meals);
    panel.show(|ui| {
        ui.captioned(Drawing::Clock, 26.0, TextStyle::STRONG, goal);
        ui.captioned(Drawing::Bones, 26.0, TextStyle::BODY, yours);
        ui.captioned(Drawing::Icon(Icon::Ghost), 26.0, TextStyle::BODY, ghosts);
    });
}

fn draw(
    (simulation, history, moves): (Res<Simulation>, Res<RaceHistory>, Res<MoveQueue>),
    (cursor, view, keys): (Res<Cursor>, Res<BoardView>, KeyNames),
    mut pointed: Local<Vec<Dir>>,
    (mut overlays, mut caption): (ResMut<Overlays>, Caption),
) {
    let Some(sea) = simulation.sea() else {
        return;
    };
    if cursor.is_changed() || simulation.is_changed() {
        let wanted = cursor
            .cell
            .filter(|_| !simulation.is_over() && moves.is_empty());
        *pointed = wanted
            .and_then(|cell| sea.route_to(cell))
            .unwrap_or_default();
    }
    let queued = Vec::from(moves.0.clone());
    let route = if queued.is_empty() {
        &*pointed
    } else {
        &queued
    };
    overlays.route(&view, sea.shark().cell, route);

    let arrows = [Action::Up, Action::Left, Action::Down, Action::Right];
    caption.set_if_neq(Localized(match pointed.len() {
        _ if simulation.is_over() => phrase!("caption-race-over"),
        0 if sea.seconds() >= history.hunt.seconds() => phrase!("caption-race-behind"),
        0 => phrase!(
            "caption-race",
            keys = arrows.map(|it| keys.of(it)).join(" / ")
        ),
        steps => phrase!("caption-race-steps", steps),
    }));
}
