//! A puzzle's solutions spelt out one by one, to be tried again on an edited board.

use super::meter::Meter;
use crate::solver::Control;
use crate::solver::puzzle::{Collector, Placed, Search, Tally, Win};

/// More than this are only counted.
const MAX_SOLUTIONS: usize = 1 << 18;
/// Enough for a solution of every piece.
const SOLUTION_BYTES: usize = 256;

pub struct Roll {
    pub solutions: Vec<Box<[Placed]>>,
    room: usize,
}

impl Roll {
    /// Runs `search`. The roll has every solution if the search ends and there is room for them.
    pub fn call(search: Search, meter: &mut Meter, progress: &Control) -> (Self, Tally) {
        let mut roll = Self {
            solutions: Vec::new(),
            room: MAX_SOLUTIONS.min(meter.left().memory / SOLUTION_BYTES),
        };
        let tally = meter.run_showing(&search, &mut roll, progress);
        let would_fit =
            (roll.solutions.len() as u64 + 1..=roll.room as u64).contains(&tally.solutions);
        if would_fit && !tally.stopped {
            // One lane outgrew its share of the room, so one lane must have it all.
            roll.solutions.clear();
            meter.run(&search.up_to(tally.solutions), &mut roll);
        }
        (roll, tally)
    }
}

impl Collector for Roll {
    fn branch(&self, lanes: usize) -> Self {
        Self {
            solutions: Vec::new(),
            room: (self.room - self.solutions.len()) / lanes,
        }
    }

    fn take(&mut self, win: &Win, work: &mut u64) -> bool {
        let before = self.solutions.len();
        if before < self.room {
            win.idle.spell_out(win.pieces, work, &mut |pieces| {
                self.solutions.push(pieces.into());
                self.solutions.len() < self.room
            });
        }
        *work += 60 * (self.solutions.len() - before) as u64;
        true
    }

    fn absorb(&mut self, later: Self) {
        self.solutions.extend(later.solutions);
    }
}
