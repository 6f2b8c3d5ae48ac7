//! What every generated level promises.

use std::collections::HashSet;
use std::mem::discriminant;

use super::Difficulty::{Easy, Hard, Medium};
use super::scatter::things;
use super::*;
use crate::level::{Layout, Puzzle};
use crate::rules::{Goal, Outcome, Piece, Sea, Tile};
use crate::solver::climb::repainted;
use crate::solver::testing::on_threads;
use crate::solver::{Budget, close_calls, is_deep, review, solve_puzzle, solve_race};

fn recipe(mode: Mode, difficulty: Difficulty, seed: u64) -> Recipe {
    Recipe {
        mode,
        difficulty,
        size: None,
        sister: false,
        seed,
    }
}

fn with_sister(mode: Mode, difficulty: Difficulty, seed: u64) -> Recipe {
    Recipe {
        sister: true,
        ..recipe(mode, difficulty, seed)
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

fn without_each_thing(level: &Level) -> impl Iterator<Item = Sea> {
    let cells = things(level).into_iter();
    cells.map(|cell| repainted(level, cell, Tile::Water).sea().unwrap())
}

#[test]
fn a_puzzle_has_one_solution_that_needs_every_piece_and_nothing_idle() {
    for (difficulty, pieces, seeds) in [(Easy, 1, 0..6), (Medium, 2, 10..12), (Hard, 3, 4..5)] {
        for seed in seeds {
            let level = level(recipe(Mode::Puzzle, difficulty, seed));
            let start = level.start();
            let puzzle = level.challenge.puzzle().unwrap();
            let found = solutions(start, puzzle);
            assert!(found.len() == 1 && found.iter().all(|layout| layout.len() == pieces));
            let deep = is_deep(start, puzzle, Budget::QUICK, &Control::default());
            assert_eq!(deep, Some(difficulty != Easy));
            let (budget, control) = (Budget::QUICK, &Control::default());
            let solution = found.iter().next().unwrap();
            assert_eq!(
                close_calls(start, puzzle, solution, budget, control),
                Some(0)
            );
            assert_eq!(review(start, puzzle, budget, control).idle_cells, []);
            for index in 0..puzzle.goals.len() {
                let mut looser = puzzle.clone();
                looser.goals.remove(index);
                assert_ne!(solutions(start, &looser), found);
            }
        }
    }
}

#[test]
fn easy_puzzles_differ_in_terrain_pieces_and_goals() {
    let mut tiles = HashSet::new();
    let mut pieces = HashSet::new();
    let mut goals = HashSet::new();
    for seed in 0..16 {
        let level = level(recipe(Mode::Puzzle, Easy, seed));
        let puzzle = level.challenge.puzzle().unwrap();
        let passages = level.board.iter().filter(|(_, tile)| tile.is_passage());
        tiles.extend(passages.map(|(_, tile)| discriminant(tile)));
        pieces.extend(puzzle.pieces.iter().map(discriminant::<Piece>));
        goals.extend(puzzle.goals.iter().map(Goal::kind));
    }
    assert!(tiles.len() == 3 && pieces.len() >= 4 && goals.len() >= 3);
}

#[test]
fn a_race_can_be_beaten_and_has_nothing_idle() {
    let scores = |sea: &Sea| {
        let report = solve_race(sea, Budget::FULL, &Control::default());
        assert!(report.complete);
        (report.hunt, report.best)
    };
    for (difficulty, fish) in [(Easy, 4..=5), (Medium, 7..=8), (Hard, 10..=12)] {
        let level = level(recipe(Mode::Race, difficulty, 1));
        let (hunt, best) = scores(level.start());
        assert!(best.meals == level.start().fish_left() && fish.contains(&best.meals));
        assert!(best.meals > hunt.meals || (difficulty != Hard && best.moves + 3 <= hunt.moves));
        assert!(level.board.has_passages());
        for bare in without_each_thing(&level) {
            assert_ne!(scores(&bare), (hunt, best));
        }
    }
}

#[test]
fn a_board_to_watch_has_passages_and_most_of_its_fish_are_eaten() {
    for difficulty in Difficulty::ALL {
        let level = level(recipe(Mode::Watch, difficulty, 0));
        let left = Outcome::of(level.start()).end().fish_left();
        assert!(level.board.has_passages() && 4 * left <= level.start().fish_left());
    }
}

#[test]
fn a_puzzle_with_the_sister_has_one_solution_in_which_both_eat() {
    for (difficulty, seed, is_piece) in [(Easy, 0, true), (Easy, 1, false), (Medium, 2, false)] {
        let level = level(with_sister(Mode::Puzzle, difficulty, seed));
        let puzzle = level.challenge.puzzle().unwrap();
        assert_eq!(puzzle.pieces.contains(&Piece::Sister), is_piece);
        let found = solutions(level.start(), puzzle)
            .into_iter()
            .collect::<Vec<_>>();
        assert!(found.len() == 1 && found[0].len() == puzzle.pieces.len());
        let score = Outcome::of(&level.start().with_pieces(found[0].clone())).score();
        assert!(score.meals > 0 && score.sister_meals > Some(0));
    }
}

#[test]
fn a_duel_can_be_won_but_not_by_hunting() {
    for difficulty in Difficulty::ALL {
        let level = level(with_sister(Mode::Race, difficulty, 1));
        let report = solve_race(level.start(), Budget::QUICK, &Control::default());
        assert!(report.complete && report.best.is_duel());
        assert!(report.hunt.lead() <= 0 && report.best.lead() > 0);
    }
}

#[test]
fn two_hunters_to_watch_each_eat_a_quarter_of_the_fish_or_more() {
    let level = level(with_sister(Mode::Watch, Medium, 0));
    let score = Outcome::of(level.start()).score();
    let fewer = score.meals.min(score.sister_meals.unwrap());
    assert!(4 * fewer >= level.start().fish_left());
}

#[test]
fn a_widened_puzzle_keeps_its_one_solution() {
    let size = Some(11);
    let level = level(Recipe {
        size,
        ..recipe(Mode::Puzzle, Medium, 6)
    });
    assert_eq!((level.board.rows(), level.board.cols()), (11, 11));
    let open = level.challenge.puzzle().unwrap().free_cells(level.start());
    assert!(
        open.len() * 3 < 11 * 11 * 2,
        "{} cells of open water",
        open.len()
    );
    assert_eq!(
        solutions(level.start(), level.challenge.puzzle().unwrap()).len(),
        1
    );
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
    let modes = [Mode::Watch, Mode::Puzzle, Mode::Race];
    let recipes = modes.map(|mode| [recipe(mode, Easy, 3), with_sister(mode, Easy, 3)]);
    for recipe in recipes.concat() {
        let rows = |size| {
            let size = Some(size);
            let recipe = Recipe { size, ..recipe };
            generate(&recipe, &Control::default()).map(|level| level.board.rows())
        };
        let (least, most) = Recipe::sizes(recipe.mode).into_inner();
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
