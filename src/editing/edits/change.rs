//! Everything the editor can do to a level.

use super::state::EditState;
use super::{Area, Axis, Clip};
use crate::level::{Challenge, Draft, Layout, MAX_SHARK_SIZE, Mode};
use crate::rules::{Cell, Dir, Goal, Piece, Symbol};

/// One change. Whatever part of it is off the board or past a limit is left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Paints the cells, and keeps their goals. There is one of each hunter, so it moves to the
    /// last cell.
    Paint {
        cells: Vec<Cell>,
        symbol: Symbol,
    },
    /// Fills the area with random fish and rocks.
    Scatter {
        area: Area,
        seed: u64,
    },
    /// Removes everything in the area, the hunters and goals included.
    Erase(Area),
    /// Moves an area so that its top left is at `to`, which must be on the board.
    Move {
        area: Area,
        to: Cell,
    },
    Paste {
        clip: Clip,
        at: Cell,
    },
    /// Mirrors an area, or with `None` the whole board.
    Flip(Axis, Option<Area>),
    /// Turns an area, or with `None` the board, clockwise. An area that would not fit stays put.
    Rotate(Option<Area>),
    Grow(Dir),
    Shrink(Dir),
    Resize {
        rows: usize,
        cols: usize,
    },
    /// Erases all of the board but the shark.
    Clear,
    Replace(Draft),
    SetText(Field, String),
    /// Sets the habitat by the name that a level file gives it.
    SetHabitat(String),
    SetSharkSize(u32),
    SetSisterSize(u32),
    SetMode(Mode),
    /// Adds a piece, and makes the level a puzzle. The sister leaves the board for the tray.
    AddPiece(Piece),
    RemovePiece(usize),
    /// Adds a goal, and makes the level a puzzle.
    AddGoal(Goal),
    SetGoal(usize, Goal),
    RemoveGoal(usize),
    /// Sends the goals that name one cell to another, or with `None` takes them off it.
    MoveGoals {
        from: Cell,
        to: Option<Cell>,
    },
    /// Sets the solution that the author intends.
    Pin(Option<Layout>),
    Lock {
        cells: Vec<Cell>,
        locked: bool,
    },
    Several(Vec<Edit>),
}

impl Edit {
    /// Returns one edit that makes all of these in turn.
    pub fn all(edits: impl IntoIterator<Item = Edit>) -> Self {
        <[_; 1]>::try_from(edits.into_iter().collect::<Vec<_>>())
            .map_or_else(Edit::Several, |[only]| only)
    }
}

/// One of a level's texts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    Name,
    Author,
    Intro,
    Hint,
}

