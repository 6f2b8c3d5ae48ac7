//! Slow work on a thread of its own.

use std::sync::Mutex;
use std::thread::{self, JoinHandle};

use super::rest::Waker;
use crate::solver::Control;

/// Work in the background, which is cancelled when this is dropped.
///
/// Bevy's task pools have as little as one thread, and a search or an open file dialog would hold
/// it for seconds.
pub struct Job<T> {
    control: Control,
    thread: Option<JoinHandle<T>>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(waker: &Waker, work: impl FnOnce(&Control) -> T + Send + 'static) -> Self {
        let control = Control::default();
        let (shared, waker) = (control.clone(), waker.clone());
        let thread = thread::Builder::new().spawn(move || {
            let result = work(&shared);
            waker.wake();
            result
        });
        Self {
            control,
            thread: thread.ok(),
        }
    }

    /// For short work that nobody asked for. Such jobs take turns, and so leave the game a core.
    pub fn in_turn(waker: &Waker, work: impl FnOnce() -> T + Send + 'static) -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        Self::start(waker, move |_| {
            let _turn = TURN.lock();
            work()
        })
    }

    /// The result, the first time this is called after the work is done.
    pub fn poll(&mut self) -> Option<T> {
        self.thread
            .take_if(|thread| thread.is_finished())?
            .join()
            .ok()
    }

    pub fn progress(&self) -> f32 {
        self.control.progress()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.control.cancel();
    }
}

/// Takes the result of a job that is done, and the job with it.
pub fn finish<T: Send + 'static>(job: &mut Option<Job<T>>) -> Option<T> {
    let result = job.as_mut()?.poll()?;
    *job = None;
    Some(result)
}
