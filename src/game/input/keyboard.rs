//! Keys and the input method, read from the one stream that keeps them in order.

use bevy::input::keyboard::Key;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::text::{PreeditCursor, TextEdit};
use bevy::ui_widgets::ImeSystems;
use bevy::window::WindowEvent;

use super::modifiers::Modifiers;
use super::queue::{InputQueue, QueueSystems, QueuedInput};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, read_keyboard.in_set(QueueSystems))
        .configure_sets(
            PostUpdate,
            ImeSystems::UpdatePosition.run_if(may_move_candidates),
        )
        // Bevy would apply all of a frame's keys first, and then all its composing.
        .configure_sets(PreUpdate, ImeSystems::HandleEvents.run_if(|| false));
}

/// Returns whether the input method may be told where the caret is. Under X11, ibus loses a
/// syllable if it is told while composing, so on Linux it is told only as a field is entered.
fn may_move_candidates(
    window: Single<&Window>,
    focus: Res<InputFocus>,
    mut field: Local<Option<Entity>>,
) -> bool {
    let now = focus.get().filter(|_| window.ime_enabled);
    let is_entered = std::mem::replace(&mut *field, now) != now;
    is_entered || !cfg!(target_os = "linux")
}

fn read_keyboard(
    mut events: MessageReader<WindowEvent>,
    window: Single<&Window>,
    mut modifiers: Local<Modifiers>,
    mut queue: ResMut<InputQueue>,
) {
    for event in events.read() {
        match event {
            WindowEvent::KeyboardFocusLost(_) => *modifiers = default(),
            WindowEvent::KeyboardInput(key) if modifiers.follow(key) || !key.state.is_pressed() => {
            }
            // Windows reports the keys that the input method has taken for itself.
            WindowEvent::KeyboardInput(key)
                if key.logical_key == Key::Process && window.ime_enabled => {}
            WindowEvent::KeyboardInput(key) => queue.push(QueuedInput {
                binding: modifiers.binding(key),
                edit: modifiers.edit(key),
                repeat: key.repeat,
            }),
            WindowEvent::Ime(ime) => queue.push(QueuedInput {
                edit: composing(ime),
                ..default()
            }),
            _ => {}
        }
    }
}

fn composing(ime: &Ime) -> Option<TextEdit> {
    match ime {
        Ime::Preedit { value, cursor, .. } => Some(TextEdit::ImeSetCompose {
            value: value.into(),
            cursor: cursor.map(|(anchor, focus)| PreeditCursor { anchor, focus }),
        }),
        Ime::Commit { value, .. } => Some(TextEdit::ImeCommit {
            value: value.into(),
        }),
        Ime::Enabled { .. } | Ime::Disabled { .. } => None,
    }
}
