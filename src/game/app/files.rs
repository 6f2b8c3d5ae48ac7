//! Files that leave the game, and the desktop's file manager, which may be missing.

use bevy::prelude::*;

use crate::control::Control;
use crate::game::platform;
use crate::game::requests::{Export, Notice, OpenFolder};
use crate::game::ui::{Dialog, WaitCommands};
use crate::game::widgets::folder_button;
use crate::phrase;
use crate::phrase::Phrase;
use crate::store::{Location, Store};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(export).add_observer(open_folder);
}

fn export(request: On<Export>, mut commands: Commands) {
    let Export {
        name,
        extension,
        bytes,
    } = request.clone();
    commands.wait_for_store(
        move |store| platform::export(store, &name, extension, &bytes),
        |file, commands| match file {
            Some(file) => commands.trigger(saved_to(&file)),
            None => commands.trigger(Notice::Brief(phrase!("saved-download"))),
        },
    );
}

fn saved_to(file: &Location) -> Dialog {
    Dialog::new(phrase!("saved-title"))
        .says(Phrase::verbatim(file))
        .dismiss(phrase!("button-ok"))
        .choices(folder_button(OpenFolder::At(file.folder())))
}

fn open_folder(request: On<OpenFolder>, mut commands: Commands) {
    let request = request.clone();
    let locate = |store: &Store, _: &Control| match request {
        OpenFolder::At(folder) => Ok(Some(folder)),
        // The folder of My levels is not there until something has been saved in it.
        OpenFolder::OfPack(pack) => store
            .make_folder(&pack)
            .map(|()| pack.location())
            .map_err(|error| error.phrase()),
    };
    commands.wait_for(phrase!("wait-files"), locate, |folder, commands| {
        let Some(folder) = folder else { return };
        commands.trigger(match platform::show_folder(&folder) {
            Ok(()) => Notice::Brief(Phrase::verbatim(folder)),
            Err(_) => Notice::Problem(phrase!("folder-not-opened", path = folder.to_string())),
        });
    });
}
