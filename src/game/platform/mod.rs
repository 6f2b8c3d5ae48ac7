//! All that touches the system.

pub mod alert;
pub mod crash;
pub mod file_dialog;
pub mod graphics;
pub mod log;
#[cfg(target_os = "macos")]
pub mod menu_bar;
pub mod speaker;
mod trackpad;
pub mod window;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((trackpad::plugin, window::plugin));
}
