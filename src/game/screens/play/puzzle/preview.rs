//! What the layout would do with the piece in hand where the cursor is.

use bevy::prelude::*;

use crate::art::pieces::{frame, piece_preview};
use crate::art::{Drawing, Stamp, palette};
use crate::game::board::{BoardView, Cursor, Overlays};
use crate::game::data::{Persistent, Settings};
use crate::game::input::Action;
use crate::game::schedule::GameSystems;
use crate::game::screens::play::current::CurrentPlay;
use crate::game::screens::play::pointing;
use crate::game::state::PlayPhase;
use crate::game::ui::{KeyNames, Localized};
use crate::game::widgets::Caption;
use crate::level::Layout;
use crate::phrase;
use crate::rules::{Hunter, Leg, Tile};
use crate::text::explain;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        preview
            .in_set(GameSystems::Interface)
            .run_if(in_state(PlayPhase::Placing)),
    );
}

/// The first leg of the hunt that a layout would give.
struct Preview {
    layout: Layout,
    leg: Leg,
}

fn preview(
    play: Res<CurrentPlay>,
    cursor: Res<Cursor>,
    view: Res<BoardView>,
    keys: KeyNames,
    settings: Res<Persistent<Settings>>,
    mut cached: Local<Option<Preview>>,
    mut overlays: ResMut<Overlays>,
    mut caption: Caption,
) {
    let Some(placement) = play.placing() else {
        return;
    };
    overlays.leave_room_for(&placement.puzzle.goals);
    if let Some(leg) = placement.leg() {
        if settings.distances {
            overlays.distances(&view, leg.by, &leg.survey);
        }
        overlays.leg(&view, leg);
        // Bait that has been eaten by then can still be moved, so its place is shown.
        for &cell in placement.layout().keys() {
            if leg.survey.sea().tile(cell) == Some(Tile::Water) {
                overlays.under.push(frame(cell).faded(0.5));
            }
        }
        let about_cell = cursor.cell.and_then(|cell| {
            overlays.cursor(&view, cell);
            pointing::about(leg.by, &leg.survey, cell, &view, &mut overlays)
        });
        caption.set_if_neq(Localized(about_cell.unwrap_or_else(|| explain::leg(leg))));
        return;
    }
    let (placed, shark, from) = (
        placement.layout(),
        placement.start.shark(),
        placement.lifted(),
    );
    // Pointing at a placed piece shows the board as it is, and not as it would be without it.
    let hovered = cursor
        .cell
        .filter(|cell| from.is_some_and(|from| from != *cell) || !placed.contains_key(cell));
    let tried = hovered.and_then(|cell| placement.after_using(cell, from));
    let layout = tried.as_ref().unwrap_or(placed);
    cached.take_if(|preview| play.is_changed() || preview.layout != *layout);
    let Preview { leg, .. } = cached.get_or_insert_with(|| Preview {
        layout: layout.clone(),
        leg: Leg::of(&placement.sea(layout), Hunter::Shark),
    });
    let survey = &leg.survey;

    if settings.distances {
        overlays.distances(&view, leg.by, survey);
    }
    // A first look at a level is kept plain, unless a tie needs explaining.
    let is_tie = leg.tie_break().is_some();
    if is_tie || (placement.has_failed && !leg.rival_route.is_empty()) {
        overlays.leg(&view, leg);
    } else {
        overlays.leg_routes(&view, leg);
        // With two hunters, who is nearer matters from the first.
        if leg.sea.sister().is_some() {
            overlays.leg_lengths(&view, leg);
        }
    }
    if let Some((&cell, &piece)) = hovered.and_then(|cell| tried.as_ref()?.get_key_value(&cell)) {
        overlays
            .over
            .extend(piece_preview(piece, cell, shark.size, &view));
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

    let about_cell = cursor
        .cell
        .and_then(|cell| match placement.start.tile(cell)? {
            _ if placed.contains_key(&cell) && !cursor.by_keys => Some(phrase!("caption-placed")),
            Tile::Water => None,
            _ => pointing::about(leg.by, survey, cell, &view, &mut overlays),
        });
    let advice = match (placed.is_empty(), cursor.by_keys || keys.are_on_pad()) {
        _ if placement.has_failed => phrase!("caption-forecast"),
        (true, false) => phrase!("caption-place"),
        (true, true) => phrase!("caption-place-keys", key = keys.of(Action::Confirm)),
        (false, _) => phrase!("caption-release"),
    };
    caption.set_if_neq(Localized(match about_cell {
        Some(about_cell) => about_cell,
        None if is_tie => phrase!("caption-tie", advice),
        None => advice,
    }));
}
