//! Hearing that another program has changed the open file.

use std::path::PathBuf;

use bevy::prelude::*;

use super::document::Document;
use crate::editing::Edit;
use crate::game::platform::{FileWatcher, Tasks};
use crate::game::requests::Notice;
use crate::game::schedule::GameSystems;
use crate::game::state::{Screen, reset};
use crate::game::ui::{ButtonSpec, Dialog};
use crate::phrase;
use crate::store::LevelFile;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Watched>()
        .add_systems(OnExit(Screen::Editor), reset::<Watched>)
        .add_systems(
            Update,
            watch
                .in_set(GameSystems::Logic)
                .run_if(in_state(Screen::Editor)),
        )
        .add_observer(adopt);
}

#[derive(Resource, Default)]
struct Watched(Option<PathBuf>, FileWatcher);

/// Takes the file as the other program left it.
#[derive(Event, Clone, Debug, PartialEq)]
struct Theirs(LevelFile);

fn watch(
    tasks: Res<Tasks>,
    mut watched: ResMut<Watched>,
    mut document: ResMut<Document>,
    mut commands: Commands,
) {
    let path = document.file.as_ref().map(|file| file.path().to_owned());
    // A new watch starts with a look, since the file may have changed during a playtest.
    if path != watched.0 {
        *watched = Watched(path.clone(), FileWatcher::new(&tasks, path));
    } else if !watched.1.poll() {
        return;
    }
    match document.file.as_ref().and_then(LevelFile::poll) {
        None => {}
        Some(Ok((file, _))) if !document.is_edited() => commands.trigger(Theirs(file)),
        Some(Ok((file, _))) => commands.trigger(
            Dialog::new(phrase!("conflict-title"))
                .says(phrase!("conflict-ask"))
                .dismiss(phrase!("conflict-mine"))
                .choice(ButtonSpec::sends(Theirs(file)).label(phrase!("conflict-theirs"))),
        ),
        Some(Err(error)) => {
            document.file_in_doubt = true;
            commands.trigger(Notice::Brief(error.phrase()));
        }
    }
}

fn adopt(theirs: On<Theirs>, mut document: ResMut<Document>, mut commands: Commands) {
    document.apply(Edit::Replace(theirs.0.saved().clone()));
    // A file that is no longer RON is not saved over.
    document.set_file(Some(theirs.0.clone()).filter(LevelFile::is_ron));
    commands.trigger(Notice::Brief(phrase!("file-reloaded")));
}
