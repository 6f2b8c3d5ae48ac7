//! What to generate.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::level::{Draft, Level, MAX_SIDE, Mode};
use crate::phrase;
use crate::phrase::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn phrase(self) -> Phrase {
        match self {
            Self::Easy => phrase!("generate-easy"),
            Self::Medium => phrase!("generate-medium"),
            Self::Hard => phrase!("generate-hard"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Recipe {
    pub mode: Mode,
    pub difficulty: Difficulty,
    /// The board's rows and columns, from [`Recipe::sizes`]. With `None` the difficulty decides.
    pub size: Option<usize>,
    /// Whether the level has the sister, which makes a race a duel.
    pub sister: bool,
    pub seed: u64,
}

impl Recipe {
    /// The sizes at which levels of `mode` can be made.
    pub fn sizes(mode: Mode) -> RangeInclusive<usize> {
        match mode {
            Mode::Watch => 2..=MAX_SIDE,
            Mode::Puzzle | Mode::Race => 5..=20,
        }
    }

    /// The title to show for the level, whose own name is only its seed.
    pub fn title(&self) -> Phrase {
        let difficulty = self.difficulty.phrase();
        let seed = self.seed.to_string();
        match (self.mode, self.sister) {
            (Mode::Watch, false) => phrase!("generate-title-watch", seed),
            (Mode::Watch, true) => phrase!("generate-title-watch-sister", seed),
            (Mode::Puzzle, false) => phrase!("generate-title-puzzle", difficulty, seed),
            (Mode::Puzzle, true) => phrase!("generate-title-puzzle-sister", difficulty, seed),
            (Mode::Race, false) => phrase!("generate-title-race", difficulty, seed),
            (Mode::Race, true) => phrase!("generate-title-duel", difficulty, seed),
        }
    }
}

/// Returns the level, named by its seed, if it is valid.
pub fn named(draft: Draft, seed: u64) -> Option<Level> {
    let name = format!("#{seed}");
    Level::new(Draft { name, ..draft }).ok()
}
