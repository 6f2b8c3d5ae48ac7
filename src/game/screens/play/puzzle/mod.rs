//! What only a puzzle shows.

pub(super) mod goals;
mod preview;
pub(super) mod tray;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((goals::plugin, preview::plugin, tray::plugin));
}
