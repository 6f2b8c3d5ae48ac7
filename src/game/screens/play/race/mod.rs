//! What only a race shows.

mod route;
pub(super) mod standings;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((route::plugin, standings::plugin));
}
