//! Boards with no challenge: to watch, and to test a solution of the original problem.

use std::iter::repeat_n;
use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng};

use super::scatter::{ladder, passages, scatter};
use super::{Difficulty, Recipe, named};
use crate::level::{Draft, Level};
use crate::rules::{Outcome, Shark, Tile};
use crate::solver::climb::{Dice, Family};

/// The original problem's limits.
pub const JUDGE_SIZES: RangeInclusive<usize> = 2..=20;
const JUDGE_LARGEST_FISH: u8 = 6;

/// A board on which the shark eats most of the fish.
pub fn attempt(recipe: &Recipe, dice: &mut Dice) -> Option<Draft> {
    let (side, fish_percent) = match recipe.difficulty {
        Difficulty::Easy => (7, 20),
        Difficulty::Medium => (12, 25),
        Difficulty::Hard => (20, 35),
    };
    let side = recipe.size.unwrap_or(side);
    let cells = side * side;
    let mut tiles = ladder(
        Shark::USUAL_SIZE,
        (cells * fish_percent).div_ceil(100),
        dice,
    );
    tiles.extend(repeat_n(Tile::Rock, cells / 10));
    // In a long hunt, any more would be sure to trap the shark somewhere.
    tiles.extend(passages(&Family::ALL, (cells / 12).min(2 * side), dice));
    let sea = scatter(side, Shark::USUAL_SIZE, tiles, dice);
    let left = Outcome::of(&sea).end().fish_left();
    (left * 4 <= sea.fish_left()).then(|| Draft::of_sea(&sea))
}

/// A board that is legal in the original problem. A size outside [`JUDGE_SIZES`] is moved into it.
///
/// Seeds range from nearly empty boards to full ones, because each common mistake needs its own
/// kind: ties, equal fish as doors, prey behind walls, a shark that grows past size 9.
pub fn judge_board(seed: u64, size: Option<usize>) -> Level {
    let dice = &mut Dice::seed_from_u64(seed);
    let (smallest, largest) = JUDGE_SIZES.into_inner();
    // A difference is easier to follow on a small board, so most are.
    let limit = if dice.random_ratio(2, 3) { 8 } else { largest };
    let side = dice.random_range(smallest..=limit);
    let side = size.map_or(side, |size| size.clamp(smallest, largest));

    let count = (side * side * dice.random_range(10..=100usize)).div_ceil(100);
    let ones = dice.random_range(1..=4);
    let sizes: Vec<u8> = match dice.random_range(0..4) {
        0 => (ladder(Shark::USUAL_SIZE, count, dice).into_iter())
            .filter_map(Tile::fish)
            .collect(),
        1 => (0..count).map(|_| dice.random_range(1..=3)).collect(),
        _ => (0..count)
            .map(|_| match dice.random_ratio(ones, 6) {
                true => 1,
                false => dice.random_range(1..=JUDGE_LARGEST_FISH),
            })
            .collect(),
    };
    let fish = (sizes.into_iter()).map(|size| Tile::Fish(size.min(JUDGE_LARGEST_FISH)));
    let sea = scatter(side, Shark::USUAL_SIZE, fish, dice);
    named(Draft::of_sea(&sea), seed).expect("a shark and small fish on a small board are a level")
}
