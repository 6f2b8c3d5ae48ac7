//! Undo and redo.

use std::collections::VecDeque;
use std::mem;

/// The oldest steps are forgotten past this: about 500 that each change all of the largest board.
const BUDGET_BYTES: usize = 64 << 20;

/// The way from one state to the one before it, or to the one after.
pub trait Step: Sized {
    type State;

    /// Changes `state`, and returns the step that changes it back.
    fn take(self, state: &mut Self::State) -> Self;

    /// Roughly how much memory the step holds.
    fn bytes(&self) -> usize {
        size_of::<Self>()
    }
}

/// A step that holds the whole of the other state.
#[derive(Clone, Debug)]
pub struct Snapshot<T>(pub T);

impl<T> Step for Snapshot<T> {
    type State = T;

    fn take(self, state: &mut T) -> Self {
        Self(mem::replace(state, self.0))
    }
}

#[derive(Clone, Debug)]
pub struct History<S> {
    past: VecDeque<S>,
    future: Vec<S>,
    past_bytes: usize,
}

impl<S> Default for History<S> {
    fn default() -> Self {
        Self {
            past: VecDeque::new(),
            future: Vec::new(),
            past_bytes: 0,
        }
    }
}

impl<S: Step> History<S> {
    /// Remembers the step that undoes a change just made, which ends any chance to redo.
    pub fn record(&mut self, step: S) {
        self.future.clear();
        self.push(step);
        while self.past_bytes > BUDGET_BYTES && self.past.len() > 1 {
            self.past_bytes -= self.past.pop_front().map_or(0, |step| step.bytes());
        }
    }

    /// The step that [`History::undo`] would take.
    pub fn last(&self) -> Option<&S> {
        self.past.back()
    }

    /// Removes the latest step without taking it.
    pub fn pop(&mut self) -> Option<S> {
        let step = self.past.pop_back()?;
        self.past_bytes -= step.bytes();
        Some(step)
    }

    /// Returns whether there was a step to undo.
    pub fn undo(&mut self, state: &mut S::State) -> bool {
        let Some(step) = self.pop() else {
            return false;
        };
        self.future.push(step.take(state));
        true
    }

    /// Returns whether there was a step to redo.
    pub fn redo(&mut self, state: &mut S::State) -> bool {
        let Some(step) = self.future.pop() else {
            return false;
        };
        self.push(step.take(state));
        true
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    fn push(&mut self, step: S) {
        self.past_bytes += step.bytes();
        self.past.push_back(step);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_change_ends_the_chance_to_redo() {
        let (mut history, mut state) = (History::default(), 'b');
        history.record(Snapshot('a'));
        assert!(history.undo(&mut state) && !history.undo(&mut state));
        assert_eq!(state, 'a');
        assert!(history.redo(&mut state) && history.undo(&mut state));
        history.record(Snapshot('a'));
        assert!(history.can_undo() && !history.can_redo());
    }

    #[test]
    fn only_the_oldest_steps_are_forgotten_past_the_budget() {
        struct Large(u32);
        impl Step for Large {
            type State = u32;

            fn take(self, state: &mut u32) -> Self {
                Self(mem::replace(state, self.0))
            }

            fn bytes(&self) -> usize {
                BUDGET_BYTES / 3
            }
        }
        let (mut history, mut state) = (History::default(), 10);
        (0..10).for_each(|number| history.record(Large(number)));
        while history.undo(&mut state) {}
        assert_eq!(state, 7);
    }
}
