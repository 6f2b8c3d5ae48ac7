//! What every attempt at a level works with.

use rand_chacha::ChaCha8Rng;

use crate::level::{Draft, Level};
use crate::solver::Budget;

pub type Dice = ChaCha8Rng;

/// For each search of a candidate. One that needs more is dropped.
pub const BUDGET: Budget = Budget {
    work: 200_000_000,
    memory: 16 << 20,
};

/// The level, named by its seed, if it is valid.
pub fn named(draft: Draft, seed: u64) -> Option<Level> {
    let name = format!("#{seed}");
    Level::new(Draft { name, ..draft }).ok()
}
