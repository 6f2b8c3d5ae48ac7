//! What one input holds.

use super::{Bundle, Level};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contents {
    /// The input holds at least one level.
    Levels(Vec<Level>),
    Pack(Bundle),
}

impl Contents {
    /// Gives the levels, of which there is at least one.
    pub fn into_levels(self) -> Vec<Level> {
        match self {
            Contents::Levels(levels) => levels,
            Contents::Pack(bundle) => bundle.levels,
        }
    }
}
