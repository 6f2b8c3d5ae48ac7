//! What a program did on a board, in the terms that the models can predict.

use super::Case;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Behaviour {
    Printed(i64),
    /// The program went on until it was stopped, or until it ran out of something.
    Endless,
    /// The program stopped with an error before it had an answer.
    Crashed,
    /// The program did something that no model predicts.
    Other,
}

#[derive(Clone, Copy, Debug)]
pub struct Observation<'a> {
    pub case: &'a Case,
    pub behaviour: Behaviour,
}

impl Observation<'_> {
    pub fn is_right(&self) -> bool {
        self.behaviour == Behaviour::Printed(self.case.answer as i64)
    }
}
