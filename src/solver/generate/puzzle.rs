//! Puzzles, made backwards: first an answer, then goals that rule out nearly everything else.

use std::collections::BTreeSet;
use std::iter::repeat_n;
use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::scatter::{clear_idle, ladder, scatter};
use super::{BUDGET, Dice, Difficulty, Recipe, goals};
use crate::level::{Challenge, Draft, Layout, Puzzle};
use crate::rules::{Cell, Goal, GoalKind, Outcome, Piece, Sea, Tile};
use crate::solver::{Control, PuzzleReport, solve_puzzle};

const MAX_SOLUTIONS: u64 = 2;

struct Standard {
    side: usize,
    fish: RangeInclusive<usize>,
    /// Every solution needs them all.
    pieces: usize,
    /// The cells that take a piece at first. The rest of the water is deep.
    shallows: usize,
    max_goals: usize,
}

fn standard(difficulty: Difficulty) -> Standard {
    let (side, fish, pieces, shallows, max_goals) = match difficulty {
        Difficulty::Easy => (5, 3..=4, 1, 11, 2),
        Difficulty::Medium => (6, 4..=6, 2, 13, 3),
        Difficulty::Hard => (7, 5..=8, 3, 15, 3),
    };
    Standard {
        side,
        fish,
        pieces,
        shallows,
        max_goals,
    }
}

struct Candidate<'a> {
    standard: Standard,
    theme: GoalKind,
    control: &'a Control,
    sea: Sea,
    puzzle: Puzzle,
}

pub fn attempt(recipe: &Recipe, dice: &mut Dice, control: &Control) -> Option<Draft> {
    let standard = standard(recipe.difficulty);
    let sea = random_sea(recipe.size.unwrap_or(standard.side), &standard, dice)?;
    let answer = random_answer(&sea, standard.pieces, dice)?;
    let mut pieces: Vec<Piece> = answer.values().copied().collect();
    pieces.sort();
    let goals = Vec::new();
    let mut candidate = Candidate {
        standard,
        theme: goals::theme(recipe.seed, dice.get_stream()),
        control,
        sea,
        puzzle: Puzzle { pieces, goals },
    };
    let solutions = candidate.add_goals(&answer, dice)?;
    candidate.simplify(&solutions);
    candidate.is_worth_playing(&solutions).then(|| Draft {
        challenge: Challenge::Puzzle(candidate.puzzle),
        ..Draft::of_sea(&candidate.sea)
    })
}

/// Fish and rocks anywhere, and two patches of shallow water on the unaided hunt's path.
fn random_sea(side: usize, standard: &Standard, dice: &mut Dice) -> Option<Sea> {
    let shark_size = if dice.random_ratio(1, 4) { 3 } else { 2 };
    // One rung is left out half of the time, for bait to fill.
    let (fish, missing) = (
        dice.random_range(standard.fish.clone()),
        dice.random_range(0..=1),
    );
    let mut tiles = ladder(shark_size, fish + missing, dice).split_off(missing);
    tiles.extend(repeat_n(
        Tile::Rock,
        dice.random_range(side / 2..=side * 3 / 2),
    ));
    let sea = scatter(side, shark_size, tiles, dice);

    let path: Vec<Cell> = Outcome::of(&sea).path().collect();
    let centres = [*path.choose(dice)?, *path.choose(dice)?];
    let mut water = Puzzle::default().free_cells(&sea);
    water.sort_by_key(|cell| {
        let away = |centre: &Cell| {
            cell.row.abs_diff(centre.row).pow(2) + cell.col.abs_diff(centre.col).pow(2)
        };
        centres.iter().map(away).min()
    });
    let mut board = sea.board().clone();
    for &cell in water.iter().skip(standard.shallows) {
        board[cell] = Tile::Deep;
    }
    Some(Sea::new(board, sea.shark()))
}

/// A layout in which each piece changes the hunt that the pieces before it leave.
fn random_answer(start: &Sea, pieces: usize, dice: &mut Dice) -> Option<Layout> {
    let mut answer = Layout::new();
    for _ in 0..pieces {
        let sea = start.with_pieces(answer.clone());
        let mut cells = Puzzle::default().free_cells(&sea);
        let piece = match dice.random_ratio(2, 3) {
            true => Piece::Rock,
            false => Piece::Bait(dice.random_range(1..=start.shark().size as u8)),
        };
        match piece {
            Piece::Rock | Piece::Current(_) | Piece::Gap(_) | Piece::Gate(_) => {
                let path: Vec<Cell> = Outcome::of(&sea).path().collect();
                cells.retain(|cell| path.contains(cell));
            }
            Piece::Bait(_) => {}
        }
        answer.insert(*cells.choose(dice)?, piece);
    }
    Some(answer)
}

