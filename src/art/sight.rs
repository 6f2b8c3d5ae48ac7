//! How much of a board is being looked at, and how closely.

use std::ops::Range;

use super::Habitat;
use crate::rules::{Cell, Grid};

/// A rectangle of cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Region {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

impl Region {
    pub fn of<T>(grid: &Grid<T>) -> Self {
        Self {
            rows: 0..grid.rows(),
            cols: 0..grid.cols(),
        }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.rows.contains(&cell.row) && self.cols.contains(&cell.col)
    }

    pub fn overlaps(&self, other: &Region) -> bool {
        let meet = |a: &Range<usize>, b: &Range<usize>| a.start < b.end && b.start < a.end;
        meet(&self.rows, &other.rows) && meet(&self.cols, &other.cols)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols.clone();
        self.rows
            .clone()
            .flat_map(move |row| cols.clone().map(move |col| Cell::new(row, col)))
    }
}

/// What is worth drawing at some size of cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    /// Each cell is one colour.
    Map,
    /// A fish is only its badge.
    Badges,
    Small,
    Medium,
    Large,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sight {
    /// The cells in view.
    pub region: Region,
    /// Pixels to a cell.
    pub scale: f32,
    /// The high-contrast view, with no scenery.
    pub plain: bool,
    /// Whether a fish's badge keeps its numeral even where that crowds the fish.
    pub numbered: bool,
    pub habitat: Habitat,
}

impl Sight {
    pub fn whole<T>(grid: &Grid<T>, scale: f32) -> Self {
        Self {
            region: Region::of(grid),
            scale,
            plain: false,
            numbered: true,
            habitat: Habitat::default(),
        }
    }

    pub fn detail(&self) -> Detail {
        match self.scale {
            ..6.0 => Detail::Map,
            ..18.0 => Detail::Badges,
            ..34.0 => Detail::Small,
            ..56.0 => Detail::Medium,
            _ => Detail::Large,
        }
    }

    /// Returns whether fish are drawn, and not only their badges.
    pub fn shows_fish(&self) -> bool {
        !self.plain && self.detail() > Detail::Badges
    }

    /// Returns a badge's side in cells. Small cells get larger badges, to keep numerals readable.
    pub fn badge(&self) -> f32 {
        match self.detail() {
            Detail::Large => 0.35,
            Detail::Medium => 0.41,
            _ => 0.46,
        }
    }

    /// Returns `cells`, or more if that is needed to cover `pixels`.
    pub fn at_least(&self, cells: f32, pixels: f32) -> f32 {
        cells.max(pixels / self.scale.max(0.01))
    }
}
