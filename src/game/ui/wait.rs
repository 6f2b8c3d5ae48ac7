//! Background work that the player waits for.
//!
//! Most of it is over in a frame or two, and meanwhile presses stay in their queue. Work that takes
//! longer gets a dialog with a progress bar, and closing that cancels it.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::{ButtonSpec, CloseModal, FirstFocus, open_modal, theme};
use crate::control::Control;
use crate::game::data::DataStore;
use crate::game::platform::{BackgroundTask, InMotion, Tasks};
use crate::game::requests::Notice;
use crate::game::schedule::GameSystems;
use crate::game::state::Screen;
use crate::job::{Answer, Job};
use crate::phrase;
use crate::phrase::Phrase;
use crate::store::{Store, StoreError};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (follow, fill_bars).chain().in_set(GameSystems::Logic),
    );
}

const DIALOG_DELAY: Duration = Duration::from_millis(100);

/// Despawning this cancels its work.
#[derive(Component)]
#[require(InMotion = InMotion)]
pub struct Wait {
    title: Phrase,
    waited: Duration,
    dialog: Option<Entity>,
    progress: f32,
    /// Gives the work's progress, or hands on its result and gives `None`.
    poll: Box<dyn FnMut(&mut Commands) -> Option<f32> + Send + Sync>,
}

#[derive(Component)]
struct ProgressBar {
    wait: Entity,
}

/// What is done with the result of some work.
pub trait Then<T>: FnOnce(T, &mut Commands) + Send + Sync + 'static {}

impl<T, F: FnOnce(T, &mut Commands) + Send + Sync + 'static> Then<T> for F {}

pub trait WaitCommands {
    /// Does `work` in the background, and then hands its result to `then` or shows its error.
    fn wait_for<T: Send + 'static>(
        &mut self,
        title: Phrase,
        work: impl FnOnce(&Store, &Control) -> Result<T, Phrase> + Send + 'static,
        then: impl Then<T>,
    );

    fn wait_for_job(&mut self, title: Phrase, job: Job, then: impl Then<Answer>);

    fn wait_for_store<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Store) -> Result<T, StoreError> + Send + 'static,
        then: impl Then<T>,
    ) {
        let work = |store: &Store, _: &Control| work(store).map_err(|error| error.phrase());
        self.wait_for(phrase!("wait-files"), work, then);
    }

    fn wait_for_clipboard(&mut self, then: impl Then<Option<String>>);
}

impl WaitCommands for Commands<'_, '_> {
    fn wait_for<T: Send + 'static>(
        &mut self,
        title: Phrase,
        work: impl FnOnce(&Store, &Control) -> Result<T, Phrase> + Send + 'static,
        then: impl Then<T>,
    ) {
        self.queue(move |world: &mut World| {
            let store = world.resource::<DataStore>().0.clone();
            let task = world
                .resource::<Tasks>()
                .spawn(move |control| work(&store, control));
            world.spawn(Wait::new(title, task, |result, commands| match result {
                Ok(value) => then(value, commands),
                Err(problem) => commands.trigger(Notice::Problem(problem)),
            }));
        });
    }

    fn wait_for_job(&mut self, title: Phrase, job: Job, then: impl Then<Answer>) {
        self.queue(move |world: &mut World| {
            let task = world.resource::<Tasks>().run(Arc::new(job));
            world.spawn(Wait::new(title, task, then));
        });
    }

    fn wait_for_clipboard(&mut self, then: impl Then<Option<String>>) {
        self.queue(move |world: &mut World| {
            let task = world.resource::<Tasks>().read_clipboard();
            world.spawn(Wait::new(phrase!("wait-clipboard"), task, then));
        });
    }
}

