//! How a race stands, the route that a click would take, and what ended it.

use bevy::prelude::*;

use super::pointing;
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
use crate::rules::{Cell, Dir, Encounter, Race, Score, Survey};
use crate::text::explain;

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
    let Simulation::Race(race) = &*simulation else {
        return;
    };
    let (hunt, moves) = (&history.hunt, race.moves().len());
    let goal = phrase!("race-goal", score = explain::score(hunt.score()));
    let yours = Score {
        moves,
        ..race.score()
    };
    let ghosts = Score {
        meals: hunt.meals_by(moves),
        moves: moves.min(hunt.seconds()),
    };
    let yours = phrase!("race-yours", score = explain::score(yours));
    let ghosts = phrase!("race-ghosts", score = explain::score(ghosts));
    panel.show(|ui| {
        ui.captioned(Drawing::Icon(Icon::Flag), 26.0, TextStyle::STRONG, goal);
        if history.can_eat_more {
            ui.small(phrase!("race-meals-first"));
        }
        ui.captioned(Drawing::Bones, 26.0, TextStyle::BODY, yours);
        ui.captioned(Drawing::Icon(Icon::Ghost), 26.0, TextStyle::BODY, ghosts);
    });
}

/// What is worked out when the shark or the cursor moves.
#[derive(Default)]
struct Outlook {
    /// The route to the cell that is pointed at.
    route: Vec<Dir>,
    /// A cell that needs explaining, and the search that does.
    puzzling: Option<(Cell, Survey)>,
}

impl Outlook {
    fn of(race: &Race, pointed_at: Option<Cell>) -> Self {
        let (sea, pointed_at) = (race.sea(), pointed_at.filter(|_| !race.is_over()));
        let route = pointed_at.and_then(|cell| race.route_to(cell));
        let missed = || {
            let food =
                (sea.board().fish()).filter(|&(cell, _)| sea.encounter(cell) == Encounter::Food);
            let shark = sea.shark().cell;
            let away = |cell: &Cell| cell.row.abs_diff(shark.row) + cell.col.abs_diff(shark.col);
            food.map(|(cell, _)| cell).min_by_key(away)
        };
        let puzzling = match race.is_over() {
            true => missed(),
            false => pointed_at.filter(|&cell| route.is_none() || sea.board()[cell].is_passage()),
        };
        Self {
            route: route.unwrap_or_default(),
            puzzling: puzzling.map(|cell| (cell, Survey::of(sea))),
        }
    }
}

fn draw(
    (simulation, history, moves): (Res<Simulation>, Res<RaceHistory>, Res<MoveQueue>),
    (cursor, view, keys): (Res<Cursor>, Res<BoardView>, KeyNames),
    mut outlook: Local<Outlook>,
    (mut overlays, mut caption): (ResMut<Overlays>, Caption),
) {
    let Simulation::Race(race) = &*simulation else {
        return;
    };
    let sea = race.sea();
    if cursor.is_changed() || simulation.is_changed() {
        let is_usable = |&cell: &Cell| moves.is_empty() && sea.board().contains(cell);
        *outlook = Outlook::of(race, cursor.cell.filter(is_usable));
    }
    let queued = Vec::from(moves.0.clone());
    let route = if queued.is_empty() {
        &outlook.route
    } else {
        &queued
    };
    overlays.route(&view, sea, route);

    let why = (outlook.puzzling.as_ref())
        .and_then(|(cell, survey)| pointing::about(survey, *cell, &view, &mut overlays));
    let is_behind = !history.can_eat_more && sea.seconds() >= history.hunt.seconds();
    let arrows = [Action::Up, Action::Left, Action::Down, Action::Right];
    caption.set_if_neq(Localized(match (why, outlook.route.len()) {
        (Some(why), _) if race.is_over() => phrase!("caption-race-ended", why),
        _ if race.is_over() => phrase!("caption-race-over"),
        (Some(why), _) => why,
        (_, 0) if is_behind => phrase!("caption-race-behind"),
        (_, 0) => phrase!(
            "caption-race",
            keys = arrows.map(|it| keys.of(it)).join(" / ")
        ),
        (_, steps) => phrase!("caption-race-steps", steps),
    }));
}
