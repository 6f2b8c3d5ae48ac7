//! Tighten: single edits that keep a puzzle's pinned solution and remove the most other hunts, or
//! that put a race's best further ahead of its hunt.

use std::cmp::Reverse;

use super::edits::Edit;
use super::{Analysis, Document, Trial};
use crate::job::{Answer, Job, Question};
use crate::level::Puzzle;
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::{Outcome, Symbol};
use crate::solver::{Idea, Suggestion, Tightening, Tweak, Widening};
use crate::text::explain;

/// While it is on, the suggestions follow every edit.
#[derive(Debug, Default)]
pub struct Tighten {
    pub is_on: bool,
    pub question: Question,
}

impl Tighten {
    pub fn found(&self) -> Option<&Tightening> {
        self.question.answer()?.try_as_tightening_ref()
    }

    /// Each edit on offer and what it would do, once they are known.
    pub fn suggestions(&self, trial: &Trial) -> Option<Vec<(&Tweak, Phrase)>> {
        let about_race = |it: &Widening| {
            let [best, hunt] = [it.best, it.hunt].map(explain::score);
            phrase!("tighten-gap", best, hunt)
        };
        let about_puzzle = |it: &Suggestion| {
            let leaves = match it.needs_every_piece {
                true => phrase!("tighten-leaves", hunts = it.hunts),
                false => phrase!("tighten-leaves-spare", hunts = it.hunts),
            };
            match trial
                .pinned_seconds()
                .filter(|&before| before != it.seconds)
            {
                Some(before) => phrase!("tighten-retimes", leaves, before, after = it.seconds),
                None => leaves,
            }
        };
        Some(match self.question.answer()? {
            Answer::Widenings(found) => {
                found.iter().map(|it| (&it.tweak, about_race(it))).collect()
            }
            _ => (self
                .found()?
                .suggestions
                .iter()
                .map(|it| (&it.tweak, about_puzzle(it))))
            .collect(),
        })
    }

    pub fn tweak(&self, index: usize) -> Option<&Tweak> {
        match self.question.answer()? {
            Answer::Widenings(found) => Some(&found.get(index)?.tweak),
            _ => Some(&self.found()?.suggestions.get(index)?.tweak),
        }
    }

    /// The pinned hunt, or a race's unaided one, as it would be after the edit at `index`. The search
    /// has run it, so it is short.
    pub fn hunt_after(&self, index: usize) -> Option<Outcome> {
        let edited = |start, puzzle| Some(self.tweak(index)?.applied(start, puzzle).0);
        Some(Outcome::of(&match self.question.job()? {
            Job::Tighten(start, puzzle, pinned) => {
                edited(start, puzzle)?.with_pieces(pinned.clone())
            }
            Job::WidenGap(start) => edited(start, &Puzzle::default())?,
            _ => return None,
        }))
    }

    /// With nothing sound pinned, it pins the win that is on the board, or else the most promising.
    pub(super) fn toggle(&mut self, document: &mut Document, analysis: &Analysis, trial: &Trial) {
        self.is_on = !self.is_on;
        if !self.is_on || trial.pinned == Some(Ok(())) {
            return;
        }
        let on_board = (trial.result == Some(Ok(()))).then(|| document.trial());
        // A spare piece would stay spare, and layouts that make one hunt are the hardest to tell apart.
        let promise = |idea: &&Idea| (Reverse(idea.layout.len()), idea.layouts);
        let fullest = analysis.ideas().iter().min_by_key(promise);
        if let Some(layout) = on_board.or(fullest.map(|idea| idea.layout.clone())) {
            document.apply(Edit::Pin(Some(layout.clone())));
            document.try_out(layout);
        }
    }

    pub(super) fn follow(&mut self, document: &Document, analysis: &Analysis) {
        let pinned = document.aids().pinned.as_ref().filter(|_| self.is_on);
        let job = analysis
            .puzzle()
            .zip(pinned)
            .map(|((start, puzzle), pinned)| {
                Job::Tighten(start.clone(), puzzle.clone(), pinned.clone())
            });
        let race = analysis.race().filter(|_| self.is_on);
        self.question
            .ask(job.or(race.map(|(start, _)| Job::WidenGap(start.clone()))));
    }

    /// The edit that is suggested at `index`.
    pub(super) fn edit(&self, index: usize, document: &Document) -> Option<Edit> {
        Some(match self.tweak(index)?.clone() {
            Tweak::Tile(cell, tile) => Edit::Paint {
                cells: vec![cell],
                symbol: Symbol::Tile(tile),
            },
            Tweak::AddGoal(goal) => Edit::AddGoal(goal),
            Tweak::SetGoal(active, goal) => {
                Edit::SetGoal(document.active_goals().nth(active)?, goal)
            }
        })
    }
}
