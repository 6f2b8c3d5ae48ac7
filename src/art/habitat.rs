//! The habitats that a level can be set in. A habitat changes looks and music, but no rule.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Colour, palette};

/// A level's look, from the surface down. Each has music, and a folder in `assets/art/habitats`.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    EnumString,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Habitat {
    #[default]
    Lagoon,
    Coral,
    Kelp,
    Stream,
    Wreck,
    Ice,
    Ruins,
    Vents,
    Palace,
}

impl Habitat {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Returns the habitat that a level file's `water` names. An unknown name gives the default.
    pub fn named(name: &str) -> Self {
        name.trim().parse().unwrap_or_default()
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Returns the colours of a board's top tiles, its bottom tiles, and the floor between tiles.
    pub(super) fn colours(self) -> [Colour; 3] {
        let hex = match self {
            Self::Lagoon => return [palette::SHALLOWS, palette::LAGOON, palette::SEABED],
            Self::Coral => [0xc6f2ee, 0xb4cdf3, 0x8fb0e0],
            Self::Kelp => [0xb4eee0, 0x74ccc6, 0x4faaa8],
            Self::Stream => [0xb8dcfc, 0x8fc0f5, 0x6fa0e6],
            Self::Wreck => [0xb5e2df, 0x78b4c9, 0x5592a8],
            Self::Ice => [0x9fdbe8, 0x84b9d9, 0x5f9fc4],
            Self::Ruins => [0xbfe2ea, 0x95bcd3, 0x6f98b3],
            Self::Vents => [0xa9c8ea, 0xc4b6dc, 0x8189b8],
            Self::Palace => [0xcbc2f5, 0xa596e6, 0x7c6cc8],
        };
        hex.map(Colour::hex)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_read_as_people_type_it_and_an_unknown_one_gives_the_lagoon() {
        let habitats = ["kelp", " Kelp ", "", "바다"].map(Habitat::named);
        let (kelp, lagoon) = (Habitat::Kelp, Habitat::Lagoon);
        assert_eq!(habitats, [kelp, kelp, lagoon, lagoon]);
    }
}
