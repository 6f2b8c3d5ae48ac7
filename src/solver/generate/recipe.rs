//! What to generate.

use std::ops::RangeInclusive;

use crate::level::{MAX_SIDE, Mode};
use crate::phrase;
use crate::phrase::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Recipe {
    pub mode: Mode,
    pub difficulty: Difficulty,
    /// The board's rows and columns, from [`Recipe::sizes`]. With `None` the difficulty decides.
    pub size: Option<usize>,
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

    /// A name for the level, which by itself is named only by its seed.
    pub fn title(&self) -> Phrase {
        let (difficulty, seed) = (self.difficulty.phrase(), self.seed.to_string());
        match self.mode {
            Mode::Watch => phrase!("generate-title-watch", seed = seed),
            Mode::Puzzle => phrase!(
                "generate-title-puzzle",
                difficulty = difficulty,
                seed = seed
            ),
            Mode::Race => phrase!("generate-title-race", difficulty = difficulty, seed = seed),
        }
    }
}
