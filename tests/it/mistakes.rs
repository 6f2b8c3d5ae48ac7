//! A model of each common mistake, and the bundled board that catches it.

use std::sync::Arc;

use sharkling::level::Level;
use sharkling::rules::{Cell, Dir, Grid, Outcome};

use crate::campaign::levels_in;

const PACK: &str = "wrong-answers";

/// How the original problem's input writes the shark.
const SHARK: u32 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mistake {
    FirstFound,
    LeftBeforeTop,
    StraightLine,
    EatsEqual,
    BlockedByEqual,
    LeavesNine,
    EatsItself,
    KeepsCount,
    WaitsForPrey,
}

use Mistake::*;

/// Each mistake, with the name and file of its board.
const BOARDS: [(Mistake, &str, &str); 9] = [
    (FirstFound, "First Fish Found", "first-found"),
    (LeftBeforeTop, "Left Before Top", "left-before-top"),
    (StraightLine, "As the Crow Flies", "straight-line"),
    (EatsEqual, "Eating an Equal", "eating-an-equal"),
    (BlockedByEqual, "Blocked by an Equal", "blocked-by-an-equal"),
    (LeavesNine, "The Leftover 9", "the-leftover-nine"),
    (EatsItself, "Eating Itself", "eating-itself"),
    (KeepsCount, "Growing Too Fast", "count-not-reset"),
    (WaitsForPrey, "Out of Reach", "out-of-reach"),
];

/// What a typical submission with this `mistake` prints, or `None` if it never ends.
///
/// It works on the problem's grid of numbers, because `rules` cannot make these mistakes.
fn submit(level: &Level, mistake: Option<Mistake>) -> Option<usize> {
    let makes = |this| mistake == Some(this);
    let (rows, cols) = (level.board.rows(), level.board.cols());
    let mut sea = Grid::from_fn(rows, cols, |cell| {
        level.board[cell].fish().map_or(0, u32::from)
    });
    let mut shark = level.start().shark().cell;
    if makes(LeavesNine) || makes(EatsItself) {
        sea[shark] = SHARK;
    }
    let (mut size, mut fed, mut seconds) = (2, 0, 0);

    // A program that ends has fewer meals than cells.
    for _ in 0..rows * cols {
        let is_food = |fish| fish != 0 && (fish < size || makes(EatsEqual) && fish == size);
        let is_open = |fish| fish < size || !makes(BlockedByEqual) && fish == size;
        let mut prey = reach(&sea, shark, is_open);
        prey.retain(|&(_, cell)| is_food(sea[cell]));
        if makes(StraightLine) {
            for (distance, cell) in &mut prey {
                *distance = cell.row.abs_diff(shark.row) + cell.col.abs_diff(shark.col);
            }
        }
        let target = match mistake {
            Some(FirstFound) => prey.first(),
            Some(LeftBeforeTop) => prey.iter().min_by_key(|(far, at)| (far, at.col, at.row)),
            _ => prey.iter().min(),
        };
        let Some(&(distance, cell)) = target else {
            if makes(WaitsForPrey) && sea.iter().any(|(_, &fish)| is_food(fish)) {
                continue;
            }
            return Some(seconds);
        };

        sea[cell] = 0;
        if makes(EatsItself) {
            sea[shark] = 0;
            sea[cell] = SHARK;
        }
        shark = cell;
        seconds += distance;
        fed += 1;
        if fed == size {
            size += 1;
            if !makes(KeepsCount) {
                fed = 0;
            }
        }
    }
    None
}

/// Distances and cells, in the order that a search up, left, right, down finds them.
fn reach(sea: &Grid<u32>, from: Cell, is_open: impl Fn(u32) -> bool) -> Vec<(usize, Cell)> {
    let mut found = vec![(0, from)];
    let mut next = 0;
    while let Some(&(distance, cell)) = found.get(next) {
        for beside in Dir::ALL.map(|dir| cell.step(dir)) {
            let is_new = found.iter().all(|&(_, seen)| seen != beside);
            if is_new && sea.get(beside).is_some_and(|&fish| is_open(fish)) {
                found.push((distance + 1, beside));
            }
        }
        next += 1;
    }
    found
}

fn board(name: &str) -> Arc<Level> {
    let found = levels_in(PACK).find(|level| level.name == name);
    found.unwrap_or_else(|| panic!("no board is called {name}"))
}

fn answer(level: &Level) -> usize {
    Outcome::of(level.start()).seconds()
}

#[test]
fn the_pack_has_one_board_for_each_mistake() {
    let names: Vec<_> = levels_in(PACK).map(|level| level.name.clone()).collect();
    assert_eq!(names, BOARDS.map(|(_, name, _)| name));
}

#[test]
fn every_board_is_legal_in_the_original_problem() {
    for level in levels_in(PACK) {
        let name = &level.name;
        assert!(level.to_judge().is_ok(), "{name}");
        assert!((2..=20).contains(&level.board.rows()), "{name}");
        assert!(level.board.fish().all(|(_, size)| size <= 6), "{name}");
    }
}

#[test]
fn the_model_is_right_when_it_makes_no_mistake() {
    for level in levels_in(PACK) {
        assert_eq!(submit(&level, None), Some(answer(&level)), "{}", level.name);
    }
}

#[test]
fn each_board_catches_its_mistake() {
    for (mistake, name, _) in BOARDS {
        let level = board(name);
        let printed = submit(&level, Some(mistake));
        assert_ne!(printed, Some(answer(&level)), "{name}");
    }
}

#[test]
fn the_intros_and_the_docs_give_the_models_figures() {
    let docs = include_str!("../../docs/wrong-answers.md");
    for (mistake, name, file) in BOARDS {
        let level = board(name);
        let right = answer(&level);
        let (in_intro, in_docs) = match submit(&level, Some(mistake)) {
            Some(wrong) => (format!("gives {wrong}."), wrong.to_string()),
            None => ("never ends".to_owned(), "never ends".to_owned()),
        };
        let opening = format!("The answer is {right}.");
        assert!(level.intro.starts_with(&opening), "{name}: {opening}");
        assert!(level.intro.contains(&in_intro), "{name}: {in_intro}");
        let row = format!("| `{file}.ron` | {right} | {in_docs} |");
        assert!(docs.contains(&row), "{row}");
    }
}
