//! Edits that send cells elsewhere: moving, flipping, rotating and resizing.

use std::convert::identity;
use std::mem;

use super::area::offset;
use super::state::{EditState, WATER, side};
use super::{Area, Axis};
use crate::rules::{Board, Cell, Dir};

impl EditState {
    pub fn shift(&mut self, area: Area, to: Cell) {
        if let Some(area) = area.within(self.whole())
            && self.whole().contains(to)
        {
            self.carry(area, to, identity, identity);
        }
    }

    pub fn flip(&mut self, axis: Axis, area: Option<Area>) {
        let whole = self.whole();
        let Some(part) = area.unwrap_or(whole).within(whole) else {
            return;
        };
        let mirror = |cell| axis.mirror_cell(cell, part);
        let turn = |dir| axis.mirror(dir);
        if part == whole {
            self.rebuild(whole, [whole.rows(), whole.cols()], mirror, turn);
        } else {
            self.carry(part, part.top_left(), mirror, turn);
        }
    }

    pub fn rotate(&mut self, area: Option<Area>) {
        let whole = self.whole();
        let Some(part) = area.unwrap_or(whole).within(whole) else {
            return;
        };
        let (rows, cols) = (part.cols(), part.rows());
        let send = |cell: Cell| Cell::new(cell.col, cols - 1 - cell.row);
        if part == whole {
            self.rebuild(whole, [rows, cols], send, Dir::clockwise);
        } else if rows <= whole.rows() && cols <= whole.cols() {
            // The area slides back from an edge, so that turning never cuts any of it off.
            let to = Cell::new(
                part.top_left().row.min(whole.rows() - rows),
                part.top_left().col.min(whole.cols() - cols),
            );
            self.carry(part, to, send, Dir::clockwise);
        }
    }

    /// Adds or removes one row or column on an edge.
    pub fn move_edge(&mut self, edge: Dir, outwards: bool) {
        let whole = self.whole();
        let moved = |length| side(if outwards { length + 1 } else { length - 1 });
        let (rows, cols) = match edge {
            Dir::Up | Dir::Down => (moved(whole.rows()), whole.cols()),
            Dir::Left | Dir::Right => (whole.rows(), moved(whole.cols())),
        };
        if matches!(edge, Dir::Right | Dir::Down) {
            self.resize(rows, cols);
            return;
        }
        // The bottom right corner stays put.
        let cut = Cell::new(
            whole.rows().saturating_sub(rows),
            whole.cols().saturating_sub(cols),
        );
        let added = Cell::new(
            rows.saturating_sub(whole.rows()),
            cols.saturating_sub(whole.cols()),
        );
        let kept = Area::spanning(cut, whole.bottom_right());
        self.rebuild(kept, [rows, cols], |cell| offset(added, cell), identity);
    }

    /// Resizes the board, keeping the top left corner in place.
    pub fn resize(&mut self, rows: usize, cols: usize) {
        let (rows, cols, whole) = (side(rows), side(cols), self.whole());
        let last = Cell::new(rows.min(whole.rows()) - 1, cols.min(whole.cols()) - 1);
        let kept = Area::spanning(whole.top_left(), last);
        self.rebuild(kept, [rows, cols], identity, identity);
    }

    /// Lifts `area`, rearranges its cells with `send` and its currents with `turn`, and puts it
    /// down with its top left at `to`.
    fn carry(
        &mut self,
        area: Area,
        to: Cell,
        send: impl Fn(Cell) -> Cell,
        turn: impl Fn(Dir) -> Dir,
    ) {
        let place = |cell| Some(offset(to, send(area.local(cell)?)));
        let lifted: Vec<_> = area
            .cells()
            .filter_map(|cell| Some((place(cell)?, self.draft.symbol(cell).turned(&turn))))
            .collect();
        self.paint(area.cells(), WATER);
        for (cell, symbol) in lifted {
            self.put(cell, symbol);
        }
        let whole = self.whole();
        let landing = |cell| Some(place(cell).unwrap_or(cell)).filter(|&cell| whole.contains(cell));
        self.carry_goals(landing);
        self.aids.carry(landing, identity);
        self.selection = placed(area, place).and_then(|area| area.within(whole));
    }

