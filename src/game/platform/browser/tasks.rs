//! Jobs in Web Workers. The page has one thread, so any other task runs between two frames.

use std::sync::{Arc, Mutex};

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::js_sys::Uint8Array;
use wasm_bindgen_futures::spawn_local;

use super::host;
use crate::control::Control;
use crate::game::platform::task::{BackgroundTask, Tasks};
use crate::job::{Answer, Job};

impl Tasks {
    pub fn spawn<T: 'static>(
        &self,
        work: impl FnOnce(&Control) -> T + 'static,
    ) -> BackgroundTask<T> {
        self.spawn_async(async |control| Some(work(&control)))
    }

    pub fn spawn_in_turn<T: 'static>(
        &self,
        work: impl FnOnce() -> T + 'static,
    ) -> BackgroundTask<T> {
        self.spawn(|_| work())
    }

    /// Runs a job. The page keeps asking whether to go on, and stops the worker if not.
    pub fn run(&self, job: Arc<Job>) -> BackgroundTask<Answer> {
        self.spawn_async(async move |control| {
            let watched = control.clone();
            let go_on = Closure::<dyn Fn(u32) -> bool>::new(move |percent: u32| {
                watched.checkpoint(percent as usize, 100).is_ok()
            });
            let job = postcard::to_allocvec(&job).ok()?;
            match host::run_job(job, go_on.as_ref().clone()).await {
                _ if control.is_cancelled() => Some(Answer::Nothing),
                answer => postcard::from_bytes(&Uint8Array::from(answer.ok()?).to_vec()).ok(),
            }
        })
    }

    pub fn read_clipboard(&self) -> BackgroundTask<Option<String>> {
        self.spawn_async(async |_| Some(host::read_clipboard().await.as_string()))
    }

    /// Work that gives `None` has failed, and the player is told so.
    fn spawn_async<T: 'static>(
        &self,
        work: impl AsyncFnOnce(Control) -> Option<T> + 'static,
    ) -> BackgroundTask<T> {
        self.start(|completion| {
            spawn_local(async move {
                if let Some(value) = work(completion.control.clone()).await {
                    completion.finish(value);
                }
            })
        })
    }
}

/// Hands on each `T` at once. The store is in memory here, and does its own saving.
pub struct Batches<T>(Mutex<Box<dyn FnMut(Vec<T>) + Send>>);

impl<T> Batches<T> {
    pub fn new(_: &Tasks, take: impl FnMut(Vec<T>) + Send + 'static) -> Self {
        Self(Mutex::new(Box::new(take)))
    }

    pub fn push(&self, item: T) {
        if let Ok(mut take) = self.0.lock() {
            take(vec![item]);
        }
    }
}
