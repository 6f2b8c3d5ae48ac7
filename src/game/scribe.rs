//! A thread that writes to disk, so that no frame waits for it.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use crate::phrase::Phrase;
use crate::storage::StorageError;

/// Takes notes of type `N`, and hands all that are waiting to a writer in one batch.
pub struct Scribe<N> {
    writer: Option<(Sender<N>, JoinHandle<()>)>,
    notices: Mutex<Receiver<Phrase>>,
}

impl<N: Send + 'static> Scribe<N> {
    /// `write` may return a notice for the player.
    pub fn new(
        mut write: impl FnMut(Vec<N>) -> Result<Option<Phrase>, StorageError> + Send + 'static,
    ) -> Self {
        let (tell, notices) = mpsc::channel();
        let (notes, inbox) = mpsc::channel();
        let thread = thread::spawn(move || {
            let mut failing = false;
            while let Ok(first) = inbox.recv() {
                let written = write([first].into_iter().chain(inbox.try_iter()).collect());
                // A full disk is told of once, and not again at every move.
                let was_failing = std::mem::replace(&mut failing, written.is_err());
                if let Some(notice) =
                    written.unwrap_or_else(|error| (!was_failing).then(|| error.phrase()))
                {
                    let _ = tell.send(notice);
                }
            }
        });
        Self {
            writer: Some((notes, thread)),
            notices: Mutex::new(notices),
        }
    }

    pub fn note(&self, note: N) {
        if let Some((notes, _)) = &self.writer {
            let _ = notes.send(note);
        }
    }

    pub fn next_notice(&self) -> Option<Phrase> {
        self.notices.lock().ok()?.try_recv().ok()
    }
}

impl<N> Drop for Scribe<N> {
    /// Quitting waits for the last notes to be written.
    fn drop(&mut self) {
        if let Some((notes, thread)) = self.writer.take() {
            drop(notes);
            let _ = thread.join();
        }
    }
}
