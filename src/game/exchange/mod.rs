//! Levels coming in and going out: the command line, the clipboard, dropped files and file dialogs.

mod arrival;
mod desktop;
mod share;

use bevy::prelude::*;

pub use arrival::{bring_pasted, choose, clipboard_text};
pub use desktop::{ask_for_file, browse_for_level, folder_button, saved_to};
pub use share::{Form, Share, copy};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((arrival::plugin, desktop::plugin, share::plugin));
}