    /// Makes a new board that holds `kept`, rearranged by `send` and `turn`, and water elsewhere.
    /// The currents among the pieces turn with the board.
    fn rebuild(
        &mut self,
        kept: Area,
        [rows, cols]: [usize; 2],
        send: impl Fn(Cell) -> Cell,
        turn: impl Fn(Dir) -> Dir,
    ) {
        let place = |cell| kept.local(cell).map(&send);
        let water = Board::filled(rows, cols, Default::default());
        for (cell, &tile) in mem::replace(&mut self.draft.board, water).iter() {
            if let Some(cell) = place(cell) {
                self.draft.board[cell] = tile.turned(&turn);
            }
        }
        for piece in &mut self.puzzle().pieces {
            *piece = piece.turned(&turn);
        }
        self.draft.move_starts(place);
        self.carry_goals(place);
        self.aids.carry(place, &turn);
        self.selection = self
            .selection
            .and_then(|area| placed(area.within(kept)?, place));
    }
}

fn placed(area: Area, place: impl Fn(Cell) -> Option<Cell>) -> Option<Area> {
    Some(Area::spanning(
        place(area.top_left())?,
        place(area.bottom_right())?,
    ))
}

#[cfg(test)]
mod tests {
    use crate::editing::edits::testing::{area, at, editor, goals, puzzle, rows};
    use crate::editing::edits::{Axis, Edit};
    use crate::level::{MAX_SIDE, Mode};
    use crate::rules::{Dir, Goal};

    fn after(start: &[&str], edit: Edit) -> Vec<String> {
        let mut editor = editor(start);
        editor.apply(edit);
        rows(&editor)
    }

    #[test]
    fn a_move_leaves_water_and_takes_its_goals_and_the_selection() {
        let mut editor = puzzle(&["S12.", "...3"], &[Goal::Spare(at(0, 1))]);
        editor.apply(Edit::Move {
            area: area((0, 0), (0, 2)),
            to: at(1, 2),
        });
        assert_eq!(rows(&editor), ["....", "..S1"]);
        assert_eq!(goals(&editor), [Goal::Spare(at(1, 3))]);
        assert_eq!(editor.selection(), Some(area((1, 2), (1, 3))));
    }

    #[test]
    fn a_nudge_past_the_top_does_not_throw_the_selection_away() {
        let (area, to) = (area((0, 0), (1, 0)), at(0, 0).step(Dir::Up));
        assert!(!editor(&["S", "1"]).apply(Edit::Move { area, to }));
    }

    #[test]
    fn a_flip_mirrors_the_board_or_only_an_area() {
        let start = ["S12", "#~3"];
        let flip = |axis, area| after(&start, Edit::Flip(axis, area));
        assert_eq!(flip(Axis::Horizontal, None), ["21S", "3~#"]);
        assert_eq!(flip(Axis::Vertical, None), ["#~3", "S12"]);
        let right = Some(area((0, 1), (1, 2)));
        assert_eq!(flip(Axis::Horizontal, right), ["S21", "#3~"]);
    }

    #[test]
    fn the_board_turns_clockwise_with_its_goals_and_selection() {
        let mut editor = puzzle(&["S12", "#~3"], &[Goal::Visit(at(1, 1))]);
        editor.select(Some(area((0, 1), (0, 2))));
        editor.apply(Edit::Rotate(None));
        assert_eq!(rows(&editor), ["#S", "~1", "32"]);
        assert_eq!(goals(&editor), [Goal::Visit(at(1, 0))]);
        assert_eq!(editor.selection(), Some(area((1, 1), (2, 1))));
    }

    #[test]
    fn flips_and_rotations_turn_currents() {
        let start = ["S>", "^b"];
        assert_eq!(
            after(&start, Edit::Flip(Axis::Horizontal, None)),
            ["<S", "b^"]
        );
        assert_eq!(
            after(&start, Edit::Flip(Axis::Vertical, None)),
            ["vb", "S>"]
        );
        assert_eq!(after(&start, Edit::Rotate(None)), [">S", "bv"]);
        let corner = Some(area((0, 1), (0, 1)));
        assert_eq!(after(&start, Edit::Rotate(corner)), ["Sv", "^b"]);
    }

