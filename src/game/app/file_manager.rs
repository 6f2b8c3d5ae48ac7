//! The desktop's file manager, which may be missing.

use bevy::prelude::*;

use crate::control::Control;
use crate::game::requests::{Notice, OpenFolder};
use crate::game::ui::WaitCommands;
use crate::phrase;
use crate::phrase::Phrase;
use crate::store::Store;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_folder);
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
        commands.trigger(match open::that_detached(folder.as_ref()) {
            Ok(()) => Notice::Brief(Phrase::verbatim(folder)),
            Err(_) => Notice::Problem(phrase!("folder-not-opened", path = folder.to_string())),
        });
    });
}
