//! Levels coming in and going out: the command line, the clipboard, dropped files and file dialogs.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use bevy::clipboard::Clipboard;
use bevy::prelude::*;

use super::editor::OpenEditor;
use super::input::Action;
use super::job::{self, Job};
use super::kept::Folders;
use super::play::{Session, Source};
use super::rest::Waker;
use super::screens::{Browse, Screen, level_card};
use super::shelves::Lookout;
use super::ui::{Build, CloseModal, Control, FirstFocus, Notice, open_modal, theme};
use super::{Frame, Opening, Purpose};
use crate::art::Icon;
use crate::level::{self, Contents, Level, Mode};
use crate::phrase;
use crate::phrase::Phrase;
use crate::storage::shelf;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FileDialog>()
        .add_systems(Startup, open_first)
        .add_systems(
            Update,
            (take_dropped_file, hear_file_dialog).in_set(Frame::Play),
        )
        .add_observer(obey.run_if(not(in_state(Screen::Editor))))
        .add_observer(receive)
        .add_observer(share);
}

/// Levels have been read, and are to be opened.
#[derive(Event)]
pub struct Arrival {
    contents: Contents,
    path: Option<PathBuf>,
    purpose: Purpose,
}

/// Reads text from outside, and opens it or says what is wrong with it.
fn bring(commands: &mut Commands, bytes: &[u8], path: Option<&Path>, purpose: Purpose) {
    match (level::read(bytes), path) {
        (Ok(contents), _) => commands.trigger(Arrival {
            contents,
            path: path.map(Path::to_owned),
            purpose,
        }),
        (Err(error), Some(path)) => {
            commands.trigger(Notice::Problem(error.located(&path.to_string_lossy())))
        }
        (Err(error), None) => commands.trigger(Notice::Problem(match error.place() {
            Some(place) => phrase!(
                "paste-failed-at",
                line = place.line,
                column = place.column,
                cause = error.phrase(),
                text = &*place.text
            ),
            None => phrase!("paste-failed", cause = error.phrase()),
        })),
    }
}

pub fn bring_file(commands: &mut Commands, path: &Path, purpose: Purpose) {
    match File::open(path).and_then(level::read_limited) {
        Ok(bytes) => bring(commands, &bytes, Some(path), purpose),
        Err(error) => {
            let (file, reason) = (path.display().to_string(), error.to_string());
            commands.trigger(Notice::Problem(phrase!(
                "cli-cannot-read",
                file = file,
                reason = reason
            )));
        }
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
        Some(text) => bring(commands, text.as_bytes(), None, purpose),
        None => commands.trigger(Notice::Brief(phrase!("paste-empty"))),
    }
}

