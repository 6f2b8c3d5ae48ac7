//! The level in play, and telling it what the simulation, the jobs and its file have done.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::data::DataStore;
use crate::game::platform::{RunningJobs, Tasks};
use crate::game::schedule::GameSystems;
use crate::game::simulation::Simulation;
use crate::game::state::{Screen, remove, reset};
use crate::game::ui::{Wait, WaitCommands};
use crate::play::{Play, PlayCommand};
use crate::rules::Outcome;
use crate::store::Watcher;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<HuntKnown>()
        .add_systems(
            OnExit(Screen::Play),
            (remove::<CurrentPlay>, reset::<RunningJobs>),
        )
        .add_systems(
            Update,
            (report_simulation, run_jobs, watch_file)
                .in_set(GameSystems::Logic)
                .run_if(in_state(Screen::Play)),
        );
}

/// Only a [`PlayCommand`] changes it.
#[derive(Resource, Deref, DerefMut)]
pub(super) struct CurrentPlay {
    #[deref]
    play: Play,
    watcher: Watcher,
}

/// The hunt on the board has been run ahead to its end.
#[derive(Message, Deref)]
pub(super) struct HuntKnown(pub Arc<Outcome>);

impl CurrentPlay {
    pub fn new(play: Play, store: &DataStore, tasks: &Tasks) -> Self {
        let watch = |id| store.watch_level(id, tasks.wake());
        let watcher = play.session().id().map(watch).unwrap_or_default();
        Self { play, watcher }
    }

    /// The whole of the hunt that runs by itself, once that is known.
    pub fn hunt(&self) -> Option<&Outcome> {
        self.timeline()?.hunt().map(Arc::as_ref)
    }
}

fn report_simulation(play: Res<CurrentPlay>, simulation: Res<Simulation>, mut commands: Commands) {
    match (&*simulation, play.timeline(), play.steering()) {
        (Simulation::Hunt(_), Some(timeline), _) if simulation.seconds() != timeline.second() => {
            commands.trigger(PlayCommand::Reached(simulation.seconds()));
        }
        (Simulation::Race(race), _, Some(steering)) => {
            if let Some(moves @ [_, ..]) = race.moves().get(steering.race().moves().len()..) {
                commands.trigger(PlayCommand::Swam(moves.to_vec()));
            }
        }
        _ => {}
    }
}

/// A search takes every core, so jobs give way to work that the player is kept waiting for.
fn run_jobs(
    play: Res<CurrentPlay>,
    tasks: Res<Tasks>,
    waits: Query<&Wait>,
    mut jobs: ResMut<RunningJobs>,
    mut commands: Commands,
) {
    let wanted = play.jobs().filter(|_| !waits.iter().any(Wait::is_slow));
    for (job, answer) in jobs.update(wanted, &tasks) {
        commands.trigger(PlayCommand::Answer(job, answer));
    }
}

fn watch_file(play: Res<CurrentPlay>, mut commands: Commands) {
    if let Some(id) = play.session().id().filter(|_| play.watcher.poll()).cloned() {
        commands.wait_for_store(
            move |store| Ok(store.open(&id)),
            |file, commands| commands.trigger(PlayCommand::FileChanged(file)),
        );
    }
}
