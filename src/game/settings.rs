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
