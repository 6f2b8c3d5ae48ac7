//! What a key means with the modifiers that were held as it went down.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::text::TextEdit;

use super::binding::{Binding, key_label};
use crate::game::platform::IN_BROWSER;

const MAC: bool = cfg!(target_os = "macos");

/// The held modifiers, tracked event by event, since a shortcut can come and go within one frame.
#[derive(Default)]
pub(super) struct Modifiers {
    /// Ctrl, or Cmd on macOS.
    command: bool,
    shift: bool,
    alt: bool,
    /// The Windows key, or Control on macOS.
    other: bool,
}

impl Modifiers {
    /// Records `input` if it is a modifier, and returns whether it was.
    pub fn follow(&mut self, input: &KeyboardInput) -> bool {
        // X11 can name a modifier differently as it is let go, so its position counts as well.
        let held = match (input.key_code, &input.logical_key, MAC) {
            (KeyCode::AltLeft, ..) | (_, Key::Alt, _) => &mut self.alt,
            (KeyCode::ShiftLeft | KeyCode::ShiftRight, ..) | (_, Key::Shift, _) => &mut self.shift,
            // One build serves the browsers of every system.
            (_, Key::Super, _) if IN_BROWSER => &mut self.command,
            (_, Key::Super, true) | (_, Key::Control, false) => &mut self.command,
            (_, Key::Super | Key::Control, _) => &mut self.other,
            _ => return false,
        };
        *held = input.state.is_pressed();
        true
    }

    pub fn binding(&self, input: &KeyboardInput) -> Option<Binding> {
        match (self.command, self.shift) {
            _ if self.alt || self.other => None,
            (true, true) => letter(input).map(Binding::CtrlShift),
            (true, false) => letter(input).map(Binding::Ctrl),
            (false, true) => Some(Binding::Shift(input.key_code)),
            (false, false) => Some(Binding::Key(input.key_code)),
        }
    }

    /// Returns what the key does in a text field.
    pub fn edit(&self, input: &KeyboardInput) -> Option<TextEdit> {
        let (select, by_word) = (self.shift, if MAC { self.alt } else { self.command });
        // Option types letters on a Mac, and Ctrl with Alt stands for AltGr on Windows.
        let types = !self.other && (self.command == self.alt || (MAC && !self.command));
        Some(match (&input.logical_key, self.binding(input)) {
            (Key::ArrowLeft, _) if by_word => TextEdit::WordLeft(select),
            (Key::ArrowRight, _) if by_word => TextEdit::WordRight(select),
            (Key::Backspace, _) if by_word => TextEdit::BackspaceWord,
            (Key::Delete, _) if by_word => TextEdit::DeleteWord,
            (Key::Home | Key::ArrowUp, _) if self.command => TextEdit::TextStart(select),
            (Key::End | Key::ArrowDown, _) if self.command => TextEdit::TextEnd(select),
            (Key::ArrowLeft, _) if !self.command => TextEdit::Left(select),
            (Key::ArrowRight, _) if !self.command => TextEdit::Right(select),
            (Key::Home | Key::ArrowLeft, _) => TextEdit::LineStart(select),
            (Key::End | Key::ArrowRight, _) => TextEdit::LineEnd(select),
            (Key::ArrowUp, _) => TextEdit::Up(select),
            (Key::ArrowDown, _) => TextEdit::Down(select),
            (_, Some(Binding::Ctrl('a'))) => TextEdit::SelectAll,
            (_, Some(Binding::Ctrl('c'))) => TextEdit::Copy,
            (_, Some(Binding::Ctrl('x') | Binding::Shift(KeyCode::Delete))) => TextEdit::Cut,
            (_, Some(Binding::Ctrl('v') | Binding::Shift(KeyCode::Insert))) => TextEdit::Paste,
            (Key::Backspace, _) => TextEdit::Backspace,
            (Key::Delete, _) => TextEdit::Delete,
            _ => TextEdit::Insert(
                input
                    .text
                    .clone()
                    .filter(|text| types && !text.contains(char::is_control))?,
            ),
        })
    }
}

/// Returns the key's Latin letter, or on a layout with none, such as Korean, that of its position.
fn letter(input: &KeyboardInput) -> Option<char> {
    let latin = |text: &str| text.parse::<char>().ok().filter(char::is_ascii_alphabetic);
    let letter = match &input.logical_key {
        Key::Character(text) if text.is_ascii() => latin(text),
        _ => latin(&key_label(input.key_code)),
    };
    letter.map(|letter| letter.to_ascii_lowercase())
}

#[cfg(test)]
mod tests {
    use bevy::input::ButtonState;

    use super::*;

    fn key(key_code: KeyCode, printed: &str, state: ButtonState) -> KeyboardInput {
        KeyboardInput {
            key_code,
            logical_key: Key::Character(printed.into()),
            state,
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        }
    }

    #[test]
    fn on_azerty_and_korean_layouts_movement_goes_by_position_and_shortcuts_by_latin_letter() {
        let mut modifiers = Modifiers::default();
        let azerty = key(KeyCode::KeyW, "z", ButtonState::Pressed);
        assert_eq!(
            modifiers.binding(&azerty),
            Some(Binding::Key(KeyCode::KeyW))
        );
        modifiers.command = true;
        for input in [azerty, key(KeyCode::KeyZ, "ㅋ", ButtonState::Pressed)] {
            assert_eq!(modifiers.binding(&input), Some(Binding::Ctrl('z')));
        }
    }

    #[test]
    fn a_modifier_that_is_let_go_under_another_name_does_not_stay_held() {
        let mut modifiers = Modifiers {
            alt: true,
            ..default()
        };
        assert!(
            modifiers.follow(&key(KeyCode::AltLeft, "", ButtonState::Released)) && !modifiers.alt
        );
    }
}
