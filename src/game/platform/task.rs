//! Slow work on a thread of its own.
//!
//! Bevy's task pools have as little as one thread, and a search or an open file dialog would hold
//! it for seconds.

use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, LazyLock, Mutex};
use std::thread::{self, JoinHandle};

use bevy::prelude::*;
use bevy::tasks::{TaskPool, TaskPoolBuilder, block_on};

use super::pacing::Waker;
use crate::control::Control;
use crate::game::requests::Notice;
use crate::job::{Answer, Job};
use crate::phrase;
use crate::phrase::Phrase;

pub(super) fn plugin(app: &mut App) {
    let waker = app.world().resource::<Tasks>().waker.clone();
    app.insert_resource(waker)
        .add_systems(Update, show_problems);
}

/// Starts tasks, and tells the player of their failures.
#[derive(Resource, Clone)]
pub struct Tasks {
    waker: Waker,
    problems: Arc<Mutex<Vec<Phrase>>>,
    on_panic: Phrase,
}

/// Work in the background, which is cancelled when this is dropped. The default has no work.
pub struct BackgroundTask<T> {
    control: Control,
    thread: Option<JoinHandle<Option<T>>>,
}

impl Tasks {
    /// Makes the task starter. `log` is where the player is told to find the details of a panic.
    pub fn new(log: impl Display) -> Self {
        Self {
            waker: default(),
            problems: default(),
            on_panic: phrase!("task-failed", log = log.to_string()),
        }
    }

    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Control) -> T + Send + 'static,
    ) -> BackgroundTask<T> {
        let (control, tasks) = (Control::default(), self.clone());
        let shared = control.clone();
        let thread = thread::Builder::new().spawn(move || {
            let result = catch_unwind(AssertUnwindSafe(|| work(&shared)));
            tasks.waker.wake();
            result
                .map_err(|_| tasks.report(tasks.on_panic.clone()))
                .ok()
        });
        let thread = thread.map_err(|_| self.report(self.on_panic.clone())).ok();
        BackgroundTask { control, thread }
    }

    /// Runs a job. This is the only place where the game runs one.
    pub fn run(&self, job: Arc<Job>) -> BackgroundTask<Answer> {
        self.spawn(move |control| job.run(control))
    }

    /// Returns a function that wakes a resting game, from any thread.
    pub fn wake(&self) -> impl Fn() + Send + Sync + use<> {
        let waker = self.waker.clone();
        move || waker.wake()
    }

    /// Spawns short work that nobody asked for. Such tasks take turns on one thread, and so leave the
    /// game a core. They also reuse each other's memory: glibc keeps what is freed for the thread
    /// that allocated it, so large pictures drawn on ever new threads pile up.
    pub fn spawn_in_turn<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> BackgroundTask<T> {
        static WORKER: LazyLock<TaskPool> =
            LazyLock::new(|| TaskPoolBuilder::new().num_threads(1).build());
        self.spawn(move |_| block_on(WORKER.spawn(async { work() })))
    }

    /// Tells the player of a problem, from any thread.
    pub fn report(&self, problem: Phrase) {
        if let Ok(mut problems) = self.problems.lock() {
            problems.push(problem);
        }
        self.waker.wake();
    }
}

impl<T> BackgroundTask<T> {
    /// Returns the result once, after the work is done. Work that panicked gives `None`.
    pub fn poll(&mut self) -> Option<T> {
        self.thread
            .take_if(|thread| thread.is_finished())?
            .join()
            .ok()?
    }

    /// Returns true until a [`poll`](Self::poll) finds that the work has ended, well or badly.
    pub fn is_pending(&self) -> bool {
        self.thread.is_some()
    }

    pub fn progress(&self) -> f32 {
        self.control.progress()
    }

    pub(super) fn wait(&mut self) -> Option<T> {
        self.thread.take()?.join().ok()?
    }
}

impl<T> Default for BackgroundTask<T> {
    fn default() -> Self {
        let (control, thread) = default();
        Self { control, thread }
    }
}

impl<T> Drop for BackgroundTask<T> {
    fn drop(&mut self) {
        self.control.cancel();
    }
}

fn show_problems(tasks: Res<Tasks>, mut commands: Commands) {
    if let Ok(mut problems) = tasks.problems.lock() {
        problems
            .drain(..)
            .for_each(|problem| commands.trigger(Notice::Problem(problem)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tasks_in_turn_share_one_thread_even_after_a_panic() {
        let tasks = Tasks::new("log");
        let worker = || tasks.spawn_in_turn(|| thread::current().id()).wait();
        let first = worker().unwrap();
        assert_eq!(tasks.spawn_in_turn::<()>(|| panic!()).wait(), None);
        assert_eq!(tasks.problems.lock().unwrap().len(), 1);
        assert_eq!(worker(), Some(first));
    }
}
