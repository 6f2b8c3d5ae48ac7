//! New levels from a seed.
//!
//! Each numbered attempt draws from its own stream of the seed, and the first that succeeds is the
//! level. So attempts can run side by side without the number of threads deciding which one wins.

mod puzzle;
mod race;
mod recipe;
mod scatter;
mod shape;
mod watch;
mod widen;

#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use self::recipe::named;
pub use self::recipe::{Difficulty, Recipe};
pub use self::scatter::ladder;
use crate::control::Control;
use crate::level::{Level, Mode};

/// No recipe comes near needing this many attempts.
const ATTEMPTS: u64 = 1 << 12;
/// Nobody can tell when an attempt will succeed, so progress is half-way after this many.
const USUAL_ATTEMPTS: u64 = 6;

/// Makes the level of `recipe`. Returns `None` if it was cancelled, or the size is not one of
/// [`Recipe::sizes`].
pub fn generate(recipe: &Recipe, control: &Control) -> Option<Level> {
    if recipe
        .size
        .is_some_and(|size| !Recipe::sizes(recipe.mode).contains(&size))
    {
        return None;
    }
    // Attempts are handed out in order, so all those before one that succeeds are under way.
    let succeeded = AtomicBool::new(false);
    let numbers = (0..ATTEMPTS).take_while(|_| !succeeded.load(Relaxed) && !control.is_cancelled());
    let levels = numbers.par_bridge().filter_map(|number| {
        control.advance(number, number + USUAL_ATTEMPTS);
        let level = attempt(recipe, number, &control.part())?;
        succeeded.store(true, Relaxed);
        Some((number, level))
    });
    let first = levels.min_by_key(|&(number, _)| number);
    let (_, level) = first.filter(|_| !control.is_cancelled())?;
    control.finish();
    Some(level)
}

fn attempt(recipe: &Recipe, number: u64, control: &Control) -> Option<Level> {
    let rng = &mut ChaCha8Rng::seed_from_u64(recipe.seed);
    rng.set_stream(number);
    let draft = match recipe.mode {
        Mode::Watch => watch::attempt(recipe, rng, control),
        Mode::Puzzle => puzzle::attempt(recipe, rng, control),
        Mode::Race => race::attempt(recipe, rng, control),
    };
    named(draft?, recipe.seed)
}
