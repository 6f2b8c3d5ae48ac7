//! Keys and gamepads, turned into [`Action`]s through one map that the player can change.

mod action;
mod binding;
mod devices;
mod map;

use bevy::prelude::*;

pub use action::{Action, Context};
pub use binding::Binding;
pub use devices::{Stroke, Strokes};
pub use map::ActionMap;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Context>().add_plugins(devices::plugin);
}
