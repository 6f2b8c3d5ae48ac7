//! What a win in one edition of a level is worth in the next.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Budget, Control, Grade, Verdict, solve};
use crate::level::{Layout, Level};
use crate::rules::{Move, Outcome, Race, Score};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Attempt {
    /// A puzzle's pieces and a race's moves. Whichever suits the level is used.
    Saved(Layout, Vec<Move>),
    /// The best solution of the earlier edition.
    BestOf(Arc<Level>),
}

/// An attempt that still wins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Regraded {
    pub is_perfect: bool,
    /// A puzzle's score is only its `moves`.
    pub score: Score,
    pub layout: Layout,
    pub moves: Vec<Move>,
}

/// Plays `attempt` in `level`, and gives `None` if it does not win.
pub fn regrade(level: &Level, attempt: &Attempt, control: &Control) -> Option<Regraded> {
    let (layout, moves) = match attempt {
        Attempt::Saved(layout, moves) => (layout.clone(), moves.clone()),
        Attempt::BestOf(earlier) => match solve(earlier, Budget::FULL, &control.part()) {
            Verdict::Puzzle(report) => (report.examples.first()?.layout.clone(), Vec::new()),
            Verdict::Race(report) => (Layout::new(), report.route),
            Verdict::Watch => return None,
        },
    };
    let (start, verdict) = (level.start(), solve(level, Budget::FULL, control));
    let (score, grade) = match (&verdict, level.challenge.puzzle()) {
        (_, Some(puzzle)) if puzzle.allows(start, &layout) => {
            let hunt = Some(Outcome::of(&start.with_pieces(layout.clone())));
            let hunt = hunt.filter(|hunt| puzzle.is_won_by(hunt))?;
            (
                hunt.score(),
                Grade::of_solution(hunt.seconds(), verdict.proven_seconds()),
            )
        }
        (Verdict::Race(report), _) => {
            let race = Some(Race::resumed(start.clone(), &moves)).filter(Race::is_over)?;
            (
                race.score(),
                Grade::of_race(race.score(), report.hunt, verdict.proven_score()),
            )
        }
        _ => return None,
    };
    (grade > Grade::Unsolved).then_some(Regraded {
        is_perfect: grade == Grade::Perfect,
        score,
        layout,
        moves,
    })
}