type Solutions = BTreeSet<Layout>;

impl Candidate<'_> {
    /// Adds goals that `answer` meets until the puzzle is tight, each one against a rival layout.
    fn add_goals(&mut self, answer: &Layout, dice: &mut Dice) -> Option<Solutions> {
        let mut rival = Layout::new();
        while self.puzzle.goals.len() < self.standard.max_goals {
            let hunt = Outcome::of(&self.sea.with_pieces(rival));
            let wanted = |kind| match self.puzzle.goals.is_empty() {
                true => kind == self.theme,
                false => !self.has_goal(kind),
            };
            let goal = goals::separating(&self.sea, answer, &hunt, wanted, dice)?;
            self.puzzle.goals.push(goal);

            let report = self.solve(&self.sea, &self.puzzle);
            if let Some(solutions) = self.if_tight(&report) {
                return Some(solutions);
            }
            let layouts = report.examples.into_iter().map(|example| example.layout);
            rival = layouts
                .filter(|other| other != answer)
                .min_by_key(Layout::len)?;
        }
        None
    }

    /// Takes away every goal, fish and rock without which the solutions are the same.
    fn simplify(&mut self, solutions: &Solutions) {
        loop {
            let (mut sea, mut puzzle) = (self.sea.clone(), self.puzzle.clone());
            let has_same = |sea: &Sea, puzzle: &Puzzle| {
                // Most changes lose a solution, which is far quicker to see than a new one.
                solutions
                    .iter()
                    .all(|layout| puzzle.is_won_by(&hunt(sea, layout)))
                    && self.if_tight(&self.solve(sea, puzzle)).as_ref() == Some(solutions)
            };
            for index in (0..puzzle.goals.len()).rev() {
                let goal = puzzle.goals.remove(index);
                if !has_same(&sea, &puzzle) {
                    puzzle.goals.insert(index, goal);
                }
            }
            let is_named = |cell| puzzle.goals.iter().any(|goal| goal.cells().contains(&cell));
            let unchanged = |cell, bare: &Sea| !is_named(cell) && has_same(bare, &puzzle);
            let cleared = clear_idle(&mut sea, unchanged);

            // Fewer fish make for quicker hunts, and a limit should leave no slack.
            let slowest = solutions
                .iter()
                .map(|layout| hunt(&sea, layout).seconds())
                .max();
            for goal in &mut puzzle.goals {
                if let (Goal::Within(limit), Some(slowest)) = (goal, slowest) {
                    *limit = slowest;
                }
            }
            if !cleared && puzzle == self.puzzle {
                return;
            }
            (self.sea, self.puzzle) = (sea, puzzle);
        }
    }

    /// Whether it kept its theme, a goal is about order or route, and no solution starves the shark.
    fn is_worth_playing(&self, solutions: &Solutions) -> bool {
        let fewest = *self.standard.fish.start();
        let feeds = |layout| hunt(&self.sea, layout).meals().len() >= fewest;
        self.sea.fish_left() >= fewest
            && self.has_goal(self.theme)
            && self
                .puzzle
                .goals
                .iter()
                .any(|goal| goals::is_deep(goal.kind()))
            && solutions.iter().all(feeds)
    }

    fn has_goal(&self, kind: GoalKind) -> bool {
        self.puzzle.goals.iter().any(|goal| goal.kind() == kind)
    }

    fn solve(&self, sea: &Sea, puzzle: &Puzzle) -> PuzzleReport {
        solve_puzzle(sea, puzzle, &Layout::new(), BUDGET, self.control)
    }

    /// The solutions, if they are proven few and all need every piece.
    fn if_tight(&self, report: &PuzzleReport) -> Option<Solutions> {
        let is_tight = report.complete
            && report.solutions <= MAX_SOLUTIONS
            && report.fewest_pieces == Some(self.standard.pieces);
        is_tight.then(|| {
            report
                .examples
                .iter()
                .map(|example| example.layout.clone())
                .collect()
        })
    }
}

fn hunt(start: &Sea, layout: &Layout) -> Outcome {
    Outcome::of(&start.with_pieces(layout.clone()))
}
