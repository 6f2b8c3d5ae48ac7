//! The end of every hunt: the shark calls for help, and its mother comes.

use bevy::prelude::*;

use super::drawing::{Depth, DrawSystems};
use super::stamp_mesh::StampMesh;
use super::swimmer::{Beat, Swimmer};
use super::{BoardCamera, BoardView};
use crate::art::SharkFace;
use crate::game::data::{Persistent, Settings};
use crate::game::simulation::{Shark, Simulation};
use crate::rules::Dir;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Finale>()
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn((Mother, StampMesh::default(), Depth::Mother.transform()));
        })
        .add_systems(Update, stage_finale.in_set(DrawSystems::Scene));
}

#[derive(Component)]
struct Mother;

#[derive(Resource, Default)]
pub struct Finale {
    /// Seconds since the shark came to rest with nothing left to eat.
    elapsed: Option<f32>,
}

const CALLS: f32 = 0.4;
const SETS_OUT: f32 = 1.0;
const ARRIVES: f32 = 2.2;

impl Finale {
    /// Whether the call for help is on screen.
    pub fn is_calling(&self) -> bool {
        self.elapsed
            .is_some_and(|elapsed| (CALLS..ARRIVES + 0.6).contains(&elapsed))
    }

    /// Whether the mother has been there for `seconds`.
    pub fn has_been_over_for(&self, seconds: f32) -> bool {
        self.elapsed
            .is_some_and(|elapsed| elapsed > ARRIVES + seconds)
    }
}

fn stage_finale(
    mut shark: Option<Single<&mut Swimmer, With<Shark>>>,
    (simulation, camera, view): (Res<Simulation>, Res<BoardCamera>, Res<BoardView>),
    (settings, time): (Res<Persistent<Settings>>, Res<Time>),
    mut finale: ResMut<Finale>,
    mut beats: MessageWriter<Beat>,
    mut stamps: Single<&mut StampMesh, With<Mother>>,
) {
    if let Some(shark) = &mut shark {
        (shark.gaze, shark.face) = (None, None);
    }
    let Some(mut shark) = shark.filter(|shark| simulation.is_over() && shark.has_arrived()) else {
        *finale = default();
        stamps.set_if_neq(StampMesh::default());
        return;
    };
    let before = finale.elapsed.unwrap_or(0.0);
    let now = before + time.delta_secs();
    let part = ((now - SETS_OUT) / (ARRIVES - SETS_OUT)).clamp(0.0, 1.0);
    let part = if settings.reduced_motion {
        part.ceil()
    } else {
        part
    };
    let (mut mother, length) = shark.pose().visited(&view, camera.extent().into(), part);
    if !settings.reduced_motion {
        mother.wag = (now * 3.0 + part * 9.0).sin();
        mother.at[1] += (now * 1.5).sin() * 0.03 * length;
    }
    let towards_her = if mother.facing < 0.0 {
        Dir::Right
    } else {
        Dir::Left
    };
    finale.elapsed = Some(now);
    if now >= CALLS {
        let face = if now < ARRIVES - 0.3 {
            SharkFace::Call
        } else {
            SharkFace::Happy
        };
        (shark.gaze, shark.face) = (Some(towards_her), Some(face));
    }

    if (before..now).contains(&CALLS) {
        beats.write(Beat::Called);
    }
    if (before..now).contains(&ARRIVES) {
        let at = shark.at.lerp(mother.at.into(), 0.4).into();
        beats.write(Beat::Reunited { at });
    }
    stamps.0 = if part > 0.0 {
        mother.mother(length).into()
    } else {
        Vec::new()
    };
}
