//! Running the jobs that a level in play, or the editor, is waiting for.

use std::sync::Arc;

use bevy::prelude::*;

use super::task::{BackgroundTask, Tasks};
use crate::job::{Answer, Job};

#[derive(Resource, Default)]
pub struct RunningJobs(Vec<(Arc<Job>, BackgroundTask<Answer>)>);

impl RunningJobs {
    /// Starts each `wanted` job that is new, cancels the rest, and returns the answers that have come.
    pub fn update<'a>(
        &mut self,
        wanted: impl Iterator<Item = &'a Arc<Job>>,
        tasks: &Tasks,
    ) -> Vec<(Arc<Job>, Answer)> {
        let wanted: Vec<_> = wanted.collect();
        self.0.retain(|(job, _)| wanted.contains(&job));
        for job in wanted {
            if self.0.iter().all(|(running, _)| running != job) {
                self.0.push((job.clone(), tasks.run(job.clone())));
            }
        }
        let mut answers = Vec::new();
        // A job that panicked has no answer. It stays in the list, and so is not started again.
        self.0.retain_mut(|(job, task)| {
            let answer = task.poll().map(|answer| (job.clone(), answer));
            let is_unanswered = answer.is_none();
            answers.extend(answer);
            is_unanswered
        });
        answers
    }

    /// Returns how far `job` has got, in percent, if it is running.
    pub fn percent(&self, job: &Arc<Job>) -> Option<u32> {
        let (_, task) = self
            .0
            .iter()
            .find(|(running, task)| running == job && task.is_pending())?;
        Some((task.progress() * 100.0) as u32)
    }
}
