//! Levels from outside, read by the one reader and opened.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::clipboard::Clipboard;
use bevy::prelude::*;

use super::browse_for_level;
use crate::game::chore::Chore;
use crate::game::editor::OpenEditor;
use crate::game::input::Action;
use crate::game::kept::Folders;
use crate::game::lookout::Lookout;
use crate::game::play::{Session, Source};
use crate::game::screens::{Browse, Screen, level_card};
use crate::game::ui::{Build, CloseModal, Control, FirstFocus, Notice, open_modal, theme};
use crate::game::{Frame, Opening, Purpose};
use crate::level::{self, Contents, Level, Mode, ReadError};
use crate::phrase;
use crate::phrase::Phrase;
use crate::storage::{LevelFile, Library, Origin, my_levels, read_level_file};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, open_first)
        .add_systems(Update, take_dropped_file.in_set(Frame::Play))
        .add_observer(obey.run_if(not(in_state(Screen::Editor))))
        .add_observer(receive);
}

/// Levels have been read, and are to be opened.
#[derive(Event)]
struct Arrival {
    contents: Contents,
    path: Option<PathBuf>,
    purpose: Purpose,
}

/// Reads text from outside, and opens it or says what is wrong with it.
fn bring(commands: &mut Commands, bytes: Vec<u8>, path: Option<PathBuf>, purpose: Purpose) {
    /// Anything shorter is read within a few frames, which a progress bar would only flash over.
    const LONG: usize = 200_000;
    let announce = move |world: &mut World, read| match read {
        Ok(contents) => world.trigger(Arrival {
            contents,
            path,
            purpose,
        }),
        Err(error) => world.trigger(Notice::Problem(refusal(&error, path.as_deref()))),
    };
    if bytes.len() < LONG {
        commands.queue(move |world: &mut World| announce(world, level::read(&bytes)));
    } else {
        commands.queue(Chore::new(
            phrase!("paste-reading"),
            move |_| level::read(&bytes),
            announce,
        ));
    }
}

fn refusal(error: &ReadError, path: Option<&Path>) -> Phrase {
    match (path, error.location()) {
        (Some(path), _) => error.located(&path.to_string_lossy()),
        (None, Some(place)) => phrase!(
            "paste-failed-at",
            line = place.line,
            column = place.column,
            cause = error.phrase(),
            text = &*place.text
        ),
        (None, None) => phrase!("paste-failed", cause = error.phrase()),
    }
}

pub(super) fn bring_file(commands: &mut Commands, path: &Path, purpose: Purpose) {
    // The editor also opens a level that is not valid yet.
    if purpose == Purpose::Edit && LevelFile::open(path).is_ok() {
        return commands.trigger(OpenEditor::File(path.to_owned()));
    }
    match read_level_file(path) {
        Ok(bytes) => bring(commands, bytes, Some(path.to_owned()), purpose),
        Err(error) => commands.trigger(Notice::Problem(error.phrase())),
    }
}

pub fn clipboard_text(clipboard: &mut Clipboard) -> Option<String> {
    clipboard
        .fetch_text()
        .poll_result()?
        .ok()
        .filter(|text| !text.trim().is_empty())
}

pub fn bring_pasted(commands: &mut Commands, text: Option<String>, purpose: Purpose) {
    match text {
        Some(text) => bring(commands, text.into_bytes(), None, purpose),
        None => commands.trigger(Notice::Brief(phrase!("paste-empty"))),
    }
}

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
        } => commands.trigger(Arrival {
            contents,
            path,
            purpose,
        }),
    }
}

fn obey(action: On<Action>, mut clipboard: ResMut<Clipboard>, mut commands: Commands) {
    match *action {
        Action::Paste => bring_pasted(&mut commands, clipboard_text(&mut clipboard), Purpose::Play),
        Action::Open => commands.queue(|world: &mut World| browse_for_level(world, Purpose::Play)),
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
        let purpose = if *screen.get() == Screen::Editor {
            Purpose::Edit
        } else {
            Purpose::Play
        };
        bring_file(&mut commands, path, purpose);
    }
}

