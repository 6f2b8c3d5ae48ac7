//! Reading levels from the clipboard, from a dropped file and from a chosen one.

use std::path::{Path, PathBuf};

use bevy::clipboard::Clipboard;
use bevy::prelude::*;

use super::opening::OpenContents;
use crate::control::Control;
use crate::game::input::Action;
use crate::game::platform::clipboard;
use crate::game::requests::{Import, Notice, OpenEditor, PickFile, Purpose};
use crate::game::schedule::GameSystems;
use crate::game::state::Screen;
use crate::game::widgets::with_progress;
use crate::level::{self, ReadError};
use crate::phrase;
use crate::phrase::Phrase;
use crate::store::{LevelFile, read_level_file};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, take_dropped_file.in_set(GameSystems::Logic))
        .add_observer(paste_or_open.run_if(not(in_state(Screen::Editor))))
        .add_observer(import);
}

/// Fewer bytes than this are read within a few frames, which a progress bar would only flash over.
const LONG: usize = 200_000;

fn paste_or_open(action: On<Action>, mut commands: Commands) {
    match *action {
        Action::Paste => commands.trigger(Import::Clipboard(Purpose::Play)),
        Action::Open => commands.trigger(PickFile::Open(Purpose::Play)),
        _ => {}
    }
}

fn take_dropped_file(
    mut drops: MessageReader<FileDragAndDrop>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf),
        _ => None,
    });
    if let Some(path) = dropped.last() {
        let purpose = if *screen == Screen::Editor {
            Purpose::Edit
        } else {
            Purpose::Play
        };
        commands.trigger(Import::File(path.clone(), purpose));
    }
}

fn import(import: On<Import>, mut clipboard: ResMut<Clipboard>, mut commands: Commands) {
    match import.event() {
        Import::Clipboard(purpose) => match clipboard::text(&mut clipboard) {
            Some(text) => read(&mut commands, text.into_bytes(), None, *purpose),
            None => commands.trigger(Notice::Brief(phrase!("paste-empty"))),
        },
        // The editor also opens a level that is not valid yet.
        Import::File(path, Purpose::Edit) if LevelFile::open(path).is_ok() => {
            commands.trigger(OpenEditor::File(path.clone()));
        }
        Import::File(path, purpose) => match read_level_file(path) {
            Ok(bytes) => read(&mut commands, bytes, Some(path.clone()), *purpose),
            Err(error) => commands.trigger(Notice::Problem(error.phrase())),
        },
    }
}

fn read(commands: &mut Commands, bytes: Vec<u8>, path: Option<PathBuf>, purpose: Purpose) {
    let is_long = bytes.len() >= LONG;
    let work = move |control: &Control| match level::read_with(&bytes, control) {
        Ok(contents) => Ok(OpenContents(contents, path, purpose)),
        Err(error) => Err(refusal(&error, path.as_deref())),
    };
    if is_long {
        return commands.queue(with_progress(phrase!("paste-reading"), work));
    }
    match work(&Control::default()) {
        Ok(contents) => commands.trigger(contents),
        Err(problem) => commands.trigger(Notice::Problem(problem)),
    }
}

fn refusal(error: &ReadError, path: Option<&Path>) -> Phrase {
    match (path, error.location()) {
        (Some(path), _) => error.located(&path.to_string_lossy()),
        (None, Some(at)) => phrase!(
            "paste-failed-at",
            line = at.line,
            column = at.column,
            cause = error.phrase(),
            text = &*at.text
        ),
        (None, None) => phrase!("paste-failed", cause = error.phrase()),
    }
}
