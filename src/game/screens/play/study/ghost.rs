//! Numbers on the meals of a ghost that makes a programmer's mistake.

use bevy::prelude::*;

use crate::art::palette;
use crate::game::board::{BoardView, Overlays};
use crate::game::schedule::GameSystems;
use crate::game::screens::play::current::CurrentPlay;
use crate::game::simulation::Ghost;
use crate::game::state::PlayPhase;
use crate::play::Timeline;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        number_meals
            .in_set(GameSystems::Annotations)
            .run_if(in_state(PlayPhase::Watching)),
    );
}

/// The ghost eats nothing, so its last few meals since the two parted are numbered.
fn number_meals(
    play: Res<CurrentPlay>,
    view: Res<BoardView>,
    ghost: Single<&Ghost>,
    mut overlays: ResMut<Overlays>,
) {
    let Some(comparison) = play.timeline().and_then(Timeline::comparison) else {
        return;
    };
    let eaten = comparison
        .meals
        .partition_point(|&(second, _)| second <= ghost.second);
    let first = comparison
        .parts_at
        .unwrap_or(eaten)
        .max(eaten.saturating_sub(8));
    for nth in first..eaten {
        let (_, cell) = comparison.meals[nth];
        overlays.tag(&view, cell, nth + 1, palette::VIOLET);
    }
}
