//! The command line: one file a command, over shared input, output and error reports.

mod check;
mod convert;
mod generate;
pub mod input;
pub mod output;
mod progress;
pub mod report;
mod solve;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::report::Failure;

const EXAMPLES: &str = "\
A LEVEL is a file of RON or judge text, a share code, or - for standard input.

Examples:
  sharkling solve < input.txt           Print the judge's answer
  sharkling solve --trace reef.ron      Explain every meal
  sharkling convert reef.ron --to code  Make a code to paste into a chat

Exit status: 0 success, 1 a bad or failing level, 2 wrong usage.";

/// A puzzle game about a perfectly predictable baby shark.
#[derive(Parser)]
#[command(name = "sharkling", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Check(check::Args),
    Convert(convert::Args),
    Generate(generate::Args),
}

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    let done = Cli::try_parse()
        .map_err(Failure::Usage)
        .and_then(|cli| match cli.command {
            Command::Solve(args) => solve::run(args),
            Command::Check(args) => check::run(args),
            Command::Convert(args) => convert::run(args),
            Command::Generate(args) => generate::run(args),
        });
    done.map_or_else(Failure::exit, |()| ExitCode::SUCCESS)
}
