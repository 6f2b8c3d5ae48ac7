//! A hunt being watched: playing, stepping and seeking.

use std::sync::Arc;

use bevy::prelude::*;

use super::current::Current;
use super::view::View;
use crate::game::board::BoardCamera;
use crate::game::data::{Persistent, Settings};
use crate::game::input::Action;
use crate::game::simulation::{Clock, LoadSimulation, SetClock, Simulation, Speed, TickOnce};
use crate::game::state::{InputContext, PlayMode, PuzzlePhase, remove};
use crate::level::Layout;
use crate::rules::{Hunt, Outcome};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PlayMode::Watch), watch_level)
        .add_systems(OnExit(PlayMode::Watch), remove::<Timeline>)
        .add_systems(OnExit(PuzzlePhase::Released), remove::<Timeline>)
        .add_observer(restart.run_if(in_state(PlayMode::Watch)))
        .add_observer(transport.run_if(in_state(InputContext::Watch)))
        .add_observer(seek.run_if(in_state(InputContext::Watch)));
}

/// The hunt on screen, run ahead to its end, and its pieces. The simulation still finds its own way.
#[derive(Resource, Deref)]
pub(super) struct Timeline(#[deref] pub Arc<Outcome>, pub Layout);

/// Pauses at the end of a second.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) struct Seek(pub usize);

impl Timeline {
    /// Sets the shark off.
    pub fn start(self, commands: &mut Commands) {
        commands.trigger(self.at(0));
        commands.trigger(SetClock::Run);
        commands.insert_resource(self);
    }

    fn at(&self, second: usize) -> LoadSimulation {
        let hunt = Hunt::new(self.sea_at(second));
        LoadSimulation(Simulation::Hunt(hunt), self.1.clone())
    }
}

fn watch_level(
    current: Res<Current>,
    (settings, view): (Res<Persistent<Settings>>, Res<View>),
    mut camera: ResMut<BoardCamera>,
    mut commands: Commands,
) {
    // A long hunt starts fast enough to be over in a few minutes.
    const PATIENCE: f32 = 200.0;
    let hunt = Outcome::of(current.level.start());
    let too_long = hunt.seconds() as f32 / PATIENCE / Speed::default().ticks_per_second();
    let doublings = match too_long.log2().ceil() as i8 {
        brisk @ 1.. => brisk.max(settings.speed),
        _ => settings.speed,
    };
    commands.trigger(SetClock::Speed(Speed::new(doublings)));
    // To follow at speed would be a blur, and a programmer wants the whole board.
    if doublings <= 2 && !view.study && !settings.reduced_motion && current.is_large() {
        camera.follow();
    }
    Timeline(Arc::new(hunt), Layout::new()).start(&mut commands);
}

fn play_again(commands: &mut Commands) {
    commands.trigger(Seek(0));
    commands.trigger(SetClock::Run);
}

fn restart(action: On<Action>, mut commands: Commands) {
    if *action == Action::Restart {
        play_again(&mut commands);
    }
}

fn transport(
    action: On<Action>,
    (timeline, simulation, clock): (Res<Timeline>, Res<Simulation>, Res<Clock>),
    mut commands: Commands,
) {
    let now = simulation.seconds();
    let faster = |by| SetClock::Speed(Speed::new(clock.speed().doublings() + by));
    match *action {
        Action::PlayPause if simulation.is_over() => play_again(&mut commands),
        Action::PlayPause if clock.is_running() => commands.trigger(SetClock::Pause),
        Action::PlayPause => {
            commands.trigger(SetClock::Run);
            commands.trigger(TickOnce);
        }
        Action::StepForward => {
            commands.trigger(SetClock::Pause);
            commands.trigger(TickOnce);
        }
        Action::StepBack => commands.trigger(Seek(now.saturating_sub(1))),
        Action::NextMeal => {
            // The last step is swum and not skipped, so that the bite is seen.
            commands.trigger(Seek(now + timeline.route_from(now).len().saturating_sub(1)));
            commands.trigger(TickOnce);
        }
        Action::PreviousMeal => {
            let meals = timeline.meals_by(now.saturating_sub(1));
            commands.trigger(Seek(timeline.sets_out(meals)));
        }
        Action::ToStart => commands.trigger(Seek(0)),
        Action::ToEnd => commands.trigger(Seek(timeline.seconds())),
        Action::Slower => commands.trigger(faster(-1)),
        Action::Faster => commands.trigger(faster(1)),
        _ => {}
    }
}

fn seek(
    seek: On<Seek>,
    timeline: Res<Timeline>,
    simulation: Res<Simulation>,
    mut commands: Commands,
) {
    commands.trigger(SetClock::Pause);
    if seek.0 != simulation.seconds() {
        commands.trigger(timeline.at(seek.0));
    }
}
