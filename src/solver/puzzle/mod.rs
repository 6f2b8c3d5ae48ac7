//! Counts a puzzle's layouts and solutions, and finds the best.

mod bitboard;
mod bits;
mod checklist;
mod handful;
mod lane;
mod swimmer;
mod tally;

#[cfg(test)]
mod tests;

use num_bigint::BigUint;
use rayon::prelude::*;

use self::bitboard::Bitboard;
use self::bits::Wide;
use self::checklist::Checklist;
use self::handful::Handful;
use self::lane::{Gauge, Job, Lane, Share};
use self::swimmer::{Swimmer, spot_of};
pub use self::tally::Solution;
use self::tally::Tally;
use super::{Budget, Control};
use crate::level::{Layout, Puzzle};
use crate::rules::{Hunt, Outcome, Piece, Sea};

/// The number of lanes follows from the layouts and not the cores, so every machine splits alike.
const LAYOUTS_A_LANE: u64 = 2048;
const MAX_LANES: u64 = 32;

/// After an early stop, everything but `total_layouts` speaks only of the layouts examined.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleReport {
    /// The layouts examined.
    pub layouts: u64,
    pub total_layouts: BigUint,
    pub solutions: u64,
    /// The fewest seconds among solutions.
    pub best: Option<usize>,
    /// The most seconds among solutions.
    pub slowest: Option<usize>,
    /// Whether every layout was examined.
    pub complete: bool,
    /// Up to 100 solutions: the quickest first, then those with fewest pieces.
    pub examples: Vec<Solution>,
    /// Whether the unaided hunt meets the goals.
    pub needs_no_pieces: bool,
    /// The pieces that no solution needs: whichever pieces win with them also win without.
    /// Empty unless the search is complete and found a solution.
    pub spare: Vec<Piece>,
    pub fewest_pieces: Option<usize>,
}

impl PuzzleReport {
    /// Whether the puzzle is known to be one: it has a solution, and that takes a piece.
    pub fn ok(&self) -> bool {
        self.solutions > 0 && !self.needs_no_pieces
    }
}

/// Searches the layouts of a valid puzzle that keep `placed` and add any of the other pieces.
///
/// Layouts with fewer pieces come first. There are none if the puzzle does not allow `placed`.
pub fn solve_puzzle(
    start: &Sea,
    puzzle: &Puzzle,
    placed: &Layout,
    budget: Budget,
    control: &Control,
) -> PuzzleReport {
    search(start, puzzle, placed, budget, control).0
}

/// [`solve_puzzle`], and the work that it took.
pub(super) fn search(
    start: &Sea,
    puzzle: &Puzzle,
    placed: &Layout,
    budget: Budget,
    control: &Control,
) -> (PuzzleReport, u64) {
    let board = start.board();
    let tray = puzzle.unused(placed);
    let mut free = puzzle.free_cells(start);
    free.retain(|cell| !placed.contains_key(cell));
    let handfuls = match puzzle.allows(start, placed) {
        true => Handful::all(&tray),
        false => Vec::new(),
    };
    let total_layouts: BigUint = handfuls.iter().map(|some| some.layouts(free.len())).sum();
    let job = Job {
        board,
        placed,
        free: free.iter().map(|&cell| spot_of(board, cell)).collect(),
        checklist: Checklist::new(board, &puzzle.goals),
        control,
        work: Gauge::new(budget.work),
        layouts: Gauge::new(u64::try_from(&total_layouts).unwrap_or(u64::MAX)),
    };

    let sea = start.with_pieces(placed.clone());
    let (mut tally, winning) = if let Some(swimmer) = Bitboard::<u64>::new(&sea) {
        examine(&job, &swimmer, handfuls, budget)
    } else if let Some(swimmer) = Bitboard::<Wide<2>>::new(&sea) {
        examine(&job, &swimmer, handfuls, budget)
    } else if let Some(swimmer) = Bitboard::<Wide<4>>::new(&sea) {
        examine(&job, &swimmer, handfuls, budget)
    } else if let Some(swimmer) = Bitboard::<Wide<8>>::new(&sea) {
        examine(&job, &swimmer, handfuls, budget)
    } else if let Some(swimmer) = Bitboard::<Wide<16>>::new(&sea) {
        examine(&job, &swimmer, handfuls, budget)
    } else {
        examine(&job, &Hunt::new(sea), handfuls, budget)
    };

    let rank = |solution: &Solution| (solution.seconds, solution.layout.len());
    (tally.examples).sort_by(|a, b| (rank(a), &a.layout).cmp(&(rank(b), &b.layout)));
    let report = PuzzleReport {
        layouts: tally.layouts,
        total_layouts,
        solutions: tally.solutions,
        best: tally.examples.first().map(|solution| solution.seconds),
        slowest: tally.slowest,
        complete: !tally.stopped,
        examples: tally.examples,
        needs_no_pieces: puzzle.is_won_by(&Outcome::of(start)),
        spare: match tally.stopped {
            true => Vec::new(),
            false => handful::spare(&tray, &winning),
        },
        fewest_pieces: winning.first().map(|some| placed.len() + some.len()),
    };
    control.finish();
    (report, tally.work)
}

/// Searches each handful in turn until one runs out of budget. Also returns those that can win.
fn examine<S: Swimmer>(
    job: &Job,
    start: &S,
    handfuls: Vec<Handful>,
    budget: Budget,
) -> (Tally, Vec<Handful>) {
    let (mut tally, mut winning) = (Tally::default(), Vec::new());
    for handful in handfuls {
        // Idle rocks are counted without being placed, so the count can fill up before the budget does.
        let layouts = u64::try_from(handful.layouts(job.free.len())).ok();
        let Some(layouts) = layouts.filter(|&more| more <= u64::MAX - tally.layouts) else {
            tally.stopped = true;
            break;
        };
        let lanes = layouts.div_ceil(LAYOUTS_A_LANE).min(MAX_LANES) as usize;
        let run = |lane| {
            let work = budget.less(tally.work).work / lanes as u64;
            Lane::run(job, &tally, start, &handful, Share { lane, lanes, work })
        };
        let parts: Vec<Tally> = (0..lanes)
            .into_par_iter()
            .with_max_len(1)
            .map(run)
            .collect();
        if parts.iter().any(|part| part.solutions > 0) {
            winning.push(handful);
        }
        parts.into_iter().for_each(|part| tally.absorb(part));
        if tally.stopped {
            break;
        }
    }
    (tally, winning)
}
