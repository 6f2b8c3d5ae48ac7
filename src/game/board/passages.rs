//! Currents flowing, gaps closing and gates swinging.

use bevy::prelude::*;

use super::BoardView;
use super::chunks::{Chunk, ChunkLayer};
use super::drawing::DrawSystems;
use super::motion::{SharkMotion, VisualEvent};
use super::stamp_mesh::StampMesh;
use super::view::is_animated;
use crate::art::passages::PassagePose;
use crate::art::pieces;
use crate::game::data::{Persistent, Settings};
use crate::game::simulation::{CellIndex, Loaded, Passable, Placed, Terrain};
use crate::rules::Tile;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Passable, Openness>()
        .add_systems(Update, (swing, draw).chain().in_set(DrawSystems::Scene));
}

/// How long a gate takes to swing, in seconds. The shark may be at it one tick after the meal.
const SWING: f32 = 0.26;
/// The speed of a current's arrows, in cells a second.
const FLOW: f32 = 0.55;

/// How open a gap or gate looks, from 0 to 1. It follows [`Passable`] once the bite is seen.
#[derive(Component, Default, PartialEq)]
struct Openness(f32);

fn swing(
    mut passages: Query<(&Terrain, &Passable, &mut Openness)>,
    sharks: Query<&SharkMotion>,
    view: Res<BoardView>,
    settings: Res<Persistent<Settings>>,
    time: Res<Time>,
    mut loads: MessageReader<Loaded>,
    mut events: MessageWriter<VisualEvent>,
) {
    let is_loaded = loads.read().count() > 0;
    if !is_loaded && sharks.iter().any(|shark| shark.pending_meal.is_some()) {
        return;
    }
    let step = if is_loaded || !is_animated(&view, &settings) {
        1.0
    } else {
        time.delta_secs() / SWING
    };
    let (mut tightened, mut swung) = (false, false);
    for (terrain, passable, mut openness) in &mut passages {
        let (now, wanted) = (openness.0, f32::from(passable.0));
        if now == 1.0 - wanted && !is_loaded {
            tightened |= matches!(terrain.0, Tile::Gap(_));
            swung |= matches!(terrain.0, Tile::Gate(_));
        }
        openness.set_if_neq(Openness(wanted.clamp(now - step, now + step)));
    }
    events.write_batch(
        [
            tightened.then_some(VisualEvent::Tightened),
            swung.then_some(VisualEvent::Swung),
        ]
        .into_iter()
        .flatten(),
    );
}

fn draw(
    mut chunks: Query<(&mut Chunk, &mut StampMesh)>,
    index: Res<CellIndex>,
    view: Res<BoardView>,
    settings: Res<Persistent<Settings>>,
    time: Res<Time>,
    tiles: Query<(&Terrain, Option<&Openness>, Has<Placed>)>,
    swinging: Query<(), Changed<Openness>>,
    mut was_animated: Local<bool>,
) {
    let animated = is_animated(&view, &settings);
    let is_moving =
        std::mem::replace(&mut *was_animated, animated) || animated || !swinging.is_empty();
    let flowed = animated.then(|| time.elapsed_secs_wrapped() * FLOW);
    for (mut chunk, mut stamps) in &mut chunks {
        if chunk.layer != ChunkLayer::Passages || !chunk.is_in_view(&view, &mut stamps) {
            continue;
        }
        if chunk.fresh && (stamps.is_empty() || !is_moving) {
            continue;
        }
        chunk.fresh = true;
        let mut drawn = Vec::new();
        for cell in chunk.region.cells() {
            if let Some(Ok((&Terrain(tile), openness, is_piece))) =
                index.tile(cell).map(|it| tiles.get(it))
                && tile.is_passage()
            {
                let openness =
                    EaseFunction::SmoothStep.sample_clamped(openness.map_or(1.0, |it| it.0));
                PassagePose {
                    cell,
                    tile,
                    openness,
                    flowed,
                }
                .draw(&view, &mut drawn);
                drawn.extend(is_piece.then(|| pieces::frame(cell)));
            }
        }
        stamps.set_if_neq(StampMesh(drawn));
    }
}
