//! What the solver makes of the level, worked out afresh after every edit.

use std::sync::Arc;

use super::Document;
use crate::job::{Answer, Job, Question};
use crate::level::{Challenge, Problem, Puzzle};
use crate::rules::{Outcome, Sea};
use crate::solver::{Budget, Census, Idea, Parting, PuzzleReport, RaceReport, Review};

/// The report, the census and the review are asked for in that order, each after the last has come.
#[derive(Debug, Default)]
pub struct Analysis {
    pub problems: Vec<Problem>,
    /// Whether the author has stopped the solver, until the next edit.
    pub is_stopped: bool,
    /// Where a race's best route parts from its hunt.
    pub parting: Option<Parting>,
    report: Question,
    census: Question,
    review: Question,
}

impl Analysis {
    /// The puzzle that the findings are about.
    pub fn puzzle(&self) -> Option<(&Sea, &Puzzle)> {
        match self.report.job()? {
            Job::SolvePuzzle(start, puzzle, _) => Some((start, puzzle)),
            _ => None,
        }
    }

    /// The race that the findings are about, and its report.
    pub fn race(&self) -> Option<(&Sea, &RaceReport)> {
        match (self.report.job()?, self.report.answer()?) {
            (Job::SolveRace(start, _), Answer::Race(report)) => Some((start, report)),
            _ => None,
        }
    }

    pub fn report(&self) -> Option<&PuzzleReport> {
        self.report.answer()?.try_as_puzzle_ref()
    }

    pub fn census(&self) -> Option<&Census> {
        self.census.answer()?.try_as_census_ref()
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.answer()?.try_as_review_ref()
    }

    /// The quickest of the different hunts that win.
    pub fn ideas(&self) -> &[Idea] {
        self.census().map_or(&[], |census| &census.ideas)
    }

    pub fn job(&self) -> Option<&Arc<Job>> {
        let questions = [&self.report, &self.census, &self.review];
        questions
            .into_iter()
            .find_map(Question::pending)
            .filter(|_| !self.is_stopped)
    }

    /// Starts again, unless the edit changed nothing that the solver sees.
    pub(super) fn follow(&mut self, document: &Document) {
        let (draft, problems) = (document.draft(), document.draft().problems());
        let job = match draft.challenge {
            Challenge::Puzzle(_) => document
                .puzzle()
                .map(|(start, puzzle)| Job::SolvePuzzle(start, puzzle, Budget::QUICK)),
            Challenge::Race if problems.is_empty() => draft
                .sea()
                .map(|start| Job::SolveRace(start, Budget::QUICK)),
            Challenge::Race | Challenge::Watch => None,
        };
        if self.report.job() != job.as_ref() || self.problems != problems {
            *self = Self {
                problems,
                ..Self::default()
            };
            self.report.ask(job);
        }
    }

    /// `hunt` is the level's unaided hunt, once that is known.
    pub(super) fn compare_routes(&mut self, hunt: Option<&Outcome>) {
        let beaten = self.race().filter(|(_, report)| report.best > report.hunt);
        self.parting = beaten.zip(hunt).and_then(|((start, report), hunt)| {
            Parting::of(hunt, &Outcome::steered(start, &report.route))
        });
    }

    pub(super) fn accept(&mut self, job: &Arc<Job>, answer: &Answer) {
        let puzzle = self
            .puzzle()
            .map(|(start, puzzle)| (start.clone(), puzzle.clone()));
        if self.report.accept(job, answer) {
            self.census
                .ask(puzzle.map(|(start, puzzle)| Job::Census(start, puzzle)));
        } else if self.census.accept(job, answer) && self.report().is_some_and(PuzzleReport::ok) {
            self.review
                .ask(puzzle.map(|(start, puzzle)| Job::Review(start, puzzle)));
        } else {
            self.review.accept(job, answer);
        }
    }
}
