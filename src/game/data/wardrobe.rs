//! The looks that the player has earned. Stars are counted and never spent.

use super::LevelLibrary;
use crate::art::Look;
use crate::game::session::PackEntry;
use crate::phrase;
use crate::phrase::Phrase;
use crate::store::{Origin, Progress};

#[derive(Clone, Copy)]
pub enum Price {
    Stars(usize),
    /// Winning the last level of the campaign.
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

#[derive(Clone, Copy)]
pub struct Wardrobe {
    /// Perfect results in the bundled levels.
    pub stars: usize,
    pub has_ended: bool,
}

impl Wardrobe {
    pub fn of(library: &LevelLibrary, progress: &Progress) -> Self {
        let record = |entry: PackEntry| progress.record(entry.challenge()?);
        let bundled = library.iter().filter(|pack| pack.origin == Origin::Bundled);
        let records = bundled.flat_map(PackEntry::all_of).filter_map(record);
        Self {
            stars: records.filter(|record| record.perfect).count(),
            has_ended: library
                .campaign()
                .last()
                .and_then(record)
                .is_some_and(|it| it.solved),
        }
    }

    pub fn has(self, look: Look) -> bool {
        match Price::of(look) {
            Price::Stars(stars) => self.stars >= stars,
            Price::Ending => self.has_ended,
        }
    }
}
