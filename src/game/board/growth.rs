//! The wave that crosses the board from a shark that has just grown.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::drawing::{Depth, DrawSystems};
use super::view::is_animated;
use super::{BoardCamera, BoardView, SharkMotion, StampMesh};
use crate::art::{Drawing, Sight, Stamp, centre, palette};
use crate::game::data::{Persistent, Settings};
use crate::game::simulation::{Clock, MainShark};
use crate::rules::Cell;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn((Wave, StampMesh::default(), Depth::Wave.transform()));
    })
    .add_systems(Update, draw_wave.in_set(DrawSystems::Scene));
}

#[derive(Component)]
struct Wave;

/// Seconds after which the wave, and all that it set off, is over.
pub(super) const LASTS: f32 = 2.0;

/// Returns the seconds since the wave reached `cell`. It crosses the view in about a second.
pub(super) fn since_wave(cell: Cell, shark: &SharkMotion, sight: &Sight) -> f32 {
    let across = sight.region.rows.len().max(sight.region.cols.len()).max(8) as f32;
    shark.since_growth - Vec2::from(centre(cell)).distance(shark.grew_at) / across * 0.85
}

fn draw_wave(
    shark: Option<Single<&SharkMotion, With<MainShark>>>,
    view: Res<BoardView>,
    camera: Res<BoardCamera>,
    settings: Res<Persistent<Settings>>,
    clock: Res<Clock>,
    mut stamps: Single<&mut StampMesh, With<Wave>>,
) {
    let is_seen = is_animated(&view, &settings) && !clock.is_hurried() && !camera.is_scenery();
    let mut crest = Vec::new();
    if let Some(shark) = shark.filter(|shark| is_seen && shark.since_growth < LASTS) {
        crest.extend(view.region.cells().filter_map(|cell| {
            let part = since_wave(cell, &shark, &view) / 0.32;
            let light = palette::CREAM
                .towards(palette::SUN, 0.35)
                .faded((part * PI).sin() * 0.8);
            (0.0..1.0)
                .contains(&part)
                .then(|| Stamp::on(Drawing::Tile, cell).tinted(light))
        }));
    }
    stamps.set_if_neq(StampMesh(crest));
}
