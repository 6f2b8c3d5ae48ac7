//! The cells that the line and rectangle tools cover.

use super::Area;
use crate::rules::{Cell, Dir};

/// Returns the cells from `a` to `b`, each beside the last, so that a fast drag has no gaps.
pub fn line(a: Cell, b: Cell) -> Vec<Cell> {
    let (rows, cols) = (a.row.abs_diff(b.row), a.col.abs_diff(b.col));
    let vertical = if b.row < a.row { Dir::Up } else { Dir::Down };
    let horizontal = if b.col < a.col { Dir::Left } else { Dir::Right };
    let (mut down, mut across) = (0, 0);
    let steps = (0..rows + cols).map(|_| {
        // Cross whichever cell border the true line meets first.
        if (2 * across + 1) * rows < (2 * down + 1) * cols {
            across += 1;
            horizontal
        } else {
            down += 1;
            vertical
        }
    });
    let route: Vec<Dir> = steps.collect();
    std::iter::once(a).chain(a.along(&route)).collect()
}

/// Returns the rectangle with `a` and `b` at opposite corners, or only its outline.
pub fn rectangle(a: Cell, b: Cell, filled: bool) -> Vec<Cell> {
    let on_edge =
        |cell: &Cell| [a.row, b.row].contains(&cell.row) || [a.col, b.col].contains(&cell.col);
    let cells = Area::spanning(a, b).cells();
    cells.filter(|cell| filled || on_edge(cell)).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::editing::edits::testing::{any_cell, at};
    use crate::rules::testing::seeded;

    #[test]
    fn a_shallow_line_changes_row_half_way() {
        assert_eq!(
            line(at(0, 0), at(1, 4)),
            [at(0, 0), at(0, 1), at(0, 2), at(1, 2), at(1, 3), at(1, 4)]
        );
    }

    #[test]
    fn an_outline_leaves_the_inside_alone() {
        let outline = rectangle(at(2, 2), at(0, 0), false);
        assert_eq!((outline.len(), outline.contains(&at(1, 1))), (8, false));
        assert_eq!(rectangle(at(2, 2), at(0, 0), true).len(), 9);
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn a_line_joins_its_ends_without_a_gap(a in any_cell(), b in any_cell()) {
            let cells = line(a, b);
            prop_assert_eq!((cells.first(), cells.last()), (Some(&a), Some(&b)));
            for pair in cells.windows(2) {
                prop_assert!(Dir::ALL.iter().any(|&dir| pair[0].step(dir) == pair[1]));
            }
        }
    }
}
