//! What one input holds.

use super::{Bundle, Level};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contents {
    /// The input holds at least one level.
    Levels(Vec<Level>),
    Pack(Bundle),
}

impl Contents {
    /// Several inputs are taken for their levels alone.
    pub(super) fn joined(parts: Vec<Self>) -> Self {
        match <[Self; 1]>::try_from(parts) {
            Ok([only]) => only,
            Err(parts) => Self::Levels(parts.into_iter().flat_map(Self::into_levels).collect()),
        }
    }

    /// Gives the levels, of which there is at least one.
    pub fn into_levels(self) -> Vec<Level> {
        match self {
            Contents::Levels(levels) => levels,
            Contents::Pack(bundle) => bundle.levels,
        }
    }
}
