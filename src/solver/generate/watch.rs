//! Boards with no challenge, to watch.

use std::iter::repeat_n;

use rand_chacha::ChaCha8Rng;

use super::scatter::{food, passages, scatter};
use super::{Difficulty, Recipe};
use crate::level::Draft;
use crate::rules::Tile;
use crate::solver::climb::PassageKind;
use crate::solver::tracker::BudgetTracker;
use crate::solver::{Budget, Control};

/// Draws a board, and returns it if most of its fish are eaten. With the sister, each eats a share.
pub fn attempt(recipe: &Recipe, rng: &mut ChaCha8Rng, control: &Control) -> Option<Draft> {
    let (side, fish_percent) = match recipe.difficulty {
        Difficulty::Easy => (7, 20),
        Difficulty::Medium => (12, 25),
        Difficulty::Hard => (20, 35),
    };
    let side = recipe.size.unwrap_or(side);
    let cells = side * side;
    let hunters = 1 + usize::from(recipe.sister);
    let fish = (cells * fish_percent).div_ceil(100).max(hunters);
    let mut tiles = food(fish, recipe.sister, rng);
    tiles.extend(repeat_n(Tile::Rock, cells / 10));
    // In a long hunt, any more would be sure to trap the shark somewhere.
    tiles.extend(passages(&PassageKind::ALL, (cells / 12).min(2 * side), rng));
    let sea = scatter(side, recipe.sister, tiles, rng);
    let hunt = BudgetTracker::new(Budget::FULL, control).hunt(&sea)?;
    let left = hunt.end().fish_left();
    let score = hunt.score();
    let is_shared = |hers: usize| hers.min(score.meals) * 4 >= fish;
    (left * 4 <= sea.fish_left() && score.sister_meals.is_none_or(is_shared))
        .then(|| Draft::of_sea(&sea))
}
