//! What goes with a hunt that runs by itself.

mod autoplay;
mod pace;
pub(super) mod track;
mod whole_route;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        autoplay::plugin,
        pace::plugin,
        track::plugin,
        whole_route::plugin,
    ));
}
