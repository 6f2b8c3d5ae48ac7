//! A hunt being watched: playing, stepping and seeking.

use std::sync::Arc;

use bevy::prelude::*;

use super::puzzle::Attempt;
use super::session::{Open, Setup, in_mode};
use crate::game::Frame;
use crate::game::input::{Action, Context};
use crate::game::screens::Screen;
use crate::game::settings::Prefs;
use crate::game::simulation::{Clock, GhostPath, Load, Simulation, Speed, Step};
use crate::game::ui::Modal;
use crate::level::Mode;
use crate::rules::{Hunt, Outcome};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Screen::Play),
        watch_level.in_set(Setup).run_if(in_mode(Mode::Watch)),
    )
    .add_systems(OnExit(Screen::Play), |mut commands: Commands| {
        stop(&mut commands)
    })
    .add_systems(
        Update,
        halt.in_set(Frame::Play).run_if(resource_exists::<Timeline>),
    )
    .add_observer(obey.run_if(resource_exists::<Timeline>))
    .add_observer(seek.run_if(resource_exists::<Timeline>));
}

/// The hunt on screen, run ahead to its end. The simulation still finds its own way.
#[derive(Resource, Clone, Deref)]
pub(super) struct Timeline(pub Arc<Outcome>);

/// Pauses at the end of a second.
#[derive(Event, Clone, Copy, Debug)]
pub(super) struct Seek(pub usize);

/// Sets the shark off on `hunt`.
pub(super) fn start(commands: &mut Commands, hunt: Arc<Outcome>, speed: Speed) {
    let sea = hunt.start().clone();
    commands.insert_resource(Timeline(hunt));
    commands.insert_resource(Context::Watch);
    commands.insert_resource(Clock {
        running: true,
        speed,
    });
    commands.trigger(Load(Simulation::Hunt(Hunt::new(sea))));
}

pub(super) fn stop(commands: &mut Commands) {
    commands.remove_resource::<Timeline>();
    commands.insert_resource(GhostPath::default());
}

fn watch_level(open: Res<Open>, prefs: Res<Prefs>, mut commands: Commands) {
    // A long hunt starts fast enough to be over in a few minutes.
    const PATIENCE: f32 = 200.0;
    let hunt = Arc::new(Outcome::of(open.level.start()));
    let seconds = hunt.seconds() as f32;
    let brisk = (seconds / PATIENCE / Speed::default().ticks_per_second())
        .log2()
        .ceil() as i8;
    let doublings = if brisk > 0 {
        brisk.max(prefs.speed)
    } else {
        prefs.speed
    };
    start(&mut commands, hunt, Speed::new(doublings));
}

/// The clock stops at the end of the hunt, and while a menu covers it.
fn halt(
    simulation: Res<Simulation>,
    modals: Query<(), With<Modal>>,
    mut held: Local<bool>,
    mut clock: ResMut<Clock>,
) {
    if clock.running && (simulation.is_over() || !modals.is_empty()) {
        clock.running = false;
        *held = !simulation.is_over();
    } else if modals.is_empty() && std::mem::take(&mut *held) {
        clock.running = true;
    }
}

fn obey(
    action: On<Action>,
    (timeline, simulation, attempt): (Res<Timeline>, Res<Simulation>, Option<Res<Attempt>>),
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    let now = simulation.seconds();
    let mut play_again = || {
        commands.trigger(Seek(0));
        commands.insert_resource(Clock {
            running: true,
            ..*clock
        });
    };
    match *action {
        Action::PlayPause if simulation.is_over() => play_again(),
        Action::Restart if attempt.is_none() => play_again(),
        Action::PlayPause => {
            clock.running ^= true;
            if clock.running {
                commands.trigger(Step);
            }
        }
        Action::StepForward => {
            clock.running = false;
            commands.trigger(Step);
        }
        Action::StepBack => commands.trigger(Seek(now.saturating_sub(1))),
        Action::NextMeal => {
            // The last step is swum and not skipped, so that the bite is seen.
            let arrives = now + timeline.route_from(now).len();
            commands.trigger(Seek(arrives.saturating_sub(1).max(now)));
            commands.trigger(Step);
        }
        Action::PreviousMeal => commands.trigger(Seek(
            timeline.sets_out(timeline.meals_by(now.saturating_sub(1))),
        )),
        Action::ToStart => commands.trigger(Seek(0)),
        Action::ToEnd => commands.trigger(Seek(timeline.seconds())),
        Action::Slower => clock.speed = Speed::new(clock.speed.doublings() - 1),
        Action::Faster => clock.speed = Speed::new(clock.speed.doublings() + 1),
        _ => {}
    }
}

fn seek(
    seek: On<Seek>,
    (timeline, simulation): (Res<Timeline>, Res<Simulation>),
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    clock.running = false;
    if seek.0 != simulation.seconds() {
        commands.trigger(Load(Simulation::Hunt(Hunt::new(timeline.sea_at(seek.0)))));
    }
}
