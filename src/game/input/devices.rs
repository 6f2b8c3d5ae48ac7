//! Keyboard and gamepad events, queued as strokes in the order they happened.

use std::collections::VecDeque;

use bevy::input::InputSystems;
use bevy::input::gamepad::GamepadButtonStateChangedEvent;
use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::text::EditableText;

use super::Binding;
use super::binding::key_label;
use crate::game::Frame;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Strokes>().add_systems(
        PreUpdate,
        (read_keyboard, read_gamepads)
            .chain()
            .after(InputSystems)
            .before(Frame::Input),
    );
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub binding: Binding,
    /// Whether it comes of holding the key down.
    pub repeat: bool,
}

/// Strokes waiting to be acted on. Nothing that was pressed is dropped, however slow the frame.
#[derive(Resource, Default)]
pub struct Strokes {
    queue: VecDeque<Stroke>,
    /// Whether the last one came from a gamepad, and so which bindings to show.
    pub on_pad: bool,
}

impl Strokes {
    pub fn pop(&mut self) -> Option<Stroke> {
        self.queue.pop_front()
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    fn push(&mut self, binding: Binding, repeat: bool) {
        // Repeats that piled up would carry on after the key is let go.
        if !repeat || self.queue.is_empty() {
            self.queue.push_back(Stroke { binding, repeat });
            self.on_pad = binding.is_pad();
        }
    }
}

/// Followed event by event: a quick shortcut can be pressed and released within one frame.
#[derive(Default)]
struct Modifiers {
    command: bool,
    shift: bool,
    alt: bool,
}

impl Modifiers {
    fn binding(&mut self, input: &KeyboardInput) -> Option<Binding> {
        let pressed = input.state.is_pressed();
        let command = if cfg!(target_os = "macos") {
            Key::Super
        } else {
            Key::Control
        };
        // X11 can name a modifier differently as it is let go, so its position counts as well.
        let key = match input.key_code {
            KeyCode::AltLeft => &Key::Alt,
            KeyCode::ShiftLeft | KeyCode::ShiftRight => &Key::Shift,
            _ => &input.logical_key,
        };
        match key {
            key if *key == command => self.command = pressed,
            Key::Shift => self.shift = pressed,
            Key::Alt | Key::Super | Key::Control => self.alt = pressed,
            _ if !pressed || self.alt => {}
            _ if self.command && self.shift => return letter(input).map(Binding::CtrlShift),
            _ if self.command => return letter(input).map(Binding::Ctrl),
            _ if self.shift => return Some(Binding::Shift(input.key_code)),
            _ => return Some(Binding::Key(input.key_code)),
        }
        None
    }
}

/// The Latin letter on the key, or on layouts with none, such as Korean, the one in its position.
fn letter(input: &KeyboardInput) -> Option<char> {
    let latin = |text: &str| text.parse::<char>().ok().filter(char::is_ascii_alphabetic);
    let letter = match &input.logical_key {
        Key::Character(text) if text.is_ascii() => latin(text),
        _ => latin(&key_label(input.key_code)),
    };
    letter.map(|letter| letter.to_ascii_lowercase())
}

/// The few strokes that are not typing when a text field has the focus.
fn leaves_typing(binding: Binding) -> bool {
    use KeyCode::{Enter, Escape, NumpadEnter, Tab};
    matches!(
        binding,
        Binding::Key(Escape | Tab | Enter | NumpadEnter) | Binding::Shift(Tab) | Binding::Ctrl('s')
    )
}

fn read_keyboard(
    mut inputs: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut modifiers: Local<Modifiers>,
    mut strokes: ResMut<Strokes>,
    focus: Res<InputFocus>,
    fields: Query<&EditableText>,
) {
    let field = focus.get().and_then(|entity| fields.get(entity).ok());
    for input in inputs.read() {
        if let Some(binding) = modifiers.binding(input)
            && field.is_none_or(|field| leaves_typing(binding) && !field.is_composing())
        {
            strokes.push(binding, input.repeat);
        }
    }
    if focus_lost.read().last().is_some() {
        *modifiers = default();
    }
}

/// The direction being held on a gamepad, and when it next repeats.
#[derive(Default)]
struct Held {
    button: Option<GamepadButton>,
    repeats_at: f32,
}

fn read_gamepads(
    mut changes: MessageReader<GamepadButtonStateChangedEvent>,
    gamepads: Query<&Gamepad>,
    time: Res<Time<Real>>,
    window: Single<&Window>,
    mut held: Local<Held>,
    mut strokes: ResMut<Strokes>,
) {
    if !window.focused {
        return changes.clear();
    }
    for change in changes.read().filter(|change| change.state.is_pressed()) {
        strokes.push(Binding::Pad(change.button), false);
    }

    let stick = gamepads.iter().find_map(|pad| direction(pad.left_stick()));
    let button = stick.or_else(|| gamepads.iter().find_map(|pad| direction(pad.dpad())));
    let now = time.elapsed_secs();
    if button != held.button {
        *held = Held {
            button,
            repeats_at: now + 0.4,
        };
        if let Some(button) = stick {
            strokes.push(Binding::Pad(button), false);
        }
    } else if let Some(button) = button.filter(|_| now >= held.repeats_at) {
        held.repeats_at = now + 0.14;
        strokes.push(Binding::Pad(button), true);
    }
}

/// The d-pad button that a pushed stick stands for.
fn direction(stick: Vec2) -> Option<GamepadButton> {
    (stick.length() > 0.6).then(|| {
        match (stick.x.abs() > stick.y.abs(), stick.x > 0.0, stick.y > 0.0) {
            (true, true, _) => GamepadButton::DPadRight,
            (true, false, _) => GamepadButton::DPadLeft,
            (false, _, true) => GamepadButton::DPadUp,
            (false, _, false) => GamepadButton::DPadDown,
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(command: bool, key_code: KeyCode, printed: &str) -> Option<Binding> {
        Modifiers {
            command,
            ..default()
        }
        .binding(&pressed(key_code, printed))
    }

    fn pressed(key_code: KeyCode, printed: &str) -> KeyboardInput {
        KeyboardInput {
            key_code,
            logical_key: Key::Character(printed.into()),
            state: bevy::input::ButtonState::Pressed,
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        }
    }

    #[test]
    fn on_azerty_movement_goes_by_position_and_shortcuts_by_letter() {
        assert_eq!(
            press(false, KeyCode::KeyW, "z"),
            Some(Binding::Key(KeyCode::KeyW))
        );
        assert_eq!(press(true, KeyCode::KeyW, "z"), Some(Binding::Ctrl('z')));
    }

    #[test]
    fn a_modifier_that_is_let_go_under_another_name_does_not_stay_held() {
        let mut modifiers = Modifiers {
            alt: true,
            ..default()
        };
        modifiers.binding(&KeyboardInput {
            state: bevy::input::ButtonState::Released,
            ..pressed(KeyCode::AltLeft, "")
        });
        assert_eq!(
            modifiers.binding(&pressed(KeyCode::KeyW, "w")),
            Some(Binding::Key(KeyCode::KeyW))
        );
    }

    #[test]
    fn on_a_korean_layout_shortcuts_use_the_latin_letter_of_the_key() {
        assert_eq!(press(true, KeyCode::KeyZ, "ㅋ"), Some(Binding::Ctrl('z')));
    }
}
