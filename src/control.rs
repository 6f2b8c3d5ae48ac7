//! The handle by which another thread watches slow work, or stops it.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

/// A job's progress and cancellation, shared by all clones of the handle.
#[derive(Clone, Debug)]
pub struct Control {
    cancelled: Arc<AtomicBool>,
    /// The progress as the bits of an `f32`, which sort as the number does when it is not negative.
    progress: Arc<AtomicU32>,
    /// The part of the job's progress that this handle fills.
    stage: Range<f32>,
    on_percent: Option<fn(u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cancelled;

impl Default for Control {
    fn default() -> Self {
        Self {
            cancelled: Arc::default(),
            progress: Arc::default(),
            stage: 0.0..1.0,
            on_percent: None,
        }
    }
}

impl Control {
    /// Makes a handle that tells of each new percent of progress, for a job that nothing can watch.
    pub fn reporting(on_percent: fn(u32)) -> Self {
        Self {
            on_percent: Some(on_percent),
            ..Self::default()
        }
    }

    /// Makes the job return soon, with what it has found so far.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    /// The job's progress, from 0 to 1. It never goes back.
    pub fn progress(&self) -> f32 {
        f32::from_bits(self.progress.load(Relaxed))
    }

    pub fn advance(&self, done: u64, of: u64) {
        let share = (done as f32 / of.max(1) as f32).min(1.0);
        let now = self.at(share);
        let before = f32::from_bits(self.progress.fetch_max(now.to_bits(), Relaxed));
        let [before, now] = [before, now].map(|progress| (progress * 100.0) as u32);
        if let Some(report) = self.on_percent.filter(|_| now > before) {
            report(now);
        }
    }

    /// Advances the progress, and fails if the job has been cancelled.
    pub fn checkpoint(&self, done: usize, of: usize) -> Result<(), Cancelled> {
        self.advance(done as u64, of as u64);
        if self.is_cancelled() {
            Err(Cancelled)
        } else {
            Ok(())
        }
    }

    pub(crate) fn finish(&self) {
        self.advance(1, 1);
    }

    /// Makes a handle for one stage of a job, whose progress from 0 to 1 fills `stage` of the job's.
    pub(crate) fn stage(&self, stage: Range<f32>) -> Self {
        Self {
            stage: self.at(stage.start)..self.at(stage.end),
            ..self.clone()
        }
    }

    /// Makes a handle for one of a job's many searches. It is cancelled with the job, but has
    /// progress of its own.
    pub(crate) fn part(&self) -> Self {
        Self {
            cancelled: self.cancelled.clone(),
            ..Self::default()
        }
    }

    fn at(&self, share: f32) -> f32 {
        self.stage.start * (1.0 - share) + self.stage.end * share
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

    #[test]
    fn a_stage_fills_its_own_part_of_the_progress() {
        let job = Control::default();
        job.stage(0.5..1.0).stage(0.0..0.5).advance(1, 2);
        assert_eq!(job.progress(), 0.625);
    }
}
