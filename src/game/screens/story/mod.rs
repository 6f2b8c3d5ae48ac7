//! The scenes that open each chapter, and the ending.

mod actors;
mod dialogue;
mod playback;
mod script;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((actors::plugin, dialogue::plugin, playback::plugin));
}
