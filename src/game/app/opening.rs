//! Opening levels from the command line, the clipboard or a file, on the screen that they are for.

use std::sync::Arc;

use bevy::prelude::*;

use super::{adding_packs, address, backup};
use crate::control::Control;
use crate::editing::{Destination, EditingCommand};
use crate::game::input::Action;
use crate::game::platform::is_embedded;
use crate::game::requests::{ChooseLevel, Notice, Open, PickFile, PlayLevel, Purpose};
use crate::game::schedule::GameSystems;
use crate::game::state::Screen;
use crate::game::ui::WaitCommands;
use crate::level::{self, Contents, Level, Mode, ReadError};
use crate::phrase;
use crate::phrase::Phrase;
use crate::play::{Session, Source};
use crate::store::{Backup, LevelId, Store};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, open_first)
        .add_systems(Update, open_dropped_file.in_set(GameSystems::Logic))
        .add_observer(paste_or_pick.run_if(not(in_state(Screen::Editor).or_else(is_embedded))))
        .add_observer(open);
}

/// What the game shows first.
#[derive(Resource, Default)]
pub enum Opening {
    #[default]
    Title,
    /// The editor, empty or with a file open.
    Editor(Option<LevelId>),
    Levels {
        contents: Contents,
        /// The file that they came from.
        id: Option<LevelId>,
        purpose: Purpose,
    },
}

fn open_first(mut opening: ResMut<Opening>, mut commands: Commands) {
    match std::mem::take(&mut *opening) {
        Opening::Title => {}
        Opening::Editor(id) => commands.trigger(EditingCommand::Go(
            id.map_or(Destination::Resume, Destination::File),
        )),
        Opening::Levels {
            contents,
            id,
            purpose,
        } => open_contents(contents, id, purpose, &mut commands),
    }
}

fn paste_or_pick(action: On<Action>, mut commands: Commands) {
    match *action {
        Action::Paste => commands.trigger(Open::Clipboard(Purpose::Play)),
        Action::Open => commands.trigger(PickFile::Open(Purpose::Play)),
        _ => {}
    }
}

fn open_dropped_file(
    mut drops: MessageReader<FileDragAndDrop>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf),
        _ => None,
    });
    if let Some(path) = dropped.last() {
        commands.trigger(Open::File(path.clone().into(), Purpose::on(**screen)));
    }
}

fn open(request: On<Open>, mut commands: Commands) {
    match request.clone() {
        Open::Clipboard(purpose) => {
            commands.wait_for_clipboard(move |text, commands| open_text(text, purpose, commands))
        }
        Open::Text(text, purpose) => open_text(text, purpose, &mut commands),
        Open::File(id, purpose) => open_file(id, purpose, &mut commands),
        Open::Bytes(name, bytes, purpose) => commands.wait_for(
            phrase!("paste-reading"),
            move |_, control| read_file(&name, &bytes, control),
            move |found, commands| open_found(found, None, purpose, commands),
        ),
        Open::Link(fragment) => commands.run_system_cached_with(address::follow, fragment),
        Open::Level(level, id, purpose) => open_level(level, id, purpose, &mut commands),
    }
}

fn open_text(text: Option<String>, purpose: Purpose, commands: &mut Commands) {
    match text.filter(|text| !text.trim().is_empty()) {
        Some(text) => commands.wait_for(
            phrase!("paste-reading"),
            move |_, control| {
                level::read_with(text.as_bytes(), control).map_err(|error| refusal(&error))
            },
            move |contents, commands| open_contents(contents, None, purpose, commands),
        ),
        None => commands.trigger(Notice::Brief(phrase!("paste-empty"))),
    }
}

fn refusal(error: &ReadError) -> Phrase {
    let cause = error.phrase();
    match error.location() {
        Some(at) => phrase!(
            "paste-failed-at",
            line = at.line,
            column = at.column,
            cause,
            text = &*at.text
        ),
        None => phrase!("paste-failed", cause),
    }
}

fn open_file(id: LevelId, purpose: Purpose, commands: &mut Commands) {
    let read = move |store: &Store, control: &Control| {
        // The editor reads a file of one level itself, and that need not be valid yet.
        if purpose == Purpose::Edit && store.open(&id).is_ok() {
            return Ok((None, id));
        }
        let bytes = store.read_any(&id).map_err(|error| error.phrase())?;
        Ok((Some(read_file(&id.to_string(), &bytes, control)?), id))
    };
    commands.wait_for(
        phrase!("paste-reading"),
        read,
        move |(found, id), commands| match found {
            Some(found) => open_found(found, Some(id), purpose, commands),
            None => commands.trigger(EditingCommand::Go(Destination::File(id))),
        },
    );
}

/// What a file turns out to hold.
enum Found {
    Levels(Contents),
    Backup(Backup),
}

fn read_file(name: &str, bytes: &[u8], control: &Control) -> Result<Found, Phrase> {
    match Backup::read(bytes) {
        Some(backup) => backup.map(Found::Backup),
        None => (level::read_with(bytes, control).map(Found::Levels))
            .map_err(|error| error.located(name)),
    }
}

fn open_found(found: Found, id: Option<LevelId>, purpose: Purpose, commands: &mut Commands) {
    match found {
        Found::Levels(contents) => open_contents(contents, id, purpose, commands),
        Found::Backup(backup) => backup::restore(backup, commands),
    }
}

fn open_contents(
    contents: Contents,
    id: Option<LevelId>,
    purpose: Purpose,
    commands: &mut Commands,
) {
    match contents {
        Contents::Pack(bundle) if purpose == Purpose::Play => {
            adding_packs::add(Arc::new(bundle), commands)
        }
        contents => {
            let levels: Vec<_> = contents.into_levels().into_iter().map(Arc::new).collect();
            match <[_; 1]>::try_from(levels) {
                Ok([level]) => open_level(level, id, purpose, commands),
                Err(levels) => commands.trigger(ChooseLevel::Among(levels, purpose)),
            }
        }
    }
}

fn open_level(level: Arc<Level>, id: Option<LevelId>, purpose: Purpose, commands: &mut Commands) {
    let session = Session::new(
        level.clone(),
        id.clone().map_or(Source::Loose, Source::File),
    );
    match purpose {
        Purpose::Play => commands.trigger(PlayLevel(session)),
        Purpose::Watch(mistake) => commands.trigger(PlayLevel(Session {
            mistake,
            ..session.in_mode(Mode::Watch)
        })),
        Purpose::Edit => commands.trigger(EditingCommand::Go(Destination::Level(level, id))),
    }
}
