//! `render`: a hunt as a GIF or a PNG, with no display or GPU.

use std::path::{Path, PathBuf};

use super::input::Input;
use super::progress::with_progress;
use super::report::{self, Failure};
use crate::level::{Layout, Level, Mode};
use crate::phrase;
use crate::picture::{self, Format, Request, Subject};
use crate::solver::{Budget, Verdict, solve};
use crate::store::write_atomically;
use crate::text::Language;

const EXAMPLES: &str = "\
A GIF has at most 400 frames and 8 MiB: a longer hunt skips frames.

Examples:
  sharkling render input.txt -o hunt.gif --search
  sharkling render reef.ron -o route.png
  sharkling render reef.ron -o answer.gif --solution
  sharkling render reef.ron -o tie.png --search --second 7";

/// Draw the hunt as an animated GIF or a PNG
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file of RON or judge text, a share code, or - for standard input
    level: PathBuf,
    /// The picture to write, ending in .gif or .png
    #[arg(short, long, value_name = "FILE", value_parser = picture_file)]
    output: (PathBuf, Format),
    /// Show the search that picks each fish
    #[arg(long)]
    search: bool,
    /// For a PNG: show this second, and not the whole route
    #[arg(long, value_name = "N")]
    second: Option<usize>,
    /// Draw a puzzle's or a race's best solution, and not the unaided hunt
    #[arg(long)]
    solution: bool,
}

fn picture_file(name: &str) -> Result<(PathBuf, Format), &'static str> {
    let extension = Path::new(name)
        .extension()
        .and_then(|extension| extension.to_str());
    let format = extension
        .and_then(Format::of_extension)
        .ok_or("the name must end in .gif or .png")?;
    Ok((name.into(), format))
}

pub fn run(args: Args) -> Result<(), Failure> {
    let Args {
        output: (path, format),
        search,
        second,
        ..
    } = args;
    if format == Format::Gif && second.is_some() {
        let wrong = clap::Error::raw(
            clap::error::ErrorKind::ArgumentConflict,
            "--second is for a PNG, not a GIF",
        );
        return Err(Failure::Usage(wrong));
    }
    let input = Input::load(&args.level)?;
    let name = input.name.clone();
    let level = input.into_level()?;
    let subject = if !args.solution {
        Subject::hunt(&level, &Layout::new())
    } else if search && level.challenge.mode() == Mode::Race {
        return Err(phrase!("render-race-search", level = name).into());
    } else {
        solution(&name, &level)?
    };
    let language = Some(Language::of_system()).filter(|language| picture::has_fonts_for(language));
    let request = Request {
        format,
        search,
        second,
        language: language.unwrap_or_else(Language::english),
    };
    let bytes = with_progress(&path.to_string_lossy(), |control| {
        picture::draw(subject, request, control)
    });
    let bytes = bytes.map_err(|error| error.phrase())?;
    Ok(write_atomically(&path, &bytes)?)
}

/// Finds the best solution that is known, and warns if there may be a better.
fn solution(name: &str, level: &Level) -> Result<Subject, Failure> {
    let (subject, complete) =
        match with_progress(name, |control| solve(level, Budget::FULL, control)) {
            Verdict::Watch => return Err(phrase!("render-no-challenge", level = name).into()),
            Verdict::Puzzle(report) => match report.examples.first() {
                Some(best) => (Subject::hunt(level, &best.layout), report.complete),
                None if report.complete => {
                    return Err(phrase!("check-no-solution", level = name).into());
                }
                None => return Err(phrase!("check-none-found", level = name).into()),
            },
            // Equalling the hunt solves a race only where nothing can beat it.
            Verdict::Race(report) if !report.complete && report.best == report.hunt => {
                return Err(phrase!("check-none-found", level = name).into());
            }
            Verdict::Race(report) => (Subject::race(level, &report.route), report.complete),
        };
    if !complete {
        report::warning(&phrase!("render-best-known", level = name));
    }
    Ok(subject)
}
