//! Where the editor can go once the work in hand is safe.

use std::path::Path;

use bevy::prelude::*;

use super::document::Document;
use crate::edit::{Edit, Editor};
use crate::game::requests::{Browse, GoTo, Notice, OpenEditor, Quit};
use crate::game::state::Screen;
use crate::storage::{LevelFile, StorageError};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(go);
}

/// As an event, it goes there now, and whatever is unsaved is discarded.
#[derive(Event, Clone, Debug, PartialEq)]
pub enum Destination {
    /// The folder that the level is in, or else the title screen.
    Back,
    Quit,
    Open(OpenEditor),
}

fn go(destination: On<Destination>, mut document: ResMut<Document>, mut commands: Commands) {
    match destination.event() {
        Destination::Back => {
            // The file is let go of, since My levels may now rename, move or delete it.
            let file = std::mem::take(&mut *document).file;
            match file.as_ref().and_then(|file| file.path().parent()) {
                Some(folder) => commands.trigger(Browse::Folder(folder.to_owned())),
                None => commands.trigger(GoTo(Screen::Title)),
            }
        }
        Destination::Quit => {
            // Otherwise its recovery draft would be offered at the next start.
            *document = default();
            commands.trigger(Quit);
        }
        Destination::Open(what) => match open(what, &mut document) {
            Ok(()) => commands.set_state(Screen::Editor),
            Err(error) => commands.trigger(Notice::Problem(error.phrase())),
        },
    }
}

fn open(what: &OpenEditor, document: &mut Document) -> Result<(), StorageError> {
    match what {
        OpenEditor::Resume => {}
        OpenEditor::New => {
            document.apply(Edit::Replace(Editor::blank()));
            document.set_file(None);
            document.began_as = Editor::blank();
        }
        OpenEditor::Level(level, path) => {
            let in_place = path.as_deref().and_then(|path| read(path).ok());
            *document = in_place.unwrap_or_else(|| Document::untitled(level.draft().clone()));
        }
        OpenEditor::File(path) => *document = read(path)?,
    }
    Ok(())
}

/// Saving RON over judge text would break the program that reads it, so that opens as a copy.
fn read(path: &Path) -> Result<Document, StorageError> {
    let (file, draft) = LevelFile::open(path)?;
    Ok(if file.is_ron() {
        Document::of_file(file)
    } else {
        Document::untitled(draft)
    })
}
