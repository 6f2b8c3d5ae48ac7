//! What one input holds.

use super::{Bundle, Level};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contents {
    /// One level or more.
    Levels(Vec<Level>),
    Pack(Bundle),
}

impl Contents {
    /// Never empty.
    pub fn into_levels(self) -> Vec<Level> {
        match self {
            Contents::Levels(levels) => levels,
            Contents::Pack(bundle) => bundle.levels,
        }
    }
}
