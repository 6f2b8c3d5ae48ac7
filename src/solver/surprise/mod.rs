//! "Surprise me": tight puzzles climbed from the board in hand.

mod variations;

#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use serde::{Deserialize, Serialize};

pub use self::variations::Limits;
use self::variations::Variations;
use super::climb::repainted;
use super::climb::{CellMap, Climb, Objective, PassageKind, PuzzleCost, TightPuzzle, is_solved_by};
use super::{Budget, Control, is_deep};
use crate::level::{Challenge, Draft, Layout, Level};
use crate::rules::{Goal, Piece, Tile};
use crate::solver::tracker::BudgetTracker;

const CLIMBS: u64 = 4;
/// Each climb may take this much work.
const CLIMB_WORK: u64 = 600_000_000;
/// Each of the smaller searches before and after a climb has this budget.
const CHECK_BUDGET: Budget = Budget {
    work: 100_000_000,
    memory: 16 << 20,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Surprise {
    pub level: Level,
    pub solutions: u64,
    pub deep: bool,
}

/// Up to four different puzzles like `draft`, the tightest first.
///
/// There are none if the draft is not valid, is too large to search, or the job was cancelled.
pub fn surprise(draft: &Draft, limits: &Limits, seed: u64, control: &Control) -> Vec<Surprise> {
    within(draft, limits, seed, CLIMB_WORK, control)
}

fn within(
    draft: &Draft,
    limits: &Limits,
    seed: u64,
    work: u64,
    control: &Control,
) -> Vec<Surprise> {
    let found = SurpriseObjective::new(draft, limits, seed, control).map(|origin| {
        let climb = |number| origin.climb(seed, number, work, control);
        let climbs = (0..CLIMBS as usize).into_par_iter().with_max_len(1);
        climbs.filter_map(climb).collect::<Vec<_>>()
    });
    let mut found = found
        .filter(|_| !control.is_cancelled())
        .unwrap_or_default();
    found.sort_by(|(a, _), (b, _)| a.cmp(b));
    let mut surprises: Vec<Surprise> = Vec::new();
    for (_, surprise) in found {
        if !surprises.contains(&surprise) {
            surprises.push(surprise);
        }
    }
    control.finish();
    surprises
}

/// The objective of a tight puzzle that is not solved as the original is.
struct SurpriseObjective {
    variations: Variations,
    /// The original's solution, if it is flawless already. A surprise then needs another.
    known: Option<Layout>,
    /// The work that all the climbs have done, for display only.
    shown: AtomicU64,
}

impl SurpriseObjective {
    fn new(draft: &Draft, limits: &Limits, seed: u64, control: &Control) -> Option<Self> {
        let draft = Level::new(as_puzzle(draft, &limits.passages, seed))
            .ok()?
            .draft()
            .clone();
        let part = control.part();
        let first = Climb::new(
            &TightPuzzle,
            draft,
            &mut BudgetTracker::new(CHECK_BUDGET, &part),
        );
        let is_flawless = first.is_flawless();
        let cost = first.cost?;
        Some(Self {
            known: cost.samples.into_iter().next().filter(|_| is_flawless),
            variations: Variations::new(first.draft, limits),
            shown: AtomicU64::new(0),
        })
    }

    fn climb(
        &self,
        seed: u64,
        number: usize,
        work: u64,
        control: &Control,
    ) -> Option<(PuzzleCost, Surprise)> {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(number as u64 + 1);
        let part = control.part();
        let tracker = &mut BudgetTracker::new(
            Budget {
                work,
                ..CHECK_BUDGET
            },
            &part,
        );
        let mut climb = Climb::new(self, self.variations.origin.clone(), tracker);
        let mut shown = 0;
        climb.run(tracker, |draft| {
            self.show(&mut shown, part.progress(), control);
            self.variations.change(draft, rng)
        });
        self.show(&mut shown, 1.0, control);

        // Most of what was changed on the way made no difference in the end.
        let tracker = &mut BudgetTracker::new(CHECK_BUDGET, &part);
        for _ in 0..2 {
            for cell in self.variations.changes(&climb.draft) {
                if let Some(draft) = self.variations.restored(&climb.draft, cell) {
                    climb.offer(draft, tracker);
                }
            }
        }

        let cost = climb.cost.filter(|cost| cost.solutions > 0)?;
        if climb.draft == self.variations.origin
            || is_solved_by(&climb.draft, &Layout::new(), tracker)?
        {
            return None;
        }
        let level = Level::new(climb.draft).ok()?;
        let deep = is_deep(
            level.start(),
            level.challenge.puzzle()?,
            CHECK_BUDGET,
            &part,
        );
        let surprise = Surprise {
            solutions: cost.solutions,
            deep: deep == Some(true),
            level,
        };
        Some((cost, surprise))
    }

    /// Counts the locked passages without which `solution` would still win. The author has locked
    /// them because the level is to be about them.
    fn idle_locks(
        &self,
        draft: &Draft,
        solution: &Layout,
        tracker: &mut BudgetTracker,
    ) -> Option<usize> {
        let mut idle = 0;
        for &cell in &self.variations.locked_passages {
            idle += usize::from(is_solved_by(
                &repainted(draft, cell, Tile::Deep),
                solution,
                tracker,
            )?);
        }
        Some(idle)
    }

    /// Adds to the job's progress what one climb has made since it had `shown` thousandths.
    fn show(&self, shown: &mut u64, progress: f32, control: &Control) {
        let more = (progress * 1000.0) as u64 - *shown;
        *shown += more;
        control.advance(self.shown.fetch_add(more, Relaxed) + more, 1050 * CLIMBS);
    }
}

impl Objective for SurpriseObjective {
    type Cost = PuzzleCost;

    fn cost(
        &self,
        draft: &Draft,
        to_match: Option<&PuzzleCost>,
        tracker: &mut BudgetTracker,
    ) -> Option<PuzzleCost> {
        match &self.known {
            Some(known) if is_solved_by(draft, known, tracker)? => None,
            _ => {
                let cost = TightPuzzle.cost(draft, to_match, tracker)?;
                let idle = match cost.samples.first() {
                    Some(solution) => self.idle_locks(draft, solution, tracker)?,
                    None => 0,
                };
                Some(cost.with_faults(idle))
            }
        }
    }

    fn is_flawless(&self, cost: &PuzzleCost) -> bool {
        TightPuzzle.is_flawless(cost)
    }

    fn is_promising(
        &self,
        draft: &Draft,
        cost: &PuzzleCost,
        moved: CellMap,
        tracker: &mut BudgetTracker,
    ) -> bool {
        TightPuzzle.is_promising(draft, cost, moved, tracker)
    }
}

/// Returns `draft` with pieces and goals, where it has none of its own.
fn as_puzzle(draft: &Draft, passages: &[PassageKind], seed: u64) -> Draft {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let mut puzzle = draft.challenge.puzzle().cloned().unwrap_or_default();
    if puzzle.goals.is_empty() {
        puzzle.goals.push(Goal::EatAll);
    }
    if puzzle.pieces.is_empty() {
        let passage = passages
            .choose(rng)
            .map(|kind| kind.tile(draft.shark_size, rng));
        puzzle.pieces.push(Piece::Rock);
        puzzle
            .pieces
            .push(passage.and_then(Piece::of).unwrap_or(Piece::Rock));
    }
    Draft {
        challenge: Challenge::Puzzle(puzzle),
        ..draft.clone()
    }
}
