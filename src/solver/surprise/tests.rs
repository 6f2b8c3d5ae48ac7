//! What every surprise promises.

use std::collections::BTreeSet;

use super::*;
use crate::level::Puzzle;
use crate::rules::testing::sea;
use crate::rules::{Board, Cell, Gate, Tile};
use crate::solver::solve_puzzle;
use crate::solver::testing::on_threads;

const SKETCH: [&str; 4] = ["1.#.2", ".#..1", "..S..", "2..#1"];

fn puzzle(rows: &[&str], pieces: &[Piece], goals: &[Goal]) -> Draft {
    let pieces = pieces.to_vec();
    let goals = goals.to_vec();
    Draft {
        name: "Sketch".into(),
        hint: "Look closely.".into(),
        challenge: Challenge::Puzzle(Puzzle { pieces, goals }),
        ..Draft::of_sea(&sea(rows))
    }
}

/// Finds surprises with little work, which is plenty for these boards.
fn surprises(draft: &Draft, locked: &BTreeSet<Cell>, control: &Control) -> Vec<Surprise> {
    let limits = Limits {
        locked: locked.clone(),
        ..Limits::default()
    };
    within(draft, &limits, 1, 15_000_000, control)
}

fn solutions(level: &Level) -> Vec<Layout> {
    let puzzle = level.challenge.puzzle().unwrap();
    let control = Control::default();
    let report = solve_puzzle(
        level.start(),
        puzzle,
        &Layout::new(),
        Budget::QUICK,
        &control,
    );
    assert!(report.complete && report.ok());
    report.examples.into_iter().map(|one| one.layout).collect()
}

#[test]
fn a_sketch_becomes_tight_puzzles_that_keep_its_words_pieces_goals_and_locked_cells() {
    let goals = [Goal::EatAll, Goal::LastMeal(Cell::new(0, 4))];
    let draft = puzzle(&SKETCH, &[Piece::Rock, Piece::Gap(2)], &goals);
    let locked: BTreeSet<_> = draft.board.cells().filter(|cell| cell.row == 2).collect();
    let control = Control::default();
    let found = surprises(&draft, &locked, &control);
    assert!((2..=4).contains(&found.len()) && control.progress() == 1.0);
    assert_eq!((found[0].solutions, found[0].deep), (1, true));
    for (nth, Surprise { level, .. }) in found.iter().enumerate() {
        let ours = level.challenge.puzzle().unwrap();
        let theirs = draft.challenge.puzzle().unwrap();
        assert_eq!((&level.name, &level.hint), (&draft.name, &draft.hint));
        assert_eq!(ours.pieces, theirs.pieces);
        let [Goal::EatAll, Goal::LastMeal(cell)] = ours.goals[..] else {
            panic!("{:?}", ours.goals);
        };
        assert_eq!(level.board[cell], Tile::Fish(2));

        let differs = |&cell: &Cell| level.symbol(cell) != draft.symbol(cell);
        let changed: BTreeSet<_> = draft.board.cells().filter(differs).collect();
        assert!(changed.len() <= 5 && changed.is_disjoint(&locked));
        assert_eq!(solutions(level).len() as u64, found[nth].solutions);
        assert!(found[..nth].iter().all(|earlier| earlier.level != *level));
    }
}

#[test]
fn the_sister_stays_in_water_of_her_own_through_a_surprise() {
    let rows = ["1.#.2", ".#..1", "..S..", "1Z.#1"];
    let draft = puzzle(&rows, &[Piece::Rock], &[Goal::EatAll]);
    let found = surprises(&draft, &BTreeSet::new(), &Control::default());
    assert!(!found.is_empty());
    for surprise in found {
        assert!(surprise.level.start().sister().is_some());
        assert_eq!(solutions(&surprise.level).len() as u64, surprise.solutions);
    }
}

#[test]
fn a_bare_board_is_given_a_hand_and_the_same_surprises_on_any_number_of_threads() {
    let draft = Draft::of_sea(&sea(&SKETCH));
    let on = |threads| {
        on_threads(threads, || {
            surprises(&draft, &BTreeSet::new(), &Control::default())
        })
    };
    let found = on(1);
    let puzzle = found[0].level.challenge.puzzle().unwrap();
    assert_eq!(
        (puzzle.pieces.len(), &puzzle.goals[..]),
        (2, &[Goal::EatAll][..])
    );
    assert_eq!(found, on(3));
}

#[test]
fn a_puzzle_that_is_tight_already_is_given_another_solution() {
    let rows = [".2#..1", ">x....", "S...>#", "#2.+..", "..#...", "2#1..1"];
    let draft = puzzle(
        &rows,
        &[Piece::Rock, Piece::Gate(Gate::Open)],
        &[Goal::EatAll],
    );
    let [known] = &solutions(&Level::new(draft.clone()).unwrap())[..] else {
        panic!("one solution");
    };
    let found = surprises(&draft, &BTreeSet::new(), &Control::default());
    assert!(!found.is_empty());
    assert!(
        found
            .iter()
            .all(|one| !solutions(&one.level).contains(known))
    );
}

#[test]
fn nothing_comes_of_a_board_with_no_shark_or_no_freedom_or_of_a_cancelled_job() {
    let draft = Draft::of_sea(&sea(&SKETCH));
    let none = BTreeSet::new();
    let control = Control::default();
    let sharkless = Draft::new(Board::filled(3, 3, Tile::Water), None);
    assert_eq!(surprises(&sharkless, &none, &control), []);
    assert_eq!(
        surprises(&draft, &draft.board.cells().collect(), &control),
        []
    );
    control.cancel();
    assert_eq!(surprises(&draft, &none, &control), []);
}

#[test]
fn a_surprise_adds_only_the_passages_allowed_and_puts_a_locked_gate_to_work() {
    let draft = puzzle(
        &["1.#.2", ".#+.1", "..S..", "2..#1"],
        &[Piece::Rock; 2],
        &[Goal::EatAll],
    );
    let gate = Cell::new(1, 2);
    let limits = Limits {
        locked: [gate].into(),
        passages: vec![PassageKind::Gates],
    };
    let found = within(&draft, &limits, 1, 30_000_000, &Control::default());
    let tiles = found.iter().flat_map(|it| it.level.board.iter());
    assert!(
        tiles
            .filter_map(|(_, &tile)| PassageKind::of(tile))
            .all(|kind| kind == PassageKind::Gates)
    );
    let (best, control) = (&found[0].level, Control::default());
    let review = crate::solver::review(
        best.start(),
        best.challenge.puzzle().unwrap(),
        Budget::QUICK,
        &control,
    );
    assert!(!review.idle_cells.contains(&gate), "{:?}", best.rows());
}
