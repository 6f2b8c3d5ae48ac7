//! `generate`: a new level, or a board for testing a solution of the original problem.

use std::ops::RangeInclusive;

use chrono::NaiveDate;
use clap::error::ErrorKind;

use super::output::Output;
use super::progress::with_progress;
use super::report::Failure;
use super::terminal::say;
use crate::judge::{SIDES, random_case};
use crate::level::{self, Draft, Level};
use crate::phrase;
use crate::phrase::Phrase;
use crate::solver::{self, Recipe, generate};
use crate::text::Language;

const EXAMPLES: &str = "\
A seed gives the same level on every machine, but not in every release.

Examples:
  sharkling generate --mode puzzle --difficulty hard --seed 7 > seven.ron
  sharkling generate --mode race --sister --seed 7
  sharkling generate --daily | sharkling play -
  sharkling generate --judge --seed 1 | sharkling solve";

/// Print a new level as RON, or a board as judge text
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The kind of level
    #[arg(long, default_value = "watch")]
    mode: ModeArg,
    /// Any whole number from 0
    #[arg(long, value_name = "N", required_unless_present = "daily")]
    seed: Option<u64>,
    /// How many fish and pieces there are
    #[arg(long, default_value = "medium", conflicts_with = "judge")]
    difficulty: DifficultyArg,
    /// Rows and columns: 2-256 to watch, 5-20 for a challenge, 2-20 with --judge
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// Add the sister, a second shark; a race against her is a duel
    #[arg(long, conflicts_with = "judge")]
    sister: bool,
    /// Print a board that is legal in the original problem, as judge text
    #[arg(long)]
    judge: bool,
    /// Print today's puzzle, which is the same for everyone and changes at your midnight
    #[arg(long, conflicts_with_all = ["mode", "seed", "difficulty", "size", "sister", "judge"])]
    daily: bool,
    /// With --daily, print the puzzle of this day instead
    #[arg(
        long,
        value_name = "YYYY-MM-DD",
        requires = "daily",
        conflicts_with = "seed"
    )]
    date: Option<NaiveDate>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ModeArg {
    Watch,
    Puzzle,
    Race,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum DifficultyArg {
    Easy,
    Medium,
    Hard,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let Some(seed) = args.seed else {
        let level = Level::daily(args.date.unwrap_or_else(level::today));
        let level = level.ok_or_else(|| wrong_usage(&phrase!("link-no-such-day")))?;
        return Output::with(|output| output.text(&level.to_ron()));
    };
    let recipe = Recipe {
        mode: match args.mode {
            ModeArg::Watch => level::Mode::Watch,
            ModeArg::Puzzle => level::Mode::Puzzle,
            ModeArg::Race => level::Mode::Race,
        },
        difficulty: match args.difficulty {
            DifficultyArg::Easy => solver::Difficulty::Easy,
            DifficultyArg::Medium => solver::Difficulty::Medium,
            DifficultyArg::Hard => solver::Difficulty::Hard,
        },
        size: args.size,
        sister: args.sister,
        seed,
    };
    let text = if args.judge {
        boj_text(&recipe)?
    } else {
        ron(&recipe)?
    };
    Output::with(|output| output.text(&text))
}

fn boj_text(recipe: &Recipe) -> Result<String, Failure> {
    if recipe.mode != level::Mode::Watch {
        return Err(wrong_usage(&phrase!("generate-judge-challenge")));
    }
    check_size(recipe, SIDES)?;
    Ok(random_case(recipe.seed, recipe.size).text)
}

fn ron(recipe: &Recipe) -> Result<String, Failure> {
    check_size(recipe, Recipe::sizes(recipe.mode))?;
    let level = with_progress(&say(&recipe.title()), |control| generate(recipe, control));
    let level = level.ok_or(phrase!("generate-failed"))?;
    // In English whatever the user's language, so that a seed gives the same file everywhere.
    let name = Language::english().say(&recipe.title());
    Ok(Draft {
        name,
        ..level.draft().clone()
    }
    .to_ron())
}

fn check_size(recipe: &Recipe, sizes: RangeInclusive<usize>) -> Result<(), Failure> {
    match recipe.size {
        Some(size) if !sizes.contains(&size) => {
            let (min, max) = sizes.into_inner();
            Err(wrong_usage(&phrase!("generate-size", min, max)))
        }
        _ => Ok(()),
    }
}

fn wrong_usage(message: &Phrase) -> Failure {
    Failure::Usage(clap::Error::raw(ErrorKind::InvalidValue, say(message)))
}
