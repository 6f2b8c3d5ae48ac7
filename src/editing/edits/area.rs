//! A rectangle of cells.

use crate::rules::{Cell, Grid};

/// A rectangle that includes its edges, and so is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Area {
    top_left: Cell,
    bottom_right: Cell,
}

impl Area {
    /// Returns the area with `a` and `b` at opposite corners.
    pub fn spanning(a: Cell, b: Cell) -> Self {
        Self {
            top_left: Cell::new(a.row.min(b.row), a.col.min(b.col)),
            bottom_right: Cell::new(a.row.max(b.row), a.col.max(b.col)),
        }
    }

    /// Returns the area of a whole board.
    pub fn of<T>(board: &Grid<T>) -> Self {
        Self::sized(Cell::default(), board.rows(), board.cols())
    }

    pub(super) fn sized(top_left: Cell, rows: usize, cols: usize) -> Self {
        let last = Cell::new(rows.saturating_sub(1), cols.saturating_sub(1));
        Self::spanning(top_left, offset(top_left, last))
    }

    pub fn top_left(&self) -> Cell {
        self.top_left
    }

    pub fn bottom_right(&self) -> Cell {
        self.bottom_right
    }

    pub fn rows(&self) -> usize {
        (self.bottom_right.row - self.top_left.row).saturating_add(1)
    }

    pub fn cols(&self) -> usize {
        (self.bottom_right.col - self.top_left.col).saturating_add(1)
    }

    pub fn contains(&self, cell: Cell) -> bool {
        (self.top_left.row..=self.bottom_right.row).contains(&cell.row)
            && (self.top_left.col..=self.bottom_right.col).contains(&cell.col)
    }

    /// Returns every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (first, last) = (self.top_left, self.bottom_right);
        (first.row..=last.row)
            .flat_map(move |row| (first.col..=last.col).map(move |col| Cell::new(row, col)))
    }

    /// Returns the cells that both areas hold, if any.
    pub(super) fn within(self, other: Area) -> Option<Area> {
        let (a, b) = (self.top_left, other.top_left);
        let top_left = Cell::new(a.row.max(b.row), a.col.max(b.col));
        let (a, b) = (self.bottom_right, other.bottom_right);
        let bottom_right = Cell::new(a.row.min(b.row), a.col.min(b.col));
        (self.contains(top_left) && other.contains(top_left))
            .then(|| Self::spanning(top_left, bottom_right))
    }

    /// Returns `cell` counted from this area's top left, if it is inside.
    pub(super) fn local(&self, cell: Cell) -> Option<Cell> {
        let origin = self.top_left;
        self.contains(cell)
            .then(|| Cell::new(cell.row - origin.row, cell.col - origin.col))
    }
}

/// Returns the cell that is `local` when counted from `origin`.
pub(super) fn offset(origin: Cell, local: Cell) -> Cell {
    Cell::new(
        origin.row.saturating_add(local.row),
        origin.col.saturating_add(local.col),
    )
}

#[cfg(test)]
mod tests {
    use crate::editing::edits::testing::{area, at};

    #[test]
    fn an_area_is_the_same_from_either_pair_of_corners() {
        let dragged = area((2, 1), (1, 2));
        assert_eq!(dragged, area((1, 1), (2, 2)));
        let cells: Vec<_> = dragged.cells().collect();
        assert_eq!(cells, [at(1, 1), at(1, 2), at(2, 1), at(2, 2)]);
    }

    #[test]
    fn areas_overlap_only_where_they_share_cells() {
        let square = area((0, 0), (2, 2));
        assert_eq!(
            square.within(area((1, 2), (9, 9))),
            Some(area((1, 2), (2, 2)))
        );
        assert_eq!(square.within(area((1, 3), (9, 9))), None);
    }
}
