//! One thread's share of the layouts of one handful.
//!
//! Bait is tried on every cell. Rocks are not: a rock that the shark would never have swum into
//! changes no target and no route. So a hunt starts without them and forks at each new cell it
//! enters, and where it ends it stands for every way to leave the remaining rocks off its path.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::checklist::{Checklist, Ticked};
use super::handful::Handful;
use super::swimmer::{Spot, Swimmer, cell_of};
use super::tally::{Solution, Tally};
use crate::level::Layout;
use crate::rules::{Board, Piece};
use crate::solver::Control;

/// The work between two looks at the [`Control`].
const STINT: u64 = 1 << 20;

/// What all the lanes of a search share.
pub struct Job<'a> {
    pub board: &'a Board,
    pub placed: &'a Layout,
    /// The cells that take a piece, in reading order.
    pub free: Vec<Spot>,
    pub checklist: Checklist,
    pub control: &'a Control,
    /// The search ends when either of these is full. They are for display only.
    pub work: Gauge,
    pub layouts: Gauge,
}

pub struct Gauge {
    done: AtomicU64,
    full: u64,
}

impl Gauge {
    pub fn new(full: u64) -> Self {
        let done = AtomicU64::new(0);
        Self { done, full }
    }

    fn add(&self, more: u64, control: &Control) {
        control.advance(self.done.fetch_add(more, Relaxed) + more, self.full);
    }
}

/// Lanes all walk the top of the search tree, and take turns at the branches below it.
#[derive(Clone, Copy)]
pub struct Share {
    pub lane: usize,
    pub lanes: usize,
    pub work: u64,
}

pub struct Lane<'a, S: Swimmer> {
    job: &'a Job<'a>,
    /// What the handfuls before this one found.
    earlier: &'a Tally,
    share: Share,
    /// Branches are dealt out at the piece with this number, counted from 1.
    dealt_at: usize,
    dealt: usize,
    pieces: Vec<(Spot, Piece)>,
    /// The free cells that have no piece and have not been entered, and how many they are.
    open: Vec<bool>,
    open_count: usize,
    /// The cells that have stopped being open, in that order.
    closed: Vec<Spot>,
    /// The routes of the legs in hand, one for each fork that led here.
    routes: Vec<Spot>,
    scratch: S::Scratch,
    tally: Tally,
    /// The work and the layouts that the job's gauges already show.
    shown: (u64, u64),
    next_look: u64,
}

impl<'a, S: Swimmer> Lane<'a, S> {
    pub fn run(
        job: &'a Job,
        earlier: &'a Tally,
        start: &S,
        handful: &Handful,
        share: Share,
    ) -> Tally {
        let mut open = vec![false; job.board.rows() * job.board.cols()];
        for &spot in &job.free {
            open[spot] = true;
        }
        let mut lane = Self {
            job,
            earlier,
            share,
            dealt_at: if handful.len() > 2 { 2 } else { 1 },
            dealt: 0,
            pieces: Vec::new(),
            open_count: job.free.len(),
            closed: Vec::new(),
            routes: Vec::new(),
            scratch: S::Scratch::default(),
            tally: Tally::default(),
            shown: (0, 0),
            next_look: 0,
            open,
        };
        lane.tally.work = 500 + 2 * lane.open.len() as u64;
        lane.lay_bait(start.clone(), handful.bait(), 0, handful.count(Piece::Rock));
        lane.show_progress();
        lane.tally
    }

    /// Tries the first of `bait` on each free cell from the one numbered `from`, then the rest.
    fn lay_bait(&mut self, swimmer: S, bait: &[Piece], from: usize, rocks: usize) {
        let [piece, rest @ ..] = bait else {
            return self.hunt(swimmer, Ticked::default(), rocks);
        };
        for (index, &spot) in self.job.free.iter().enumerate().skip(from) {
            if self.tally.stopped {
                return;
            }
            if self.open[spot] && self.takes_branch() {
                // Identical pieces go in reading order, so that no layout comes twice.
                let from = if rest.first() == Some(piece) {
                    index + 1
                } else {
                    0
                };
                let closed = self.close(spot);
                let baited = swimmer.with_piece(spot, *piece, &mut self.tally.work);
                self.pieces.push((spot, *piece));
                self.lay_bait(baited, rest, from, rocks);
                self.pieces.pop();
                self.reopen(closed);
            }
        }
    }

