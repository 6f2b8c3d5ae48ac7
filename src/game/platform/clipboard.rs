//! Text on the system's clipboard.

use bevy::clipboard::Clipboard;

use crate::game::requests::Notice;
use crate::phrase;
use crate::phrase::Phrase;

pub fn text(clipboard: &mut Clipboard) -> Option<String> {
    let text = clipboard.fetch_text().poll_result()?.ok();
    text.filter(|text| !text.trim().is_empty())
}

/// Puts `text` on the clipboard, and gives the notice to show: `done`, or why it was not.
pub fn copy(clipboard: &mut Clipboard, text: String, done: Phrase) -> Notice {
    match clipboard.set_text(text) {
        Ok(()) => Notice::Brief(done),
        Err(error) => Notice::Problem(phrase!("share-no-clipboard", cause = error.to_string())),
    }
}
