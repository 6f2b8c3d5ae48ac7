//! The edits that keep a pinned solution and its order of meals, and how many different winning hunts
//! each leaves.
//!
//! Each edit is first tried on a sample of the solutions. Those that still win give a floor under its
//! count, so only the edits that might be best need ever be searched.

use std::cmp::Reverse;

use super::hunt_counter::HuntCounter;
use super::tweak::{Tweak, TweakKind, goals_fit, tweaks};
use crate::level::{Layout, Puzzle};
use crate::rules::{Cell, Meal, Outcome, Sea};
use crate::solver::position::{FlatPos, PlacedPiece, cell_of, placements_of, position_of};
use crate::solver::puzzle::{LayoutSearch, LayoutTester, setup_work};
use crate::solver::tracker::BudgetTracker;

const SMALLEST_SAMPLE: u64 = 16;
const LARGEST_SAMPLE: u64 = 1024;
/// Solutions are few when there are this many layouts to each.
const FEW: u64 = 8;

/// The number of winning hunts that an edit leaves, or a lower bound on it. Lower is better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Count {
    pub hunts: u64,
    pub spares_a_piece: bool,
}

pub struct Candidate {
    pub tweak: Tweak,
    pub kind: TweakKind,
    pub count: Count,
    /// How long the pinned hunt takes after the edit.
    pub seconds: usize,
    pub is_exact: bool,
}

/// The puzzle as it stands, on which edits are tried.
pub struct Original<'a> {
    pub start: &'a Sea,
    pub puzzle: &'a Puzzle,
    pub pinned: &'a Layout,
    /// The list holds all `count` solutions, if there was room.
    pub solutions: Vec<&'a [PlacedPiece]>,
    pub count: u64,
    pub layouts: u64,
    pub hunts: u64,
}

