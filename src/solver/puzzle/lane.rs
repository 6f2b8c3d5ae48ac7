//! One thread's share of the layouts of one handful.
//!
//! Bait is tried on every cell. Obstacles are not: one that stops none of the shark's steps changes
//! no target and no route. So a hunt starts without them, and forks at the first step that each
//! would stop on each cell. Where it ends it stands for every way to leave the others idle.

use super::arrangements::{Kinds, each_kind};
use super::checklist::Ticked;
use super::handful::Handful;
use super::idle::Idle;
use super::job::{Job, OnWin, Share, Tally, Win};
use super::swimmer::{Placed, Spot, Swimmer, dir_of};
use crate::rules::Piece;

/// The work between two looks at the job's control.
const STINT: u64 = 1 << 20;

pub struct Lane<'a, S: Swimmer> {
    job: &'a Job<'a>,
    share: Share,
    on_win: OnWin<'a>,
    /// Branches are dealt out at the piece with this number, counted from 1.
    dealt_at: usize,
    dealt: usize,
    pieces: Vec<Placed>,
    idle: Idle<'a>,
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
        start: &S,
        handful: &Handful,
        share: Share,
        on_win: OnWin<'a>,
    ) -> Tally {
        let (bait, obstacles) = handful.split();
        let cells = job.board.rows() * job.board.cols();
        let mut lane = Self {
            job,
            share,
            on_win,
            dealt_at: if handful.len() > 2 { 2 } else { 1 },
            dealt: 0,
            pieces: Vec::new(),
            idle: Idle::new(&obstacles, job.free, cells),
            routes: Vec::new(),
            scratch: S::Scratch::default(),
            tally: Tally::default(),
            shown: (0, 0),
            next_look: 0,
        };
        lane.tally.work = 500 + 2 * cells as u64;
        match bait.is_empty() {
            true => lane.hunt(start.clone(), job.checklist.blank()),
            false => lane.lay_bait(start, &bait, 0),
        }
        lane.show_progress();
        lane.tally
    }

    /// Tries the first of `bait` on each free cell from the one numbered `from`, then the rest.
    fn lay_bait(&mut self, swimmer: &S, bait: &[Piece], from: usize) {
        let (piece, rest) = (bait[0], &bait[1..]);
        for (index, &spot) in self.job.free.iter().enumerate().skip(from) {
            if self.tally.stopped {
                return;
            }
            if self.idle.is_untouched(spot) && self.takes_branch() {
                let mark = self.idle.mark();
                self.idle.rule_out(spot, Kinds::MAX);
                let baited = swimmer.with_piece(spot, piece, &mut self.tally.work);
                self.pieces.push((spot, piece));
                match rest.first() {
                    None => self.hunt(baited, self.job.checklist.blank()),
                    // Identical pieces go in reading order, so that no layout comes twice.
                    Some(&next) if next == piece => self.lay_bait(&baited, rest, index + 1),
                    Some(_) => self.lay_bait(&baited, rest, 0),
                }
                self.pieces.pop();
                self.idle.undo(mark);
            }
        }
    }

    /// Counts every way to finish this hunt with all the obstacles that are still idle.
    #[inline(always)]
    fn hunt(&mut self, swimmer: S, ticked: Ticked) {
        if self.idle.is_empty() {
            self.finish(swimmer, ticked);
        } else {
            self.hunt_forking(swimmer, ticked);
        }
    }

    /// Most hunts have no obstacle left. Kept apart from the others, they run in registers.
    #[inline(always)]
    fn finish(&mut self, mut swimmer: S, mut ticked: Ticked) {
        if self.must_stop() {
            return;
        }
        let (checklist, routes) = (self.job.checklist, self.routes.len());
        let mut work = 0;
        let won = loop {
            let Some(leg) = swimmer.plan(&mut work) else {
                break checklist.broken_at_end(ticked, &swimmer) == 0;
            };
            if checklist.needs_route(ticked, leg) {
                swimmer.trace(leg, &mut self.routes, &mut self.scratch, &mut work);
                checklist.enter(&mut ticked, &self.routes[routes..]);
                self.routes.truncate(routes);
            }
            checklist.eat(&mut ticked, &swimmer, leg);
            if checklist.is_lost(ticked, &swimmer) {
                break false;
            }
            swimmer.swim(leg);
        };
        self.tally.work += work;
        self.count(won.then_some(ticked.seconds));
    }

    fn hunt_forking(&mut self, mut swimmer: S, mut ticked: Ticked) {
        let checklist = self.job.checklist;
        let (mark, routes) = (self.idle.mark(), self.routes.len());
        while !self.must_stop() {
            let work = &mut self.tally.work;
            let Some(leg) = swimmer.plan(work) else {
                let won = checklist.broken_at_end(ticked, &swimmer) == 0;
                self.count(won.then_some(ticked.seconds));
                break;
            };
            swimmer.trace(leg, &mut self.routes, &mut self.scratch, work);
            self.fork_along(&swimmer, ticked, routes);
            checklist.enter(&mut ticked, &self.routes[routes..]);
            self.routes.truncate(routes);
            checklist.eat(&mut ticked, &swimmer, leg);
            if checklist.is_lost(ticked, &swimmer) {
                self.count(None);
                break;
            }
            swimmer.swim(leg);
        }
        self.idle.undo(mark);
    }

    /// Follows the hunts in which an obstacle stops the route that begins at `from` in `routes`,
    /// and rules those out for the hunt in hand.
    fn fork_along(&mut self, swimmer: &S, ticked: Ticked, from: usize) {
        let walls = self.idle.walls_to(swimmer.shark());
        // A route ends on a fish and starts on a meal or the start, where no obstacle can be.
        for step in from..self.routes.len() - 1 {
            let spot = self.routes[step];
            let possible = self.idle.possible_on(spot);
            if possible == 0 {
                continue;
            }
            let mut stopping = possible & walls;
            if stopping != possible {
                // A shortest route never turns back, so a current that lets it out has let it in.
                let out = dir_of(self.job.board, spot, self.routes[step + 1]);
                stopping |= possible & self.idle.currents_across(out);
            }
            self.idle.rule_out(spot, stopping);
            for kind in each_kind(stopping) {
                if !self.tally.stopped && self.takes_branch() {
                    self.fork(swimmer, ticked, spot, kind);
                }
            }
        }
    }

    #[inline]
    fn fork(&mut self, swimmer: &S, ticked: Ticked, spot: Spot, kind: usize) {
        let mark = self.idle.mark();
        let piece = self.idle.take(kind);
        if !self.idle.is_empty() {
            self.idle.rule_out(spot, Kinds::MAX);
        }
        let blocked = swimmer.with_piece(spot, piece, &mut self.tally.work);
        self.pieces.push((spot, piece));
        self.hunt(blocked, ticked);
        self.pieces.pop();
        self.idle.undo(mark);
        self.idle.put_back(kind);
    }

    /// Counts a finished hunt once for each way to leave the idle obstacles where they stop nothing.
    #[inline]
    fn count(&mut self, won_in: Option<usize>) {
        let is_shared = self.pieces.len() < self.dealt_at;
        if self.tally.stopped || (is_shared && self.share.lane > 0) {
            return;
        }
        let layouts = self.idle.ways(&mut self.tally.work);
        self.tally.layouts += layouts;
        if let Some(seconds) = won_in.filter(|_| layouts > 0) {
            let win = Win {
                pieces: &self.pieces,
                idle: &self.idle,
                layouts,
                seconds,
            };
            self.tally.solutions += layouts;
            self.tally.stopped = !(self.on_win)(&win, &mut self.tally.work)
                || self.tally.solutions > self.share.enough;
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
