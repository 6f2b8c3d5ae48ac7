//! The game as a page in a browser.

mod events;
mod fonts;
mod host;
mod launch;
mod tasks;
mod text_input;

use std::io;

use bevy::prelude::*;

use crate::store::{Location, Store, StoreError};
use crate::text::Language;
pub use launch::{LaunchError, launch};
pub use tasks::Batches;

pub(super) fn host_plugin(app: &mut App) {
    app.add_plugins((events::plugin, fonts::plugin, text_input::plugin));
}

/// The address of the game's site, which is wherever this page is.
pub fn site() -> Option<String> {
    Some(host::page_address())
}

/// Where the player is told to find the details of a failure.
pub fn log_place(_: &Store) -> String {
    "DevTools > Console".into()
}

/// Whether the page shows one level, in a frame of somebody else's page.
pub fn is_embedded() -> bool {
    host::has_parameter("embed")
}

/// Puts text after the `#` in the address bar.
pub fn show_fragment(fragment: impl FnOnce() -> String) {
    host::show_fragment(&fragment());
}

/// The site has a font for every language, which is fetched when it is needed.
pub fn has_fonts_for(_: &Language) -> bool {
    true
}

/// Hands a file to the browser as a download. It does not say where that goes.
pub fn export(
    _: &Store,
    name: &str,
    extension: &str,
    bytes: &[u8],
) -> Result<Option<Location>, StoreError> {
    host::save_file(&format!("{name}.{extension}"), bytes);
    Ok(None)
}

/// Offers a text and its picture to the system's share sheet, and returns whether there is one.
pub fn open_share_sheet(text: &str, png: &[u8]) -> bool {
    host::open_share_sheet(text, png)
}

pub fn show_folder(_: &Location) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

/// Returns a function that shows its text to a test, if the address asks for that.
pub fn inspector() -> Option<impl Fn(&World, &str) + Send + Sync> {
    host::has_parameter("inspect").then_some(|_: &World, text: &str| host::inspect(text))
}
