//! What the shards of a search are given, and what they give back.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::goal_checker::GoalChecker;
use super::idle::IdleObstacles;
use crate::rules::Board;
use crate::solver::Control;
use crate::solver::position::{FlatPos, PlacedPiece};
use crate::solver::tracker::BudgetTracker;

/// What all the shards of a search share.
pub struct SearchContext<'a> {
    pub board: &'a Board,
    /// The cells that take a piece, in reading order.
    pub free: &'a [FlatPos],
    pub checker: &'a GoalChecker,
    pub control: &'a Control,
    /// This counter and the next are for display only. The search ends when either is full.
    pub work: ProgressCounter,
    pub layouts: ProgressCounter,
}

pub struct ProgressCounter {
    done: AtomicU64,
    full: u64,
}

impl ProgressCounter {
    pub fn new(full: u64) -> Self {
        let done = AtomicU64::new(0);
        Self { done, full }
    }

    pub fn add(&self, more: u64, control: &Control) {
        control.advance(self.done.fetch_add(more, Relaxed) + more, self.full);
    }
}

/// One part of a search. Every shard walks the top of the search tree, and they take turns at the
/// branches below it.
#[derive(Clone, Copy)]
pub struct Shard {
    pub number: usize,
    pub count: usize,
    pub work: u64,
    /// The shard stops when it has found more solutions than this.
    pub enough: u64,
}

/// The counts of what a search has examined. One that has `stopped` did not reach its end.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub work: u64,
    pub stopped: bool,
    pub layouts: u64,
    pub solutions: u64,
}

/// A hunt that meets the goals, and all the layouts that it stands for.
pub struct Win<'a> {
    /// The pieces that make the hunt. They are a solution by themselves too.
    pub pieces: &'a [PlacedPiece],
    pub idle: &'a IdleObstacles<'a>,
    pub layouts: u64,
    pub seconds: usize,
}

/// A function that is shown each win and counts its own work. It returns false to stop the search.
pub type OnWin<'a> = &'a mut dyn FnMut(&Win, &mut BudgetTracker) -> bool;
