//! The desktop's file manager, which may be missing.

use bevy::prelude::*;

use crate::game::requests::{Notice, OpenFolder};
use crate::phrase;
use crate::phrase::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_folder);
}

fn open_folder(request: On<OpenFolder>, mut commands: Commands) {
    let (folder, path) = (&request.0, request.0.display().to_string());
    let opened = std::fs::create_dir_all(folder).and_then(|()| open::that_detached(folder));
    commands.trigger(match opened {
        Ok(()) => Notice::Brief(Phrase::verbatim(path)),
        Err(_) => Notice::Problem(phrase!("folder-not-opened", path)),
    });
}
