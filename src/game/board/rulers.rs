//! Row and column numbers.

use bevy::prelude::*;

use super::camera::RULER;
use super::drawing::{Depth, DrawSystems};
use super::stamp_mesh::StampMesh;
use super::{BoardCamera, BoardStyle, BoardView};
use crate::art::overlay::Overlay;
use crate::art::terrain;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn((Rulers, StampMesh::default(), Depth::Rulers.transform()));
    })
    .add_systems(Update, draw_rulers.in_set(DrawSystems::Scene));
}

#[derive(Component)]
struct Rulers;

/// Draws the rulers along the board's edge, or the viewport's when that is nearer.
fn draw_rulers(
    camera: Res<BoardCamera>,
    view: Res<BoardView>,
    ui_scale: Res<UiScale>,
    style: Res<BoardStyle>,
    mut stamps: Single<&mut StampMesh, With<Rulers>>,
) {
    let mut overlay = Overlay::default();
    if camera.is_shown() && style.rulers {
        let strip = RULER * ui_scale.0 / camera.scale();
        let corner = camera
            .to_board(camera.viewport().min)
            .max(Vec2::splat(-terrain::RIM - strip));
        overlay.rulers(&view, corner.into(), strip);
    }
    stamps.set_if_neq(StampMesh(overlay.over));
}
