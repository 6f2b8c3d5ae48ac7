//! A level at a glance, for the overview of a pack.

use serde::{Deserialize, Serialize};

use super::{Review, census, review};
use crate::level::Level;
use crate::solver::{Budget, Control, Verdict, solve};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assessment {
    pub verdict: Verdict,
    /// For a puzzle that can be won, its number of different winning hunts and its review.
    pub design: Option<(usize, Review)>,
}

pub fn assess(level: &Level, control: &Control) -> Assessment {
    let (start, budget) = (level.start(), Budget::QUICK);
    let verdict = solve(level, budget, &control.stage(0.0..0.3));
    let design = level
        .challenge
        .puzzle()
        .filter(|_| verdict.ok())
        .map(|puzzle| {
            let hunts = census(start, puzzle, budget, &control.stage(0.3..0.6)).idea_count;
            (
                hunts,
                review(start, puzzle, budget, &control.stage(0.6..1.0)),
            )
        });
    Assessment { verdict, design }
}

impl Assessment {
    /// A guess from 1 to 10, for a challenge that can be won.
    ///
    /// A puzzle is as hard as a win is rare among its layouts, and harder if it is deep. A race is as
    /// hard as it has meals to put in order, and harder against the sister.
    pub fn difficulty(&self) -> Option<u32> {
        let guess = match &self.verdict {
            Verdict::Puzzle(report) if report.ok() => {
                let is_deep =
                    matches!(&self.design, Some((_, review)) if review.deep == Some(true));
                (report.layouts / report.solutions).ilog2() / 2 + u32::from(is_deep)
            }
            Verdict::Race(report) if report.ok() => {
                report.best.meals.min(20) as u32 / 2 + 2 * u32::from(report.best.is_duel())
            }
            _ => return None,
        };
        Some(guess.clamp(1, 10))
    }
}
