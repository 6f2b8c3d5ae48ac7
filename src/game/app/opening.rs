//! Sending levels that have been read to the screen that they are for.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::adding_packs::{self, AddPack};
use crate::game::requests::{ChooseLevel, OpenEditor, OpenLevel, PlayLevel, Purpose};
use crate::game::session::{Session, Source};
use crate::level::{Contents, Mode};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(adding_packs::plugin)
        .add_systems(Startup, open_first)
        .add_observer(open)
        .add_observer(open_level);
}

/// What the game shows first.
#[derive(Resource, Default)]
pub enum Opening {
    #[default]
    Title,
    /// The editor, empty or with a file open.
    Editor(Option<PathBuf>),
    Levels {
        contents: Contents,
        /// The file they came from.
        path: Option<PathBuf>,
        purpose: Purpose,
    },
}

/// Levels have been read, from this file if from any.
#[derive(Event)]
pub(super) struct OpenContents(pub Contents, pub Option<PathBuf>, pub Purpose);

fn open_first(mut opening: ResMut<Opening>, mut commands: Commands) {
    match std::mem::take(&mut *opening) {
        Opening::Title => {}
        Opening::Editor(file) => {
            commands.trigger(file.map_or(OpenEditor::Resume, OpenEditor::File))
        }
        Opening::Levels {
            contents,
            path,
            purpose,
        } => commands.trigger(OpenContents(contents, path, purpose)),
    }
}

fn open(request: On<OpenContents>, mut commands: Commands) {
    let OpenContents(contents, path, purpose) = request.event();
    if let (Contents::Pack(bundle), Purpose::Play) = (contents, purpose) {
        return commands.trigger(AddPack(Arc::new(bundle.clone())));
    }
    let levels = Vec::from_iter(contents.clone().into_levels().into_iter().map(Arc::new));
    match <[_; 1]>::try_from(levels) {
        Ok([level]) => commands.trigger(OpenLevel(level, path.clone(), *purpose)),
        Err(levels) => commands.trigger(ChooseLevel::Among(levels, *purpose)),
    }
}

fn open_level(request: On<OpenLevel>, mut commands: Commands) {
    let OpenLevel(level, path, purpose) = request.event();
    let source = path.clone().map_or(Source::Loose, Source::File);
    let session = Session::new(level.clone(), source);
    match purpose {
        Purpose::Play => commands.trigger(PlayLevel(session)),
        &Purpose::Watch(mistake) => commands.trigger(PlayLevel(Session {
            mistake,
            ..session.in_mode(Mode::Watch)
        })),
        Purpose::Edit => commands.trigger(OpenEditor::Level(level.clone(), path.clone())),
    }
}
