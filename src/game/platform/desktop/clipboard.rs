//! Text on the system's clipboard.

use bevy::clipboard::Clipboard;
use bevy::prelude::*;

use crate::game::platform::task::{BackgroundTask, Tasks};
use crate::game::requests::{CopyText, Notice};
use crate::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy);
}

impl Tasks {
    /// Asks the program that owns the clipboard for its text. One that is stuck takes many seconds
    /// to time out.
    pub fn read_clipboard(&self) -> BackgroundTask<Option<String>> {
        self.spawn(|_| {
            let text = Clipboard::default().fetch_text().poll_result()?.ok();
            text.filter(|text| !text.is_empty())
        })
    }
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
