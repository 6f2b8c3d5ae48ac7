//! One way to ask for an action.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Binding {
    /// A key by its position, whatever the layout prints on it.
    Key(KeyCode),
    Shift(KeyCode),
    /// Ctrl, or Cmd on macOS, with a letter wherever the layout puts it.
    Ctrl(char),
    CtrlShift(char),
    Pad(GamepadButton),
}

impl Binding {
    pub fn is_pad(self) -> bool {
        matches!(self, Binding::Pad(_))
    }

    /// Returns what is printed on the key of a US keyboard, or the button of an Xbox gamepad.
    pub fn label(self) -> String {
        let ctrl = if cfg!(target_os = "macos") {
            "Cmd"
        } else {
            "Ctrl"
        };
        match self {
            Binding::Key(key) => key_label(key),
            Binding::Shift(key) => format!("Shift+{}", key_label(key)),
            Binding::Ctrl(letter) => format!("{ctrl}+{}", letter.to_uppercase()),
            Binding::CtrlShift(letter) => format!("{ctrl}+Shift+{}", letter.to_uppercase()),
            Binding::Pad(button) => pad_label(button),
        }
    }
}

pub(super) fn key_label(key: KeyCode) -> String {
    let name = format!("{key:?}");
    let label = match key {
        KeyCode::Escape => "Esc",
        KeyCode::Backquote => "`",
        KeyCode::Minus => "-",
        KeyCode::Equal => "=",
        KeyCode::BracketLeft => "[",
        KeyCode::BracketRight => "]",
        KeyCode::Comma => ",",
        KeyCode::Period => ".",
        KeyCode::Slash => "/",
        _ => ["Key", "Digit", "Arrow"]
            .iter()
            .find_map(|prefix| name.strip_prefix(prefix))
            .unwrap_or(&name),
    };
    label.to_owned()
}

fn pad_label(button: GamepadButton) -> String {
    let label = match button {
        GamepadButton::South => "A",
        GamepadButton::East => "B",
        GamepadButton::West => "X",
        GamepadButton::North => "Y",
        GamepadButton::LeftTrigger => "LB",
        GamepadButton::RightTrigger => "RB",
        GamepadButton::LeftTrigger2 => "LT",
        GamepadButton::RightTrigger2 => "RT",
        GamepadButton::LeftThumb => "LS",
        GamepadButton::RightThumb => "RS",
        other => return format!("{other:?}").replace("DPad", ""),
    };
    label.to_owned()
}
