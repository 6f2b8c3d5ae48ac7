//! Drawing the shark and its ghost.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::BoardView;
use super::drawing::{Depth, DrawSystems};
use super::stamp_mesh::StampMesh;
use super::swimmer::Swimmer;
use crate::art::creatures::{FishPose, SharkPose};
use crate::art::{Colour, Drawing, Mood, SharkFace, Stamp, centre, palette};
use crate::game::data::{Persistent, Settings};
use crate::game::simulation::{Ghost, Shark};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn((Sharks, StampMesh::default(), Depth::Swimmers.transform()));
    })
    .add_systems(Update, draw_sharks.in_set(DrawSystems::Scene));
}

#[derive(Component)]
struct Sharks;

fn draw_sharks(
    shark: Option<Single<&Swimmer, With<Shark>>>,
    ghost: Option<Single<&Swimmer, With<Ghost>>>,
    (view, settings): (Res<BoardView>, Res<Persistent<Settings>>),
    mut mesh: Single<&mut StampMesh, With<Sharks>>,
) {
    let mut stamps = Vec::new();
    if let Some(shark) = shark {
        if let Some(ghost) = ghost {
            let tint = Colour::hex(0xffb8ff).faded(0.55);
            let pose = SharkPose {
                size: shark.size,
                tint,
                ..ghost.pose()
            };
            let ring = Stamp::new(Drawing::Ring, pose.at).scaled(view.at_least(0.98, 24.0));
            stamps.push(ring.tinted(palette::VIOLET.faded(0.8)));
            stamps.extend(pose.figure(&view));
        }

        let mut pose = shark.pose();
        if let Some(morsel) = shark.morsel {
            let gap = Vec2::from(centre(morsel.cell)).distance(shark.at);
            let fish = FishPose::new(morsel.cell, morsel.fish, shark.size);
            let fish = FishPose {
                mood: Mood::Scared,
                swell: (gap * 1.3).min(1.0),
                ..fish
            };
            stamps.extend(view.shows_fish().then(|| fish.body()));
            pose.face = SharkFace::Bite;
        } else if let Some(face) = shark.face {
            pose.face = face;
        } else if shark.since_bite < 0.3 || shark.since_growth < 0.7 {
            pose.face = SharkFace::Happy;
        }
        if !settings.reduced_motion {
            let bulge = |since: f32, lasts: f32| ((since / lasts).min(1.0) * PI).sin();
            pose.swell +=
                bulge(shark.since_bite, 0.22) * 0.08 + bulge(shark.since_growth, 0.6) * 0.42;
            pose.at[1] += shark.wag.cos() * 0.012;
        }
        pose.draw(&view, &mut stamps);
    }
    mesh.set_if_neq(StampMesh(stamps));
}
