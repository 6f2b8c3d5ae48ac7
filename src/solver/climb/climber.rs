//! One climb, towards whatever its judge wants.

use crate::level::Draft;
use crate::rules::Cell;
use crate::solver::design::Meter;

/// Says how far a level is from what is wanted.
pub trait Judge {
    /// The less the better.
    type Fault: Ord;

    /// `None` if the level will not do, or is not known to. That may also be the answer for any
    /// level that is worse than `to_match`, which is often far quicker to see.
    fn fault(
        &self,
        draft: &Draft,
        to_match: Option<&Self::Fault>,
        meter: &mut Meter,
    ) -> Option<Self::Fault>;

    fn is_flawless(&self, fault: &Self::Fault) -> bool;

    /// False if `draft` is unlikely to match `fault`, by a look that costs next to nothing. The
    /// cells of the level that had the fault have `moved` in it.
    fn is_promising(
        &self,
        _draft: &Draft,
        _fault: &Self::Fault,
        _moved: Moved,
        _meter: &mut Meter,
    ) -> bool {
        true
    }
}

pub type Moved<'a> = &'a dyn Fn(Cell) -> Cell;

/// Of the changes that do not look promising, one in this many is judged anyway.
const LONG_SHOTS: u64 = 8;
/// The work of making a changed copy of a level, for each cell and besides.
const COPYING: (u64, u64) = (10, 1000);

/// The best level so far.
pub struct Climb<'a, J: Judge> {
    judge: &'a J,
    pub draft: Draft,
    pub fault: Option<J::Fault>,
}

impl<'a, J: Judge> Climb<'a, J> {
    pub fn new(judge: &'a J, draft: Draft, meter: &mut Meter) -> Self {
        Self {
            fault: judge.fault(&draft, None, meter),
            judge,
            draft,
        }
    }

    pub fn is_flawless(&self) -> bool {
        (self.fault.as_ref()).is_some_and(|fault| self.judge.is_flawless(fault))
    }

    /// Goes on until the level is flawless or the work is spent.
    pub fn run(&mut self, meter: &mut Meter, mut change: impl FnMut(&Draft) -> Option<Draft>) {
        let cells = (self.draft.board.rows() * self.draft.board.cols()) as u64;
        let mut tries = 0;
        while !self.is_flawless() && !meter.is_spent() {
            meter.work += COPYING.0 * cells + COPYING.1;
            let Some(changed) = change(&self.draft) else {
                continue;
            };
            tries += 1;
            if tries % LONG_SHOTS == 0 {
                self.judge_in_full(changed, meter);
            } else {
                self.offer(changed, meter);
            }
        }
    }

    /// Takes `changed` if it looks promising and is no worse, and says whether it did.
    pub fn offer(&mut self, changed: Draft, meter: &mut Meter) -> bool {
        self.offer_moved(changed, &|cell| cell, meter)
    }

    /// As [`Climb::offer`], for a board of another shape.
    pub fn offer_moved(&mut self, changed: Draft, moved: Moved, meter: &mut Meter) -> bool {
        let is_promising = |fault| self.judge.is_promising(&changed, fault, moved, meter);
        self.fault.as_ref().is_none_or(is_promising) && self.judge_in_full(changed, meter)
    }

    fn judge_in_full(&mut self, changed: Draft, meter: &mut Meter) -> bool {
        let before = self.fault.as_ref();
        let fault = self.judge.fault(&changed, before, meter);
        let Some(fault) = fault.filter(|fault| before.is_none_or(|before| fault <= before)) else {
            return false;
        };
        (self.draft, self.fault) = (changed, Some(fault));
        true
    }
}
