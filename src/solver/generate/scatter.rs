//! Random boards, and taking from them whatever does nothing.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::level::Draft;
use crate::rules::{Board, Cell, LARGEST_FISH, Sea, Shark, Tile};
use crate::solver::climb::{Climb, Objective, PassageKind, is_named, repainted};

/// This many attempts in a row share the choices that give a level its character.
pub const ATTEMPTS_PER_CHOICE: u64 = 12;

/// A square sea with the shark, perhaps its `sister`, and as many of `tiles` as fit, each on a cell
/// of its own. The side is at least 2.
pub fn scatter(side: usize, sister: bool, tiles: Vec<Tile>, rng: &mut ChaCha8Rng) -> Sea {
    let mut board = Board::filled(side, side, Tile::Water);
    let mut cells: Vec<Cell> = board.cells().collect();
    cells.shuffle(rng);
    let sister = cells.pop_if(|_| sister);
    for (&cell, tile) in cells[1..].iter().zip(tiles) {
        board[cell] = tile;
    }
    let size = Shark::USUAL_SIZE;
    Sea::new(board, Shark::new(cells[0], size)).with_sister(sister, size)
}

/// Draws `count` fish, as one [`ladder`] for the shark or one each for it and its `sister`.
pub fn food(count: usize, sister: bool, rng: &mut ChaCha8Rng) -> Vec<Tile> {
    let hers = if sister { count / 2 } else { 0 };
    let ladders = [count - hers, hers].map(|count| ladder(Shark::USUAL_SIZE, count, rng));
    ladders.concat()
}

/// Draws fish that a shark could eat one after another, most of them only just.
///
/// Sizes drawn evenly would leave most sharks too small ever to grow.
pub fn ladder(shark_size: u32, count: usize, rng: &mut ChaCha8Rng) -> Vec<Tile> {
    let mut shark = Shark::new(Cell::default(), shark_size);
    let next_fish = |_| {
        let largest = (shark.size - 1).min(LARGEST_FISH.into()) as u8;
        let is_top = shark.size <= u32::from(LARGEST_FISH) + 1 && rng.random_ratio(2, 3);
        shark.eat();
        Tile::Fish(if is_top {
            largest
        } else {
            rng.random_range(1..=largest)
        })
    };
    (0..count).map(next_fish).collect()
}

/// Draws up to `most` kinds of passage for a seed's level.
///
/// Were they drawn for each attempt, most levels would have whichever kind succeeds most easily.
/// But some seldom succeed, so each choice has only so many attempts.
pub fn passage_kinds(seed: u64, attempt: u64, most: usize) -> Vec<PassageKind> {
    let rng = &mut ChaCha8Rng::seed_from_u64(!seed);
    rng.set_stream(attempt / ATTEMPTS_PER_CHOICE);
    let mut passage_kinds = PassageKind::ALL.to_vec();
    passage_kinds.shuffle(rng);
    passage_kinds.truncate(rng.random_range(most.div_ceil(2)..=most));
    passage_kinds
}

pub fn passages(passage_kinds: &[PassageKind], count: usize, rng: &mut ChaCha8Rng) -> Vec<Tile> {
    let passage = |_| Some(passage_kinds.choose(rng)?.tile(Shark::USUAL_SIZE, rng));
    (0..count).filter_map(passage).collect()
}

/// The cells of the fish, rocks and passages that no goal names.
pub fn things(draft: &Draft) -> Vec<Cell> {
    let is_thing = |&cell: &Cell| draft.board[cell] != Tile::Water && !is_named(draft, cell);
    draft.board.cells().filter(is_thing).collect()
}

/// Shows `takes` the level without each of its [`things`] in turn. Says whether it took any.
pub fn clear_idle<J: Objective>(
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
