//! What to generate.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use web_time::SystemTime;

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
    /// The puzzle of a `day` since 1970-01-01 in UTC. Its seed is its date, such as 20270131.
    pub fn daily(day: u64) -> Self {
        Self {
            mode: Mode::Puzzle,
            difficulty: Difficulty::Medium,
            size: None,
            sister: false,
            seed: date_of(day),
        }
    }

    /// The daily puzzle by this machine's clock.
    pub fn today() -> Self {
        let elapsed = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        Self::daily(elapsed.as_secs() / (24 * 60 * 60))
    }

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

/// The year, month and day as the digits of one number.
fn date_of(day: u64) -> u64 {
    const DAYS_IN_400_YEARS: u64 = 146_097;
    let mut year = 1970 + day / DAYS_IN_400_YEARS * 400;
    let mut day = day % DAYS_IN_400_YEARS;
    loop {
        let is_leap =
            year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let months = [
            31,
            28 + u64::from(is_leap),
            31,
            30,
            31,
            30,
            31,
            31,
            30,
            31,
            30,
            31,
        ];
        for (month, days) in (1..).zip(months) {
            if day < days {
                return year
                    .wrapping_mul(10_000)
                    .wrapping_add(month * 100 + day + 1);
            }
            day -= days;
        }
        year += 1;
    }
}

/// Returns the level, named by its seed, if it is valid.
pub fn named(draft: Draft, seed: u64) -> Option<Level> {
    let name = format!("#{seed}");
    Level::new(Draft { name, ..draft }).ok()
}
