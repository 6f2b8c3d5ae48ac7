//! The game as a program on Linux, macOS or Windows.

pub mod alert;
mod audio;
mod clipboard;
mod crash;
mod empty_window;
mod file_dialog;
mod graphics;
mod inspector;
mod launch;
mod log;
#[cfg(target_os = "macos")]
mod menu_bar;
mod threads;

use std::io;

use bevy::prelude::*;

pub use crate::picture::has_fonts_for;
use crate::store::{Location, Store, StoreError};
pub use inspector::inspector;
pub use launch::{LaunchError, launch};
pub use threads::Batches;

pub(super) fn host_plugin(app: &mut App) {
    app.add_plugins((clipboard::plugin, file_dialog::plugin));
}

/// The address of the game's site, if the build was given one.
pub fn site() -> Option<String> {
    let site = option_env!("SHARKLING_SITE").filter(|site| !site.is_empty());
    site.map(str::to_owned)
}

/// Where the player is told to find the details of a failure.
pub fn log_place(store: &Store) -> String {
    store.log().to_string()
}

pub fn is_embedded() -> bool {
    false
}

/// A desktop has no address bar to show it in.
pub fn show_fragment(_: impl FnOnce() -> String) {}

/// Puts a file among the user's exports, and returns where.
pub fn export(
    store: &Store,
    name: &str,
    extension: &str,
    bytes: &[u8],
) -> Result<Option<Location>, StoreError> {
    store.export(name, extension, bytes).map(Some)
}

/// A desktop has no share sheet, so this returns false.
pub fn open_share_sheet(_text: &str, _png: &[u8]) -> bool {
    false
}

pub fn show_folder(folder: &Location) -> io::Result<()> {
    open::that_detached(folder.as_ref())
}