fn receive(arrival: On<Arrival>, home: Res<Folders>, mut commands: Commands) {
    let purpose = arrival.purpose;
    let levels: Vec<Arc<Level>> = match &arrival.contents {
        Contents::Pack(bundle) if purpose == Purpose::Play => {
            return commands.queue(import(home.clone(), bundle.clone()));
        }
        Contents::Pack(level::Bundle { levels, .. }) | Contents::Levels(levels) => {
            if levels.len() > MOST_CHOICES {
                commands.trigger(Notice::Brief(phrase!(
                    "choose-board-first",
                    shown = MOST_CHOICES,
                    count = levels.len()
                )));
            }
            levels
                .iter()
                .take(MOST_CHOICES)
                .cloned()
                .map(Arc::new)
                .collect()
        }
    };
    if let [level] = &levels[..] {
        let (level, path) = (level.clone(), arrival.path.clone());
        return commands.queue(move |world: &mut World| open(world, level, path, purpose));
    }
    let choices = levels.into_iter().enumerate().map(|(index, level)| {
        let name = match level.name.as_str() {
            "" => phrase!("choose-board-number", number = index + 1),
            name => Phrase::verbatim(name),
        };
        (name, level, None)
    });
    choose(
        &mut commands,
        phrase!("choose-board"),
        choices.collect(),
        purpose,
        None,
    );
}

/// Adds a pack to My levels, unless it is there already, and shows it.
fn import(home: Folders, bundle: level::Bundle) -> Chore {
    let count = bundle.levels.len();
    let work = move |_: &_| {
        let mut mine = Library::load(&home)
            .packs
            .into_iter()
            .filter(|pack| pack.origin == Origin::Mine);
        let known = mine
            .find(|pack| pack.bundle() == bundle)
            .and_then(|pack| pack.folder);
        known.map_or_else(|| my_levels::import(&home, &bundle), Ok)
    };
    Chore::new(
        phrase!("levels-mine"),
        work,
        move |world, imported| match imported {
            Ok(folder) => {
                world.resource::<Lookout>().reload();
                world.trigger(Browse::Folder(folder));
                world.trigger(Notice::Brief(phrase!("pack-imported", count = count)));
            }
            Err(error) => world.trigger(Notice::Problem(error.phrase())),
        },
    )
}

/// More boards than this in one paste are better served by `solve`.
const MOST_CHOICES: usize = 300;

/// Lets the player pick one of several levels by its picture.
pub fn choose(
    commands: &mut Commands,
    title: Phrase,
    choices: Vec<(Phrase, Arc<Level>, Option<PathBuf>)>,
    purpose: Purpose,
    otherwise: Option<Control>,
) {
    open_modal(commands, title, 700.0, |ui| {
        ui.scrolling(0.0, |ui| {
            ui.group(theme::wrapping(theme::MEDIUM), |ui| {
                for (index, (name, level, path)) in choices.into_iter().enumerate() {
                    let chosen = level.clone();
                    let control = Control::new(format!("Choice({index})"), move |world| {
                        world.trigger(CloseModal);
                        open(world, chosen.clone(), path.clone(), purpose);
                    });
                    level_card(ui, control, name, &level, None)
                        .insert_if(FirstFocus, || index == 0);
                }
            });
        });
        if let Some(control) = otherwise {
            ui.control(control);
        }
    });
}

fn open(world: &mut World, level: Arc<Level>, path: Option<PathBuf>, purpose: Purpose) {
    let session = |path: Option<PathBuf>| {
        Session::new(level.clone(), path.map_or(Source::Loose, Source::File))
    };
    match (purpose, path) {
        (Purpose::Play, path) => world.trigger(session(path)),
        (Purpose::Watch, path) => world.trigger(session(path).in_mode(Mode::Watch)),
        (Purpose::Edit, Some(path)) => world.trigger(OpenEditor::File(path).or_copy_of(&level)),
        (Purpose::Edit, None) => world.trigger(OpenEditor::Copy(Box::new(level.draft().clone()))),
    }
}
