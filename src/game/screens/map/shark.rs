//! The shark on the map, which swims from the level last played to the next.

use bevy::prelude::*;

use super::layout::{MapLayout, MapView, lay_out};
use crate::art::shark::{SharkPose, dimensions};
use crate::game::board::{Depth, Figure};
use crate::game::data::{LastPlayed, Persistent, Settings, WornLook};
use crate::game::schedule::GameSystems;
use crate::game::state::Screen;
use crate::rules::Dir;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Map), spawn.after(lay_out))
        .add_systems(
            Update,
            swim.in_set(GameSystems::Interface)
                .run_if(in_state(Screen::Map)),
        );
}

#[derive(Component)]
struct MapShark {
    /// The place along the path that the shark set out from.
    from: f32,
    /// How much of the swim is done, from 0 to 1.
    part: f32,
    /// Whether the map scrolls with the shark. Once it arrives, scrolling is left to the player.
    is_followed: bool,
}

/// Seconds that any swim takes.
const SWIM: f32 = 1.6;

fn spawn(layout: Res<MapLayout>, mut last_played: ResMut<LastPlayed>, mut commands: Commands) {
    let (left, reached) = (last_played.0.take(), &layout.stops[layout.reached]);
    let from = layout
        .stops
        .iter()
        .find(|stop| Some(&stop.entry) == left.as_ref());
    let from = from.map_or(reached.along, |stop| stop.along);
    let map_shark = MapShark {
        from: from as f32,
        part: f32::from(from == reached.along),
        is_followed: true,
    };
    commands.spawn((
        map_shark,
        Figure::default(),
        Depth::SharkAbove.transform(),
        DespawnOnExit(Screen::Map),
    ));
}

fn swim(
    shark: Single<(&mut MapShark, &mut Figure)>,
    layout: Res<MapLayout>,
    mut view: MapView,
    settings: Res<Persistent<Settings>>,
    look: WornLook,
    time: Res<Time>,
) {
    let ((mut map_shark, mut figure), reached) =
        (shark.into_inner(), &layout.stops[layout.reached]);
    let (now, step) = if settings.reduced_motion {
        (0.0, 1.0)
    } else {
        (time.elapsed_secs_wrapped(), time.delta_secs() / SWIM)
    };
    map_shark.part = (map_shark.part + step).min(1.0);
    let eased = EaseFunction::SmoothStep.sample_clamped(map_shark.part);
    let along = map_shark.from.lerp(reached.along as f32, eased);
    let (point, heading) = (layout.path.position(along), layout.path.velocity(along));
    if map_shark.is_followed {
        map_shark.is_followed = !view.centre_on(point) || map_shark.part < 1.0;
    }

    // The shark floats over its stop, which is a button and so in front.
    let size = layout.shark_size;
    let (length, facing) = (dimensions(size)[0], heading.x.signum());
    let unit = 88.0 / length.sqrt();
    let above = Vec2::new(
        facing * (length / 2.0 - 0.55) * unit,
        (now * 2.0).sin() * 4.0 - 82.0,
    );
    let dir = if facing < 0.0 { Dir::Left } else { Dir::Right };
    let mut pose = SharkPose::adrift(view.to_window(point + above).into(), size, dir);
    let dive = (heading.normalize_or_zero().y * (eased * std::f32::consts::PI).sin()).asin();
    (pose.look, pose.head, pose.wag) =
        (look.get(), pose.head.raised(-dive * 0.6), [now * 5.0, 0.35]);
    figure.set_if_neq(Figure(Some(pose.body_at(unit * view.scale()))));
}
