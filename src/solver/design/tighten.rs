//! The single edits that keep one solution and its order of meals, and remove the most other hunts.

use rayon::prelude::*;

use serde::{Deserialize, Serialize};

use super::candidates::{Candidate, Original};
use super::hunt_counter::HuntCounter;
use super::solution_list::SolutionList;
use super::tweak::Tweak;
use crate::level::{Layout, Puzzle};
use crate::rules::Sea;
use crate::solver::puzzle::{LayoutSearch, LayoutTester};
use crate::solver::tracker::BudgetTracker;
use crate::solver::{Budget, Control};

const SUGGESTIONS: usize = 4;
/// How many edits are searched at once. It is fixed so that every machine searches the same ones.
const BATCH: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tightening {
    /// The edit that leaves fewest hunts is first, and no two are alike. There are none if the
    /// pinned layout does not win.
    pub suggestions: Vec<Suggestion>,
    /// Whether every edit was weighed. The counts are exact either way.
    pub complete: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suggestion {
    pub tweak: Tweak,
    /// The number of different hunts that win after the edit.
    pub hunts: u64,
    /// How long the pinned hunt then takes.
    pub seconds: usize,
    pub needs_every_piece: bool,
}

pub fn tighten(
    start: &Sea,
    puzzle: &Puzzle,
    pinned: &Layout,
    budget: Budget,
    control: &Control,
) -> Tightening {
    let tracker = &mut BudgetTracker::new(budget, control);
    let tightening = suggest(start, puzzle, pinned, tracker);
    control.finish();
    tightening.unwrap_or_default()
}

/// Returns `None` if it was stopped before any edit was weighed.
fn suggest(
    start: &Sea,
    puzzle: &Puzzle,
    pinned: &Layout,
    tracker: &mut BudgetTracker,
) -> Option<Tightening> {
    let nothing = Tightening {
        suggestions: Vec::new(),
        complete: true,
    };
    if !puzzle.allows(start, pinned) {
        return Some(nothing);
    }
    let hunt = tracker.hunt(&start.with_pieces(pinned.clone()))?;
    if !puzzle.is_won_by(&hunt) {
        return Some(nothing);
    }
    let progress = tracker.control.stage(0.0..0.1);
    let (list, tally) = SolutionList::collect(LayoutSearch::new(start, puzzle), tracker, &progress);
    if tally.stopped {
        return None;
    }
    let tester = LayoutTester::new(start, &[], tracker);
    let mut hunts = HuntCounter::new(&tester, u64::MAX);
    if LayoutSearch::new(start, puzzle)
        .run(&mut hunts, tracker)
        .stopped
    {
        return None;
    }
    if hunts.count() <= 1 {
        return Some(nothing);
    }
    let original = Original {
        start,
        puzzle,
        pinned,
        solutions: list.solutions.iter().map(|pieces| &pieces[..]).collect(),
        count: tally.solutions,
        layouts: tally.layouts,
        hunts: hunts.count(),
    };

    // Half of the work is kept for weighing the edits that pass the screening.
    let progress = tracker.control.stage(0.1..0.4);
    let half = tracker.left().less(tracker.left().work / 2);
    let screening = &mut BudgetTracker::new(half, &progress);
    let (candidates, tried_all) = original.screen(&hunt, screening)?;
    tracker.work += screening.work;
    let mut tightening = pick(&original, candidates, tracker);
    tightening.complete &= tried_all;
    Some(tightening)
}

/// Takes the best candidate, then the best that is unlike it, and so on.
fn pick(
    original: &Original,
    mut candidates: Vec<Candidate>,
    tracker: &mut BudgetTracker,
) -> Tightening {
    let mut suggestions = Vec::new();
    let mut complete = true;
    while suggestions.len() < SUGGESTIONS {
        tracker.work += 20 * candidates.len() as u64;
        if tracker.is_spent() {
            complete &= candidates.iter().all(|candidate| candidate.is_exact);
            candidates.retain(|candidate| candidate.is_exact);
        }
        candidates.retain(|candidate| candidate.count.hunts < original.hunts);
        candidates.sort_by_key(|candidate| (candidate.count, candidate.kind));
        match candidates.iter().position(|candidate| candidate.is_exact) {
            None if candidates.is_empty() => break,
            Some(0) => {
                let best = candidates.remove(0);
                let cell = best.tweak.cells();
                candidates.retain(|other| {
                    other.kind != best.kind && (cell.is_empty() || other.tweak.cells() != cell)
                });
                suggestions.push(Suggestion {
                    tweak: best.tweak,
                    hunts: best.count.hunts,
                    seconds: best.seconds,
                    needs_every_piece: !best.count.spares_a_piece,
                });
                tracker
                    .control
                    .stage(0.4..1.0)
                    .advance(suggestions.len() as u64, SUGGESTIONS as u64);
            }
            known => {
                let most = known.map_or(original.hunts - 1, |best| candidates[best].count.hunts);
                let batch = known.unwrap_or(candidates.len()).min(BATCH);
                let weighed =
                    weigh_all(original, candidates.drain(..batch).collect(), most, tracker);
                complete &= weighed.len() == batch;
                candidates.splice(..0, weighed);
            }
        }
    }
    // A floor from a sample can be too high, and then its edit was picked late.
    suggestions.sort_by_key(|suggestion| suggestion.hunts);
    Tightening {
        suggestions,
        complete,
    }
}

/// Weighs `batch`, and leaves out the candidates that ran out of budget. Some work is kept back for
/// cheaper candidates after them.
fn weigh_all(
    original: &Original,
    batch: Vec<Candidate>,
    most: u64,
    tracker: &mut BudgetTracker,
) -> Vec<Candidate> {
    let share = Budget {
        work: tracker.left().work / (BATCH as u64 + 1),
        ..tracker.left()
    };
    let control = tracker.control.part();
    let weigh = |mut candidate| {
        let tracker = &mut BudgetTracker::new(share, &control);
        let is_weighed = original.weigh(&mut candidate, most, tracker);
        (tracker.work, is_weighed.then_some(candidate))
    };
    let (work, weighed): (Vec<u64>, Vec<_>) =
        batch.into_par_iter().with_max_len(1).map(weigh).unzip();
    tracker.work += work.iter().sum::<u64>();
    weighed.into_iter().flatten().collect()
}
