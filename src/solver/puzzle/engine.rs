//! The quickest [`Swimmer`] for a board, and single hunts run on it.

use super::bitboard::Bitboard;
use super::bits::Wide;
use super::checklist::{Checklist, GoalSet};
use super::handful::Handful;
use super::job::{Job, OnWin, Share, Tally};
use super::lane::Lane;
use super::swimmer::{Leg, Placed, Spot, Swimmer};
use crate::rules::{Goal, Hunt, Sea};

/// A [`Swimmer`] at the start of its hunt, whatever its type.
pub trait Engine: Send + Sync {
    fn run_lane(&self, job: &Job, handful: &Handful, share: Share, on_win: OnWin) -> Tally;

    fn hunt(&self, pieces: &[Placed], checklist: &Checklist, trail: &mut Trail, work: &mut u64);
}

pub fn engine_for(sea: &Sea) -> Box<dyn Engine> {
    fn boxed(swimmer: Option<impl Swimmer + 'static>) -> Option<Box<dyn Engine>> {
        Some(Box::new(swimmer?))
    }
    boxed(Bitboard::<u64>::new(sea))
        .or_else(|| boxed(Bitboard::<Wide<2>>::new(sea)))
        .or_else(|| boxed(Bitboard::<Wide<4>>::new(sea)))
        .or_else(|| boxed(Bitboard::<Wide<8>>::new(sea)))
        .or_else(|| boxed(Bitboard::<Wide<16>>::new(sea)))
        .unwrap_or_else(|| Box::new(Hunt::new(sea.clone())))
}

/// The work of making an engine and a checklist for `sea`.
pub fn setting_up(sea: &Sea) -> u64 {
    500 + 40 * (sea.board().rows() * sea.board().cols()) as u64
}

impl<S: Swimmer> Engine for S {
    fn run_lane(&self, job: &Job, handful: &Handful, share: Share, on_win: OnWin) -> Tally {
        Lane::run(job, self, handful, share, on_win)
    }

    fn hunt(&self, pieces: &[Placed], checklist: &Checklist, trail: &mut Trail, work: &mut u64) {
        let add = |swimmer: S, &(spot, piece): &Placed| swimmer.with_piece(spot, piece, work);
        let mut swimmer = pieces.iter().fold(self.clone(), add);
        let (mut ticked, mut scratch) = (checklist.blank(), S::Scratch::default());
        trail.path.clear();
        trail.legs.clear();
        while let Some(leg) = swimmer.plan(work) {
            let from = trail.path.len();
            if trail.wants_path || checklist.needs_route(ticked, leg) {
                swimmer.trace(leg, &mut trail.path, &mut scratch, work);
            }
            checklist.enter(&mut ticked, &trail.path[from..]);
            checklist.eat(&mut ticked, &swimmer, leg);
            trail.legs.push(leg);
            swimmer.swim(leg);
        }
        *work += 80;
        trail.seconds = ticked.seconds;
        trail.size = swimmer.shark().size;
        trail.broken = checklist.broken_at_end(ticked, &swimmer);
    }
}

/// One whole hunt. It is written over by the next, to save allocating.
#[derive(Default)]
pub struct Trail {
    wants_path: bool,
    /// May be left empty, except in one made [`Trail::with_path`].
    pub path: Vec<Spot>,
    pub legs: Vec<Leg>,
    pub seconds: usize,
    pub size: u32,
    pub broken: GoalSet,
}

impl Trail {
    pub fn with_path() -> Self {
        Self {
            wants_path: true,
            ..Self::default()
        }
    }
}

/// A board and its goals, on which layouts are tried one at a time.
pub struct Trial {
    engine: Box<dyn Engine>,
    checklist: Checklist,
}

impl Trial {
    pub fn new(start: &Sea, goals: &[Goal], work: &mut u64) -> Self {
        *work += setting_up(start);
        Self {
            engine: engine_for(start),
            checklist: Checklist::new(start, goals),
        }
    }

    /// Runs the hunt with `pieces`, which are on free cells, to its end. True if it wins.
    pub fn run(&self, pieces: &[Placed], trail: &mut Trail, work: &mut u64) -> bool {
        self.engine.hunt(pieces, &self.checklist, trail, work);
        trail.broken == 0
    }
}
