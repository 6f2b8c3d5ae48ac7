//! A puzzle's pieces and goals, and where the pieces may go.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::{Cell, Goal, Outcome, Piece, Sea, Tile};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub pieces: Vec<Piece>,
    pub goals: Vec<Goal>,
}

/// One placement of some or all of a puzzle's pieces.
pub type Layout = BTreeMap<Cell, Piece>;

impl Puzzle {
    /// Whether a piece may go on `cell` of the bare board `start`.
    pub fn takes_piece(&self, start: &Sea, cell: Cell) -> bool {
        let names_cell = |goal: &Goal| goal.kind().names_water() && goal.cells().contains(&cell);
        start.tile(cell).is_some_and(Tile::takes_piece)
            && !start.cells().contains(&cell)
            && !self.goals.iter().any(names_cell)
    }

    /// The cells that take a piece, in reading order.
    pub fn free_cells(&self, start: &Sea) -> Vec<Cell> {
        let cells = start.board().cells();
        cells
            .filter(|&cell| self.takes_piece(start, cell))
            .collect()
    }

    /// Whether the sister is on the bare board `start` or among the pieces.
    pub fn has_sister(&self, start: &Sea) -> bool {
        start.sister().is_some() || self.pieces.contains(&Piece::Sister)
    }

    /// The pieces that `layout` leaves in the tray, in the puzzle's order.
    pub fn unused(&self, layout: &Layout) -> Vec<Piece> {
        let mut tray = self.pieces.clone();
        for piece in layout.values() {
            if let Some(index) = tray.iter().position(|other| other == piece) {
                tray.remove(index);
            }
        }
        tray
    }

    /// Whether `layout` puts only this puzzle's pieces, and only where they may go.
    pub fn allows(&self, start: &Sea, layout: &Layout) -> bool {
        self.unused(layout).len() + layout.len() == self.pieces.len()
            && layout.keys().all(|&cell| self.takes_piece(start, cell))
    }

    /// Whether every goal holds at the end of `hunt`.
    pub fn is_won_by(&self, hunt: &Outcome) -> bool {
        self.goals.iter().all(|goal| goal.settle(hunt).holds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::sea;

    #[test]
    fn a_piece_goes_only_on_plain_water_that_no_goal_names() {
        let start = sea(&["S1#~...Z"]);
        let puzzle = Puzzle {
            pieces: vec![Piece::Rock],
            goals: vec![Goal::Visit(Cell::new(0, 4)), Goal::Avoid(Cell::new(0, 6))],
        };
        assert_eq!(puzzle.free_cells(&start), [Cell::new(0, 5)]);

        let allows =
            |col, piece| puzzle.allows(&start, &Layout::from([(Cell::new(0, col), piece)]));
        assert!(allows(5, Piece::Rock));
        assert!(!allows(5, Piece::Bait(1)));
        assert!(!allows(4, Piece::Rock));
        assert!(!allows(7, Piece::Rock));
        assert!(!allows(8, Piece::Rock));
    }
}
