//! The command line: one file a command, over shared input, output and error reports.

mod check;
mod convert;
mod generate;
pub mod input;
mod judge;
#[cfg(feature = "game")]
mod launch;
#[cfg(not(feature = "game"))]
mod no_window;
pub mod output;
mod progress;
mod relaunch;
mod render;
pub mod report;
mod solve;
mod terminal;
mod window;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[cfg(feature = "game")]
use self::launch::open_window;
#[cfg(not(feature = "game"))]
use self::no_window::open_window;
use self::report::Failure;
use self::window::WindowCommand;

const EXAMPLES: &str = "\
A LEVEL is a file of RON or judge text, a share code, or - for standard input.

Examples:
  sharkling                             Open the game
  sharkling watch input.txt             Watch the hunt on a board
  sharkling solve < input.txt           Print the judge's answer
  sharkling solve --trace reef.ron      Explain every meal
  sharkling convert reef.ron --to code  Make a code to paste into a chat
  sharkling render reef.ron -o a.gif    Draw the hunt for a blog post
  sharkling judge Main.java             Find the mistake in your own solution

Exit status: 0 success, 1 a bad or failing level, 2 wrong usage.";

/// A puzzle game about a perfectly predictable baby shark.
#[derive(Parser)]
#[command(name = "sharkling", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Cli {
    /// A level to play. With none, the game opens at its title screen
    level: Option<std::path::PathBuf>,
    #[command(subcommand)]
    command: Option<CliCommand>,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Open a level's challenge, or watch it if it has none
    Play(window::LevelArgs),
    /// Open the window with the hunt running
    Watch(window::WatchArgs),
    /// Open the editor
    Edit(window::EditArgs),
    Solve(solve::Args),
    Check(check::Args),
    Convert(convert::Args),
    Generate(generate::Args),
    Render(render::Args),
    Judge(judge::Args),
}

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    let done = Cli::try_parse()
        .map_err(Failure::Usage)
        .and_then(|cli| match cli.command {
            None => open_window(cli.level.map_or(WindowCommand::Title, WindowCommand::Play)),
            Some(CliCommand::Play(args)) => open_window(WindowCommand::Play(args.level)),
            Some(CliCommand::Watch(args)) => {
                open_window(WindowCommand::Watch(args.level, args.mistake))
            }
            Some(CliCommand::Edit(args)) => open_window(WindowCommand::Edit(args.level)),
            Some(CliCommand::Solve(args)) => solve::run(args),
            Some(CliCommand::Check(args)) => check::run(args),
            Some(CliCommand::Convert(args)) => convert::run(args),
            Some(CliCommand::Generate(args)) => generate::run(args),
            Some(CliCommand::Render(args)) => render::run(args),
            Some(CliCommand::Judge(args)) => judge::run(args),
        });
    done.map_or_else(Failure::exit, |()| ExitCode::SUCCESS)
}
