//! Editors and edits for tests.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::{collection, option};

use super::*;
use crate::level::{Challenge, Draft, Mode, Puzzle};
use crate::rules::testing::{any_piece, any_sea, any_sea_for_two, any_tile, goal_of, sea};
use crate::rules::{Cell, Dir, Goal, GoalKind, Piece, Symbol};

pub const fn at(row: usize, col: usize) -> Cell {
    Cell::new(row, col)
}

pub fn area(a: (usize, usize), b: (usize, usize)) -> Area {
    Area::spanning(at(a.0, a.1), at(b.0, b.1))
}

pub fn editor(rows: &[&str]) -> Editor {
    Editor::new(Draft::of_sea(&sea(rows)))
}

/// Returns a puzzle with one rock to place.
pub fn puzzle(rows: &[&str], goals: &[Goal]) -> Editor {
    Editor::new(Draft {
        challenge: Challenge::Puzzle(Puzzle {
            pieces: vec![Piece::Rock],
            goals: goals.to_vec(),
        }),
        ..Draft::of_sea(&sea(rows))
    })
}

pub fn paint(symbol: char, cells: &[Cell]) -> Edit {
    Edit::Paint {
        cells: cells.to_vec(),
        symbol: Symbol::from_char(symbol).expect("a symbol"),
    }
}

pub fn rows(editor: &Editor) -> Vec<String> {
    editor.draft().rows()
}

pub fn goals(editor: &Editor) -> Vec<Goal> {
    let puzzle = editor.draft().challenge.puzzle();
    puzzle.expect("a puzzle").goals.clone()
}

/// Generates a cell on or a little off a small board.
pub fn any_cell() -> impl Strategy<Value = Cell> {
    (0..7usize, 0..7usize).prop_map(|(row, col)| at(row, col))
}

/// Generates a cell as `any_cell` does, or one that a step off the top or left edge gives.
fn any_stray_cell() -> impl Strategy<Value = Cell> {
    let stepped = (any_cell(), any_dir()).prop_map(|(cell, dir)| cell.step(dir));
    prop_oneof![any_cell(), stepped]
}

fn any_dir() -> impl Strategy<Value = Dir> {
    select(&Dir::ALL[..])
}

fn any_area() -> impl Strategy<Value = Area> {
    (any_stray_cell(), any_stray_cell()).prop_map(|(a, b)| Area::spanning(a, b))
}

fn any_symbol() -> impl Strategy<Value = Symbol> {
    prop_oneof![5 => any_tile().prop_map(Symbol::Tile), 2 => select(&[Symbol::SHARK, Symbol::SISTER][..])]
}

fn any_goal() -> impl Strategy<Value = Goal> {
    let cells = || collection::vec(any_cell(), 0..4);
    let whole = (select(GoalKind::ALL), any::<u32>(), cells())
        .prop_filter_map("too few cells", |(kind, number, cells)| {
            goal_of(kind, number, &cells)
        });
    // An order is unfinished while its fish are being picked.
    prop_oneof![7 => whole, 1 => cells().prop_map(Goal::EatInOrder)]
}

pub fn any_start() -> impl Strategy<Value = Draft> {
    prop_oneof![any_sea(6), any_sea_for_two(6)].prop_map(|sea| Draft::of_sea(&sea))
}

/// Generates an edit that sends cells elsewhere, and paints none.
pub fn any_rearrangement() -> impl Strategy<Value = Edit> {
    let axis = select(&[Axis::Horizontal, Axis::Vertical][..]);
    prop_oneof![
        (any_area(), any_stray_cell()).prop_map(|(area, to)| Edit::Move { area, to }),
        (axis, option::of(any_area())).prop_map(|(axis, area)| Edit::Flip(axis, area)),
        option::of(any_area()).prop_map(Edit::Rotate),
        any_dir().prop_map(Edit::Grow),
        any_dir().prop_map(Edit::Shrink),
        (0..12usize, 0..12usize).prop_map(|(rows, cols)| Edit::Resize { rows, cols }),
    ]
}

pub fn any_edit() -> impl Strategy<Value = Edit> {
    let cells = collection::vec(any_stray_cell(), 0..4);
    let clip = (any_start(), any_goal(), any_area()).prop_map(|(draft, goal, area)| {
        let mut editor = Editor::new(draft);
        editor.apply(Edit::AddGoal(goal));
        editor.copy(area)
    });
    let field = select(&[Field::Name, Field::Author, Field::Intro, Field::Hint][..]);
    let text = collection::vec(any::<char>(), 0..6).prop_map(String::from_iter);
    prop_oneof![
        8 => any_rearrangement(),
        4 => (cells, any_symbol()).prop_map(|(cells, symbol)| Edit::Paint { cells, symbol }),
        1 => (any_cell(), option::of(any_stray_cell())).prop_map(|(from, to)| Edit::MoveGoals { from, to }),
        1 => (any_stray_cell(), any::<bool>()).prop_map(|(cell, locked)| Edit::Lock { cells: vec![cell], locked }),
        1 => (any_area(), any::<u64>()).prop_map(|(area, seed)| Edit::Scatter { area, seed }),
        1 => any_area().prop_map(Edit::Erase),
        2 => (clip, any_stray_cell()).prop_map(|(clip, at)| Edit::Paste { clip, at }),
        1 => Just(Edit::Clear),
        1 => any_start().prop_map(Edit::Replace),
        2 => (field, text).prop_map(|(field, text)| Edit::SetText(field, text)),
        1 => (0..120u32).prop_map(Edit::SetSharkSize),
        1 => (0..120u32).prop_map(Edit::SetSisterSize),
        1 => Just(Edit::AddPiece(Piece::Sister)),
        2 => select(&[Mode::Watch, Mode::Puzzle, Mode::Race][..]).prop_map(Edit::SetMode),
        2 => any_piece().prop_map(Edit::AddPiece),
        1 => (0..3usize).prop_map(Edit::RemovePiece),
        4 => any_goal().prop_map(Edit::AddGoal),
        1 => (0..3usize, any_goal()).prop_map(|(index, goal)| Edit::SetGoal(index, goal)),
        1 => (0..3usize).prop_map(Edit::RemoveGoal),
    ]
}

/// Generates any draft that edits can produce, valid or not.
pub fn any_edited() -> impl Strategy<Value = Draft> {
    (any_start(), collection::vec(any_edit(), 0..16)).prop_map(|(start, edits)| {
        let mut editor = Editor::new(start);
        for edit in edits {
            editor.apply(edit);
        }
        editor.draft().clone()
    })
}
