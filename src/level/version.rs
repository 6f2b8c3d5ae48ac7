//! Which version of the formats a level or a pack needs. Each is written in the lowest that holds it.

use super::{Bundle, Draft, Manifest};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Version {
    One = 1,
    /// Version 2 adds currents, gaps and gates, a level's `water` and a pack's `side`.
    Two = 2,
}

impl Version {
    pub const ALL: [Version; 2] = [Version::One, Version::Two];
    pub const NEWEST: Version = Version::Two;

    pub fn number(self) -> u32 {
        self as u32
    }

    pub(super) fn numbered(number: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|each| each.number() == number)
    }

    fn two_if(is_needed: bool) -> Self {
        if is_needed { Self::Two } else { Self::One }
    }
}

impl Draft {
    pub fn version(&self) -> Version {
        Version::two_if(!self.habitat.is_empty()).max(self.play_version())
    }

    /// The version that the draft's board and challenge need.
    pub(super) fn play_version(&self) -> Version {
        Version::two_if(self.board.has_passages() || self.first_passage_piece().is_some())
    }

    pub(super) fn first_passage_piece(&self) -> Option<usize> {
        let pieces = &self.challenge.puzzle()?.pieces;
        pieces.iter().position(|piece| piece.tile().is_passage())
    }
}

impl Manifest {
    /// The version that `pack.ron` itself needs. Its levels are files with versions of their own.
    pub fn version(&self) -> Version {
        Version::two_if(!self.side.is_empty())
    }
}

impl Bundle {
    pub fn version(&self) -> Version {
        let levels = self.levels.iter().map(|level| level.version());
        levels.fold(Version::two_if(!self.side.is_empty()), Version::max)
    }
}
