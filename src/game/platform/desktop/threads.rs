//! Each task on a thread of its own.
//!
//! Bevy's task pools have as little as one thread, and a search or an open file dialog would hold
//! it for seconds.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, LazyLock};
use std::thread;

use bevy::tasks::{TaskPool, TaskPoolBuilder, block_on};

use crate::control::Control;
use crate::game::platform::task::{BackgroundTask, Tasks};
use crate::job::{Answer, Job};

impl Tasks {
    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Control) -> T + Send + 'static,
    ) -> BackgroundTask<T> {
        self.start(|completion| {
            // A thread that cannot be made drops its completion, which reports that.
            let _ = thread::Builder::new().spawn(move || {
                let value = work(&completion.control);
                completion.finish(value);
            });
        })
    }

    /// Runs a job. This is the only place where the desktop game runs one.
    pub fn run(&self, job: Arc<Job>) -> BackgroundTask<Answer> {
        self.spawn(move |control| job.run(control))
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
}

/// Hands all the `T`s that are waiting to a thread in one batch. Dropping it waits for the last.
pub struct Batches<T> {
    sender: Sender<T>,
    thread: BackgroundTask<()>,
}

impl<T: Send + 'static> Batches<T> {
    pub fn new(tasks: &Tasks, mut take: impl FnMut(Vec<T>) + Send + 'static) -> Self {
        let (sender, queue) = mpsc::channel();
        let thread = tasks.spawn(move |_| {
            while let Ok(first) = queue.recv() {
                take([first].into_iter().chain(queue.try_iter()).collect());
            }
        });
        Self { sender, thread }
    }

    pub fn push(&self, item: T) {
        // This fails only if the thread has panicked, which has been reported.
        let _ = self.sender.send(item);
    }
}

impl<T> Drop for Batches<T> {
    fn drop(&mut self) {
        self.sender = mpsc::channel().0;
        wait_for(&mut self.thread);
    }
}

fn wait_for<T>(task: &mut BackgroundTask<T>) -> Option<T> {
    task.result.take()?.get().recv().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tasks_in_turn_share_one_thread_even_after_a_panic() {
        let tasks = Tasks::new("log");
        let worker = || wait_for(&mut tasks.spawn_in_turn(|| thread::current().id()));
        let first = worker().unwrap();
        assert_eq!(wait_for(&mut tasks.spawn_in_turn::<()>(|| panic!())), None);
        assert_eq!(tasks.notices.lock().unwrap().len(), 1);
        assert_eq!(worker(), Some(first));
    }
}
