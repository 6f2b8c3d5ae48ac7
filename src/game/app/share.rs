//! A level copied to the clipboard, or kept in My levels.

use bevy::clipboard::Clipboard;
use bevy::prelude::*;

use crate::game::data::DataFolder;
use crate::game::platform::clipboard::copy;
use crate::game::requests::{Notice, Share, ShareAs};
use crate::phrase;
use crate::store::my_levels;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(share);
}

fn share(
    share: On<Share>,
    home: Res<DataFolder>,
    mut clipboard: ResMut<Clipboard>,
    mut commands: Commands,
) {
    let Share(level, form) = share.event();
    commands.trigger(match form {
        ShareAs::Code => copy(&mut clipboard, level.to_code(), phrase!("shared-code")),
        ShareAs::Ron => copy(&mut clipboard, level.to_ron(), phrase!("shared-ron")),
        ShareAs::Boj => match level.to_boj() {
            Ok(text) => copy(&mut clipboard, text, phrase!("shared-judge")),
            Err(refusal) => Notice::Problem(refusal.phrase()),
        },
        ShareAs::OwnLevel => match my_levels::keep(&home, level) {
            Ok(_) => Notice::Brief(phrase!("shared-kept")),
            Err(error) => Notice::Problem(error.phrase()),
        },
    });
}
