//! The route that a click would take in a race, and what ended the race.

use bevy::prelude::*;

use crate::game::board::{BoardView, Cursor, Overlays};
use crate::game::input::Action;
use crate::game::schedule::GameSystems;
use crate::game::screens::play::current::CurrentPlay;
use crate::game::screens::play::pointing;
use crate::game::simulation::{MoveQueue, SetClock, Speed};
use crate::game::state::PlayPhase;
use crate::game::ui::{KeyNames, Localized};
use crate::game::widgets::Caption;
use crate::phrase;
use crate::rules::{Cell, Dir, Encounter, Race, Survey};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            pace.in_set(GameSystems::Logic),
            draw.in_set(GameSystems::Interface),
        )
            .run_if(in_state(PlayPhase::Racing)),
    );
}

/// A clicked route is swum faster while much of it is left.
fn pace(moves: Res<MoveQueue>, mut commands: Commands) {
    commands.trigger(SetClock::Speed(Speed::new(if moves.len() > 12 {
        4
    } else {
        2
    })));
}

/// What is worked out when the shark or the cursor moves.
#[derive(Default)]
struct Lookahead {
    /// The route to the cell that is pointed at.
    route: Vec<Dir>,
    /// A cell that needs explaining, and the search that does.
    puzzling: Option<(Cell, Survey)>,
}

impl Lookahead {
    fn of(race: &Race, pointed_at: Option<Cell>) -> Self {
        let (sea, pointed_at) = (race.sea(), pointed_at.filter(|_| !race.is_over()));
        let route = pointed_at.and_then(|cell| race.route_to(cell));
        let missed = || {
            let food = sea
                .board()
                .fish()
                .filter(|&(cell, _)| sea.encounter(cell) == Encounter::Food);
            sea.most_missed(food.map(|(cell, _)| cell))
        };
        let puzzling = if race.is_over() {
            missed()
        } else {
            pointed_at.filter(|&cell| route.is_none() || sea.board()[cell].is_passage())
        };
        Self {
            route: route.unwrap_or_default(),
            puzzling: puzzling.map(|cell| (cell, Survey::of(sea))),
        }
    }
}

fn draw(
    play: Res<CurrentPlay>,
    moves: Res<MoveQueue>,
    cursor: Res<Cursor>,
    view: Res<BoardView>,
    keys: KeyNames,
    mut lookahead: Local<Lookahead>,
    mut overlays: ResMut<Overlays>,
    mut caption: Caption,
) {
    let Some(steering) = play.steering() else {
        return;
    };
    let (race, sea) = (steering.race(), steering.race().sea());
    if cursor.is_changed() || play.is_changed() {
        let is_usable = |&cell: &Cell| moves.is_empty() && sea.board().contains(cell);
        *lookahead = Lookahead::of(race, cursor.cell.filter(is_usable));
    }
    let queued = Vec::from(moves.0.clone());
    let route = if queued.is_empty() {
        &lookahead.route
    } else {
        &queued
    };
    overlays.route(&view, sea, route);

    let why = lookahead
        .puzzling
        .as_ref()
        .and_then(|(cell, survey)| pointing::about(survey, *cell, &view, &mut overlays));
    let is_behind = !steering.can_eat_more
        && steering
            .hunt()
            .is_some_and(|hunt| sea.seconds() >= hunt.seconds());
    let arrows = [Action::Up, Action::Left, Action::Down, Action::Right];
    caption.set_if_neq(Localized(match (why, lookahead.route.len()) {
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
