//! The looks that the player has earned. Stars are counted and never spent.

use super::{Journey, PackEntry};
use crate::art::Look;
use crate::phrase;
use crate::phrase::Phrase;
use crate::store::Origin;

#[derive(Clone, Copy)]
pub enum Price {
    Stars(usize),
    /// The look is earned by winning the last level of the campaign.
    Ending,
}

impl Price {
    pub fn of(look: Look) -> Self {
        match look {
            Look::Plain => Self::Stars(0),
            Look::Sailor => Self::Stars(3),
            Look::Tiger => Self::Stars(10),
            Look::Pirate => Self::Stars(20),
            Look::Blossom => Self::Stars(30),
            Look::Scholar => Self::Stars(45),
            Look::Glow => Self::Stars(60),
            Look::Gold => Self::Stars(80),
            Look::Crown => Self::Ending,
        }
    }
}

pub fn look_name(look: Look) -> Phrase {
    phrase!(format!("look-{}", look.name()))
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wardrobe {
    /// The number of perfect results in the bundled levels.
    pub stars: usize,
    pub has_ended: bool,
}

impl Wardrobe {
    pub fn of(journey: Journey) -> Self {
        let packs = journey.catalogue.packs().iter();
        let bundled = packs.filter(|pack| pack.origin == Origin::Bundled);
        let records = bundled
            .flat_map(PackEntry::all_of)
            .filter_map(|entry| journey.record(&entry));
        let last = journey.catalogue.campaign().last();
        Self {
            stars: records.filter(|record| record.perfect).count(),
            has_ended: last.is_some_and(|last| journey.is_solved(&last)),
        }
    }

    /// The look that is worn when the settings name `wanted`.
    pub fn worn(self, wanted: Look) -> Look {
        if self.has(wanted) {
            wanted
        } else {
            Look::default()
        }
    }

    /// A look that this has and `before` did not.
    pub fn earned_since(self, before: Self) -> Option<Look> {
        Look::ALL
            .iter()
            .copied()
            .find(|&look| self.has(look) && !before.has(look))
    }

    pub fn has(self, look: Look) -> bool {
        match Price::of(look) {
            Price::Stars(stars) => self.stars >= stars,
            Price::Ending => self.has_ended,
        }
    }
}
