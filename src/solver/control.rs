//! The handle by which another thread watches a search, or stops it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

/// Belongs to one job, and is shared by its clones.
#[derive(Clone, Debug, Default)]
pub struct Control {
    cancelled: Arc<AtomicBool>,
    /// The bits of an `f32`, which sort as the number does when it is not negative.
    progress: Arc<AtomicU32>,
}

impl Control {
    /// Makes the job return soon, with what it has found so far.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    /// From 0 to 1. It never goes back.
    pub fn progress(&self) -> f32 {
        f32::from_bits(self.progress.load(Relaxed))
    }

    pub fn advance(&self, done: u64, of: u64) {
        let share = (done as f32 / of.max(1) as f32).min(1.0);
        self.progress.fetch_max(share.to_bits(), Relaxed);
    }

    pub(super) fn finish(&self) {
        self.advance(1, 1);
    }

    /// For one search among a job's many: cancelled with the job, but with progress of its own.
    pub(super) fn part(&self) -> Self {
        Self {
            cancelled: self.cancelled.clone(),
            progress: Arc::default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn progress_never_goes_back_or_past_one() {
        let control = Control::default();
        control.advance(1, 2);
        control.advance(1, 4);
        assert_eq!(control.clone().progress(), 0.5);
        control.advance(9, 0);
        assert_eq!(control.progress(), 1.0);
    }

    #[test]
    fn a_part_is_cancelled_with_its_job_but_does_not_finish_it() {
        let job = Control::default();
        let part = job.part();
        part.finish();
        job.cancel();
        assert_eq!((part.is_cancelled(), job.progress()), (true, 0.0));
    }
}