impl Original<'_> {
    /// Returns the edits that keep the pinned layout, and whether every edit was tried.
    /// Returns `None` if it was stopped before trying any.
    pub fn screen(
        &self,
        hunt: &Outcome,
        tracker: &mut BudgetTracker,
    ) -> Option<(Vec<Candidate>, bool)> {
        let pinned = placements_of(self.start.board(), self.pinned);
        let sample = self.sample(&pinned, tracker)?;
        let cells = self.busiest_cells(&sample, tracker)?;
        let room = tracker.left().memory / 4 / size_of::<Candidate>();
        let tester = LayoutTester::new(self.start, &[], tracker);
        let mut active = Vec::new();
        for piece in 0..pinned.len() {
            if changes_hunt(&tester, &pinned, piece, tracker)? {
                active.push(piece);
            }
        }
        let sampled = self
            .survivors(self.start, self.puzzle, &sample, u64::MAX, tracker)?
            .hunts;
        let mut candidates = Vec::new();
        let tried_all = tweaks(self.start, self.puzzle, hunt, &cells).all(|tweak| {
            let (sea, puzzle) = tweak.applied(self.start, self.puzzle);
            if let Some(seconds) = self.pinned_seconds(&sea, &puzzle, hunt, &active, tracker)
                && let Some(mut count) = self.survivors(&sea, &puzzle, &sample, u64::MAX, tracker)
            {
                count.hunts = self.at_least(count.hunts, sampled);
                candidates.push(Candidate {
                    kind: tweak.kind(self.start),
                    is_exact: tweak.only_forbids(self.start) && sample.len() as u64 == self.count,
                    tweak,
                    count,
                    seconds,
                });
            }
            !tracker.is_spent() && candidates.len() < room
        });
        Some((candidates, tried_all))
    }

    /// How long the pinned layout takes in an edited puzzle, if that is valid, the layout wins it
    /// with the meals of `before` in the same order, and the empty layout does not.
    ///
    /// The `active` pieces must still change the hunt. No goal could make one needed again, so that
    /// would be a dead end.
    fn pinned_seconds(
        &self,
        sea: &Sea,
        puzzle: &Puzzle,
        before: &Outcome,
        active: &[usize],
        tracker: &mut BudgetTracker,
    ) -> Option<usize> {
        tracker.work += setup_work(sea) / 4;
        if !(goals_fit(sea, puzzle) && puzzle.allows(sea, self.pinned)) {
            return None;
        }
        let pinned = placements_of(sea.board(), self.pinned);
        let tester = LayoutTester::new(sea, &puzzle.goals, tracker);
        if !tester.run(&pinned, tracker)?.wins() || tester.run(&[], tracker)?.wins() {
            return None;
        }
        for &piece in active {
            changes_hunt(&tester, &pinned, piece, tracker).filter(|&changes| changes)?;
        }
        let after = tracker.hunt(&sea.with_pieces(self.pinned.clone()))?;
        let eaten = |meal: &Meal| (meal.by, meal.cell);
        let meals = before.meals().iter().map(eaten);
        meals
            .eq(after.meals().iter().map(eaten))
            .then(|| after.seconds())
    }

    /// Estimates how many hunts survive an edit, given that `survivors` of those in a sample do. The
    /// estimate is three standard deviations low, but never less than `survivors`.
    fn at_least(&self, survivors: u64, sampled: u64) -> u64 {
        let surely = survivors.saturating_sub(3 * (survivors.isqrt() + 1));
        (self.hunts / sampled.max(1) * surely).max(survivors).max(1)
    }

    /// Picks as many solutions, evenly spaced, as there is work to try every edit on.
    fn sample(
        &self,
        pinned: &[PlacedPiece],
        tracker: &mut BudgetTracker,
    ) -> Option<Vec<&[PlacedPiece]>> {
        let board = self.start.board();
        let tester = LayoutTester::new(self.start, &self.puzzle.goals, tracker);
        let before = tracker.work;
        tester.run(pinned, tracker)?;
        let one_hunt = tracker.work - before;
        let edits = 16 * (board.rows() * board.cols()) as u64;
        let size =
            (tracker.left().work / (edits * one_hunt)).clamp(SMALLEST_SAMPLE, LARGEST_SAMPLE);
        let stride = self.solutions.len().div_ceil(size as usize).max(1);
        Some(self.solutions.iter().copied().step_by(stride).collect())
    }

    /// The cells open to an edit, first those that most of `sample` swims through or puts a piece on.
    fn busiest_cells(
        &self,
        sample: &[&[PlacedPiece]],
        tracker: &mut BudgetTracker,
    ) -> Option<Vec<Cell>> {
        let board = self.start.board();
        let tester = LayoutTester::new(self.start, &[], tracker);
        let mut traffic = vec![0usize; board.rows() * board.cols()];

        for pieces in sample {
            if tracker.is_spent() {
                return None;
            }
            let mut count = |pos: FlatPos| traffic[pos] += 1;
            pieces.iter().for_each(|&(pos, _)| count(pos));
            tester.trace(pieces, tracker, &mut |_, cells| {
                cells.iter().copied().for_each(&mut count)
            })?;
        }
        let mut cells: Vec<_> = board.cells().collect();
        cells.retain(|cell| !self.start.cells().contains(cell) && !self.pinned.contains_key(cell));
        cells.sort_by_key(|&cell| Reverse(traffic[position_of(board, cell)]));
        Some(cells)
    }

    /// Counts the hunts of those `solutions` that win an edited puzzle, until there are more than
    /// `most`. Returns `None` if the budget ran out.
    fn survivors(
        &self,
        sea: &Sea,
        puzzle: &Puzzle,
        solutions: &[&[PlacedPiece]],
        most: u64,
        tracker: &mut BudgetTracker,
    ) -> Option<Count> {
        let tester = LayoutTester::new(sea, &puzzle.goals, tracker);
        let fits = |&(pos, _): &PlacedPiece| puzzle.takes_piece(sea, cell_of(sea.board(), pos));
        let (mut hunts, mut spares_a_piece) = (HuntCounter::new(&tester, most), false);
        for pieces in solutions {
            if tracker.is_spent() {
                return None;
            }
            if pieces.iter().all(fits) && tester.run(pieces, tracker)?.wins() {
                spares_a_piece |= pieces.len() < puzzle.pieces.len();
                if hunts.add(pieces, tracker)? > most {
                    break;
                }
            }
        }
        Some(Count {
            hunts: hunts.count(),
            spares_a_piece,
        })
    }

    /// Makes a candidate's count exact, or else shows it to be over `most`. Returns false if the
    /// budget ran out.
    pub fn weigh(&self, candidate: &mut Candidate, most: u64, tracker: &mut BudgetTracker) -> bool {
        let (sea, puzzle) = candidate.tweak.applied(self.start, self.puzzle);
        // Where solutions are few, trying them all is quicker than a search and often settles it.
        if self.solutions.len() as u64 == self.count && self.count <= self.layouts / FEW {
            let Some(floor) = self.survivors(&sea, &puzzle, &self.solutions, most, tracker) else {
                return false;
            };
            if floor.hunts > most || candidate.tweak.only_forbids(self.start) {
                (candidate.count, candidate.is_exact) = (floor, floor.hunts <= most);
                return true;
            }
        }
        let tester = LayoutTester::new(&sea, &[], tracker);
        let mut hunts = HuntCounter::new(&tester, most);
        let (search, progress) = (
            LayoutSearch::new(&sea, &puzzle).in_one_shard(),
            tracker.control,
        );
        let (tally, winning) = search.run_with_progress(&mut hunts, tracker, progress);
        candidate.is_exact = !tally.stopped;
        candidate.count = Count {
            hunts: hunts.count(),
            spares_a_piece: winning.iter().any(|some| some.len() < puzzle.pieces.len()),
        };
        candidate.is_exact || hunts.count() > most
    }
}

/// Whether a hunter goes another way, or eats elsewhere, without the piece numbered `piece`.
fn changes_hunt(
    tester: &LayoutTester,
    pieces: &[PlacedPiece],
    piece: usize,
    tracker: &mut BudgetTracker,
) -> Option<bool> {
    let others = [&pieces[..piece], &pieces[piece + 1..]].concat();
    Some(tester.identify(pieces, tracker)? != tester.identify(&others, tracker)?)
}
