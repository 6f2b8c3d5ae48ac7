//! What every generated level promises.

use std::collections::HashSet;

use super::Difficulty::{Easy, Hard, Medium};
use super::scatter::{things, with_tile};
use super::*;
use crate::level::{Layout, Puzzle};
use crate::rules::{Choice, Encounter, Goal, Outcome, Sea, Tile};
use crate::solver::Budget;
use crate::solver::testing::on_threads;
use crate::solver::{solve_puzzle, solve_race};

fn recipe(mode: Mode, difficulty: Difficulty, seed: u64) -> Recipe {
    Recipe {
        mode,
        difficulty,
        size: None,
        seed,
    }
}

fn level(recipe: Recipe) -> Level {
    generate(&recipe, &Control::default()).expect("a level")
}

fn solutions(start: &Sea, puzzle: &Puzzle) -> HashSet<Layout> {
    let report = solve_puzzle(
        start,
        puzzle,
        &Layout::new(),
        Budget::FULL,
        &Control::default(),
    );
    assert!(report.complete);
    report.examples.into_iter().map(|one| one.layout).collect()
}

#[test]
fn a_puzzle_has_few_solutions_that_need_every_piece_and_nothing_idle() {
    for (difficulty, pieces, seeds) in [(Easy, 1, 8), (Medium, 2, 3), (Hard, 3, 1)] {
        for seed in 0..seeds {
            let level = level(recipe(Mode::Puzzle, difficulty, seed));
            let (start, puzzle) = (level.start(), level.challenge.puzzle().unwrap());
            let found = solutions(start, puzzle);
            assert!((1..=2).contains(&found.len()));
            assert!(found.iter().all(|layout| layout.len() == pieces));

            for cell in things(start) {
                assert_ne!(
                    solutions(&with_tile(start, cell, Tile::Deep), puzzle),
                    found
                );
            }
            for index in 0..puzzle.goals.len() {
                let mut looser = puzzle.clone();
                looser.goals.remove(index);
                assert_ne!(solutions(start, &looser), found);
            }
        }
    }
}

#[test]
fn puzzles_ask_for_many_kinds_of_goal() {
    let mut kinds = HashSet::new();
    for seed in 0..30 {
        let level = level(recipe(Mode::Puzzle, Easy, seed));
        kinds.extend(
            level
                .challenge
                .puzzle()
                .unwrap()
                .goals
                .iter()
                .map(Goal::kind),
        );
    }
    assert!(kinds.len() >= 6, "{kinds:?}");
}

#[test]
fn a_race_can_be_beaten_and_has_nothing_idle() {
    let times = |sea: &Sea| {
        let report = solve_race(sea, Budget::FULL, &Control::default());
        assert!(report.complete);
        (report.hunt.moves, report.best.moves)
    };
    for (difficulty, fish) in [(Easy, 4..=5), (Medium, 7..=8), (Hard, 10..=12)] {
        let level = level(recipe(Mode::Race, difficulty, 1));
        let (hunt, best) = times(level.start());
        assert!(best + 3 <= hunt && fish.contains(&level.start().fish_left()));
        for cell in things(level.start()) {
            assert_ne!(
                times(&with_tile(level.start(), cell, Tile::Water)),
                (hunt, best)
            );
        }
    }
}

#[test]
fn a_seed_gives_one_level_on_any_number_of_threads() {
    for mode in [Mode::Watch, Mode::Puzzle, Mode::Race] {
        let on = |threads, seed| on_threads(threads, || level(recipe(mode, Easy, seed)));
        assert_eq!(on(1, u64::MAX), on(7, u64::MAX));
        assert_ne!(on(1, u64::MAX).board, on(1, 0).board);
    }
}

#[test]
fn every_size_on_offer_can_be_made_and_no_other() {
    for mode in [Mode::Watch, Mode::Puzzle, Mode::Race] {
        let rows = |size| {
            let size = Some(size);
            let recipe = Recipe {
                size,
                ..recipe(mode, Easy, 3)
            };
            generate(&recipe, &Control::default()).map(|level| level.board.rows())
        };
        let (least, most) = Recipe::sizes(mode).into_inner();
        assert_eq!(
            [least - 1, least, most, most + 1].map(rows),
            [None, Some(least), Some(most), None]
        );
    }
}

#[test]
fn nothing_comes_of_a_cancelled_job() {
    let control = Control::default();
    control.cancel();
    assert_eq!(generate(&recipe(Mode::Puzzle, Hard, 0), &control), None);
}

#[test]
fn judge_boards_are_legal_in_the_original_problem() {
    for (seed, size) in (0..200).zip(
        [None, None, Some(0), Some(20), Some(99)]
            .into_iter()
            .cycle(),
    ) {
        let level = judge_board(seed, size);
        let board = &level.board;
        assert!(JUDGE_SIZES.contains(&board.rows()) && board.rows() == board.cols());
        assert!(
            board
                .iter()
                .all(|(_, tile)| matches!(tile, Tile::Water | Tile::Fish(1..=6)))
        );
    }
}

#[test]
fn judge_boards_soon_expose_the_common_mistakes() {
    let hunts = Vec::from_iter((0..40).map(|seed| Outcome::of(judge_board(seed, None).start())));
    let some = |exposes: fn(&Outcome) -> bool| hunts.iter().any(exposes);
    assert!(some(|hunt| hunt.seconds() == 0));
    assert!(some(|hunt| hunt.end().shark().size > 9));
    assert!(some(|hunt| Outcome::choosing(
        hunt.start(),
        Choice::FirstFound
    )
    .seconds()
        != hunt.seconds()));
    assert!(some(|hunt| {
        let mut fish = hunt.end().board().fish();
        fish.any(|(cell, _)| hunt.end().encounter(cell) == Encounter::Food)
    }));
}
