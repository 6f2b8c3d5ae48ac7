//! What drifts across the backdrop, far behind the board.

use bevy::prelude::*;

use super::drawing::{Depth, DrawSystems, Software};
use super::{BoardCamera, BoardStyle, Boardless, StampMesh};
use crate::art::{Drawing, Stamp};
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
    .add_systems(Update, (drift, note_ambience).in_set(DrawSystems::Scene));
}

#[derive(Component)]
struct Life;

/// How far down each one swims and how large it is, in window heights, and its crossings a minute.
const LANES: [(f32, f32, f32); 4] = [
    (0.07, 0.13, 0.9),
    (0.3, 0.1, -0.6),
    (0.56, 0.12, 0.5),
    (0.78, 0.15, -0.75),
];

fn drift(
    window: Single<&Window>,
    (camera, style): (Res<BoardCamera>, Res<BoardStyle>),
    (settings, time): (Res<Persistent<Settings>>, Res<Time>),
    mut stamps: Single<&mut StampMesh, With<Life>>,
) {
    let now = if settings.reduced_motion {
        0.0
    } else {
        time.elapsed_secs()
    };
    let swimmers = (0u8..).zip(LANES).map(|(nth, (down, size, pace))| {
        let across = (f32::from(nth) * 0.37 + 0.2 + now * pace / 60.0).rem_euclid(1.0) * 1.2 - 0.1;
        let bob = (now * 0.5 + f32::from(nth)).sin() * 0.012;
        let at = camera.to_board(window.size() * Vec2::new(across, down + bob));
        let side = size * window.height() / camera.scale();
        Stamp::new(
            Drawing::Life(style.water, nth % Drawing::LIVES + 1),
            at.into(),
        )
        .stretched(side * pace.signum(), side)
    });
    // It would show between the tiles.
    let is_behind_board = |stamp: &Stamp| {
        let board = Rect::from_corners(Vec2::ZERO, camera.extent()).inflate(-stamp.size[1] / 2.0);
        camera.is_shown() && !camera.is_scenery() && board.contains(stamp.at.into())
    };
    let seen = swimmers.filter(|stamp| !settings.plain_view && !is_behind_board(stamp));
    stamps.set_if_neq(StampMesh(seen.collect()));
}

fn note_ambience(
    settings: Res<Persistent<Settings>>,
    software: Software,
    mut ambience: ResMut<Ambience>,
) {
    ambience.set_if_neq(match (settings.reduced_motion, software.is_rendering()) {
        (true, _) => Ambience::Still,
        (false, true) => Ambience::Costly,
        (false, false) => Ambience::Moving,
    });
}