    /// Counts every way to finish this hunt with exactly `rocks` more rocks on open cells.
    fn hunt(&mut self, mut swimmer: S, mut ticked: Ticked, rocks: usize) {
        let checklist = &self.job.checklist;
        let (closed, routes) = (self.closed.len(), self.routes.len());
        while !self.must_stop() {
            let Some(leg) = swimmer.plan(&mut self.tally.work) else {
                let won = checklist.is_done(ticked, &swimmer);
                self.count(rocks, won.then_some(ticked.seconds));
                break;
            };
            if rocks > 0 || checklist.names_water() {
                swimmer.trace(
                    leg,
                    &mut self.routes,
                    &mut self.scratch,
                    &mut self.tally.work,
                );
            }
            if rocks > 0 {
                for step in routes..self.routes.len() {
                    self.fork(&swimmer, ticked, self.routes[step], rocks);
                }
            }
            let unbroken = checklist.tick(&mut ticked, &swimmer, leg, &self.routes[routes..]);
            self.routes.truncate(routes);
            if !unbroken {
                self.count(rocks, None);
                break;
            }
            swimmer.swim(leg);
        }
        self.reopen(closed);
    }

    /// Follows the hunts in which `spot` holds a rock, and rules that out for the one in hand.
    fn fork(&mut self, swimmer: &S, ticked: Ticked, spot: Spot, rocks: usize) {
        if !self.open[spot] || self.tally.stopped {
            return;
        }
        self.close(spot);
        if self.open_count >= rocks - 1 && self.takes_branch() {
            let blocked = swimmer.with_piece(spot, Piece::Rock, &mut self.tally.work);
            self.pieces.push((spot, Piece::Rock));
            self.hunt(blocked, ticked, rocks - 1);
            self.pieces.pop();
        }
    }

    /// Counts a finished hunt once for each way to put `idle` rocks where it never went.
    #[inline]
    fn count(&mut self, idle: usize, won_in: Option<usize>) {
        let is_shared = self.pieces.len() < self.dealt_at;
        if self.tally.stopped || self.open_count < idle || (is_shared && self.share.lane > 0) {
            return;
        }
        let layouts = choose(self.open_count, idle);
        self.tally.layouts += layouts;
        if let Some(seconds) = won_in {
            self.tally.solutions += layouts;
            self.tally.slowest = self.tally.slowest.max(Some(seconds));
            if self.earlier.wants(seconds) && self.tally.wants(seconds) {
                self.keep_examples(seconds, idle, 0);
            }
        }
    }

    /// Spells out solutions for as long as they are wanted, with `idle` rocks from free cell `from` on.
    fn keep_examples(&mut self, seconds: usize, idle: usize, from: usize) {
        let job = self.job;
        if idle == 0 {
            let added = self.pieces.iter();
            let mut layout = job.placed.clone();
            layout.extend(added.map(|&(spot, piece)| (cell_of(job.board, spot), piece)));
            return self.tally.keep(Solution { layout, seconds });
        }
        for (index, &spot) in job.free.iter().enumerate().skip(from) {
            if !self.tally.wants(seconds) {
                return;
            }
            if self.open[spot] {
                self.pieces.push((spot, Piece::Rock));
                self.keep_examples(seconds, idle - 1, index + 1);
                self.pieces.pop();
            }
        }
    }

    /// Whether the branch for the next piece is this lane's.
    #[inline]
    fn takes_branch(&mut self) -> bool {
        if self.pieces.len() + 1 != self.dealt_at {
            return true;
        }
        self.dealt += 1;
        self.dealt % self.share.lanes == self.share.lane
    }

    /// Returns the mark that [`Lane::reopen`] takes to undo this.
    #[inline]
    fn close(&mut self, spot: Spot) -> usize {
        self.open[spot] = false;
        self.open_count -= 1;
        self.closed.push(spot);
        self.closed.len() - 1
    }

    #[inline]
    fn reopen(&mut self, mark: usize) {
        for &spot in &self.closed[mark..] {
            self.open[spot] = true;
            self.open_count += 1;
        }
        self.closed.truncate(mark);
    }

    #[inline]
    fn must_stop(&mut self) -> bool {
        if self.tally.work >= self.next_look {
            self.show_progress();
            self.next_look = self.share.work.min(self.tally.work + STINT);
            self.tally.stopped |=
                self.tally.work >= self.share.work || self.job.control.is_cancelled();
        }
        self.tally.stopped
    }

    fn show_progress(&mut self) {
        let (job, tally) = (self.job, &self.tally);
        job.work.add(tally.work - self.shown.0, job.control);
        job.layouts.add(tally.layouts - self.shown.1, job.control);
        self.shown = (tally.work, tally.layouts);
    }
}

/// The binomial coefficient. It fits, because a handful is searched only if its layouts do.
#[inline]
fn choose(cells: usize, rocks: usize) -> u64 {
    let grow = |ways: u128, nth| ways * (cells - nth) as u128 / (nth + 1) as u128;
    (0..rocks).fold(1, grow) as u64
}
