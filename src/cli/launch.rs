//! Opening the window, and telling the player when that fails.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::input::Input;
use super::relaunch::relaunch;
use super::report::Failure;
use super::terminal::say;
use super::window::WindowCommand;
use crate::game::{self, LaunchError, Opening, Purpose, alert};
use crate::phrase;
use crate::store::{LevelId, Store};

/// Reports its own failures, since a player who double-clicked has no terminal to read.
pub fn open_window(command: WindowCommand) -> Result<(), Failure> {
    let Err(failure) = open(command) else {
        return Ok(());
    };
    let message = match &failure {
        Failure::Message(message) => say(message),
        Failure::Unreadable { name, error } => say(&error.located(name)),
        _ => return Err(failure),
    };
    let _status = failure.exit();
    alert::show(&message);
    Err(Failure::Reported)
}

fn open(command: WindowCommand) -> Result<(), Failure> {
    let mut bytes = Vec::new();
    let mut levels = |argument: PathBuf, purpose| -> Result<Opening, Failure> {
        let input = Input::load(&argument)?;
        bytes = input.bytes;
        Ok(Opening::Levels {
            contents: input.contents,
            id: argument.is_file().then(|| LevelId::from(argument)),
            purpose,
        })
    };
    let opening = match command {
        WindowCommand::Title => Opening::Title,
        WindowCommand::Play(level) => levels(level, Purpose::Play)?,
        WindowCommand::Watch(level, mistake) => levels(level, Purpose::Watch(mistake))?,
        WindowCommand::Edit(None) => Opening::Editor(None),
        // The editor also opens a level that is not valid yet, which `levels` would refuse.
        WindowCommand::Edit(Some(file)) if opens_in_editor(&file) => {
            Opening::Editor(Some(file.into()))
        }
        WindowCommand::Edit(Some(level)) => levels(level, Purpose::Edit)?,
    };
    match game::run(opening) {
        Ok(()) => Ok(()),
        Err(LaunchError::Failed(message)) => Err(message.into()),
        Err(LaunchError::Retry(variable, value)) => {
            let this = env::current_exe().map_err(|_| phrase!("launch-crashed"))?;
            relaunch(Command::new(this).env(variable, value), bytes)
        }
    }
}

fn opens_in_editor(file: &Path) -> bool {
    // Opening reads only the file itself, so any folder will do for the store.
    let store = Store::at(Path::new("."));
    store.open(&LevelId::from(file.to_owned())).is_ok()
}
