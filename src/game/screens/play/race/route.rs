//! The route that a click would take in a race, the sister's in a duel, and what ended the race.

use bevy::prelude::*;

use crate::game::board::{BoardView, Cursor, Overlays};
use crate::game::data::{Persistent, Settings};
use crate::game::input::Action;
use crate::game::schedule::GameSystems;
use crate::game::screens::play::current::CurrentPlay;
use crate::game::screens::play::pointing;
use crate::game::simulation::{MoveQueue, SetClock, Speed};
use crate::game::state::PlayPhase;
use crate::game::ui::{KeyNames, Localized};
use crate::game::widgets::Caption;
use crate::phrase;
use crate::rules::{Cell, Encounter, Hunter, Move, Race, Survey};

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
struct Lookahead {
    survey: Survey,
    /// The moves to the cell that is pointed at.
    moves: Vec<Move>,
    /// A cell that needs explaining.
    puzzling: Option<Cell>,
}

impl Lookahead {
    fn of(race: &Race, pointed_at: Option<Cell>) -> Self {
        let (sea, pointed_at) = (race.sea(), pointed_at.filter(|_| !race.is_over()));
        let moves = pointed_at.and_then(|cell| race.moves_to(cell));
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
            pointed_at.filter(|&cell| moves.is_none() || sea.board()[cell].is_passage())
        };
        Self {
            survey: Survey::of(sea),
            moves: moves.unwrap_or_default(),
            puzzling,
        }
    }
}

fn draw(
    play: Res<CurrentPlay>,
    queued: Res<MoveQueue>,
    cursor: Res<Cursor>,
    view: Res<BoardView>,
    settings: Res<Persistent<Settings>>,
    keys: KeyNames,
    mut cached: Local<Option<Lookahead>>,
    mut overlays: ResMut<Overlays>,
    mut caption: Caption,
) {
    let Some(steering) = play.steering() else {
        return;
    };
    let (race, sea) = (steering.race(), steering.race().sea());
    cached.take_if(|_| cursor.is_changed() || play.is_changed());
    let is_usable = |&cell: &Cell| queued.is_empty() && sea.board().contains(cell);
    let lookahead =
        cached.get_or_insert_with(|| Lookahead::of(race, cursor.cell.filter(is_usable)));

    let moves = queued
        .iter()
        .chain(lookahead.moves.iter().filter(|_| queued.is_empty()));
    let route: Vec<_> = moves.filter_map(|it| it.dir()).collect();
    if settings.distances && !race.is_over() {
        overlays.distances(&view, Hunter::Shark, &lookahead.survey);
    }
    for (by, route) in [
        (Hunter::Sister, race.sister_route()),
        (Hunter::Shark, &route),
    ] {
        overlays.route(&view, sea, by, route);
        overlays.route_length(&view, sea, by, route);
    }

    // Food that is left needs no excuse after a win.
    let puzzling = lookahead.puzzling.filter(|_| play.next().is_none());
    let about =
        |cell| pointing::about(Hunter::Shark, &lookahead.survey, cell, &view, &mut overlays);
    let is_behind = !steering.can_eat_more
        && steering
            .hunt()
            .is_some_and(|hunt| sea.seconds() >= hunt.seconds());
    let arrows = [Action::Up, Action::Left, Action::Down, Action::Right];
    let keys = arrows.map(|it| keys.of(it)).join(" / ");
    caption.set_if_neq(Localized(
        match (puzzling.and_then(about), &lookahead.moves[..]) {
            (Some(why), _) if race.is_over() => phrase!("caption-race-ended", why),
            _ if race.is_over() => phrase!("caption-race-over"),
            (Some(why), _) => why,
            (_, [Move::Wait]) => phrase!("caption-duel-wait"),
            (_, []) if race.is_lost() => phrase!("caption-duel-lost"),
            (_, []) if !race.has_food() => phrase!("caption-duel-no-food"),
            (_, []) if !race.sister_route().is_empty() => phrase!("caption-duel"),
            (_, []) if race.is_duel() => phrase!("caption-duel-stuck"),
            (_, []) if is_behind => phrase!("caption-race-behind"),
            (_, []) => phrase!("caption-race", keys),
            (_, moves) => phrase!("caption-race-steps", steps = moves.len()),
        },
    ));
}
