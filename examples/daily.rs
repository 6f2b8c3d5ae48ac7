//! Adds weeks to the list of daily puzzles, until it has as many as are asked for:
//! `cargo run --no-default-features --example daily -- 53`.
//!
//! The weeks that are there already are never changed, since people have played them.

use std::collections::HashSet;
use std::error::Error;
use std::fs;

use sharkling::art::Habitat;
use sharkling::level::{self, Draft, Layout, Level, Mode};
use sharkling::rules::{Goal, Outcome, Tile};
use sharkling::solver::Difficulty::{self, Easy, Hard, Medium};
use sharkling::solver::{Budget, Control, Recipe, generate, solve_puzzle};

const LIST: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/daily.txt");
/// A solution's hunt has at least this many meals, and at most this many moves.
const FEWEST_MEALS: usize = 3;
const MOST_MOVES: usize = 36;

fn main() -> Result<(), Box<dyn Error>> {
    let weeks: usize = std::env::args().nth(1).ok_or("how many weeks?")?.parse()?;
    let mut list = fs::read_to_string(LIST)?;
    let known = level::read(list.as_bytes()).map(|contents| contents.into_levels());
    let mut used: HashSet<_> = known.iter().flatten().map(Level::fingerprint).collect();
    for number in list.lines().count() / 7..weeks {
        for level in week(number, &mut used)? {
            list += &(level.to_code() + "\n");
        }
        fs::write(LIST, &list)?;
        println!("week {}", number + 1);
    }
    Ok(())
}

/// Makes Monday to Sunday. They climb to Saturday, and Sunday is a gentler one with the sister.
fn week(number: usize, used: &mut HashSet<String>) -> Result<Vec<Level>, Box<dyn Error>> {
    let days: [(Difficulty, bool); 7] = [
        (Easy, false),
        (Medium, false),
        (Medium, false),
        (Medium, true),
        (Hard, false),
        (Hard, number % 2 == 1),
        (Medium, true),
    ];
    let mut seeds = (number as u64) << 16..;
    let mut week: Vec<(u64, Level)> = Vec::new();
    for (difficulty, sister) in days {
        let candidate = |seed| {
            let recipe = Recipe {
                mode: Mode::Puzzle,
                difficulty,
                size: None,
                sister,
                seed,
            };
            let level = generate(&recipe, &Control::default())?;
            let is_fresh = week.iter().all(|(_, other)| !is_like(&level, other));
            let layouts = layouts_if_good(&level).filter(|_| is_fresh)?;
            used.insert(level.fingerprint()).then_some((layouts, level))
        };
        week.extend(seeds.find_map(candidate));
    }
    let pieces = |level: &Level| level.challenge.puzzle().map(|it| it.pieces.len());
    week[..6].sort_by_key(|(layouts, level)| (pieces(level), *layouts));

    let dressed = |(day, (_, level)): (usize, (u64, Level))| {
        let habitat = Habitat::ALL[(number * 7 + day) % Habitat::ALL.len()];
        Level::new(Draft {
            name: String::new(),
            habitat: habitat.name().into(),
            ..level.draft().clone()
        })
    };
    let levels: Result<_, _> = week.into_iter().enumerate().map(dressed).collect();
    levels.map_err(|problem| format!("{problem:?}").into())
}

/// Whether two puzzles have the same outline, or the same goals with as many pieces.
fn is_like(one: &Level, other: &Level) -> bool {
    let outline = |level: &Level| {
        let rock = level.board.iter().filter(|(_, tile)| **tile == Tile::Rock);
        (level.board.rows(), level.board.cols(), rock.count())
    };
    let task = |level: &Level| {
        let goals: Vec<_> = level.challenge.goals().iter().map(Goal::kind).collect();
        (goals, level.challenge.puzzle().map(|it| it.pieces.len()))
    };
    outline(one) == outline(other) || task(one) == task(other)
}

/// Gives the puzzle's number of layouts, if its solution is neither a snack nor a slog.
fn layouts_if_good(level: &Level) -> Option<u64> {
    let (start, puzzle) = (level.start(), level.challenge.puzzle()?);
    let control = &Control::default();
    let report = solve_puzzle(start, puzzle, &Layout::new(), Budget::FULL, control);
    let hunt = Outcome::of(&start.with_pieces(report.examples.first()?.layout.clone()));
    let is_good = hunt.meals().len() >= FEWEST_MEALS && hunt.seconds() <= MOST_MOVES;
    is_good.then_some(report.layouts)
}
