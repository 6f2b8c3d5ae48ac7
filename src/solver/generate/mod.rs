//! New levels from a seed.
//!
//! Each numbered attempt draws from its own stream of the seed, and the first that succeeds is the
//! level. So attempts can run side by side without the number of threads deciding which one wins.

mod goals;
mod puzzle;
mod race;
mod scatter;
mod watch;

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

pub use self::watch::{JUDGE_SIZES, judge_board};
use super::{Budget, Control};
use crate::level::{Draft, Level, MAX_SIDE, Mode};
use crate::phrase;
use crate::phrase::Phrase;

type Dice = ChaCha8Rng;

/// Far more than any recipe needs.
const ATTEMPTS: u64 = 1 << 18;
const ATTEMPTS_AT_ONCE: u64 = 32;
/// Nobody can tell when an attempt will succeed, so progress is half-way after this many.
const USUAL_ATTEMPTS: u64 = 256;

/// For each search of a candidate. One that needs more is dropped.
const BUDGET: Budget = Budget {
    work: 200_000_000,
    memory: 16 << 20,
};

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

    fn attempt(&self, number: u64, control: &Control) -> Option<Level> {
        let dice = &mut Dice::seed_from_u64(self.seed);
        dice.set_stream(number);
        let draft = match self.mode {
            Mode::Watch => watch::attempt(self, dice),
            Mode::Puzzle => puzzle::attempt(self, dice, control),
            Mode::Race => race::attempt(self, dice, control),
        };
        named(draft?, self.seed)
    }
}

/// `None` if it was cancelled, or the size is not one of [`Recipe::sizes`].
pub fn generate(recipe: &Recipe, control: &Control) -> Option<Level> {
    if (recipe.size).is_some_and(|size| !Recipe::sizes(recipe.mode).contains(&size)) {
        return None;
    }
    for first in (0..ATTEMPTS).step_by(ATTEMPTS_AT_ONCE as usize) {
        control.advance(first, first + USUAL_ATTEMPTS);
        let attempts = (first..first + ATTEMPTS_AT_ONCE).into_par_iter();
        let level = attempts.find_map_first(|number| recipe.attempt(number, &control.part()));
        if control.is_cancelled() {
            return None;
        } else if level.is_some() {
            control.finish();
            return level;
        }
    }
    None
}

fn named(draft: Draft, seed: u64) -> Option<Level> {
    let name = format!("#{seed}");
    Level::new(Draft { name, ..draft }).ok()
}