/// Puts `text` on the clipboard, and gives the notice to show: `done`, or why it was not.
pub fn copy(clipboard: &mut Clipboard, text: String, done: Phrase) -> Notice {
    match clipboard.set_text(text) {
        Ok(()) => Notice::Brief(done),
        Err(error) => Notice::Problem(phrase!("share-no-clipboard", cause = error.to_string())),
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

fn receive(
    arrival: On<Arrival>,
    (home, lookout): (Res<Folders>, Res<Lookout>),
    mut commands: Commands,
) {
    let purpose = arrival.purpose;
    let levels: Vec<Arc<Level>> = match &arrival.contents {
        Contents::Pack(bundle) if purpose == Purpose::Play => {
            match shelf::import(&home, bundle) {
                Ok(folder) => {
                    lookout.reload();
                    commands.trigger(Browse::Folder(folder));
                    commands.trigger(Notice::Brief(phrase!(
                        "pack-imported",
                        count = bundle.levels.len()
                    )));
                }
                Err(error) => commands.trigger(Notice::Problem(error.phrase())),
            }
            return;
        }
        Contents::Pack(level::Bundle { levels, .. }) | Contents::Levels(levels) => levels
            .iter()
            .take(MOST_CHOICES)
            .cloned()
            .map(Arc::new)
            .collect(),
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

/// The ways a level leaves the game.
#[derive(Clone, Copy, Debug)]
pub enum Form {
    Code,
    Ron,
    Judge,
    /// As a new file in My levels.
    Kept,
}

#[derive(Event)]
pub struct Share(pub Arc<Level>, pub Form);

impl Form {
    pub const COPIES: [Form; 3] = [Form::Code, Form::Ron, Form::Judge];

    pub fn control(self, level: &Arc<Level>) -> Control {
        let (icon, label) = match self {
            Form::Code => (Icon::Share, phrase!("share-code")),
            Form::Ron => (Icon::Copy, phrase!("share-ron")),
            Form::Judge => (Icon::Copy, phrase!("share-judge")),
            Form::Kept => (Icon::Save, phrase!("share-keep")),
        };
        let level = level.clone();
        let send = move |world: &mut World| world.trigger(Share(level.clone(), self));
        Control::new(format!("Share({self:?})"), send)
            .icon(icon)
            .label(label)
    }
}

fn share(
    share: On<Share>,
    home: Res<Folders>,
    mut clipboard: ResMut<Clipboard>,
    mut commands: Commands,
) {
    let Share(level, form) = share.event();
    commands.trigger(match form {
        Form::Code => copy(&mut clipboard, level.to_code(), phrase!("shared-code")),
        Form::Ron => copy(&mut clipboard, level.to_ron(), phrase!("shared-ron")),
        Form::Judge => match level.to_judge() {
            Ok(text) => copy(&mut clipboard, text, phrase!("shared-judge")),
            Err(refusal) => Notice::Problem(refusal.phrase()),
        },
        Form::Kept => match shelf::keep(&home, level) {
            Ok(_) => Notice::Brief(phrase!("shared-kept")),
            Err(error) => Notice::Problem(error.phrase()),
        },
    });
}

type Then = Box<dyn FnOnce(&mut World, PathBuf) + Send + Sync>;

/// The system's file dialog, while one is open, and what to do with its answer.
#[derive(Resource, Default)]
struct FileDialog {
    /// The path, and how long the answer took.
    open: Option<Job<(Option<PathBuf>, Duration)>>,
    then: Option<Then>,
}

pub fn browse_for_level(world: &mut World, purpose: Purpose) {
    ask_for_file(world, None, move |world, path| {
        bring_file(&mut world.commands(), &path, purpose);
        world.flush();
    });
}

/// Opens the system's dialog: to save under the suggested name `save_as`, or with none to open.
pub fn ask_for_file(
    world: &mut World,
    save_as: Option<String>,
    then: impl FnOnce(&mut World, PathBuf) + Send + Sync + 'static,
) {
    // Only a real window has a desktop to ask.
    if world.resource::<FileDialog>().open.is_some()
        || !world.contains_resource::<bevy::winit::WinitSettings>()
    {
        return;
    }
    let job = Job::start(world.resource::<Waker>(), move |_| {
        let (asked, dialog) = (Instant::now(), rfd::AsyncFileDialog::new());
        let file = match save_as {
            Some(name) => bevy::tasks::block_on(dialog.set_file_name(name).save_file()),
            None => bevy::tasks::block_on(dialog.pick_file()),
        };
        (file.map(|file| file.path().to_owned()), asked.elapsed())
    });
    world.insert_resource(FileDialog {
        open: Some(job),
        then: Some(Box::new(then)),
    });
}

fn hear_file_dialog(mut dialog: ResMut<FileDialog>, mut commands: Commands) {
    match job::finish(&mut dialog.open).and_then(|answer| Some((answer, dialog.then.take()?))) {
        Some(((Some(path), _), then)) => commands.queue(move |world: &mut World| then(world, path)),
        // A desktop with no dialog answers as if it was cancelled, but faster than anyone could.
        Some(((None, took), _)) if took < Duration::from_millis(600) => {
            commands.trigger(Notice::Problem(phrase!("file-dialog-missing")));
        }
        _ => {}
    }
}

/// A button that shows `folder` in the desktop's file manager.
pub fn folder_button(folder: PathBuf) -> Control {
    let show = move |world: &mut World| {
        let path = folder.display().to_string();
        let opened = std::fs::create_dir_all(&folder).and_then(|()| open::that_detached(&folder));
        world.trigger(match opened {
            Ok(()) => Notice::Brief(Phrase::verbatim(path)),
            Err(_) => Notice::Problem(phrase!("folder-not-opened", path = path)),
        });
    };
    Control::new("OpenFolder", show)
        .icon(Icon::Folder)
        .label(phrase!("folder-open"))
}
