//! Drawing the shark, its sister and its ghost.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::drawing::{Depth, DrawSystems};
use super::{BoardCamera, BoardView, Figure, Finale, Overlays, SharkMotion, StampMesh};
use crate::art::fish::FishPose;
use crate::art::shark::{SharkPose, dimensions};
use crate::art::{Colour, Detail, Drawing, Look, Mood, SharkFace, Stamp, palette};
use crate::game::data::{Persistent, Settings, WornLook};
use crate::game::simulation::{Clock, Ghost, MainShark, SharkState, Simulation};
use crate::rules::{Hunter, Pair};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn_batch(Hunter::ALL.map(|by| (Body(by), Figure::default())));
        commands.spawn((GhostBody, Figure::default(), Depth::Ghost.transform()));
        for (part, depth) in [
            (Part::Plate, Depth::Plate),
            (Part::Meal, Depth::Meal),
            (Part::Halo, Depth::Halo),
            (Part::Props, Depth::Props),
        ] {
            commands.spawn((part, StampMesh::default(), depth.transform()));
        }
    })
    .add_systems(
        Update,
        (resize, (draw_hunters, draw_ghost))
            .chain()
            .in_set(DrawSystems::Scene),
    );
}

#[derive(Component)]
struct Body(Hunter);

#[derive(Component)]
struct GhostBody;

/// The stamps that go with the hunters, each at a depth of its own.
#[derive(Component, Clone, Copy)]
enum Part {
    Plate,
    Meal,
    Halo,
    Props,
}

/// The shark is long only while it is watched, and keeps to its cell while the player has to think.
fn resize(
    mut sharks: Query<&mut SharkMotion>,
    simulation: Res<Simulation>,
    clock: Res<Clock>,
    finale: Res<Finale>,
    settings: Res<Persistent<Settings>>,
    time: Res<Time>,
) {
    let is_hunting = matches!(*simulation, Simulation::Hunt(_)) && clock.is_running();
    let is_watched = is_hunting || (simulation.is_over() && !finale.shows_board());
    for mut motion in &mut sharks {
        let (compact, wanted) = (&mut motion.pose.compact, f32::from(!is_watched));
        if settings.reduced_motion {
            *compact = wanted;
        } else {
            compact.smooth_nudge(&wanted, 9.0, time.delta_secs());
        }
    }
}

/// Returns the shark's pose as it bites, grows and performs.
fn pose_of(shark: &SharkMotion, finale: &Finale, look: Look, settings: &Settings) -> SharkPose {
    let mut pose = SharkPose {
        look,
        ..shark.pose.clone()
    };
    if shark.pending_meal.is_some() {
        pose.face = SharkFace::Bite;
    } else if shark.since_bite < 0.3 || shark.is_growing() {
        pose.face = SharkFace::Happy;
    }
    if !settings.reduced_motion {
        // The shark springs out from the size that it was.
        let grown = EaseFunction::BackOut.sample_clamped(shark.since_growth / 0.55);
        let bulge = |since: f32, lasts: f32| ((since / lasts).min(1.0) * PI).sin();
        let bulge = bulge(shark.since_bite, 0.22) * 0.08 + bulge(shark.since_growth, 0.7) * 0.2;
        let (before, now) = (
            dimensions(pose.size.saturating_sub(1)),
            dimensions(pose.size),
        );
        pose.swell = [0, 1].map(|axis| (before[axis] / now[axis]).lerp(1.0, grown) + bulge);
        pose.offset[1] += pose.wag[0].cos() * 0.012;
    }
    finale.apply_to_pose(&mut pose, settings);
    pose
}

fn draw_hunters(
    sharks: Query<&SharkMotion, With<SharkState>>,
    finale: Res<Finale>,
    view: Res<BoardView>,
    camera: Res<BoardCamera>,
    settings: Res<Persistent<Settings>>,
    look: WornLook,
    mut bodies: Query<(&Body, &mut Figure, &mut Transform)>,
    mut parts: Query<(&Part, &mut StampMesh)>,
) {
    let motion_of = |by| {
        sharks
            .iter()
            .find(|it| it.pose.by == by && camera.is_shown())
    };
    let mut stamps = [const { Vec::new() }; 4];
    let [plate, meal, halo, props] = &mut stamps;
    let mut ribbons = Pair::default();
    // The sister comes first, so that what goes with the shark lies on top.
    for shark in Hunter::ALL.into_iter().rev().filter_map(motion_of) {
        let mut pose = pose_of(shark, &finale, look.get(), &settings);
        if let Some(other) = motion_of(pose.by.other()) {
            pose.make_room_for(&other.pose);
        }
        let ribbon = pose.body(&view);
        plate.extend(pose.plate());
        halo.extend(pose.halo(&view));
        if let Some(pending_meal) = shark.pending_meal.filter(|_| view.shows_fish()) {
            let fish = FishPose {
                mood: Mood::Scared,
                swell: (pose.lag * 1.3).min(1.0),
                ..FishPose::new(pending_meal.cell, pending_meal.fish, pose.size)
            };
            meal.push(fish.body(&view));
        }
        props.extend(pose.badge(&ribbon, &view));
        if pose.by == Hunter::Shark {
            props.extend(finale.props(&pose, &view, &settings));
        }
        ribbons[pose.by] = Some(ribbon);
    }
    for (&Body(by), mut figure, mut transform) in &mut bodies {
        figure.set_if_neq(Figure(Option::take(&mut ribbons[by])));
        let depth = match (by, view.detail() <= Detail::Badges) {
            (Hunter::Shark, false) => Depth::Shark,
            (Hunter::Shark, true) => Depth::SharkAbove,
            (Hunter::Sister, false) => Depth::Sister,
            (Hunter::Sister, true) => Depth::SisterAbove,
        };
        transform.set_if_neq(depth.transform());
    }
    for (&part, mut mesh) in &mut parts {
        mesh.set_if_neq(StampMesh(std::mem::take(&mut stamps[part as usize])));
    }
}

fn draw_ghost(
    shark: Option<Single<&SharkMotion, With<MainShark>>>,
    ghost: Option<Single<&SharkMotion, With<Ghost>>>,
    view: Res<BoardView>,
    camera: Res<BoardCamera>,
    mut overlays: ResMut<Overlays>,
    mut body: Single<&mut Figure, With<GhostBody>>,
) {
    let figure = shark
        .zip(ghost)
        .filter(|_| camera.is_shown())
        .map(|(shark, ghost)| {
            let tint = Colour::hex(0xffb8ff).faded(0.55);
            let pose = SharkPose {
                size: shark.size(),
                tint,
                ..ghost.pose.clone()
            };
            let ring = Stamp::new(Drawing::Ring, pose.at()).scaled(view.at_least(0.98, 24.0));
            overlays.over.push(ring.tinted(palette::VIOLET.faded(0.8)));
            pose.body(&view)
        });
    body.set_if_neq(Figure(figure));
}
