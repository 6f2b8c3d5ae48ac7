//! `solve`: the unaided hunt, as the problem's answer, a trace or JSON.

use std::path::PathBuf;

use serde::Serialize;

use super::input::Input;
use super::output::Output;
use super::report::{self, Failure};
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::{Cell, Hunt, Hunter, Outcome, Pair, Sea};

const EXAMPLES: &str = "\
Examples:
  sharkling solve < input.txt
  sharkling solve --trace reef.ron
  echo '3  1 0 2  0 9 0  2 0 1' | sharkling solve --json";

/// Print how many seconds the shark hunts, one line a board
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file of RON or judge text, a share code, or - for standard input
    #[arg(default_value = "-")]
    level: PathBuf,
    /// Print a line a meal, with the fish that tied for it
    #[arg(long, conflicts_with = "json")]
    trace: bool,
    /// Print every meal and route as one line of JSON a board
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let levels = Input::load(&args.level)?.contents.into_levels();
    Output::with(|output| {
        for (index, level) in levels.iter().enumerate() {
            if args.trace {
                if levels.len() > 1 {
                    output.phrase(&phrase!("solve-board", number = index + 1))?;
                }
                trace(level.start(), output)?;
            } else if args.json {
                output.json(&HuntJson::of(&Outcome::of(level.start())))?;
            } else {
                output.line(&Hunt::new(level.start().clone()).count().to_string())?;
            }
        }
        Ok(())
    })
}

/// Runs `hunt` to its end, and gives a line for each meal.
pub fn meals(hunt: &mut Hunt) -> impl Iterator<Item = Phrase> {
    let mut swum = Pair::<usize>::default();
    std::iter::from_fn(move || {
        while !hunt.is_over() {
            let by = hunt.turn();
            // The eater chooses again as it eats, so its candidates are taken a step before.
            let tied = (hunt.route(by).len() == 1).then(|| hunt.candidates(by).to_vec());
            let Some(swim) = hunt.take_turn() else {
                continue;
            };
            swum[by] += 1;
            if let Some((fish, tied)) = swim.ate.zip(tied) {
                return meal(hunt.sea(), by, fish, std::mem::take(&mut swum[by]), tied);
            }
        }
        None
    })
}

/// Describes the meal that a hunter has just eaten in `sea`.
fn meal(sea: &Sea, by: Hunter, fish: u8, distance: usize, mut tied: Vec<Cell>) -> Option<Phrase> {
    let eater = sea.hunter(by)?;
    let cell = eater.cell.to_string();
    let eats = match by {
        _ if sea.sister().is_none() => phrase!("solve-eats", cell),
        Hunter::Shark => phrase!("solve-shark-eats", cell),
        Hunter::Sister => phrase!("solve-sister-eats", cell),
    };
    let (second, size) = (sea.seconds(), eater.size);
    tied.retain(|&cell| cell != eater.cell);
    tied.sort_unstable();
    Some(if tied.is_empty() {
        phrase!("solve-meal", second, eats, fish, distance, size)
    } else {
        let others: Vec<String> = tied.iter().map(Cell::to_string).collect();
        let others = others.join(" ");
        phrase!(
            "solve-meal-tied",
            second,
            eats,
            fish,
            distance,
            others,
            size
        )
    })
}

fn trace(start: &Sea, output: &mut Output) -> Result<(), Failure> {
    let mut hunt = Hunt::new(start.clone());
    meals(&mut hunt).try_for_each(|meal| output.phrase(&meal))?;
    output.flush()?;
    let end = hunt.sea();
    report::note(&phrase!(
        "solve-end",
        second = end.seconds(),
        fish = end.fish_left()
    ));
    Ok(())
}

#[derive(Serialize)]
struct HuntJson {
    seconds: usize,
    size: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    sister_size: Option<u32>,
    fish_left: usize,
    meals: Vec<MealJson>,
}

#[derive(Serialize)]
struct MealJson {
    second: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    by: Option<Hunter>,
    row: usize,
    col: usize,
    fish: u8,
    size: u32,
    route: String,
}

impl HuntJson {
    fn of(hunt: &Outcome) -> Self {
        let sister = hunt.end().sister();
        let meals = hunt
            .meals()
            .iter()
            .enumerate()
            .map(|(index, meal)| MealJson {
                second: meal.second,
                by: sister.map(|_| meal.by),
                row: meal.cell.row,
                col: meal.cell.col,
                fish: meal.fish,
                size: meal.size,
                route: hunt.route(index).iter().map(|dir| dir.letter()).collect(),
            });
        Self {
            seconds: hunt.seconds(),
            size: hunt.end().shark().size,
            sister_size: sister.map(|sister| sister.size),
            fish_left: hunt.end().fish_left(),
            meals: meals.collect(),
        }
    }
}
