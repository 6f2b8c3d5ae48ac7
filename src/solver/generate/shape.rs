//! The outlines that puzzles are made in, from `assets/shapes.txt`.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::rules::{Board, Cell, Tile};

static SHAPES: LazyLock<Vec<Board>> = LazyLock::new(|| {
    let drawings = include_str!("../../../assets/shapes.txt").split("\n\n");
    drawings.map(parse).collect()
});

fn parse(drawing: &str) -> Board {
    let rows: Vec<_> = drawing.lines().map(str::as_bytes).collect();
    Board::from_fn(rows.len(), rows[0].len(), |cell| {
        match rows[cell.row][cell.col] {
            b'#' => Tile::Rock,
            _ => Tile::Water,
        }
    })
}

/// The cells that are not rock, in order.
pub fn open_cells(board: &Board) -> Vec<Cell> {
    let cells = board.cells();
    cells.filter(|&cell| board[cell] != Tile::Rock).collect()
}

/// Draws a board of rock and water that fits in `side`, with `water` open cells if any such fits.
pub fn draw(water: RangeInclusive<usize>, side: usize, rng: &mut ChaCha8Rng) -> Option<Board> {
    let fits = |shape: &&Board| shape.rows().max(shape.cols()) <= side;
    let mut shapes: Vec<_> = SHAPES.iter().filter(fits).collect();
    let is_roomy = |shape: &&Board| water.contains(&open_cells(shape).len());
    if shapes.iter().any(is_roomy) {
        shapes.retain(is_roomy);
    }
    let shape = *shapes.choose(rng)?;
    let (rows, cols) = (shape.rows(), shape.cols());
    let is_mirrored = rng.random_ratio(1, 2);
    Some(Board::from_fn(rows, cols, |Cell { row, col }| {
        shape[Cell::new(row, if is_mirrored { cols - 1 - col } else { col })]
    }))
}
