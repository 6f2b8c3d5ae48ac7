//! Writing to the store, so that no frame waits for a disk.

use bevy::prelude::*;

#[cfg(target_arch = "wasm32")]
use super::browser::Batches;
#[cfg(not(target_arch = "wasm32"))]
use super::desktop::Batches;
use super::task::Tasks;
use crate::store::StoreError;

/// Hands all the `T`s that are waiting to a writer in one batch. Quitting waits for the last.
#[derive(Deref)]
pub struct WriteQueue<T>(Batches<T>);

impl<T: Send + 'static> WriteQueue<T> {
    pub fn new(
        tasks: &Tasks,
        mut write: impl FnMut(Vec<T>) -> Result<(), StoreError> + Send + 'static,
    ) -> Self {
        let (reporter, mut failing) = (tasks.clone(), false);
        Self(Batches::new(tasks, move |batch| {
            let error = write(batch).err();
            // A full disk is reported once, and not again at every move.
            let was_failing = std::mem::replace(&mut failing, error.is_some());
            if let Some(error) = error.filter(|_| !was_failing) {
                reporter.report(error.phrase());
            }
        }))
    }
}
