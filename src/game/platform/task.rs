//! Slow work that no frame waits for. How it is run is up to `desktop` or `browser`.

use std::fmt::Display;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::sync::{Arc, Mutex};

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;

use super::pacing::Waker;
use crate::control::Control;
use crate::game::requests::Notice;
use crate::phrase;
use crate::phrase::Phrase;

pub(super) fn plugin(app: &mut App) {
    let waker = app.world().resource::<Tasks>().waker.clone();
    app.insert_resource(waker).add_systems(Update, show_notices);
}

/// Starts tasks, and tells the player of their failures.
#[derive(Resource, Clone)]
pub struct Tasks {
    waker: Waker,
    pub(super) notices: Arc<Mutex<Vec<Notice>>>,
    on_panic: Phrase,
}

/// Work in the background, which is cancelled when this is dropped. The default has no work.
pub struct BackgroundTask<T> {
    control: Control,
    pub(super) result: Option<SyncCell<Receiver<T>>>,
}

/// The working end of a [`BackgroundTask`]. Dropping it unfinished, as a panic does, is reported.
pub(super) struct Completion<T> {
    pub control: Control,
    result: Option<Sender<T>>,
    tasks: Tasks,
}

impl Tasks {
    /// Makes the task starter. `log` is where the player is told to find the details of a panic.
    pub fn new(log: impl Display) -> Self {
        Self {
            waker: default(),
            notices: default(),
            on_panic: phrase!("task-failed", log = log.to_string()),
        }
    }

    /// Makes a task, and has `run` set its work going.
    pub(super) fn start<T>(&self, run: impl FnOnce(Completion<T>)) -> BackgroundTask<T> {
        let (control, (sender, receiver)) = (Control::default(), mpsc::channel());
        run(Completion {
            control: control.clone(),
            result: Some(sender),
            tasks: self.clone(),
        });
        let result = Some(SyncCell::new(receiver));
        BackgroundTask { control, result }
    }

    /// Returns a function that wakes a resting game, from any thread.
    pub fn wake(&self) -> impl Fn() + Send + Sync + use<> {
        let waker = self.waker.clone();
        move || waker.wake()
    }

    /// Tells the player of a problem, from any thread.
    pub fn report(&self, problem: Phrase) {
        self.tell(Notice::Problem(problem));
    }

    pub(super) fn tell(&self, notice: Notice) {
        if let Ok(mut notices) = self.notices.lock() {
            notices.push(notice);
        }
        self.waker.wake();
    }
}

impl<T> Completion<T> {
    pub fn finish(mut self, value: T) {
        if let Some(result) = self.result.take() {
            // This fails only if the task has been cancelled.
            let _ = result.send(value);
        }
        self.tasks.waker.wake();
    }
}

impl<T> Drop for Completion<T> {
    fn drop(&mut self) {
        if self.result.is_some() {
            self.tasks.report(self.tasks.on_panic.clone());
        }
    }
}

impl<T> BackgroundTask<T> {
    /// Returns the result once, after the work is done. Work that panicked gives `None`.
    pub fn poll(&mut self) -> Option<T> {
        let result = self.result.as_mut()?.get().try_recv();
        if !matches!(result, Err(TryRecvError::Empty)) {
            self.result = None;
        }
        result.ok()
    }

    /// Returns true until a [`poll`](Self::poll) finds that the work has ended, well or badly.
    pub fn is_pending(&self) -> bool {
        self.result.is_some()
    }

    pub fn progress(&self) -> f32 {
        self.control.progress()
    }
}

impl<T> Default for BackgroundTask<T> {
    fn default() -> Self {
        let (control, result) = default();
        Self { control, result }
    }
}

impl<T> Drop for BackgroundTask<T> {
    fn drop(&mut self) {
        self.control.cancel();
    }
}

fn show_notices(tasks: Res<Tasks>, mut commands: Commands) {
    if let Ok(mut notices) = tasks.notices.lock() {
        notices
            .drain(..)
            .for_each(|notice| commands.trigger(notice));
    }
}
