//! Levels and shorthands for the tests of the readers and writers.

use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::rules::testing::{any_piece, any_sea, any_sea_for_two, goal_of, sea};
use crate::rules::{Cell, Goal, GoalKind, Piece};

/// The nameless level drawn by `rows`.
pub fn level(rows: &[&str]) -> Level {
    Level::new(Draft::of_sea(&sea(rows))).expect("a valid level")
}

pub fn levels(text: &str) -> Vec<Level> {
    let contents = read(text.as_bytes()).unwrap_or_else(|error| panic!("{error:?} in\n{text}"));
    contents.into_levels()
}

/// The cause, line and column with which `text` is refused; line 0 where there is no place.
pub fn refusal(text: &str) -> (Cause, usize, usize) {
    let error = read(text.as_bytes()).expect_err(text);
    let (line, column) = error
        .location()
        .map_or((0, 0), |place| (place.line, place.column));
    (error.cause().clone(), line, column)
}

/// Text that is heavy in whatever needs escaping.
pub fn any_text() -> impl Strategy<Value = String> {
    let awkward = prop::sample::select(vec![
        '"', '\\', '\n', '\r', '/', '*', '`', '(', '상', '\u{a0}', '\u{1b}', '\u{2028}', '\u{feff}',
    ]);
    prop::collection::vec(prop_oneof![awkward, any::<char>()], 0..8).prop_map(String::from_iter)
}

/// Any valid level of up to 7×7, with every kind of challenge, piece and goal.
pub fn any_level() -> impl Strategy<Value = Level> {
    let pieces = prop::collection::vec(any_piece(), 1..=MAX_PIECES);
    let goals = prop::collection::vec(
        (
            prop::sample::select(GoalKind::ALL),
            any::<u32>(),
            any::<[Index; 2]>(),
        ),
        0..12,
    );
    let habitat = prop_oneof![3 => Just(String::new()), 1 => any_text()];
    let texts = ([any_text(), any_text(), any_text(), any_text()], habitat);
    let sea = prop_oneof![2 => any_sea(7), 1 => any_sea_for_two(7)];
    (sea, texts, 0..4, pieces, goals).prop_map(|(sea, texts, mode, mut pieces, goals)| {
        let ([name, author, intro, hint], habitat) = texts;
        let mut draft = Draft {
            name,
            author,
            intro,
            hint,
            habitat,
            ..Draft::of_sea(&sea)
        };
        let cells: Vec<Cell> = draft.board.cells().collect();
        let mut goals: Vec<Goal> = goals
            .into_iter()
            .filter_map(|(kind, number, picks)| {
                goal_of(kind, number, &picks.map(|pick| *pick.get(&cells)))
            })
            .filter(|goal| goal.cells().iter().all(|&cell| draft.suits(goal, cell)))
            .filter(|goal| !matches!(goal, Goal::EatInOrder(cells) if cells[0] == cells[1]))
            .collect();
        if goals.is_empty() {
            goals.push(Goal::EatAll);
        }
        if mode == 3 && draft.sister.take().is_some() {
            pieces[0] = Piece::Sister;
        }
        draft.challenge = match mode {
            0 => Challenge::Watch,
            1 => Challenge::Race,
            _ => Challenge::Puzzle(Puzzle { pieces, goals }),
        };
        Level::new(draft).expect("a valid level")
    })
}
