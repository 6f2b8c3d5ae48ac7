//! What the layout would do with the piece in hand where the cursor is.

use bevy::prelude::*;

use super::placing::{Lifted, after_using};
use super::pointing;
use super::puzzle::PuzzleState;
use crate::art::pieces::piece_to_be;
use crate::art::{Drawing, Stamp, palette};
use crate::game::board::{BoardView, Cursor, Overlays};
use crate::game::data::{Persistent, Settings};
use crate::game::input::Action;
use crate::game::schedule::GameSystems;
use crate::game::state::PuzzlePhase;
use crate::game::ui::{KeyNames, Localized};
use crate::game::widgets::Caption;
use crate::level::Layout;
use crate::phrase;
use crate::rules::{Dir, Survey, Tile};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        preview
            .in_set(GameSystems::Interface)
            .run_if(in_state(PuzzlePhase::Placing)),
    );
}

fn preview(
    (state, lifted, cursor): (Res<PuzzleState>, Res<Lifted>, Res<Cursor>),
    (view, keys): (Res<BoardView>, KeyNames),
    settings: Res<Persistent<Settings>>,
    mut surveyed: Local<Option<(Layout, Survey, Vec<Dir>)>>,
    (mut overlays, mut caption): (ResMut<Overlays>, Caption),
) {
    let (placed, shark) = (state.layout(), state.start.shark());
    let from = match *lifted {
        Lifted::FromBoard(cell) => Some(cell),
        Lifted::Nothing | Lifted::FromTray => None,
    };
    // Pointing at a placed piece shows the board as it is, and not as it would be without it.
    let hovered = cursor
        .cell
        .filter(|cell| from.is_some_and(|from| from != *cell) || !placed.contains_key(cell));
    let tried = hovered.and_then(|cell| after_using(&state, cell, from));
    let layout = tried.as_ref().unwrap_or(placed);
    surveyed.take_if(|(of, ..)| state.is_changed() || of != layout);
    let (_, survey, route) = surveyed.get_or_insert_with(|| {
        let survey = Survey::of(&state.sea(layout));
        let route = survey
            .target()
            .and_then(|target| survey.sea().route_to(target));
        (layout.clone(), survey, route.unwrap_or_default())
    });

    overlays.leave_room_for(&state.puzzle.goals);
    overlays.leave_room_at(layout.keys().copied());
    // Both put a number on each fish, so only one of them does.
    match &state.last_hunt {
        Some(last) if settings.distances => {
            overlays.trail(&view, shark.cell, last.kept_steps(), palette::TRAIL)
        }
        Some(last) => overlays.hunt(&view, last),
        None => {}
    }
    if settings.distances {
        overlays.distances(&view, survey);
    }
    overlays.route(&view, survey.sea(), route);
    if let Some((&cell, &piece)) = hovered.and_then(|cell| tried.as_ref()?.get_key_value(&cell)) {
        overlays
            .over
            .extend(piece_to_be(piece, cell, shark.size, &view));
    }
    for &vacated in placed.keys().filter(|cell| !layout.contains_key(cell)) {
        let veil = Stamp::on(Drawing::Tile, vacated);
        overlays
            .over
            .push(veil.tinted(palette::SHALLOWS.faded(0.45)));
    }
    if let Some(cell) = cursor.cell {
        overlays.cursor(&view, cell);
    }

    let about_cell = cursor.cell.and_then(|cell| match state.start.tile(cell)? {
        _ if placed.contains_key(&cell) && !cursor.by_keys => Some(phrase!("caption-placed")),
        Tile::Water => None,
        _ => pointing::about(survey, cell, &view, &mut overlays),
    });
    let advice = || match (placed.is_empty(), cursor.by_keys || keys.are_on_pad()) {
        (true, false) => phrase!("caption-place"),
        (true, true) => phrase!("caption-place-keys", key = keys.of(Action::Confirm)),
        (false, _) => phrase!("caption-release", key = keys.of(Action::Release)),
    };
    caption.set_if_neq(Localized(about_cell.unwrap_or_else(advice)));
}
