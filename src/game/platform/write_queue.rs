//! A task that writes to disk, so that no frame waits for it.

use std::sync::mpsc::{self, Sender};

use super::task::{BackgroundTask, Tasks};
use crate::store::StoreError;

/// Hands all the `T`s that are waiting to a writer in one batch. Quitting waits for the last.
pub struct WriteQueue<T> {
    sender: Sender<T>,
    writer: BackgroundTask<()>,
}

impl<T: Send + 'static> WriteQueue<T> {
    pub fn new(
        tasks: &Tasks,
        mut write: impl FnMut(Vec<T>) -> Result<(), StoreError> + Send + 'static,
    ) -> Self {
        let ((sender, queue), reporter) = (mpsc::channel(), tasks.clone());
        let writer = tasks.spawn(move |_| {
            let mut failing = false;
            while let Ok(first) = queue.recv() {
                let error = write([first].into_iter().chain(queue.try_iter()).collect()).err();
                // A full disk is reported once, and not again at every move.
                let was_failing = std::mem::replace(&mut failing, error.is_some());
                if let Some(error) = error.filter(|_| !was_failing) {
                    reporter.report(error.phrase());
                }
            }
        });
        Self { sender, writer }
    }

    pub fn push(&self, item: T) {
        // This fails only if the writer has panicked, which has been reported.
        let _ = self.sender.send(item);
    }
}

impl<T> Drop for WriteQueue<T> {
    fn drop(&mut self) {
        self.sender = mpsc::channel().0;
        self.writer.wait();
    }
}
