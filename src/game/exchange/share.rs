//! A level copied to the clipboard, or kept in My levels.

use std::sync::Arc;

use bevy::clipboard::Clipboard;
use bevy::prelude::*;

use crate::art::Icon;
use crate::game::kept::Folders;
use crate::game::ui::{Control, Notice};
use crate::level::Level;
use crate::phrase;
use crate::phrase::Phrase;
use crate::storage::my_levels;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(share);
}

/// The ways a level leaves the game.
#[derive(Clone, Copy, Debug)]
pub enum Form {
    Code,
    Ron,
    Judge,
    /// As a new file in My levels.
    Kept,
}

#[derive(Event)]
pub struct Share(pub Arc<Level>, pub Form);

impl Form {
    pub const COPIES: [Form; 3] = [Form::Code, Form::Ron, Form::Judge];

    pub fn control(self, level: &Arc<Level>) -> Control {
        let (icon, label) = match self {
            Form::Code => (Icon::Share, phrase!("share-code")),
            Form::Ron => (Icon::Copy, phrase!("share-ron")),
            Form::Judge => (Icon::Copy, phrase!("share-judge")),
            Form::Kept => (Icon::Save, phrase!("share-keep")),
        };
        let level = level.clone();
        let send = move |world: &mut World| world.trigger(Share(level.clone(), self));
        Control::new(format!("Share({self:?})"), send)
            .icon(icon)
            .label(label)
    }
}

fn share(
    share: On<Share>,
    home: Res<Folders>,
    mut clipboard: ResMut<Clipboard>,
    mut commands: Commands,
) {
    let Share(level, form) = share.event();
    commands.trigger(match form {
        Form::Code => copy(&mut clipboard, level.to_code(), phrase!("shared-code")),
        Form::Ron => copy(&mut clipboard, level.to_ron(), phrase!("shared-ron")),
        Form::Judge => match level.to_judge() {
            Ok(text) => copy(&mut clipboard, text, phrase!("shared-judge")),
            Err(refusal) => Notice::Problem(refusal.phrase()),
        },
        Form::Kept => match my_levels::keep(&home, level) {
            Ok(_) => Notice::Brief(phrase!("shared-kept")),
            Err(error) => Notice::Problem(error.phrase()),
        },
    });
}

/// Puts `text` on the clipboard, and gives the notice to show: `done`, or why it was not.
pub fn copy(clipboard: &mut Clipboard, text: String, done: Phrase) -> Notice {
    match clipboard.set_text(text) {
        Ok(()) => Notice::Brief(done),
        Err(error) => Notice::Problem(phrase!("share-no-clipboard", cause = error.to_string())),
    }
}
