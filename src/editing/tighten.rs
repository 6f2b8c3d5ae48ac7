//! Tighten: single edits that keep the pinned solution and remove the most others.

use std::cmp::Reverse;

use super::edits::Edit;
use super::{Analysis, Document, Trial};
use crate::job::{Job, Question};
use crate::rules::Symbol;
use crate::solver::{Idea, Tightening, Tweak};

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
        self.question.ask(job);
    }

    /// The edit that is suggested at `index`.
    pub(super) fn edit(&self, index: usize, document: &Document) -> Option<Edit> {
        Some(match self.found()?.suggestions.get(index)?.tweak.clone() {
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
