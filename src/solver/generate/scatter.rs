//! Random boards, and taking from them whatever does nothing.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::Dice;
use crate::rules::{Board, Cell, Dir, LARGEST_FISH, Sea, Shark, Tile};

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

pub fn with_tile(sea: &Sea, cell: Cell, tile: Tile) -> Sea {
    let mut board = sea.board().clone();
    board[cell] = tile;
    Sea::new(board, sea.shark())
}

/// The cells of the fish and the rocks.
pub fn things(sea: &Sea) -> Vec<Cell> {
    let is_thing = |&cell: &Cell| match sea.board()[cell] {
        Tile::Fish(_) | Tile::Rock => true,
        Tile::Current(_) | Tile::Gap(_) | Tile::Gate(_) => true,
        Tile::Water | Tile::Deep => false,
    };
    sea.board().cells().filter(is_thing).collect()
}

/// Turns to water each fish and rock whose loss leaves the level `unchanged`, which is given the
/// cell and the sea without it. Says whether there was any.
pub fn clear_idle(sea: &mut Sea, unchanged: impl Fn(Cell, &Sea) -> bool) -> bool {
    let mut cleared = false;
    for cell in things(sea) {
        // The water should match what is around it, where the level allows.
        let around = Dir::ALL.map(|dir| sea.tile(cell.step(dir)));
        let mut waters = [Tile::Water, Tile::Deep];
        waters.sort_by_key(|&water| around.iter().filter(|&&tile| tile != Some(water)).count());
        let mut bare = waters.into_iter().map(|water| with_tile(sea, cell, water));
        if let Some(bare) = bare.find(|bare| unchanged(cell, bare)) {
            (*sea, cleared) = (bare, true);
        }
    }
    cleared
}
