//! Random boards, and taking from them whatever does nothing.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::level::Draft;
use crate::rules::{Board, Cell, LARGEST_FISH, Sea, Shark, Tile};
use crate::solver::climb::{Climb, Dice, Family, Judge, repainted};

/// A square sea with the shark and as many of `tiles` as fit, each on a cell of its own.
pub fn scatter(
    side: usize,
    shark_size: u32,
    tiles: impl IntoIterator<Item = Tile>,
    dice: &mut Dice,
) -> Sea {
    let mut board = Board::filled(side, side, Tile::Water);
    let mut cells: Vec<Cell> = board.cells().collect();
    cells.shuffle(dice);
    for (&cell, tile) in cells[1..].iter().zip(tiles) {
        board[cell] = tile;
    }
    Sea::new(board, Shark::new(cells[0], shark_size))
}

/// Fish that a shark could eat one after another, most of them only just.
///
/// Sizes drawn evenly would leave most sharks too small ever to grow.
pub fn ladder(shark_size: u32, count: usize, dice: &mut Dice) -> Vec<Tile> {
    let mut shark = Shark::new(Cell::default(), shark_size);
    let rung = |_| {
        let largest = (shark.size - 1).min(LARGEST_FISH.into()) as u8;
        let is_top = shark.size <= u32::from(LARGEST_FISH) + 1 && dice.random_ratio(2, 3);
        shark.eat();
        Tile::Fish(if is_top {
            largest
        } else {
            dice.random_range(1..=largest)
        })
    };
    (0..count).map(rung).collect()
}

/// Up to `most` kinds of passage for a seed's level.
///
/// Were they drawn for each attempt, most levels would have whichever kind succeeds most easily.
/// But some seldom succeed, so each choice has only so many attempts.
pub fn families(seed: u64, attempt: u64, most: usize) -> Vec<Family> {
    const ATTEMPTS_A_CHOICE: u64 = 12;
    let dice = &mut Dice::seed_from_u64(!seed);
    dice.set_stream(attempt / ATTEMPTS_A_CHOICE);
    let mut families = Family::ALL.to_vec();
    families.shuffle(dice);
    families.truncate(dice.random_range(most.div_ceil(2)..=most));
    families
}

pub fn passages(families: &[Family], count: usize, dice: &mut Dice) -> Vec<Tile> {
    let passage = |_| Some(families.choose(dice)?.tile(Shark::USUAL_SIZE, dice));
    (0..count).filter_map(passage).collect()
}

/// The cells of the fish, rocks and passages that no goal names.
pub fn things(draft: &Draft) -> Vec<Cell> {
    let goals = draft.challenge.goals();
    let is_thing = |cell: &Cell| {
        draft.board[*cell] != Tile::Water && !goals.iter().any(|goal| goal.cells().contains(cell))
    };
    draft.board.cells().filter(is_thing).collect()
}

/// Shows `takes` the level without each of its [`things`] in turn. Says whether it took any.
pub fn clear_idle<J: Judge>(
    climb: &mut Climb<J>,
    mut takes: impl FnMut(&mut Climb<J>, Draft) -> bool,
) -> bool {
    let mut cells = things(&climb.draft);
    // Where either could go, a rock goes before a passage, and a passage before a fish.
    let board = &climb.draft.board;
    cells.sort_by_key(|&cell| (board[cell].fish().is_some(), board[cell].is_passage()));
    let mut cleared = false;
    for cell in cells {
        let bare = repainted(&climb.draft, cell, Tile::Water);
        cleared |= takes(climb, bare);
    }
    cleared
}
