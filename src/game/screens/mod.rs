//! The screens, and the menus that open over them. None uses another: they send requests.

mod editor;
mod levels;
mod map;
mod menus;
mod play;
mod story;
mod title;

use bevy::prelude::*;

use super::requests::GoTo;

pub use editor::{AskToSave, Destination, Document};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        editor::plugin,
        levels::plugin,
        map::plugin,
        menus::plugin,
        play::plugin,
        story::plugin,
        title::plugin,
    ))
    .add_observer(|to: On<GoTo>, mut commands: Commands| commands.set_state(to.0));
}
