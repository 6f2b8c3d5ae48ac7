//! The end of a hunt: the shark's performance, and its mother coming if it calls for her.

use bevy::prelude::*;

use super::drawing::{Depth, DrawSystems};
use super::motion::{self, VisualEvent};
use super::{BoardCamera, BoardView, Figure, SharkMotion};
use crate::art::act::Act;
use crate::art::mother::Visit;
use crate::art::shark::SharkPose;
use crate::art::{SharkFace, Sight, Stamp};
use crate::game::data::{Persistent, Settings};
use crate::game::simulation::{Loaded, MainShark, Simulation};
use crate::rules::Hunter;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Finale>()
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn((Mother, Figure::default(), Depth::Mother.transform()));
        })
        .add_systems(
            Update,
            advance_finale
                .in_set(DrawSystems::Actors)
                .after(motion::animate_meals),
        )
        .add_systems(Update, draw_mother.in_set(DrawSystems::Scene));
}

#[derive(Component)]
struct Mother;

#[derive(Resource, Default)]
pub struct Finale {
    /// The act that the screen asks for in each frame. With `None`, a hunt ends with a call.
    pub cue: Option<Act>,
    /// The act, and its seconds so far. They start below zero, while the last bite goes down.
    playing: Option<(Act, f32)>,
    visit: Option<Visit>,
    /// The size of the fish that the shark most nearly ate.
    missed: Option<u8>,
    is_duel: bool,
}

const SETS_OUT: f32 = 0.6;
const ARRIVES: f32 = 2.2;

impl Finale {
    /// Returns the act, once it has begun, and how many seconds ago that was.
    pub fn playing(&self) -> Option<(Act, f32)> {
        self.playing.filter(|&(_, seconds)| seconds >= 0.0)
    }

    /// Returns whether an act is playing or about to start.
    pub fn has_begun(&self) -> bool {
        self.playing.is_some()
    }

    /// Returns whether the board matters more than the shark's looks: after a failure, and once a
    /// cheer is over.
    pub(super) fn shows_board(&self) -> bool {
        match self.playing {
            None | Some((Act::Call, _)) => false,
            Some((Act::Cheer, seconds)) => seconds > 2.8,
            Some(_) => true,
        }
    }

    pub fn has_played_for(&self, seconds: f32) -> bool {
        self.playing().is_some_and(|(_, so_far)| so_far > seconds)
    }

    /// Has the shark perform, and its sister look on.
    pub(super) fn apply_to_pose(&self, pose: &mut SharkPose, settings: &Settings) {
        let Some((act, seconds)) = self.playing() else {
            return;
        };
        if pose.by == Hunter::Sister {
            pose.face = self.face(Hunter::Sister);
            return;
        }
        if settings.reduced_motion {
            act.perform(pose, Act::STILL);
        } else {
            act.perform(pose, seconds);
        }
        if act == Act::Call && seconds > ARRIVES - 0.3 {
            pose.face = SharkFace::Happy;
        }
    }

    /// Returns the face that a hunter is left with by the act.
    pub fn face(&self, by: Hunter) -> SharkFace {
        match (self.playing(), by) {
            (Some((act, _)), Hunter::Sister) => act.sisters_face(self.is_duel),
            (None | Some((Act::Call, _)), _) => SharkFace::Calm,
            (Some((act, _)), Hunter::Shark) => act.faces().0,
        }
    }

    pub(super) fn props(&self, pose: &SharkPose, sight: &Sight, settings: &Settings) -> Vec<Stamp> {
        let Some((act, seconds)) = self.playing() else {
            return Vec::new();
        };
        let is_still = settings.reduced_motion && seconds < 3.0;
        act.props(
            pose,
            self.missed,
            if is_still { Act::STILL } else { seconds },
            sight.at_least(1.0, 44.0),
        )
    }
}

fn advance_finale(
    shark: Option<Single<&SharkMotion, With<MainShark>>>,
    simulation: Res<Simulation>,
    time: Res<Time>,
    mut finale: ResMut<Finale>,
    mut loads: MessageReader<Loaded>,
    mut events: MessageWriter<VisualEvent>,
) {
    let act = finale
        .cue
        .take()
        .or(simulation.is_over().then_some(Act::Call));
    let is_loaded = loads.read().count() > 0;
    let Some((act, shark)) = act
        .zip(shark)
        .filter(|(_, shark)| shark.has_arrived() && !is_loaded)
    else {
        *finale = default();
        return;
    };
    let before = match finale.playing {
        Some((playing, seconds)) if playing == act => seconds,
        _ if act == Act::Sting => -f32::EPSILON,
        _ if shark.is_growing() => -0.7,
        _ => -0.25,
    };
    let now = before + time.delta_secs();
    finale.playing = Some((act, now));
    finale.is_duel = matches!(&*simulation, Simulation::Race(race) if race.is_duel());
    if before < 0.0 && now >= 0.0 {
        events.write(VisualEvent::Acted(act));
        finale.missed = simulation.sea().and_then(|sea| {
            let fish = sea.board().fish().map(|(cell, _)| cell);
            sea.board()[sea.most_missed(fish)?].fish()
        });
        finale.visit = Visit::to(&shark.pose, simulation.board()).filter(|_| act == Act::Call);
    }
    if finale.visit.is_some() && (before..now).contains(&ARRIVES) {
        events.write(VisualEvent::Reunited {
            at: shark.at().into(),
        });
    }
}

fn draw_mother(
    finale: Res<Finale>,
    settings: Res<Persistent<Settings>>,
    view: Res<BoardView>,
    camera: Res<BoardCamera>,
    mut mother: Single<&mut Figure, With<Mother>>,
) {
    let visit = finale.visit.as_ref().filter(|_| camera.is_shown());
    let figure = visit.zip(finale.playing()).map(|(visit, (_, seconds))| {
        let part = ((seconds - SETS_OUT) / (ARRIVES - SETS_OUT)).clamp(0.0, 1.0);
        if settings.reduced_motion {
            visit.figure(part.ceil(), 0.0, &view)
        } else {
            visit.figure(part, seconds * 3.0 + part * 9.0, &view)
        }
    });
    mother.set_if_neq(Figure(figure));
}
