//! `play`, `watch`, `edit` and `sharkling` alone: the commands that open the window.

use std::path::PathBuf;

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
