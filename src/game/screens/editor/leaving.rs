//! Where the editor can go once the work in hand is safe.

use std::path::Path;

use bevy::prelude::*;

use super::document::Document;
use super::pack_steps::BegunIn;
use crate::editing::{Edit, Editor};
use crate::game::data::{Persistent, Settings};
use crate::game::requests::{Browse, GoTo, Notice, OpenEditor, Quit};
use crate::game::state::Screen;
use crate::level::Draft;
use crate::store::{LevelFile, StoreError};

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

fn go(
    destination: On<Destination>,
    settings: Res<Persistent<Settings>>,
    (mut document, mut begun_in): (ResMut<Document>, ResMut<BegunIn>),
    mut commands: Commands,
) {
    match destination.event() {
        Destination::Back => {
            // The file is let go of, since My levels may now rename, move or delete it.
            let file = std::mem::take(&mut *document).file;
            let folder = file.and_then(|file| Some(file.path().parent()?.to_owned()));
            match folder.or(begun_in.0.take()) {
                Some(folder) => commands.trigger(Browse::Folder(folder)),
                None => commands.trigger(GoTo(Screen::Title)),
            }
        }
        Destination::Quit => {
            // Otherwise its recovery draft would be offered at the next start.
            *document = default();
            commands.trigger(Quit);
        }
        Destination::Open(what) => match open(what, &mut document, &settings.author) {
            Ok(()) => {
                match what {
                    OpenEditor::Resume => {}
                    OpenEditor::NewIn(folder) => begun_in.0 = Some(folder.clone()),
                    _ => begun_in.0 = None,
                }
                commands.set_state(Screen::Editor);
            }
            Err(error) => commands.trigger(Notice::Problem(error.phrase())),
        },
    }
}

fn open(what: &OpenEditor, document: &mut Document, author: &str) -> Result<(), StoreError> {
    let blank = Draft {
        author: author.to_owned(),
        ..Editor::blank()
    };
    let is_unused = document.file.is_none() && !document.can_undo() && !document.can_redo();
    match what {
        OpenEditor::Resume if is_unused && *document.draft() == Editor::blank() => {
            *document = Document::untitled(blank);
        }
        OpenEditor::Resume => {}
        OpenEditor::New | OpenEditor::NewIn(_) => {
            document.apply(Edit::Replace(blank.clone()));
            document.set_file(None);
            document.began_as = blank;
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
fn read(path: &Path) -> Result<Document, StoreError> {
    let (file, draft) = LevelFile::open(path)?;
    Ok(if file.is_ron() {
        Document::of_file(file)
    } else {
        Document::untitled(draft)
    })
}
