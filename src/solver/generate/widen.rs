//! Bringing a level up to a size at which climbing would be too slow.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::level::Draft;
use crate::rules::{Board, Cell, Tile};
use crate::solver::climb::{Climb, Objective, follow};
use crate::solver::tracker::BudgetTracker;

/// This many places inside the board are tried for each band, before its edge is.
const TRIES: usize = 12;
/// A band has at most this many lines. Each band that is taken costs a whole search.
const THICKEST: usize = 4;

/// What fills the room at a board's edge, when no more fits inside it.
#[derive(Clone, Copy, PartialEq)]
pub enum Margin {
    Water,
    Rock,
}

/// Some new rows or columns.
#[derive(Clone, Copy)]
struct Band {
    is_rows: bool,
    at: usize,
    lines: usize,
    /// With no tile the band is water, but for the walls that run across it.
    tile: Option<Tile>,
}

/// Adds rows and columns that leave the level no worse, and says whether it reached `side`.
pub fn widen<J: Objective>(
    climb: &mut Climb<J>,
    side: usize,
    margin: Margin,
    rng: &mut ChaCha8Rng,
    tracker: &mut BudgetTracker,
) -> bool {
    loop {
        let rows = climb.draft.board.rows();
        let cols = climb.draft.board.cols();
        let is_rows = rows < cols;
        let length = rows.min(cols);
        if length >= side {
            return true;
        }
        let band = |at, lines, tile| Band {
            is_rows,
            at,
            lines,
            tile,
        };
        let most = THICKEST.min(side - length);
        let edge = length * usize::from(rng.random_ratio(1, 2));
        let inside = (0..TRIES).map(|_| {
            band(
                rng.random_range(1..length),
                rng.random_range(most.div_ceil(2)..=most),
                None,
            )
        });
        // A line of rock along the edge changes nothing, and nor does any water behind it.
        let water = (margin == Margin::Water).then(|| band(edge, most, Some(Tile::Water)));
        let outside = water.into_iter().chain([band(edge, 1, Some(Tile::Rock))]);
        let adds = |band: Band| {
            climb.offer_moved(
                band.added_to(&climb.draft),
                &|cell| band.moves(cell),
                tracker,
            )
        };
        if !inside.chain(outside).any(adds) {
            return false;
        }
    }
}

impl Band {
    fn line_of(&self, cell: Cell) -> usize {
        if self.is_rows { cell.row } else { cell.col }
    }

    fn on_line(&self, cell: Cell, line: usize) -> Cell {
        if self.is_rows {
            Cell::new(line, cell.col)
        } else {
            Cell::new(cell.row, line)
        }
    }

    /// Says where a cell is once the band has been added.
    fn moves(&self, cell: Cell) -> Cell {
        match self.line_of(cell) {
            line if line < self.at => cell,
            line => self.on_line(cell, line + self.lines),
        }
    }

    fn added_to(&self, draft: &Draft) -> Draft {
        let old = &draft.board;
        let size = self.moves(Cell::new(old.rows(), old.cols()));
        let is_walled = |cell| {
            let sides = [self.at - 1, self.at].map(|line| old[self.on_line(cell, line)]);
            sides.contains(&Tile::Rock) && !sides.contains(&Tile::Water)
        };
        let tile = |cell| match (self.line_of(cell), self.tile) {
            (line, _) if line < self.at => old[cell],
            (line, _) if line >= self.at + self.lines => old[self.on_line(cell, line - self.lines)],
            (_, Some(tile)) => tile,
            (_, None) if is_walled(cell) => Tile::Rock,
            (_, None) => Tile::Water,
        };
        let mut wider = Draft {
            board: Board::from_fn(size.row, size.col, tile),
            ..draft.clone()
        };
        follow(&mut wider, |cell| self.moves(cell));
        wider
    }
}
