//! Which version of the formats a level or a pack needs. Each is written in the lowest that holds it.

use super::{Bundle, Draft, Manifest};
use crate::rules::Symbol;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Version {
    One = 1,
    /// Version 2 adds currents, gaps and gates, a level's `water` and a pack's `side`.
    Two = 2,
    /// Version 3 adds the sister, and a pack's `description`.
    Three = 3,
}

impl Version {
    pub const ALL: [Version; 3] = [Version::One, Version::Two, Version::Three];
    pub const NEWEST: Version = Version::Three;

    pub fn number(self) -> u32 {
        self as u32
    }

    pub(super) fn numbered(number: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|each| each.number() == number)
    }

    /// The first version that has `symbol`, on the board or as a piece.
    pub(super) fn of_symbol(symbol: Symbol) -> Self {
        match symbol {
            Symbol::Tile(tile) => Self::two_if(tile.is_passage()),
            Symbol::SHARK => Self::One,
            Symbol::SISTER => Self::Three,
        }
    }

    fn of_pack(description: &str, side_levels: usize) -> Self {
        match description {
            "" => Self::two_if(side_levels > 0),
            _ => Self::Three,
        }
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
        let pieces = self.challenge.pieces().iter().map(|piece| piece.symbol());
        let symbols = pieces.chain(self.sister.map(|_| Symbol::SISTER));
        let of_tiles = Version::two_if(self.board.has_passages());
        symbols.map(Version::of_symbol).fold(of_tiles, Version::max)
    }
}

impl Manifest {
    /// The version that `pack.ron` itself needs. Its levels are files with versions of their own.
    pub fn version(&self) -> Version {
        Version::of_pack(&self.description, self.side.len())
    }
}

impl Bundle {
    pub fn version(&self) -> Version {
        let levels = self.levels.iter().map(|level| level.version());
        levels.fold(
            Version::of_pack(&self.description, self.side.len()),
            Version::max,
        )
    }
}
