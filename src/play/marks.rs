//! The marks that are at stake when a pack's levels are reworked.

use std::sync::Arc;

use super::command::Win;
use super::{ProgressChange, name_or_untitled};
use crate::job::{Answer, Job};
use crate::level::{Level, Mode};
use crate::phrase;
use crate::phrase::Phrase;
use crate::solver::{Attempt, Regraded};
use crate::store::{Progress, Reworked};

/// Each new level, how its earlier edition was won, and whether that earned a star.
#[derive(Debug)]
pub struct MarksAtStake(Vec<(Arc<Level>, Attempt, bool)>);

/// What becomes of the marks.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MarksOutcome {
    /// These give the new levels the marks that the old solutions still earn.
    pub changes: Vec<ProgressChange>,
    /// A line for each level that loses its medal or its star.
    pub losses: Vec<Phrase>,
}

impl MarksAtStake {
    pub fn of_player(reworked: &[Reworked], progress: &Progress) -> Self {
        let solved = |level: &Level| progress.record(level).filter(|record| record.solved);
        let stake = |[old, new]: &Reworked| {
            let record = solved(old).filter(|_| solved(new).is_none())?;
            let (layout, moves) = record.solution();
            Some((new.clone(), Attempt::Saved(layout, moves), record.perfect))
        };
        Self(reworked.iter().filter_map(stake).collect())
    }

    /// The marks of somebody who has won every level in the best way.
    pub fn of_best_player(reworked: &[Reworked]) -> Self {
        let challenges = reworked
            .iter()
            .filter(|[old, _]| old.challenge.mode() != Mode::Watch);
        Self(
            challenges
                .map(|[old, new]| (new.clone(), Attempt::BestOf(old.clone()), true))
                .collect(),
        )
    }

    pub fn job(&self) -> Job {
        let attempts = self
            .0
            .iter()
            .map(|(level, attempt, _)| (level.clone(), attempt.clone()));
        Job::Regrade(attempts.collect())
    }

    /// Reads the answer to [`MarksAtStake::job`].
    pub fn outcome(self, answer: Answer) -> MarksOutcome {
        let mut outcome = MarksOutcome::default();
        let regraded = answer.try_as_regraded().into_iter().flatten();
        for ((level, _, had_star), regraded) in self.0.into_iter().zip(regraded) {
            let name = name_or_untitled(&level.name);
            let Some(regraded) = regraded else {
                outcome.losses.push(phrase!("marks-lost", name));
                continue;
            };
            if had_star && !regraded.is_perfect {
                outcome.losses.push(phrase!("marks-star-lost", name));
            }
            outcome.changes.extend(as_played(level, regraded));
        }
        outcome
    }
}

fn as_played(level: Arc<Level>, regraded: Regraded) -> [ProgressChange; 2] {
    let (score, perfect) = (regraded.score, regraded.is_perfect);
    let (attempt, win) = match level.challenge.mode() {
        Mode::Race => (
            ProgressChange::Moves(level.clone(), regraded.moves),
            Win::Race(score),
        ),
        _ => (
            ProgressChange::Layout(level.clone(), regraded.layout),
            Win::Puzzle {
                seconds: score.moves,
            },
        ),
    };
    [
        attempt,
        ProgressChange::Won {
            level,
            win,
            perfect,
        },
    ]
}
