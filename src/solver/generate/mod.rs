//! New levels from a seed.
//!
//! Each numbered attempt draws from its own stream of the seed, and the first that succeeds is the
//! level. So attempts can run side by side without the number of threads deciding which one wins.

mod candidate;
mod goals;
mod puzzle;
mod race;
mod recipe;
mod scatter;
mod watch;

#[cfg(test)]
mod tests;

use rand::SeedableRng;
use rayon::prelude::*;

use self::candidate::{BUDGET, Dice, named};
pub use self::recipe::{Difficulty, Recipe};
pub use self::watch::{JUDGE_SIZES, judge_board};
use crate::control::Control;
use crate::level::{Level, Mode};

/// Far more than any recipe needs.
const ATTEMPTS: u64 = 1 << 18;
const ATTEMPTS_AT_ONCE: u64 = 32;
/// Nobody can tell when an attempt will succeed, so progress is half-way after this many.
const USUAL_ATTEMPTS: u64 = 256;

/// `None` if it was cancelled, or the size is not one of [`Recipe::sizes`].
pub fn generate(recipe: &Recipe, control: &Control) -> Option<Level> {
    if (recipe.size).is_some_and(|size| !Recipe::sizes(recipe.mode).contains(&size)) {
        return None;
    }
    for first in (0..ATTEMPTS).step_by(ATTEMPTS_AT_ONCE as usize) {
        control.advance(first, first + USUAL_ATTEMPTS);
        let attempts = (first..first + ATTEMPTS_AT_ONCE).into_par_iter();
        let level = attempts.find_map_first(|number| attempt(recipe, number, &control.part()));
        if control.is_cancelled() {
            return None;
        } else if level.is_some() {
            control.finish();
            return level;
        }
    }
    None
}

fn attempt(recipe: &Recipe, number: u64, control: &Control) -> Option<Level> {
    let dice = &mut Dice::seed_from_u64(recipe.seed);
    dice.set_stream(number);
    let draft = match recipe.mode {
        _ if control.is_cancelled() => None,
        Mode::Watch => watch::attempt(recipe, dice),
        Mode::Puzzle => puzzle::attempt(recipe, dice, control),
        Mode::Race => race::attempt(recipe, dice, control),
    };
    named(draft?, recipe.seed)
}
