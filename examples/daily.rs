//! Adds weeks to the list of daily puzzles, until it has as many as are asked for:
//! `cargo run --no-default-features --example daily -- 53`.
//!
//! The weeks that are there already are never changed, since people have played them.

use std::collections::HashSet;
use std::error::Error;
use std::fs;

use sharkling::art::Habitat;
use sharkling::level::{self, Draft, Layout, Level, Mode};
use sharkling::rules::{Goal, Meal, Outcome, Reason, Sea, Survey, Tile};
use sharkling::solver::Difficulty::{self, Easy, Hard, Medium};
use sharkling::solver::{Budget, Control, Recipe, generate, solve_puzzle};

const LIST: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/daily.txt");
/// A solution's hunt takes at most this many moves.
const MOST_MOVES: usize = 25;

/// What a day of the week asks of its puzzle.
struct Day {
    difficulty: Difficulty,
    sister: bool,
    /// The fewest fish, and the fewest different kinds of piece.
    fish: usize,
    kinds: usize,
    /// Whether the solution must at some time keep a hunter from food that it could eat.
    locks: bool,
}

/// Monday to Saturday climb, and Sunday is a gentler one with the sister.
const WEEK: [Day; 7] = {
    const fn day(
        difficulty: Difficulty,
        sister: bool,
        fish: usize,
        kinds: usize,
        locks: bool,
    ) -> Day {
        Day {
            difficulty,
            sister,
            fish,
            kinds,
            locks,
        }
    }
    [
        day(Easy, false, 4, 1, false),
        day(Medium, false, 4, 1, false),
        day(Medium, true, 4, 2, true),
        day(Medium, false, 5, 2, true),
        day(Hard, false, 5, 2, true),
        day(Hard, false, 6, 3, true),
        day(Medium, true, 3, 1, true),
    ]
};

fn main() -> Result<(), Box<dyn Error>> {
    let weeks: usize = std::env::args().nth(1).ok_or("how many weeks?")?.parse()?;
    let mut list = fs::read_to_string(LIST)?;
    let known = level::read(list.as_bytes()).map(|contents| contents.into_levels());
    let mut used: HashSet<_> = known.iter().flatten().map(Level::fingerprint).collect();
    for number in list.lines().count() / 7..weeks {
        for level in week(number, &mut used) {
            list += &(level.to_code() + "\n");
        }
        fs::write(LIST, &list)?;
        println!("week {}", number + 1);
    }
    Ok(())
}

fn week(number: usize, used: &mut HashSet<String>) -> Vec<Level> {
    let mut seeds = (number as u64) << 16..;
    let mut week: Vec<Level> = Vec::new();
    for day in &WEEK {
        let habitat = Habitat::ALL[(number * 7 + week.len()) % Habitat::ALL.len()];
        let candidate = |seed| {
            let recipe = Recipe {
                mode: Mode::Puzzle,
                difficulty: day.difficulty,
                size: None,
                sister: day.sister,
                seed,
            };
            let level = generate(&recipe, &Control::default())?;
            let is_fresh = week.iter().all(|other| !is_like(&level, other));
            (is_fresh && suits(&level, day)? && used.insert(level.fingerprint())).then_some(())?;
            let draft = Draft {
                name: String::new(),
                habitat: habitat.name().into(),
                ..level.draft().clone()
            };
            Level::new(draft).ok()
        };
        week.extend(seeds.find_map(candidate));
    }
    week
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

fn suits(level: &Level, day: &Day) -> Option<bool> {
    let (start, puzzle) = (level.start(), level.challenge.puzzle()?);
    let report = solve_puzzle(
        start,
        puzzle,
        &Layout::new(),
        Budget::FULL,
        &Control::default(),
    );
    let hunt = Outcome::of(&start.with_pieces(report.examples.first()?.layout.clone()));

    // What each hunter sees at the start, and after each meal but the last.
    let seconds = [0]
        .into_iter()
        .chain(hunt.meals().iter().map(|meal| meal.second));
    let seas: Vec<_> = seconds
        .take(hunt.meals().len())
        .map(|second| hunt.sea_at(second))
        .collect();
    let views = |sea: &Sea| {
        Vec::from_iter(
            sea.hunters()
                .present()
                .map(|(by, _)| Survey::of(&sea.as_seen_by(by))),
        )
    };
    let surveys: Vec<_> = seas.iter().flat_map(views).collect();
    let ties = surveys
        .iter()
        .filter(|survey| survey.candidates().len() > 1)
        .count();

    Some(
        start.fish_left() >= day.fish
            && puzzle.pieces.iter().collect::<HashSet<_>>().len() >= day.kinds
            && hunt.meals().len() >= 3
            && hunt.seconds() <= MOST_MOVES
            && ties <= usize::from(puzzle.pieces.len() > 1)
            && (!day.locks || surveys.iter().any(is_kept_from_food))
            && !(day.sister && turns_on_timing(&hunt)),
    )
}

fn is_kept_from_food(survey: &Survey) -> bool {
    let mut fish = survey.sea().board().fish();
    fish.any(|(cell, _)| matches!(survey.reason(cell), Some(Reason::CutOff { .. })))
}

/// Whether the hunters' meals are so close in time, or in space, that they must be followed move by
/// move.
fn turns_on_timing(hunt: &Outcome) -> bool {
    let has_gates = hunt
        .start()
        .board()
        .iter()
        .any(|(_, tile)| matches!(tile, Tile::Gate(_)));
    let is_close = |[one, next]: &[Meal; 2]| one.by != next.by && next.second - one.second < 2;
    let is_snatched = |meal: &Meal| {
        let sea = hunt.sea_at(meal.second - 1);
        let aims_at_it = |(by, _)| {
            let survey = Survey::of(&sea.as_seen_by(by));
            survey.target() == Some(meal.cell) && survey.distance(meal.cell) <= Some(2)
        };
        sea.hunters().present().all(aims_at_it)
    };
    (has_gates && hunt.meals().array_windows().any(is_close))
        || hunt.meals().iter().any(is_snatched)
}
