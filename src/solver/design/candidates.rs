//! The edits that keep a pinned solution, and how many solutions each leaves.
//!
//! Each edit is first tried on a sample of the solutions. Those that still win give a floor under its
//! count, so only the edits that might be best need ever be searched.

use std::cmp::Reverse;

use super::meter::Meter;
use super::tweak::{Family, Tweak, goals_fit, tweaks};
use crate::level::{Layout, Puzzle};
use crate::rules::{Cell, Outcome, Sea};
use crate::solver::puzzle::{
    Placed, Search, Trail, Trial, cell_of, placed_of, setting_up, spot_of,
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
    pub family: Family,
    pub count: Count,
    pub is_exact: bool,
}

/// The puzzle as it stands, on which edits are tried.
pub struct Original<'a> {
    pub start: &'a Sea,
    pub puzzle: &'a Puzzle,
    pub pinned: &'a Layout,
    /// All `count` of them, if there was room.
    pub solutions: Vec<&'a [Placed]>,
    pub count: u64,
    pub layouts: u64,
}

impl Original<'_> {
    /// The edits that keep the pinned layout, and whether half the budget sufficed to try them all.
    pub fn screen(&self, hunt: &Outcome, budget: &mut Meter) -> (Vec<Candidate>, bool) {
        let (board, progress) = (self.start.board(), budget.control.stage(0.1..0.4));
        let meter = &mut Meter::new(budget.left().less(budget.left().work / 2), &progress);
        let pinned = placed_of(board, self.pinned);
        let sample = self.sample(&pinned, meter);
        let cells = self.busiest_cells(&sample, meter);
        let room = meter.left().memory / 4 / size_of::<Candidate>();
        let trial = Trial::new(self.start, &[], &mut meter.work);
        let mut busy = Vec::from_iter(0..pinned.len());
        busy.retain(|&piece| changes_hunt(&trial, &pinned, piece, &mut meter.work));
        let mut candidates = Vec::new();
        let tried_all = tweaks(self.start, self.puzzle, hunt, &cells).all(|tweak| {
            if self.keeps_pinned(&tweak, &pinned, &busy, &mut meter.work)
                && let Some(mut count) = self.survivors(&tweak, &sample, u64::MAX, meter)
            {
                count.solutions = self.at_least(count.solutions, sample.len());
                candidates.push(Candidate {
                    family: tweak.family(self.start),
                    is_exact: tweak.only_forbids(self.start) && sample.len() as u64 == self.count,
                    tweak,
                    count,
                });
            }
            !meter.is_spent() && candidates.len() < room
        });
        budget.work += meter.work;
        (candidates, tried_all)
    }

    /// Whether `tweak` leaves a valid puzzle that `pinned` wins and no pieces do not.
    ///
    /// The `busy` pieces must still change the hunt. No goal could make one needed again, so that
    /// would be a dead end.
    fn keeps_pinned(
        &self,
        tweak: &Tweak,
        pinned: &[Placed],
        busy: &[usize],
        work: &mut u64,
    ) -> bool {
        let (sea, puzzle) = tweak.applied(self.start, self.puzzle);
        *work += setting_up(&sea) / 4;
        if !(goals_fit(&sea, &puzzle) && puzzle.allows(&sea, self.pinned)) {
            return false;
        }
        let (trial, trail) = (Trial::new(&sea, &puzzle.goals, work), &mut Trail::default());
        trial.run(pinned, trail, work)
            && !trial.run(&[], trail, work)
            && (busy.iter()).all(|&piece| changes_hunt(&trial, pinned, piece, work))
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
    fn sample(&self, pinned: &[Placed], meter: &mut Meter) -> Vec<&[Placed]> {
        let (board, mut one_hunt) = (self.start.board(), 0);
        let trial = Trial::new(self.start, &self.puzzle.goals, &mut meter.work);
        trial.run(pinned, &mut Trail::default(), &mut one_hunt);
        let edits = 16 * (board.rows() * board.cols()) as u64;
        let size = (meter.left().work / (edits * one_hunt)).clamp(SMALLEST_SAMPLE, LARGEST_SAMPLE);
        let stride = self.solutions.len().div_ceil(size as usize).max(1);
        self.solutions.iter().copied().step_by(stride).collect()
    }

    /// The cells open to an edit, first those that most of `sample` swims through or puts a piece on.
    fn busiest_cells(&self, sample: &[&[Placed]], meter: &mut Meter) -> Vec<Cell> {
        let board = self.start.board();
        let trial = Trial::new(self.start, &[], &mut meter.work);
        let mut traffic = vec![0usize; board.rows() * board.cols()];
        let mut trail = Trail::with_path();
        for pieces in sample {
            if meter.is_spent() {
                break;
            }
            trial.run(pieces, &mut trail, &mut meter.work);
            for &spot in trail.path.iter().chain(pieces.iter().map(|(spot, _)| spot)) {
                traffic[spot] += 1;
            }
        }
        let mut cells = Vec::from_iter(board.cells());
        cells.retain(|cell| *cell != self.start.shark().cell && !self.pinned.contains_key(cell));
        cells.sort_by_key(|&cell| Reverse(traffic[spot_of(board, cell)]));
        cells
    }

    /// Counts those of `solutions` that still win after `tweak`, until there are more than `most`.
    /// `None` if the budget ran out.
    fn survivors(
        &self,
        tweak: &Tweak,
        solutions: &[&[Placed]],
        most: u64,
        meter: &mut Meter,
    ) -> Option<Count> {
        let (sea, puzzle) = tweak.applied(self.start, self.puzzle);
        let trial = Trial::new(&sea, &puzzle.goals, &mut meter.work);
        let mut lost = tweak.cells().to_vec();
        lost.retain(|&cell| !puzzle.takes_piece(&sea, cell));
        let is_lost = |&(spot, _): &Placed| lost.contains(&cell_of(sea.board(), spot));
        let (mut count, mut trail) = (Count::default(), Trail::default());
        for pieces in solutions {
            if meter.is_spent() {
                return None;
            } else if count.solutions > most {
                break;
            }
            if !pieces.iter().any(is_lost) && trial.run(pieces, &mut trail, &mut meter.work) {
                count.solutions += 1;
                count.spares_a_piece |= pieces.len() < puzzle.pieces.len();
            }
        }
        Some(count)
    }

    /// Makes a candidate's count exact, or else shows it to be over `most`. False if the budget ran out.
    pub fn weigh(&self, candidate: &mut Candidate, most: u64, meter: &mut Meter) -> bool {
        let tweak = &candidate.tweak;
        // Where solutions are few, trying them all is quicker than a search and often settles it.
        if self.solutions.len() as u64 == self.count && self.count <= self.layouts / FEW {
            let Some(floor) = self.survivors(tweak, &self.solutions, most, meter) else {
                return false;
            };
            if floor.solutions > most || tweak.only_forbids(self.start) {
                (candidate.count, candidate.is_exact) = (floor, floor.solutions <= most);
                return true;
            }
        }
        let (sea, puzzle) = tweak.applied(self.start, self.puzzle);
        let search = Search::new(&sea, &puzzle).up_to(most);
        let (tally, winning) = search.run(&mut (), meter.left(), meter.control);
        meter.work += tally.work;
        candidate.is_exact = !tally.stopped;
        candidate.count = Count {
            solutions: tally.solutions,
            spares_a_piece: winning.iter().any(|some| some.len() < puzzle.pieces.len()),
        };
        candidate.is_exact || tally.solutions > most
    }
}

/// Whether the shark goes another way, or eats elsewhere, without the piece numbered `piece`.
fn changes_hunt(trial: &Trial, pieces: &[Placed], piece: usize, work: &mut u64) -> bool {
    let others = [&pieces[..piece], &pieces[piece + 1..]].concat();
    let [with, without] = [pieces, &others].map(|pieces| {
        let mut trail = Trail::with_path();
        trial.run(pieces, &mut trail, work);
        (trail.path, trail.legs)
    });
    with != without
}
