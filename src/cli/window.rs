//! `play`, `watch`, `edit` and `sharkling` alone: the commands that open the window.

use std::path::PathBuf;

#[cfg(not(feature = "game"))]
use super::report::Failure;
use super::terminal::say;
use crate::judge::Mistake;
use crate::phrase;

#[derive(clap::Args)]
pub struct LevelArgs {
    /// A file of RON or judge text, a share code, or - for standard input
    pub level: PathBuf,
}

#[derive(clap::Args)]
pub struct WatchArgs {
    /// A file of RON or judge text, a share code, or - for standard input
    pub level: PathBuf,
    /// Show a ghost that makes this mistake, as `judge` names it
    #[arg(long, value_name = "ID", value_parser = mistake)]
    pub mistake: Option<Mistake>,
}

fn mistake(name: &str) -> Result<Mistake, String> {
    let ids = Mistake::ALL.map(Mistake::id).join(", ");
    Mistake::named(name).ok_or_else(|| say(&phrase!("mistake-unknown", ids)))
}

#[derive(clap::Args)]
pub struct EditArgs {
    /// A file of RON or judge text, a share code, or - for standard input
    pub level: Option<PathBuf>,
}

pub enum WindowCommand {
    Title,
    Play(PathBuf),
    #[cfg_attr(not(feature = "game"), expect(dead_code))]
    Watch(PathBuf, Option<Mistake>),
    Edit(Option<PathBuf>),
}

#[cfg(not(feature = "game"))]
pub fn open_window(command: WindowCommand) -> Result<(), Failure> {
    // A mistyped command reads as a level, and deserves to hear that there is no such file.
    if let WindowCommand::Play(level)
    | WindowCommand::Watch(level, _)
    | WindowCommand::Edit(Some(level)) = command
    {
        super::input::Input::load(&level)?;
    }
    Err(phrase!("launch-not-built").into())
}
