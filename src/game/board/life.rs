//! The creatures that drift across the backdrop, far behind the board.

use bevy::prelude::*;

use super::atlas::AtlasMaterial;
use super::drawing::{Depth, DrawSystems, SoftwareRendering};
use super::{BoardCamera, BoardStyle, BoardView, Boardless, StampMesh};
use crate::art::{Drawing, Stamp, terrain};
use crate::game::data::{Persistent, Settings};
use crate::game::platform::Ambience;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn((
            Life,
            StampMesh::default(),
            Boardless,
            Depth::Life.transform(),
        ));
    })
    .add_systems(Update, (drift, update_ambience).in_set(DrawSystems::Scene));
}

#[derive(Component)]
struct Life;

/// Each creature's depth and size, in window heights, and its crossings a minute.
const LANES: [(f32, f32, f32); 4] = [
    (0.07, 0.13, 0.9),
    (0.3, 0.1, -0.6),
    (0.56, 0.12, 0.5),
    (0.78, 0.15, -0.75),
];

fn drift(
    window: Single<&Window>,
    camera: Res<BoardCamera>,
    style: Res<BoardStyle>,
    atlas: Res<AtlasMaterial>,
    view: Res<BoardView>,
    settings: Res<Persistent<Settings>>,
    time: Res<Time>,
    mut stamps: Single<&mut StampMesh, With<Life>>,
) {
    let now = if settings.reduced_motion {
        0.0
    } else {
        time.elapsed_secs()
    };
    let creatures = (0u8..).zip(LANES).map(|(nth, (down, size, pace))| {
        let across = (f32::from(nth) * 0.37 + 0.2 + now * pace / 60.0).rem_euclid(1.0) * 1.2 - 0.1;
        let bob = (now * 0.5 + f32::from(nth)).sin() * 0.012;
        let at = camera.to_board(window.size() * Vec2::new(across, down + bob));
        let side = size * window.height() / camera.scale();
        Stamp::new(
            Drawing::Life(style.habitat, nth % Drawing::LIVES + 1),
            at.into(),
        )
        .stretched(side * pace.signum(), side)
    });
    let has_floor = camera.is_shown() && !camera.is_scenery();
    let board = Rect::from_corners(Vec2::ZERO, camera.extent() * f32::from(has_floor));
    let mut seen = Vec::new();
    // Until the atlas has been redrawn, it holds the last habitat's creatures.
    let is_shown = !settings.plain_view && atlas.habitat == Some(style.habitat);
    for creature in creatures.filter(|_| is_shown) {
        let room = Rect::from_center_size(creature.at.into(), Vec2::splat(creature.size[1]));
        let under = room.intersect(board);
        if under != room {
            seen.push(creature);
            // The floor is only the clear colour, so a creature would show between the tiles.
            let floor = Stamp::rectangle(under.min.into(), under.max.into(), terrain::floor(&view));
            seen.extend((!under.is_empty()).then_some(floor));
        }
    }
    stamps.set_if_neq(StampMesh(seen));
}

fn update_ambience(
    settings: Res<Persistent<Settings>>,
    software: SoftwareRendering,
    mut ambience: ResMut<Ambience>,
) {
    ambience.set_if_neq(match (settings.reduced_motion, software.is_on()) {
        (true, _) => Ambience::Still,
        (false, true) => Ambience::Costly,
        (false, false) => Ambience::Moving,
    });
}
