//! A puzzle's solutions spelt out one by one, to be tried again on an edited board.

use crate::solver::Budget;
use crate::solver::puzzle::{Collector, Placed, Win};

/// More than this are only counted.
const MAX_SOLUTIONS: usize = 1 << 18;
/// Enough for a solution of every piece.
const SOLUTION_BYTES: usize = 256;

pub struct Roll {
    pub solutions: Vec<Box<[Placed]>>,
    room: usize,
}

impl Roll {
    pub fn new(budget: Budget) -> Self {
        Self {
            solutions: Vec::new(),
            room: MAX_SOLUTIONS.min(budget.memory / SOLUTION_BYTES),
        }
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
