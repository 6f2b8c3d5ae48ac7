//! Boards with no challenge, to watch.

use std::iter::repeat_n;

use rand_chacha::ChaCha8Rng;

use super::scatter::{ladder, passages, scatter};
use super::{Difficulty, Recipe};
use crate::level::Draft;
use crate::rules::{Shark, Tile};
use crate::solver::climb::PassageKind;
use crate::solver::tracker::BudgetTracker;
use crate::solver::{Budget, Control};

/// Draws a board, and returns it if the shark eats most of its fish.
pub fn attempt(recipe: &Recipe, rng: &mut ChaCha8Rng, control: &Control) -> Option<Draft> {
    let (side, fish_percent) = match recipe.difficulty {
        Difficulty::Easy => (7, 20),
        Difficulty::Medium => (12, 25),
        Difficulty::Hard => (20, 35),
    };
    let side = recipe.size.unwrap_or(side);
    let cells = side * side;
    let mut tiles = ladder(Shark::USUAL_SIZE, (cells * fish_percent).div_ceil(100), rng);
    tiles.extend(repeat_n(Tile::Rock, cells / 10));
    // In a long hunt, any more would be sure to trap the shark somewhere.
    tiles.extend(passages(&PassageKind::ALL, (cells / 12).min(2 * side), rng));
    let sea = scatter(side, Shark::USUAL_SIZE, tiles, rng);
    let hunt = BudgetTracker::new(Budget::FULL, control).hunt(&sea)?;
    let left = hunt.end().fish_left();
    (left * 4 <= sea.fish_left()).then(|| Draft::of_sea(&sea))
}