impl Wait {
    fn new<T: Send + 'static>(
        title: Phrase,
        mut task: BackgroundTask<T>,
        then: impl Then<T>,
    ) -> Self {
        let mut then = Some(then);
        let poll = move |commands: &mut Commands| {
            if let Some(result) = task.poll() {
                then.take()?(result, commands);
            }
            task.is_pending().then(|| task.progress())
        };
        Self {
            title,
            waited: Duration::ZERO,
            dialog: None,
            progress: 0.0,
            poll: Box::new(poll),
        }
    }

    /// Whether the work has taken long enough to get a dialog.
    pub fn is_slow(&self) -> bool {
        self.dialog.is_some()
    }
}

/// Presses stay in their queue while there is work to wait for, but no dialog yet to take them.
pub(super) fn takes_input(waits: Query<&Wait>) -> bool {
    waits.iter().all(Wait::is_slow)
}

fn follow(
    mut waits: Query<(Entity, &mut Wait)>,
    nodes: Query<(), With<Node>>,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    for (entity, mut wait) in &mut waits {
        let is_cancelled = wait.dialog.is_some_and(|dialog| !nodes.contains(dialog));
        let progress = if is_cancelled {
            None
        } else {
            (wait.poll)(&mut commands)
        };
        let Some(progress) = progress else {
            for gone in wait.dialog.into_iter().chain([entity]) {
                commands.entity(gone).try_despawn();
            }
            continue;
        };
        wait.progress = progress;
        if wait.dialog.is_none() && wait.waited >= DIALOG_DELAY {
            let mut dialog = open_modal(&mut commands, wait.title.clone(), 380.0, |ui| {
                let track = ui.child().height(px(12)).boxed(0.0, theme::WELL);
                track
                    .child()
                    .boxed(0.0, theme::ACCENT)
                    .once(ProgressBar { wait: entity });
                ui.button(ButtonSpec::sends(CloseModal).label(phrase!("button-cancel")))
                    .with(FirstFocus);
            });
            wait.dialog = Some(dialog.insert(DespawnOnExit(*screen.get())).id());
        }
        // The frame in which the work began may have followed a long rest.
        wait.waited += time.delta().min(DIALOG_DELAY / 2);
    }
}

fn fill_bars(mut bars: Query<(&ProgressBar, &mut Node)>, waits: Query<&Wait>) {
    for (bar, mut node) in &mut bars {
        if let Ok(wait) = waits.get(bar.wait) {
            node.width = percent(wait.progress * 100.0);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;
    use std::time::Instant;

    use tempfile::TempDir;

    use super::*;
    use crate::game::{Inspection, Opening, headless};

    fn waiting_for(work: impl FnOnce(&Control) + Send + 'static) -> (App, TempDir) {
        let folder = tempfile::tempdir().unwrap();
        let mut app = headless(Store::at(folder.path()), Opening::Title);
        app.update();
        let work = |_: &Store, control: &Control| {
            work(control);
            Ok(())
        };
        app.world_mut()
            .commands()
            .wait_for(Phrase::verbatim("Busy"), work, |(), _| {});
        (app, folder)
    }

    fn run_until(app: &mut App, holds: impl Fn(&Inspection) -> bool) {
        let started = Instant::now();
        while !holds(&Inspection::of(app.world_mut())) {
            assert!(
                started.elapsed() < Duration::from_secs(120),
                "it is still waiting"
            );
            app.update();
        }
    }

    #[test]
    fn work_that_panics_is_reported_and_no_longer_waited_for() {
        let (mut app, _folder) = waiting_for(|_| panic!("on purpose"));
        run_until(&mut app, |seen| seen.says("sharkling.log") && !seen.busy);
    }

    #[test]
    fn slow_work_gets_a_dialog_and_closing_that_cancels_it() {
        let (sender, stopped) = mpsc::channel();
        let (mut app, _folder) = waiting_for(move |control| {
            while !control.is_cancelled() {
                std::thread::yield_now();
            }
            sender.send(()).unwrap();
        });
        run_until(&mut app, |seen| seen.says("Busy"));
        app.world_mut().trigger(CloseModal);
        run_until(&mut app, |seen| !seen.busy);
        assert_eq!(stopped.recv(), Ok(()));
    }
}
