//! Puzzles, climbed from a random board until they have one solution.

use std::iter::repeat_n;
use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::scatter::{clear_idle, families, ladder, passages, scatter};
use super::widen::widen;
use super::{Difficulty, Recipe};
use crate::level::{Challenge, Draft, Puzzle};
use crate::rules::{Cell, Goal, Piece, Sea, Shark, Tile};
use crate::solver::Control;
use crate::solver::climb::{Climb, Dice, Family, Tightness, shuffled};
use crate::solver::design::Meter;

/// For all that follows the climb.
const FINISHING: u64 = 2_000_000_000;
/// Bait has to be tried on every cell, which on a wider board is too slow beside other pieces.
const WIDEST_FOR_BAIT: usize = 8;

struct Standard {
    side: usize,
    /// It starts with the most, and may lose those that do nothing.
    fish: RangeInclusive<usize>,
    pieces: usize,
    /// How many kinds of passage it may have.
    families: usize,
    /// For the climb. One that needs more is dropped.
    work: u64,
}

fn standard(difficulty: Difficulty) -> Standard {
    let (side, fish, pieces, families, work) = match difficulty {
        Difficulty::Easy => (5, 3..=4, 1, 1, 5_000_000),
        Difficulty::Medium => (6, 4..=6, 2, 2, 30_000_000),
        Difficulty::Hard => (7, 5..=8, 3, 3, 250_000_000),
    };
    Standard {
        side,
        fish,
        pieces,
        families,
        work,
    }
}

pub fn attempt(recipe: &Recipe, dice: &mut Dice, control: &Control) -> Option<Draft> {
    let standard = standard(recipe.difficulty);
    let side = recipe.size.unwrap_or(standard.side);
    let families = families(recipe.seed, dice.get_stream(), standard.families);
    let sea = random_sea(side.min(standard.side), &standard, &families, dice);
    let puzzle = Puzzle {
        pieces: random_hand(&standard, side, &families, dice),
        goals: random_goals(&sea, &standard, dice),
    };
    let draft = Draft {
        challenge: Challenge::Puzzle(puzzle),
        ..Draft::of_sea(&sea)
    };

    let meter = |work| Meter::of_work(work, control);
    let (climbing, finishing) = (&mut meter(standard.work), &mut meter(FINISHING));
    let mut climb = Climb::new(&Tightness, draft, climbing);
    let cells = Vec::from_iter(sea.board().cells());
    climb.run(climbing, |draft| shuffled(draft, &cells, dice));
    if !climb.is_flawless() {
        return None;
    }
    let is_worth_playing = |climb: &mut Climb<Tightness>, meter: &mut Meter| {
        simplify(climb, meter);
        let board = &climb.draft.board;
        standard.fish.contains(&board.fish().count()) && board.has_passages() && !meter.is_spent()
    };
    let is_done = is_worth_playing(&mut climb, finishing)
        && (side <= standard.side
            || widen(&mut climb, side, dice, finishing) && is_worth_playing(&mut climb, finishing));
    is_done.then_some(climb.draft)
}

fn random_sea(side: usize, standard: &Standard, families: &[Family], dice: &mut Dice) -> Sea {
    let mut tiles = ladder(
        Shark::USUAL_SIZE,
        *standard.fish.end() - usize::from(dice.random_ratio(1, 2)),
        dice,
    );
    tiles.extend(passages(families, side * side / 8, dice));
    tiles.extend(repeat_n(Tile::Rock, side * side / 5));
    scatter(side, Shark::USUAL_SIZE, tiles, dice)
}

/// Of several pieces, at least one is a passage and at most one is bait.
fn random_hand(
    standard: &Standard,
    side: usize,
    families: &[Family],
    dice: &mut Dice,
) -> Vec<Piece> {
    let is_alone = standard.pieces == 1;
    let mut hand = Vec::new();
    for nth in (0..standard.pieces).rev() {
        let takes_bait = nth == 0 && (is_alone || side <= WIDEST_FOR_BAIT);
        let may_be_plain = is_alone || !hand.is_empty();
        match dice.random_range(0..5) {
            0 if takes_bait => hand.push(Piece::Bait(1)),
            1 | 2 if may_be_plain => hand.push(Piece::Rock),
            _ => hand.extend(
                passages(families, 1, dice)
                    .into_iter()
                    .filter_map(Piece::of),
            ),
        }
    }
    hand.sort();
    hand
}

/// `EatAll` is goal enough for pieces that work together. A single piece may be given one more.
fn random_goals(sea: &Sea, standard: &Standard, dice: &mut Dice) -> Vec<Goal> {
    let fish = Vec::from_iter(sea.board().fish().map(|(cell, _)| cell));
    let water = Puzzle::default().free_cells(sea);
    let (cells, goal): (_, fn(Cell) -> Goal) = match dice.random_range(0..6) {
        _ if standard.pieces > 1 => return vec![Goal::EatAll],
        0 => (fish, Goal::LastMeal),
        1 => (water, Goal::Visit),
        2 => (water, Goal::Avoid),
        _ => return vec![Goal::EatAll],
    };
    let second = cells.choose(dice).copied().map(goal);
    [Goal::EatAll].into_iter().chain(second).collect()
}

/// Takes away every goal, fish, rock and passage that the puzzle is flawless without.
fn simplify(climb: &mut Climb<Tightness>, meter: &mut Meter) {
    loop {
        let before = climb.draft.clone();
        for index in (0..before.challenge.goals().len()).rev() {
            let mut fewer = climb.draft.clone();
            if let Challenge::Puzzle(puzzle) = &mut fewer.challenge {
                puzzle.goals.remove(index);
            }
            climb.offer(fewer, meter);
        }
        clear_idle(climb, |climb, bare| climb.offer(bare, meter));
        if climb.draft == before {
            return;
        }
    }
}
