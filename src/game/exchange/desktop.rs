//! The desktop's file dialog and file manager, either of which may be missing.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::arrival::bring_file;
use crate::art::Icon;
use crate::game::job::{self, Job};
use crate::game::platform::file_dialog::{FileChoice, FileDialogs};
use crate::game::ui::{Control, Dialog, Notice, Speech};
use crate::game::{Frame, Purpose};
use crate::phrase;
use crate::phrase::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FileDialog>()
        .add_systems(Update, hear_file_dialog.in_set(Frame::Play));
}

type Then = Box<dyn FnOnce(&mut World, PathBuf) + Send + Sync>;

/// The system's file dialog, while one is open, and what to do with its answer.
#[derive(Resource, Default)]
struct FileDialog {
    open: Option<Job<FileChoice>>,
    then: Option<Then>,
}

pub fn browse_for_level(world: &mut World, purpose: Purpose) {
    ask_for_file(world, false, move |world, path| {
        bring_file(&mut world.commands(), &path, purpose);
        world.flush();
    });
}

/// Opens the system's dialog.
pub fn ask_for_file(
    world: &mut World,
    saving: bool,
    then: impl FnOnce(&mut World, PathBuf) + Send + Sync + 'static,
) {
    let ask = |In(saving): In<bool>, dialogs: FileDialogs, speech: Res<Speech>| match saving {
        true => dialogs.save(&speech),
        false => dialogs.open(&speech),
    };
    if world.resource::<FileDialog>().open.is_none() {
        let open = world.run_system_cached_with(ask, saving).ok().flatten();
        let then = Some(Box::new(then) as Then);
        world.insert_resource(FileDialog { open, then });
    }
}

fn hear_file_dialog(mut dialog: ResMut<FileDialog>, mut commands: Commands) {
    match job::finish(&mut dialog.open).and_then(|answer| Some((answer, dialog.then.take()?))) {
        Some((FileChoice::Chosen(path), then)) => {
            commands.queue(move |world: &mut World| then(world, path))
        }
        Some((FileChoice::Missing, _)) => {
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

/// Says where a file was put, and offers to show it.
pub fn saved_to(path: PathBuf) -> Dialog {
    Dialog::new(phrase!("saved-title"))
        .says(Phrase::verbatim(path.display().to_string()))
        .dismiss(phrase!("button-ok"))
        .choice(folder_button(
            path.parent().map(Path::to_owned).unwrap_or_default(),
        ))
}