impl EditState {
    pub fn change(&mut self, edit: Edit) {
        match edit {
            Edit::Paint { cells, symbol } => self.paint(cells, symbol),
            Edit::Scatter { area, seed } => self.scatter(area, seed),
            Edit::Erase(area) => self.erase(area),
            Edit::Move { area, to } => self.shift(area, to),
            Edit::Paste { clip, at } => self.paste(&clip, at),
            Edit::Flip(axis, area) => self.flip(axis, area),
            Edit::Rotate(area) => self.rotate(area),
            Edit::Grow(edge) => self.move_edge(edge, true),
            Edit::Shrink(edge) => self.move_edge(edge, false),
            Edit::Resize { rows, cols } => self.resize(rows, cols),
            Edit::Clear => {
                let shark = self.draft.shark;
                self.erase(self.whole());
                self.draft.shark = shark;
            }
            Edit::Replace(draft) => *self = EditState::new(draft),
            Edit::SetText(Field::Name, text) => self.draft.name = text,
            Edit::SetText(Field::Author, text) => self.draft.author = text,
            Edit::SetText(Field::Intro, text) => self.draft.intro = text,
            Edit::SetText(Field::Hint, text) => self.draft.hint = text,
            Edit::SetHabitat(name) => self.draft.habitat = name,
            Edit::SetSharkSize(size) => self.draft.shark_size = size.clamp(1, MAX_SHARK_SIZE),
            Edit::SetSisterSize(size) => self.sister_size = size.clamp(1, MAX_SHARK_SIZE),
            Edit::SetMode(mode) => self.set_mode(mode),
            Edit::MoveGoals { from, to } => {
                self.carry_goals(|cell| if cell == from { to } else { Some(cell) });
            }
            Edit::Pin(layout) => self.aids.pinned = layout,
            Edit::Lock { cells, locked } => {
                let whole = self.whole();
                for cell in cells.into_iter().filter(|&cell| whole.contains(cell)) {
                    if locked {
                        self.aids.locked.insert(cell);
                    } else {
                        self.aids.locked.remove(&cell);
                    }
                }
            }
            Edit::Several(edits) => edits.into_iter().for_each(|edit| self.change(edit)),
            Edit::AddPiece(piece) => {
                self.set_mode(Mode::Puzzle);
                self.add_piece(piece);
            }
            Edit::AddGoal(goal) => {
                self.set_mode(Mode::Puzzle);
                self.add_goal(goal);
            }
            Edit::RemovePiece(index) => {
                if let Challenge::Puzzle(puzzle) = &mut self.draft.challenge
                    && index < puzzle.pieces.len()
                {
                    puzzle.pieces.remove(index);
                }
            }
            Edit::SetGoal(index, goal) => {
                if let Challenge::Puzzle(puzzle) = &mut self.draft.challenge
                    && let Some(old) = puzzle.goals.get_mut(index)
                {
                    *old = goal;
                }
            }
            Edit::RemoveGoal(index) if self.draft.challenge.mode() == Mode::Puzzle => {
                self.change_goals(|other, goal| (other != index).then(|| goal.clone()));
            }
            Edit::RemoveGoal(_) => {}
        }
        self.update_sister_size();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::editing::edits::testing::{at, editor, goals, paint, puzzle, rows};
    use crate::level::{MAX_GOALS, MAX_PIECES, Problem, Puzzle};
    use crate::rules::Tile;

    #[test]
    fn painting_the_shark_moves_it_to_the_last_cell_alone() {
        let mut editor = editor(&["S1#"]);
        editor.apply(paint('S', &[at(0, 1), at(0, 2), at(0, 3)]));
        assert_eq!(rows(&editor), [".1S"]);
    }

    #[test]
    fn the_sister_is_in_one_place_on_the_board_or_in_the_tray() {
        let mut editor = puzzle(&["S1#."], &[Goal::EatAll]);
        let mut after = |edit| {
            editor.apply(edit);
            assert_eq!(editor.draft().problems(), []);
            (
                rows(&editor).concat(),
                editor.draft().challenge.pieces().len(),
            )
        };
        let add = || Edit::AddPiece(Piece::Sister);
        assert_eq!(after(paint('Z', &[at(0, 1), at(0, 2)])), ("S1Z.".into(), 1));
        assert_eq!(after(paint('Z', &[at(0, 3)])), ("S1.Z".into(), 1));
        assert_eq!(after(add()), ("S1..".into(), 2));
        assert_eq!(after(add()), ("S1..".into(), 2));
        assert_eq!(after(paint('Z', &[at(0, 2)])), ("S1Z.".into(), 1));
        assert_eq!(after(paint('S', &[at(0, 2)])), (".1S.".into(), 1));
    }

    #[test]
    fn the_sisters_size_goes_with_her_and_comes_back_with_her() {
        let mut editor = editor(&["S1."]);
        let without_her = editor.draft().clone();
        editor.apply(paint('Z', &[at(0, 2)]));
        editor.apply(Edit::SetSisterSize(500));
        editor.apply(paint('.', &[at(0, 2)]));
        assert_eq!(editor.draft(), &without_her);
        editor.apply(Edit::AddPiece(Piece::Sister));
        assert_eq!(editor.draft().sister_size, MAX_SHARK_SIZE);
    }

    #[test]
    fn painting_over_the_shark_or_a_goal_is_a_listed_problem() {
        let cell = at(0, 1);
        let mut editor = puzzle(&["S1"], &[Goal::Spare(cell)]);
        editor.apply(paint('#', &[at(0, 0), cell]));
        assert_eq!(
            editor.draft().problems(),
            [
                Problem::NoShark,
                Problem::GoalNeedsFish {
                    goal: 0,
                    kind: crate::rules::GoalKind::Spare,
                    cell
                }
            ]
        );
    }

    #[test]
    fn a_fish_that_no_file_can_hold_is_not_painted() {
        let (cells, symbol) = (vec![at(0, 1)], Symbol::Tile(Tile::Fish(9)));
        assert!(!editor(&["S."]).apply(Edit::Paint { cells, symbol }));
    }

    #[test]
    fn a_fill_spreads_along_sides_and_around_the_shark() {
        let mut editor = editor(&["S.#.", "..#.", ".#.."]);
        let (from, symbol) = (at(1, 1), Symbol::Tile(Tile::Deep));
        editor.apply(Edit::Paint {
            cells: editor.region(from),
            symbol,
        });
        assert_eq!(rows(&editor), ["S~#.", "~~#.", "~#.."]);
    }

    #[test]
    fn filling_with_the_shark_puts_it_where_the_fill_starts() {
        let mut editor = editor(&["S..."]);
        let (from, symbol) = (at(0, 2), Symbol::SHARK);
        editor.apply(Edit::Paint {
            cells: editor.region(from),
            symbol,
        });
        assert_eq!(rows(&editor), ["..S."]);
    }

    #[test]
    fn clearing_leaves_the_shark_and_the_goals_that_name_no_cell() {
        let mut editor = puzzle(&["1S#"], &[Goal::Spare(at(0, 0)), Goal::Within(3)]);
        editor.apply(Edit::Clear);
        assert_eq!(rows(&editor), [".S."]);
        assert_eq!(goals(&editor), [Goal::Within(3)]);
    }

    #[test]
    fn everything_in_the_format_can_be_set() {
        let mut editor = editor(&["S1"]);
        for edit in [
            Edit::SetText(Field::Name, "아기 상어".into()),
            Edit::SetText(Field::Author, "a".into()),
            Edit::SetText(Field::Intro, "i".into()),
            Edit::SetText(Field::Hint, "h".into()),
            Edit::SetSharkSize(500),
            Edit::AddPiece(Piece::Rock),
            Edit::AddPiece(Piece::Bait(2)),
            Edit::RemovePiece(0),
            Edit::AddGoal(Goal::EatAll),
            Edit::AddGoal(Goal::Within(1)),
            Edit::SetGoal(1, Goal::Within(9)),
            Edit::RemoveGoal(0),
        ] {
            assert!(editor.apply(edit));
        }
        let draft = editor.draft();
        let texts = [&draft.name, &draft.author, &draft.intro, &draft.hint];
        assert_eq!(texts, ["아기 상어", "a", "i", "h"]);
        assert_eq!(draft.shark_size, MAX_SHARK_SIZE);
        let (pieces, goals) = (vec![Piece::Bait(2)], vec![Goal::Within(9)]);
        assert_eq!(draft.challenge.puzzle(), Some(&Puzzle { pieces, goals }));
    }

    #[test]
    fn pieces_and_goals_stop_at_their_limits() {
        let mut editor = editor(&["S1"]);
        let mut taken = |edit: Edit| (0..50).filter(|_| editor.apply(edit.clone())).count();
        assert_eq!(taken(Edit::AddPiece(Piece::Rock)), MAX_PIECES);
        assert_eq!(taken(Edit::AddGoal(Goal::EatAll)), MAX_GOALS);
    }
}
