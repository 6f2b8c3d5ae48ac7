//! The trench, the dotted path down it, and who lives along the way.

use bevy::prelude::*;

use super::layout::{BAND, MapLayout, MapView, lay_out};
use crate::art::{Drawing, Stamp, palette};
use crate::game::board::{BoardStyle, Boardless, Depth, Figure, StampMesh};
use crate::game::data::{Persistent, Settings};
use crate::game::schedule::GameSystems;
use crate::game::state::Screen;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Map), spawn.after(lay_out))
        .add_systems(
            Update,
            (draw_bands, draw_path)
                .in_set(GameSystems::Annotations)
                .run_if(in_state(Screen::Map)),
        );
}

/// A part of the map's scenery, with the index of its chapter.
#[derive(Component, Clone, Copy)]
enum Scenery {
    Band(usize),
    Host(usize),
}

/// Each dot, and whether it is on the way to a side level.
#[derive(Component)]
struct Dots(Vec<(Vec2, bool)>);

/// The distance between dots.
const PITCH: f32 = 24.0;

fn spawn(layout: Res<MapLayout>, mut style: ResMut<BoardStyle>, mut commands: Commands) {
    *style = BoardStyle::of(layout.chapters[layout.stops[layout.reached].chapter].habitat);
    let despawn_on_exit = || DespawnOnExit(Screen::Map);
    for chapter in 0..layout.chapters.len() {
        for (part, depth) in [
            (Scenery::Band(chapter), Depth::Map),
            (Scenery::Host(chapter), Depth::Fish),
        ] {
            commands.spawn((
                part,
                Figure::default(),
                depth.transform(),
                despawn_on_exit(),
            ));
        }
    }
    let mut dots: Vec<(Vec2, bool)> = Vec::new();
    for point in layout
        .path
        .iter_positions(layout.path.segments().len() * 120)
    {
        if dots
            .last()
            .is_none_or(|(last, _)| last.distance(point) >= PITCH)
        {
            dots.push((point, false));
        }
    }
    for stop in layout.stops.iter().filter(|stop| stop.number.is_none()) {
        let fork = layout.path.position(stop.along as f32);
        dots.extend((1..7).map(|nth| (fork.lerp(stop.at, nth as f32 / 7.0), true)));
    }
    commands.spawn((
        Dots(dots),
        StampMesh::default(),
        Boardless,
        Depth::Route.transform(),
        despawn_on_exit(),
    ));
}

fn draw_bands(
    mut scenery: Query<(&Scenery, &mut Figure)>,
    layout: Res<MapLayout>,
    view: MapView,
    settings: Res<Persistent<Settings>>,
    time: Res<Time>,
) {
    let now = if settings.reduced_motion {
        0.0
    } else {
        time.elapsed_secs_wrapped()
    };
    for (&part, mut figure) in &mut scenery {
        let (Scenery::Band(chapter) | Scenery::Host(chapter)) = part;
        let (habitat, top) = (
            layout.chapters[chapter].habitat,
            Vec2::Y * BAND.y * chapter as f32,
        );
        let (drawing, at, size) = match part {
            // A hair of overlap hides the seam.
            Scenery::Band(_) => (Drawing::MapBand(habitat), BAND / 2.0, BAND + 2.0),
            Scenery::Host(_) => {
                let (host, shape) = Drawing::host(habitat, false);
                let bob = (now * 1.3 + chapter as f32).sin() * 5.0;
                (
                    host,
                    Vec2::new(1135.0, 150.0 + bob),
                    Vec2::from(shape) * 125.0,
                )
            }
        };
        let (at, size) = (top + at, size * view.scale());
        let stamp = Stamp::new(drawing, view.to_window(at).into()).stretched(size.x, size.y);
        // The next band is drawn before it is scrolled to.
        let is_seen =
            view.shows(at, BAND.y) && !(settings.plain_view && matches!(part, Scenery::Band(_)));
        figure.set_if_neq(Figure(is_seen.then(|| stamp.into())));
    }
}

fn draw_path(path: Single<(&Dots, &mut StampMesh)>, view: MapView) {
    let (Dots(dots), mut mesh) = path.into_inner();
    let seen = dots.iter().filter(|&&(at, _)| view.shows(at, PITCH));
    let stamps = seen.flat_map(|&(at, is_side)| {
        let dot = Stamp::new(Drawing::Disc, view.to_window(at).into()).scaled(11.0 * view.scale());
        let colour = if is_side {
            palette::LILAC
        } else {
            palette::CREAM
        };
        [dot.scaled(1.45).tinted(palette::INK), dot.tinted(colour)]
    });
    mesh.set_if_neq(StampMesh(stamps.collect()));
}
