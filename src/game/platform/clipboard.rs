//! Text on the system's clipboard.

use bevy::clipboard::Clipboard;
use bevy::prelude::*;

use crate::game::requests::{CopyText, Notice};
use crate::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy);
}

/// Asks the program that owns the clipboard for its text. A program that is stuck takes many
/// seconds to time out, so this must not be called in a frame.
pub fn read() -> Option<String> {
    let text = Clipboard::default().fetch_text().poll_result()?.ok();
    text.filter(|text| !text.is_empty())
}

fn copy(request: On<CopyText>, mut clipboard: ResMut<Clipboard>, mut commands: Commands) {
    let copied = clipboard.set_text(&request.text);
    if let Some(done) = request.done.clone() {
        commands.trigger(match copied {
            Ok(()) => Notice::Brief(done),
            Err(error) => Notice::Problem(phrase!("share-no-clipboard", cause = error.to_string())),
        });
    }
}
