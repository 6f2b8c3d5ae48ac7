//! The hunts that the editor follows: the one with the trial pieces, and the pinned one.

use std::sync::Arc;

use super::Document;
use crate::job::{Answer, Job, Question};
use crate::level::{Layout, Puzzle};
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::{Choice, Outcome, Sea};
use crate::text::explain;

/// While a long hunt is being run, what is here may be an edit or two behind.
#[derive(Debug, Default)]
pub struct Trial {
    /// The hunt with the trial pieces, or with none the unaided hunt.
    pub hunt: Option<Arc<Outcome>>,
    /// Whether the trial pieces win, or why not. It is `None` with no pieces or no valid puzzle.
    pub result: Option<Result<(), Phrase>>,
    /// Whether the pinned solution wins, or why not.
    pub pinned: Option<Result<(), Phrase>>,
    puzzle: Option<Puzzle>,
    has_pieces: bool,
    tried_hunt: Question,
    pinned_hunt: Question,
}

impl Trial {
    pub(super) fn pinned_seconds(&self) -> Option<usize> {
        Some(self.pinned_hunt.hunt()?.seconds())
    }

    pub(super) fn jobs(&self) -> impl Iterator<Item = &Arc<Job>> {
        self.tried_hunt
            .pending()
            .into_iter()
            .chain(self.pinned_hunt.pending())
    }

    pub(super) fn follow(&mut self, document: &Document) {
        let (start, puzzle) = match document.puzzle() {
            Some((start, puzzle)) => (Some(start), Some(puzzle)),
            None => (document.draft().sea(), None),
        };
        // The hunt of a board of another shape would be drawn off this one.
        let shape = |sea: &Sea| (sea.board().rows(), sea.board().cols());
        if start.as_ref().map(shape) != self.hunt.as_ref().map(|hunt| shape(hunt.start())) {
            (self.hunt, self.result, self.pinned) = (None, None, None);
        }
        let hunt = |layout: &Layout| {
            Some(Job::Hunt(
                start.as_ref()?.with_pieces(layout.clone()),
                Choice::TopLeft,
            ))
        };
        let trial = document.trial();
        self.has_pieces = !trial.is_empty();
        self.tried_hunt.ask(hunt(&trial));

        let pinned = document.aids().pinned.as_ref().filter(|_| puzzle.is_some());
        let fits = |layout: &&Layout| {
            puzzle
                .as_ref()
                .zip(start.as_ref())
                .is_some_and(|(puzzle, start)| puzzle.allows(start, layout))
        };
        self.pinned_hunt.ask(pinned.filter(fits).and_then(hunt));
        if self.pinned_hunt.job().is_none() {
            self.pinned = pinned.map(|_| Err(phrase!("pinned-displaced")));
        }
        self.puzzle = puzzle;
        self.settle();
    }

    pub(super) fn accept(&mut self, job: &Arc<Job>, answer: &Answer) {
        // The trial pieces may be the pinned ones, and then one answer serves both.
        if self.tried_hunt.accept(job, answer) | self.pinned_hunt.accept(job, answer) {
            self.settle();
        }
    }

    fn settle(&mut self) {
        let result = |hunt: &Outcome| self.puzzle.as_ref().map(|puzzle| result(puzzle, hunt));
        if let Some(hunt) = self.tried_hunt.hunt() {
            self.result = result(hunt).filter(|_| self.has_pieces);
            self.hunt = Some(hunt.clone());
        }
        if let Some(hunt) = self.pinned_hunt.hunt() {
            self.pinned = result(hunt);
        }
    }
}

fn result(puzzle: &Puzzle, hunt: &Outcome) -> Result<(), Phrase> {
    let broken = puzzle.goals.iter().filter(|goal| !goal.settle(hunt).holds);
    let first = broken.min_by_key(|goal| goal.settle(hunt).second);
    first.map_or(Ok(()), |goal| Err(explain::failure(goal, hunt)))
}
