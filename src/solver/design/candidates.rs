//! The edits that keep a pinned solution, and how many solutions each leaves.
//!
//! Each edit is first tried on a sample of the solutions. Those that still win give a floor under its
//! count, so only the edits that might be best need ever be searched.

use std::cmp::Reverse;

use super::tweak::{Tweak, TweakKind, goals_fit, tweaks};
use crate::level::{Layout, Puzzle};
use crate::rules::{Cell, Outcome, Sea};
use crate::solver::position::{FlatPos, PlacedPiece, cell_of, placements_of, position_of};
use crate::solver::puzzle::{LayoutSearch, LayoutTester, setup_work};
use crate::solver::tracker::BudgetTracker;

const SMALLEST_SAMPLE: u64 = 16;
const LARGEST_SAMPLE: u64 = 1024;
/// Solutions are few when there are this many layouts to each.
const FEW: u64 = 8;

/// The number of solutions that an edit leaves, or a lower bound on it. Lower is better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Count {
    pub solutions: u64,
    pub spares_a_piece: bool,
}

pub struct Candidate {
    pub tweak: Tweak,
    pub kind: TweakKind,
    pub count: Count,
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
        let mut candidates = Vec::new();
        let tried_all = tweaks(self.start, self.puzzle, hunt, &cells).all(|tweak| {
            if self.keeps_pinned(&tweak, &pinned, &active, tracker) == Some(true)
                && let Some(mut count) = self.survivors(&tweak, &sample, u64::MAX, tracker)
            {
                count.solutions = self.at_least(count.solutions, sample.len());
                candidates.push(Candidate {
                    kind: tweak.kind(self.start),
                    is_exact: tweak.only_forbids(self.start) && sample.len() as u64 == self.count,
                    tweak,
                    count,
                });
            }
            !tracker.is_spent() && candidates.len() < room
        });
        Some((candidates, tried_all))
    }

    /// Whether `tweak` leaves a valid puzzle that `pinned` wins and the empty layout does not.
    ///
    /// The `active` pieces must still change the hunt. No goal could make one needed again, so that
    /// would be a dead end.
    fn keeps_pinned(
        &self,
        tweak: &Tweak,
        pinned: &[PlacedPiece],
        active: &[usize],
        tracker: &mut BudgetTracker,
    ) -> Option<bool> {
        let (sea, puzzle) = tweak.applied(self.start, self.puzzle);
        tracker.work += setup_work(&sea) / 4;
        if !(goals_fit(&sea, &puzzle) && puzzle.allows(&sea, self.pinned)) {
            return Some(false);
        }
        let tester = LayoutTester::new(&sea, &puzzle.goals, tracker);
        if !tester.run(pinned, tracker)?.wins() || tester.run(&[], tracker)?.wins() {
            return Some(false);
        }
        for &piece in active {
            if !changes_hunt(&tester, pinned, piece, tracker)? {
                return Some(false);
            }
        }
        Some(true)
    }

    /// Estimates how many solutions survive an edit, given that `survivors` of a sample do. The
    /// estimate is three standard deviations low, but never less than `survivors`.
    fn at_least(&self, survivors: u64, sample: usize) -> u64 {
        let surely = survivors.saturating_sub(3 * (survivors.isqrt() + 1));
        (self.count / sample.max(1) as u64 * surely)
            .max(survivors)
            .max(1)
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

    /// Counts those of `solutions` that still win after `tweak`, until there are more than `most`.
    /// Returns `None` if the budget ran out.
    fn survivors(
        &self,
        tweak: &Tweak,
        solutions: &[&[PlacedPiece]],
        most: u64,
        tracker: &mut BudgetTracker,
    ) -> Option<Count> {
        let (sea, puzzle) = tweak.applied(self.start, self.puzzle);
        let tester = LayoutTester::new(&sea, &puzzle.goals, tracker);
        let mut lost = tweak.cells().to_vec();
        lost.retain(|&cell| !puzzle.takes_piece(&sea, cell));
        let is_lost = |&(pos, _): &PlacedPiece| lost.contains(&cell_of(sea.board(), pos));
        let mut count = Count::default();
        for pieces in solutions {
            if tracker.is_spent() {
                return None;
            } else if count.solutions > most {
                break;
            }
            if !pieces.iter().any(is_lost) && tester.run(pieces, tracker)?.wins() {
                count.solutions += 1;
                count.spares_a_piece |= pieces.len() < puzzle.pieces.len();
            }
        }
        Some(count)
    }

    /// Makes a candidate's count exact, or else shows it to be over `most`. Returns false if the
    /// budget ran out.
    pub fn weigh(&self, candidate: &mut Candidate, most: u64, tracker: &mut BudgetTracker) -> bool {
        let tweak = &candidate.tweak;
        // Where solutions are few, trying them all is quicker than a search and often settles it.
        if self.solutions.len() as u64 == self.count && self.count <= self.layouts / FEW {
            let Some(floor) = self.survivors(tweak, &self.solutions, most, tracker) else {
                return false;
            };
            if floor.solutions > most || tweak.only_forbids(self.start) {
                (candidate.count, candidate.is_exact) = (floor, floor.solutions <= most);
                return true;
            }
        }
        let (sea, puzzle) = tweak.applied(self.start, self.puzzle);
        let search = LayoutSearch::new(&sea, &puzzle).up_to(most);
        let progress = tracker.control;
        let (tally, winning) = search.run_with_progress(&mut (), tracker, progress);
        candidate.is_exact = !tally.stopped;
        candidate.count = Count {
            solutions: tally.solutions,
            spares_a_piece: winning.iter().any(|some| some.len() < puzzle.pieces.len()),
        };
        candidate.is_exact || tally.solutions > most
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
