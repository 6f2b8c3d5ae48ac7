//! The player's preferences.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::input::{Action, ActionMap};
use super::kept::{self, Kept};
use crate::storage::Saved;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(kept::plugin::<Settings>)
        .add_observer(toggle);
}

pub type Prefs = Kept<Settings>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// From 0 to [`Settings::LOUDEST`].
    pub music: u8,
    pub effects: u8,
    pub muted: bool,
    pub fullscreen: bool,
    /// In percent. With none, it follows the window's size.
    pub scale: Option<u16>,
    /// How many times the usual speed is doubled when a hunt opens.
    pub speed: i8,
    pub reduced_motion: bool,
    pub plain_view: bool,
    /// A language's code. With none, it follows the system.
    pub language: Option<String>,
    pub window: (u32, u32),
    pub bindings: ActionMap,
}

impl Settings {
    pub const LOUDEST: u8 = 10;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music: 6,
            effects: 8,
            muted: false,
            fullscreen: false,
            scale: None,
            speed: 0,
            reduced_motion: false,
            plain_view: false,
            language: None,
            window: (1280, 720),
            bindings: default(),
        }
    }
}

impl Saved for Settings {
    const FILE: &str = "settings.ron";
    const VERSION: u32 = 1;
}

fn toggle(action: On<Action>, mut prefs: ResMut<Prefs>) {
    let (muted, fullscreen) = (!prefs.muted, !prefs.fullscreen);
    match *action {
        Action::Mute => prefs.change(move |settings| settings.muted = muted),
        Action::Fullscreen => prefs.change(move |settings| settings.fullscreen = fullscreen),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::input::Binding;
    use crate::storage::{Home, Store};

    #[test]
    fn settings_saved_by_version_1_open_whole() {
        let folder = tempfile::tempdir().unwrap();
        let frozen = include_str!("../../tests/frozen/settings-v1.ron");
        std::fs::write(folder.path().join(Settings::FILE), frozen).unwrap();
        let (store, notice) = Store::<Settings>::open(&Home::at(folder.path()));

        let mut bindings = ActionMap::default();
        bindings.rebind(Action::Up, Binding::Shift(KeyCode::KeyI));
        bindings.rebind(Action::Undo, Binding::Pad(GamepadButton::Start));
        let expected = Settings {
            music: 3,
            effects: 10,
            muted: true,
            fullscreen: true,
            scale: Some(150),
            speed: -1,
            reduced_motion: true,
            plain_view: true,
            language: Some("ko".into()),
            window: (1000, 700),
            bindings,
        };
        assert_eq!((store.get(), notice), (&expected, None));
    }
}
