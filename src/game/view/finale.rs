//! The end of every hunt: the shark calls for help, and its mother comes.

use bevy::prelude::*;

use super::sheet::Sheet;
use super::swimmers::Swimmer;
use super::{Beat, Depth, Draw, Lens, Seen};
use crate::art::SharkFace;
use crate::game::settings::Prefs;
use crate::game::simulation::{Shark, Simulation};
use crate::rules::Dir;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Finale>()
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn((Mother, Sheet::default(), Depth::Mother.transform()));
        })
        .add_systems(Update, stage_finale.in_set(Draw::Scene));
}

#[derive(Component)]
struct Mother;

#[derive(Resource, Default)]
pub struct Finale {
    /// Seconds since the shark came to rest with nothing left to eat.
    elapsed: Option<f32>,
    /// The way the shark looks to see its mother.
    facing: Option<Dir>,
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

    pub(super) fn facing(&self) -> Option<Dir> {
        self.facing
    }

    pub(super) fn face(&self) -> Option<SharkFace> {
        let elapsed = self.elapsed.filter(|&elapsed| elapsed >= CALLS)?;
        Some(if elapsed < ARRIVES - 0.3 {
            SharkFace::Call
        } else {
            SharkFace::Happy
        })
    }
}

fn stage_finale(
    shark: Option<Single<&Swimmer, With<Shark>>>,
    (simulation, lens, seen): (Res<Simulation>, Res<Lens>, Res<Seen>),
    (prefs, time): (Res<Prefs>, Res<Time>),
    mut finale: ResMut<Finale>,
    mut beats: MessageWriter<Beat>,
    mut sheet: Single<&mut Sheet, With<Mother>>,
) {
    let Some(shark) = shark.filter(|shark| simulation.is_over() && shark.has_arrived()) else {
        *finale = default();
        sheet.set_if_neq(Sheet::default());
        return;
    };
    let before = finale.elapsed.unwrap_or(0.0);
    let now = before + time.delta_secs();
    let part = ((now - SETS_OUT) / (ARRIVES - SETS_OUT)).clamp(0.0, 1.0);
    let part = if prefs.reduced_motion {
        part.ceil()
    } else {
        part
    };
    let (mut mother, length) = shark.pose().visited(&seen, lens.extent().into(), part);
    if !prefs.reduced_motion {
        mother.wag = (now * 3.0 + part * 9.0).sin();
        mother.at[1] += (now * 1.5).sin() * 0.03 * length;
    }
    let towards_her = if mother.facing < 0.0 {
        Dir::Right
    } else {
        Dir::Left
    };
    *finale = Finale {
        elapsed: Some(now),
        facing: (now >= CALLS).then_some(towards_her),
    };

    if (before..now).contains(&CALLS) {
        beats.write(Beat::Called);
    }
    if (before..now).contains(&ARRIVES) {
        let at = shark.at.lerp(mother.at.into(), 0.4).into();
        beats.write(Beat::Reunited { at });
    }
    sheet.0 = if part > 0.0 {
        mother.mother(length).into()
    } else {
        Vec::new()
    };
}
