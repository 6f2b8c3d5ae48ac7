//! Mirror images of cells and directions.

use super::Area;
use crate::rules::{Cell, Dir};

/// The direction in which cells move in a flip.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    /// Left and right change places.
    Horizontal,
    /// Top and bottom change places.
    Vertical,
}

impl Axis {
    pub(super) fn mirror(self, dir: Dir) -> Dir {
        match (self, dir) {
            (Axis::Horizontal, Dir::Left | Dir::Right) | (Axis::Vertical, Dir::Up | Dir::Down) => {
                dir.opposite()
            }
            _ => dir,
        }
    }

    /// Returns the mirror image of a cell of `area`. Both are counted from the area's top left.
    pub(super) fn mirror_cell(self, cell: Cell, area: Area) -> Cell {
        match self {
            Axis::Horizontal => Cell::new(cell.row, area.cols() - 1 - cell.col),
            Axis::Vertical => Cell::new(area.rows() - 1 - cell.row, cell.col),
        }
    }
}
