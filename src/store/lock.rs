//! Locks between running copies of the game, which the system frees when a copy dies.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use super::{FileError, Operation, Result, StoreError};

/// A copy that is suspended while it holds a lock must not hang this one for ever.
const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Debug)]
pub(super) struct Lock(File);

impl Lock {
    /// Waits for the lock on `path`, creating the file if need be.
    pub fn take(path: &Path) -> Result<Self> {
        let deadline = Instant::now() + PATIENCE;
        Self::take_unless(path, || Instant::now() > deadline)?
            .ok_or_else(|| StoreError::failed(Operation::Save, path, FileError::Busy))
    }

    /// As [`Lock::take`], but waits until it is time to `give_up`.
    pub fn take_unless(path: &Path, give_up: impl Fn() -> bool) -> Result<Option<Self>> {
        let file = File::options()
            .write(true)
            .create(true)
            .truncate(false)
            .open(path);
        let file = file.map_err(Operation::Save.on(path))?;
        // On a file system with no locks, saving unguarded is better than not saving.
        while matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            if give_up() {
                return Ok(None);
            }
            thread::sleep(Duration::from_millis(1));
        }
        Ok(Some(Self(file)))
    }

    pub fn is_held(path: &Path) -> bool {
        // Shared, so that two copies that both ask do not take each other for the holder.
        File::open(path)
            .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }
}

impl Drop for Lock {
    /// Closing is not enough while a child process that is being started shares the handle.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}