    #[test]
    fn the_sister_goes_with_her_cell() {
        let edit = |edit| after(&["S1", ".Z"], edit);
        assert_eq!(edit(Edit::Flip(Axis::Horizontal, None)), ["1S", "Z."]);
        assert_eq!(edit(Edit::Rotate(None)), [".S", "Z1"]);
        assert_eq!(edit(Edit::Grow(Dir::Left)), [".S1", "..Z"]);
        assert_eq!(edit(Edit::Shrink(Dir::Down)), ["S1"]);
        let (area, to) = (area((1, 1), (1, 1)), at(1, 0));
        assert_eq!(edit(Edit::Move { area, to }), ["S1", "Z."]);
    }

    #[test]
    fn turning_an_area_never_cuts_any_of_it_off() {
        let bottom_row = Edit::Rotate(Some(area((2, 0), (2, 2))));
        assert_eq!(
            after(&["..S", "...", "123"], bottom_row),
            ["1.S", "2..", "3.."]
        );
        let too_long = Edit::Rotate(Some(area((1, 0), (1, 2))));
        assert!(!editor(&["..S", "123"]).apply(too_long));
    }

    #[test]
    fn rows_and_columns_come_and_go_on_any_edge() {
        let edit = |edit| after(&["S1", "23"], edit);
        assert_eq!(edit(Edit::Grow(Dir::Up)), ["..", "S1", "23"]);
        assert_eq!(edit(Edit::Grow(Dir::Left)), [".S1", ".23"]);
        assert_eq!(edit(Edit::Grow(Dir::Right)), ["S1.", "23."]);
        assert_eq!(edit(Edit::Grow(Dir::Down)), ["S1", "23", ".."]);
        assert_eq!(edit(Edit::Shrink(Dir::Up)), ["23"]);
        assert_eq!(edit(Edit::Shrink(Dir::Left)), ["1", "3"]);
        assert_eq!(edit(Edit::Shrink(Dir::Right)), ["S", "2"]);
        assert_eq!(edit(Edit::Shrink(Dir::Down)), ["S1"]);
    }

    #[test]
    fn a_board_stays_between_one_cell_and_the_limit() {
        let mut editor = editor(&["S1"]);
        editor.apply(Edit::Resize {
            rows: 0,
            cols: usize::MAX,
        });
        let board = &editor.draft().board;
        assert_eq!((board.rows(), board.cols()), (1, MAX_SIDE));
        assert!(!editor.apply(Edit::Grow(Dir::Left)));
        assert!(!editor.apply(Edit::Shrink(Dir::Up)));
    }

    #[test]
    fn a_goal_goes_with_its_cell_and_an_order_lasts_while_two_fish_do() {
        let order = Goal::EatInOrder(vec![at(0, 2), at(0, 0), at(0, 1)]);
        let mut editor = puzzle(&["111S"], &[Goal::Spare(at(0, 0)), order, Goal::EatAll]);
        editor.apply(Edit::Shrink(Dir::Left));
        let shorter = Goal::EatInOrder(vec![at(0, 1), at(0, 0)]);
        assert_eq!(goals(&editor), [shorter, Goal::EatAll]);
        editor.apply(Edit::Shrink(Dir::Left));
        assert_eq!(goals(&editor), [Goal::EatAll]);
    }

    #[test]
    fn goals_follow_their_cells_while_the_level_is_not_a_puzzle() {
        let mut editor = puzzle(&["S1"], &[Goal::LastMeal(at(0, 1))]);
        editor.apply(Edit::SetMode(Mode::Race));
        editor.apply(Edit::Grow(Dir::Up));
        editor.apply(Edit::SetMode(Mode::Puzzle));
        assert_eq!(goals(&editor), [Goal::LastMeal(at(1, 1))]);
        assert_eq!(editor.draft().problems(), []);
    }
}
