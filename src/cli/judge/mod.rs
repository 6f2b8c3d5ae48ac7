//! `judge`: testing the user's own solution of the original problem.

mod commands;
mod interrupt;
mod json;
mod judgement;
mod text;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::error::ErrorKind;

use self::interrupt::cancel_on_interrupt;
use self::json::JudgementJson;
use self::judgement::Judgement;
use super::output::Output;
use super::progress::with_progress;
use super::report::Failure;
use super::terminal::say;
use crate::control::Control;
use crate::judge::{JudgeError, Program, USUAL_BOARDS};
use crate::phrase;

const EXAMPLES: &str = "\
The program reads one board from standard input, and prints the answer.
It runs with all your rights: this is no sandbox.

Examples:
  sharkling judge Main.java
  sharkling judge shark.py --time-limit 20
  sharkling judge -- ./mine --fast

Exit status: 0 accepted, 1 not accepted, 2 wrong usage.";

/// Test your own solution of the original problem, and find its mistake
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A .c, .cpp, .java, .py or .js file
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// Any command, with its arguments
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Processor time for each board [default: 2, or 5 for Java, or 8 for Python and Node]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// How many boards to try, from 50 to 20000
    #[arg(long, value_name = "N", default_value_t = USUAL_BOARDS as u16)]
    #[arg(value_parser = clap::value_parser!(u16).range(50..=20_000))]
    boards: u16,
    /// Print the verdict as one line of JSON
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.trim_end_matches('s').parse().ok();
    let seconds = seconds.filter(|seconds| (0.01..=3600.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| say(&phrase!("program-bad-limit")))
}

pub fn run(args: Args) -> Result<(), Failure> {
    let control = Control::default();
    cancel_on_interrupt(&control)
        .map_err(|error| phrase!("program-no-interrupt", reason = error.to_string()))?;
    let judgement = match judge(&args, &control) {
        // On Windows Ctrl+C reaches the program too, whose end would pass for a crash.
        _ if control.is_cancelled() => return Err(Failure::Interrupted),
        Ok(judgement) => judgement,
        Err(JudgeError::DoesNotCompile(error)) => Judgement::DoesNotCompile(error),
        Err(ref error @ JudgeError::UnknownLanguage(ref source)) => {
            let message = match commands::build_and_judge(source) {
                Some(commands) => phrase!("program-other-language", commands),
                None => error.phrase(),
            };
            let message = format!("{}\n", say(&message));
            let usage = clap::Error::raw(ErrorKind::InvalidValue, message);
            return Err(Failure::Usage(usage));
        }
        Err(error) => return Err(error.phrase().into()),
    };
    let printed = Output::with(|output| {
        if args.json {
            output.json(&JudgementJson::of(&judgement))
        } else {
            text::lines(&judgement)
                .iter()
                .try_for_each(|line| output.line(line))
        }
    });
    match (judgement, printed) {
        (Judgement::Accepted { .. }, printed) => printed,
        // A closed pipe is a success for other commands, but here that would mean "accepted".
        (_, printed) => {
            let _status = printed.map_err(Failure::exit);
            Err(Failure::Reported)
        }
    }
}

fn judge(args: &Args, control: &Control) -> Result<Judgement, JudgeError> {
    let program = match &args.source {
        Some(file) => with_progress(&say(&phrase!("judging-compile")), |_| {
            Program::compile(file, control)
        }),
        None => Program::of_command(&args.command),
    }?;
    let limit = args.time_limit.unwrap_or_else(|| program.usual_limit());
    Judgement::of(program, limit, args.boards.into(), control)
}
