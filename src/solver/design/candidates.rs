//! The edits that keep a pinned solution, and how many solutions each leaves.
//!
//! Each edit is first tried on a sample of the solutions. Those that still win give a floor under its
//! count, so only the edits that might be best need ever be searched.

use std::cmp::Reverse;

use super::tracker::BudgetTracker;
use super::tweak::{Tweak, TweakKind, goals_fit, tweaks};
use crate::level::{Layout, Puzzle};
use crate::rules::{Cell, Outcome, Sea};
use crate::solver::puzzle::{
    HuntSummary, LayoutSearch, LayoutTester, Placement, cell_of, placements_of, position_of,
    setup_work,
};

const SMALLEST_SAMPLE: u64 = 16;
const LARGEST_SAMPLE: u64 = 1024;
/// Solutions are few when there are this many layouts to each.
const FEW: u64 = 8;

/// An edit's solutions, or a floor under them. Lower is better.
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
    /// All `count` of them, if there was room.
    pub solutions: Vec<&'a [Placement]>,
    pub count: u64,
    pub layouts: u64,
}

impl Original<'_> {
    /// The edits that keep the pinned layout, and whether half the budget sufficed to try them all.
    pub fn screen(&self, hunt: &Outcome, budget: &mut BudgetTracker) -> (Vec<Candidate>, bool) {
        let (board, progress) = (self.start.board(), budget.control.stage(0.1..0.4));
        let tracker =
            &mut BudgetTracker::new(budget.left().less(budget.left().work / 2), &progress);
        let pinned = placements_of(board, self.pinned);
        let sample = self.sample(&pinned, tracker);
        let cells = self.busiest_cells(&sample, tracker);
        let room = tracker.left().memory / 4 / size_of::<Candidate>();
        let tester = LayoutTester::new(self.start, &[], &mut tracker.work);
        let mut busy = Vec::from_iter(0..pinned.len());
        busy.retain(|&piece| changes_hunt(&tester, &pinned, piece, &mut tracker.work));
        let mut candidates = Vec::new();
        let tried_all = tweaks(self.start, self.puzzle, hunt, &cells).all(|tweak| {
            if self.keeps_pinned(&tweak, &pinned, &busy, &mut tracker.work)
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
        budget.work += tracker.work;
        (candidates, tried_all)
    }

    /// Whether `tweak` leaves a valid puzzle that `pinned` wins and no pieces do not.
    ///
    /// The `busy` pieces must still change the hunt. No goal could make one needed again, so that
    /// would be a dead end.
    fn keeps_pinned(
        &self,
        tweak: &Tweak,
        pinned: &[Placement],
        busy: &[usize],
        work: &mut u64,
    ) -> bool {
        let (sea, puzzle) = tweak.applied(self.start, self.puzzle);
        *work += setup_work(&sea) / 4;
        if !(goals_fit(&sea, &puzzle) && puzzle.allows(&sea, self.pinned)) {
            return false;
        }
        let (tester, summary) = (
            LayoutTester::new(&sea, &puzzle.goals, work),
            &mut HuntSummary::default(),
        );
        tester.run(pinned, summary, work)
            && !tester.run(&[], summary, work)
            && (busy.iter()).all(|&piece| changes_hunt(&tester, pinned, piece, work))
    }

    /// How many solutions must survive an edit that `survivors` of a sample do. Beyond those, it is
    /// an estimate less three standard deviations.
    fn at_least(&self, survivors: u64, sample: usize) -> u64 {
        let surely = survivors.saturating_sub(3 * (survivors.isqrt() + 1));
        (self.count / sample.max(1) as u64 * surely)
            .max(survivors)
            .max(1)
    }

    /// As many solutions, evenly spaced, as there is time to try every edit on.
    fn sample(&self, pinned: &[Placement], tracker: &mut BudgetTracker) -> Vec<&[Placement]> {
        let (board, mut one_hunt) = (self.start.board(), 0);
        let tester = LayoutTester::new(self.start, &self.puzzle.goals, &mut tracker.work);
        tester.run(pinned, &mut HuntSummary::default(), &mut one_hunt);
        let edits = 16 * (board.rows() * board.cols()) as u64;
        let size =
            (tracker.left().work / (edits * one_hunt)).clamp(SMALLEST_SAMPLE, LARGEST_SAMPLE);
        let stride = self.solutions.len().div_ceil(size as usize).max(1);
        self.solutions.iter().copied().step_by(stride).collect()
    }

    /// The cells open to an edit, first those that most of `sample` swims through or puts a piece on.
    fn busiest_cells(&self, sample: &[&[Placement]], tracker: &mut BudgetTracker) -> Vec<Cell> {
        let board = self.start.board();
        let tester = LayoutTester::new(self.start, &[], &mut tracker.work);
        let mut traffic = vec![0usize; board.rows() * board.cols()];
        let mut summary = HuntSummary::with_path();
        for pieces in sample {
            if tracker.is_spent() {
                break;
            }
            tester.run(pieces, &mut summary, &mut tracker.work);
            for &pos in summary.path.iter().chain(pieces.iter().map(|(pos, _)| pos)) {
                traffic[pos] += 1;
            }
        }
        let mut cells = Vec::from_iter(board.cells());
        cells.retain(|cell| *cell != self.start.shark().cell && !self.pinned.contains_key(cell));
        cells.sort_by_key(|&cell| Reverse(traffic[position_of(board, cell)]));
        cells
    }

    /// Counts those of `solutions` that still win after `tweak`, until there are more than `most`.
    /// `None` if the budget ran out.
    fn survivors(
        &self,
        tweak: &Tweak,
        solutions: &[&[Placement]],
        most: u64,
        tracker: &mut BudgetTracker,
    ) -> Option<Count> {
        let (sea, puzzle) = tweak.applied(self.start, self.puzzle);
        let tester = LayoutTester::new(&sea, &puzzle.goals, &mut tracker.work);
        let mut lost = tweak.cells().to_vec();
        lost.retain(|&cell| !puzzle.takes_piece(&sea, cell));
        let is_lost = |&(pos, _): &Placement| lost.contains(&cell_of(sea.board(), pos));
        let (mut count, mut summary) = (Count::default(), HuntSummary::default());
        for pieces in solutions {
            if tracker.is_spent() {
                return None;
            } else if count.solutions > most {
                break;
            }
            if !pieces.iter().any(is_lost) && tester.run(pieces, &mut summary, &mut tracker.work) {
                count.solutions += 1;
                count.spares_a_piece |= pieces.len() < puzzle.pieces.len();
            }
        }
        Some(count)
    }

    /// Makes a candidate's count exact, or else shows it to be over `most`. False if the budget ran out.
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
        let (tally, winning) = search.run(&mut (), tracker.left(), tracker.control);
        tracker.work += tally.work;
        candidate.is_exact = !tally.stopped;
        candidate.count = Count {
            solutions: tally.solutions,
            spares_a_piece: winning.iter().any(|some| some.len() < puzzle.pieces.len()),
        };
        candidate.is_exact || tally.solutions > most
    }
}

/// Whether the shark goes another way, or eats elsewhere, without the piece numbered `piece`.
fn changes_hunt(tester: &LayoutTester, pieces: &[Placement], piece: usize, work: &mut u64) -> bool {
    let others = [&pieces[..piece], &pieces[piece + 1..]].concat();
    let [with, without] = [pieces, &others].map(|pieces| {
        let mut summary = HuntSummary::with_path();
        tester.run(pieces, &mut summary, work);
        (summary.path, summary.legs)
    });
    with != without
}
