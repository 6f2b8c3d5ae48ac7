//! `play`, `watch`, `edit` and `sharkling` alone: the commands that open the window.

use std::path::PathBuf;

#[cfg(not(feature = "game"))]
use super::report::Failure;

#[derive(clap::Args)]
pub struct Level {
    /// A file of RON or judge text, a share code, or - for standard input
    pub level: PathBuf,
}

#[derive(clap::Args)]
pub struct MaybeLevel {
    /// A file of RON or judge text, a share code, or - for standard input
    pub level: Option<PathBuf>,
}

pub enum Request {
    Title,
    Play(PathBuf),
    Watch(PathBuf),
    Edit(Option<PathBuf>),
}

#[cfg(not(feature = "game"))]
pub fn open_window(request: Request) -> Result<(), Failure> {
    // A mistyped command reads as a level, and deserves to hear that there is no such file.
    if let Request::Play(level) | Request::Watch(level) | Request::Edit(Some(level)) = request {
        super::input::Input::load(&level)?;
    }
    Err(crate::phrase!("launch-not-built").into())
}
