//! What only a puzzle shows.

pub(super) mod goals;
pub(super) mod meal_strip;
mod preview;
pub(super) mod tray;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        goals::plugin,
        meal_strip::plugin,
        preview::plugin,
        tray::plugin,
    ));
}
