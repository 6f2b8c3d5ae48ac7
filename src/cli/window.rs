//! `play`, `watch`, `edit` and `sharkling` alone: the commands that open the window.

use std::path::PathBuf;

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

#[cfg(feature = "game")]
pub fn run(request: Request) -> Result<(), Failure> {
    use super::input::Input;
    use crate::game::{self, Opening, Purpose};
    use crate::storage::LevelFile;

    let levels = |argument: PathBuf, purpose| -> Result<Opening, Failure> {
        let contents = Input::load(&argument)?.contents;
        let path = argument.is_file().then_some(argument);
        Ok(Opening::Levels {
            contents,
            path,
            purpose,
        })
    };
    let opening = match request {
        Request::Title => Opening::Title,
        Request::Play(level) => levels(level, Purpose::Play)?,
        Request::Watch(level) => levels(level, Purpose::Watch)?,
        Request::Edit(None) => Opening::Editor(None),
        // The editor also opens a level that is not valid yet, which `levels` would refuse.
        Request::Edit(Some(file)) if file.is_file() && LevelFile::open(&file).is_ok() => {
            Opening::Editor(Some(file))
        }
        Request::Edit(Some(level)) => levels(level, Purpose::Edit)?,
    };
    Ok(game::run(opening)?)
}

#[cfg(not(feature = "game"))]
pub fn run(request: Request) -> Result<(), Failure> {
    // A mistyped command reads as a level, and deserves to hear that there is no such file.
    if let Request::Play(level) | Request::Watch(level) | Request::Edit(Some(level)) = request {
        super::input::Input::load(&level)?;
    }
    Err(crate::phrase!("launch-not-built").into())
}
