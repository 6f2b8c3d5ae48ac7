//! The commands that open the window, in a build that has none.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::input::{Input, read_bytes};
use super::relaunch::relaunch;
use super::report::Failure;
use super::window::WindowCommand;
use crate::phrase;

pub fn open_window(command: WindowCommand) -> Result<(), Failure> {
    let level = match command {
        WindowCommand::Title => None,
        WindowCommand::Play(level) | WindowCommand::Watch(level, _) => Some(level),
        WindowCommand::Edit(level) => level,
    };
    let Some(game) = game_beside() else {
        // A mistyped command reads as a level, and deserves to hear that there is no such file.
        level.as_deref().map(Input::load).transpose()?;
        return Err(phrase!("launch-not-built").into());
    };
    // The game has no console, so this process reads from it and writes to it on the game's behalf.
    let typed = match level {
        Some(level) if level == Path::new("-") => read_bytes(&level)?.1,
        _ => Vec::new(),
    };
    relaunch(Command::new(game).stderr(Stdio::piped()), typed)
}

/// Finds the game of a Windows archive, in which this build is `sharkling.com`.
fn game_beside() -> Option<PathBuf> {
    let this = env::current_exe().ok()?;
    let game = this.with_extension("exe");
    (this.extension()?.eq_ignore_ascii_case("com") && game.is_file()).then_some(game)
}
