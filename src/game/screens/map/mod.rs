//! The map: the chapters one under another, down a trench. Every level on it can be played.

mod layout;
mod scenery;
mod shark;
mod stops;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        layout::plugin,
        scenery::plugin,
        stops::plugin,
        shark::plugin,
    ));
}
