//! Races whose hunt is proven to be beaten by a clear margin.

use std::iter::repeat_n;
use std::ops::RangeInclusive;

use rand::RngExt;

use super::scatter::{clear_idle, ladder, scatter};
use super::{BUDGET, Dice, Difficulty, Recipe};
use crate::level::{Challenge, Draft};
use crate::rules::{Encounter, Hunt, Outcome, Sea, Shark, Tile};
use crate::solver::{Control, solve_race};

struct Standard {
    side: usize,
    meals: RangeInclusive<usize>,
    /// The least by which the best race beats the hunt.
    margin: usize,
    /// Whether another first meal must be enough to win, or must not be, if it matters.
    won_by_opening: Option<bool>,
}

fn standard(difficulty: Difficulty) -> Standard {
    let (side, meals, margin, won_by_opening) = match difficulty {
        Difficulty::Easy => (6, 4..=5, 3, Some(true)),
        Difficulty::Medium => (7, 7..=8, 4, None),
        Difficulty::Hard => (8, 10..=12, 5, Some(false)),
    };
    Standard {
        side,
        meals,
        margin,
        won_by_opening,
    }
}

pub fn attempt(recipe: &Recipe, dice: &mut Dice, control: &Control) -> Option<Draft> {
    let standard = standard(recipe.difficulty);
    let side = recipe.size.unwrap_or(standard.side);
    let fish = dice.random_range(standard.meals.clone());
    let mut tiles = ladder(Shark::USUAL_SIZE, fish, dice);
    tiles.extend(repeat_n(Tile::Rock, side * side / 5));
    let mut sea = scatter(side, Shark::USUAL_SIZE, tiles, dice);

    let is_shaped = |sea: &Sea| {
        let hunt = Outcome::of(sea);
        hunt.end().fish_left() == 0
            && standard.meals.contains(&hunt.meals().len())
            && (standard.won_by_opening).is_none_or(|wanted| is_won_by_opening(&hunt) == wanted)
    };
    let best = |sea: &Sea| {
        let report = solve_race(sea, BUDGET, control);
        report.complete.then_some(report.best.moves)
    };
    if !is_shaped(&sea) {
        return None;
    }
    let times = (seconds(&sea), best(&sea)?);
    if times.1 + standard.margin > times.0 {
        return None;
    }
    let unchanged = |_, bare: &Sea| seconds(bare) == times.0 && best(bare) == Some(times.1);
    while clear_idle(&mut sea, unchanged) {}

    is_shaped(&sea).then(|| Draft {
        challenge: Challenge::Race,
        ..Draft::of_sea(&sea)
    })
}

fn seconds(sea: &Sea) -> usize {
    Hunt::new(sea.clone()).count()
}

/// Whether the hunt is beaten by swimming to some fish and hunting greedily from there.
fn is_won_by_opening(hunt: &Outcome) -> bool {
    let start = hunt.start();
    let food = (start.board().fish()).filter(|&(cell, _)| start.encounter(cell) == Encounter::Food);
    let mut openings = food.filter_map(|(cell, _)| start.route_to(cell));
    openings.any(|route| route.len() + seconds(&start.after(&route)) < hunt.seconds())
}
