//! A level at a glance, for the overview of a pack and the check before it is shared.

use serde::{Deserialize, Serialize};

use super::{Review, census, review};
use crate::level::{Challenge, Level};
use crate::solver::{Budget, Control, PuzzleReport, RaceReport, Verdict, solve};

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

/// What would let down whoever is sent a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flaw {
    NoSolution,
    /// The search stopped before it found a solution.
    NoneFound,
    NeedsNoPieces,
}

pub fn flaw(level: &Level, control: &Control) -> Option<Flaw> {
    // A race is won by equalling a hunt that cannot be beaten.
    if level.challenge == Challenge::Race && level.sister.is_none() {
        return None;
    }
    // One win is enough, and the quick search nearly always finds it.
    for (budget, stage) in [(Budget::QUICK, 0.0..0.2), (Budget::FULL, 0.2..1.0)] {
        match solve(level, budget, &control.stage(stage)) {
            Verdict::Puzzle(report) if report.needs_no_pieces => return Some(Flaw::NeedsNoPieces),
            verdict if verdict.ok() => return None,
            Verdict::Puzzle(PuzzleReport { complete: true, .. })
            | Verdict::Race(RaceReport { complete: true, .. }) => return Some(Flaw::NoSolution),
            _ => {}
        }
    }
    Some(Flaw::NoneFound)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_is_flawed_if_it_cannot_be_won_or_wins_itself() {
        let puzzle = |goal| format!("Puzzle(pieces: [Bait(1)], goals: [{goal}])");
        for (row, challenge, expected) in [
            ("1S.1..Z", "Race".into(), None),
            ("S..1Z", "Race".into(), Some(Flaw::NoSolution)),
            ("S.1", "Race".into(), None),
            ("S.1", "Watch".into(), None),
            ("S.1", puzzle("ReachSize(3)"), None),
            ("S.1", puzzle("ReachSize(4)"), Some(Flaw::NoSolution)),
            ("S.1", puzzle("EatAll"), Some(Flaw::NeedsNoPieces)),
        ] {
            let file =
                format!(r#"(version: 3, name: "", grid: ["{row}"], challenge: {challenge})"#);
            let level = &crate::level::read(file.as_bytes()).unwrap().into_levels()[0];
            assert_eq!(flaw(level, &Control::default()), expected, "{file}");
        }
    }
}
