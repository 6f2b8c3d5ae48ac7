//! The player's preferences.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::persistent::Persistent;
use crate::art::Look;
use crate::game::input::{Action, ActionMap};
use crate::game::platform::{Locale, has_fonts_for};
use crate::game::requests::Notice;
use crate::game::schedule::GameSystems;
use crate::phrase;
use crate::store::Saved;
use crate::text::Language;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Persistent<Settings>>()
        .add_observer(set)
        .add_observer(toggle)
        .add_systems(
            Update,
            choose_language
                .in_set(GameSystems::Logic)
                .run_if(resource_changed::<Persistent<Settings>>),
        );
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The volume, from 0 to [`Settings::LOUDEST`].
    pub music: u8,
    pub effects: u8,
    pub muted: bool,
    pub fullscreen: bool,
    /// The interface's scale in percent. With none, it follows the window's size.
    pub scale: Option<u16>,
    /// How many times the usual speed is doubled when a hunt opens.
    pub speed: i8,
    pub reduced_motion: bool,
    pub plain_view: bool,
    /// A language's code. With none, it follows the system.
    pub language: Option<String>,
    pub window: (u32, u32),
    pub bindings: ActionMap,
    /// The author's name that was typed last, for new levels and packs.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub author: String,
    /// Whether levels open with the programmer's view.
    pub study: bool,
    /// Whether each fish shows its distance while pieces are being placed.
    pub distances: bool,
    /// Whether a watched board leads on to the next by itself.
    pub autoplay: bool,
    /// The name of the shark's look, which is worn only if it has been earned.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub look: String,
}

impl Settings {
    pub const LOUDEST: u8 = 10;

    /// Takes the player's choices from another device, where none has been made on this one. Those
    /// that suit one screen or its speakers stay behind.
    pub fn merge(&mut self, other: &Self) {
        fn fill<T: Clone + PartialEq>(own: &mut T, other: &T, usual: T) {
            if *own == usual {
                own.clone_from(other);
            }
        }
        let usual = Self::default();
        fill(&mut self.language, &other.language, usual.language);
        fill(&mut self.bindings, &other.bindings, usual.bindings);
        fill(&mut self.author, &other.author, usual.author);
        fill(&mut self.look, &other.look, usual.look);
        fill(&mut self.speed, &other.speed, usual.speed);
        self.reduced_motion |= other.reduced_motion;
        self.plain_view |= other.plain_view;
        self.study |= other.study;
        self.distances |= other.distances;
        self.autoplay |= other.autoplay;
    }
}

/// Changes one setting, and saves it.
#[derive(Event, Clone, PartialEq)]
pub enum SetSetting {
    Language(Option<&'static str>),
    Music(u8),
    Effects(u8),
    Muted(bool),
    Fullscreen(bool),
    Scale(Option<u16>),
    Speed(i8),
    ReducedMotion(bool),
    PlainView(bool),
    Author(String),
    Study(bool),
    Distances(bool),
    Autoplay(bool),
    Look(Look),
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
            author: String::new(),
            study: false,
            distances: false,
            autoplay: false,
            look: String::new(),
        }
    }
}

impl Saved for Settings {
    const FILE: &str = "settings.ron";
    const VERSION: u32 = 1;
}

fn set(request: On<SetSetting>, mut settings: ResMut<Persistent<Settings>>) {
    let request = request.clone();
    settings.change(move |settings| match request {
        SetSetting::Language(code) => settings.language = code.map(str::to_owned),
        SetSetting::Music(level) => settings.music = level,
        SetSetting::Effects(level) => settings.effects = level,
        SetSetting::Muted(on) => settings.muted = on,
        SetSetting::Fullscreen(on) => settings.fullscreen = on,
        SetSetting::Scale(percent) => settings.scale = percent,
        SetSetting::Speed(doublings) => settings.speed = doublings,
        SetSetting::ReducedMotion(on) => settings.reduced_motion = on,
        SetSetting::PlainView(on) => settings.plain_view = on,
        SetSetting::Author(ref name) => name.trim().clone_into(&mut settings.author),
        SetSetting::Study(on) => settings.study = on,
        SetSetting::Distances(on) => settings.distances = on,
        SetSetting::Autoplay(on) => settings.autoplay = on,
        SetSetting::Look(look) => look.name().clone_into(&mut settings.look),
    });
}

fn toggle(action: On<Action>, settings: Res<Persistent<Settings>>, mut commands: Commands) {
    commands.trigger(match *action {
        Action::Distances => SetSetting::Distances(!settings.distances),
        Action::Mute => SetSetting::Muted(!settings.muted),
        Action::Fullscreen => SetSetting::Fullscreen(!settings.fullscreen),
        _ => return,
    });
}

fn choose_language(
    settings: Res<Persistent<Settings>>,
    mut chosen: Local<Option<Option<String>>>,
    mut locale: ResMut<Locale>,
    mut commands: Commands,
) {
    if chosen.replace(settings.language.clone()).as_ref() == Some(&settings.language) {
        return;
    }
    let wanted = settings
        .language
        .as_deref()
        .and_then(Language::of_locale)
        .unwrap_or_else(Language::of_system);
    locale.0 = if has_fonts_for(wanted) {
        wanted
    } else {
        commands.trigger(Notice::Problem(phrase!(
            "language-needs-font",
            code = wanted.code()
        )));
        Language::english()
    };
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::input::Binding;
    use crate::store::{SavedFile, Store};

    #[test]
    fn settings_saved_by_version_1_open_whole() {
        let folder = tempfile::tempdir().unwrap();
        let frozen = include_str!("../../../tests/frozen/settings-v1.ron");
        std::fs::write(folder.path().join(Settings::FILE), frozen).unwrap();
        let (store, notice) = SavedFile::<Settings>::open(&Store::at(folder.path()));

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
            ..default()
        };
        assert_eq!((store.get(), notice), (&expected, None));
    }

    /// An older release passes over a field that it does not know, but sets a newer version aside.
    #[test]
    fn a_remembered_author_is_saved_in_version_1() {
        let folder = tempfile::tempdir().unwrap();
        let open = || SavedFile::<Settings>::open(&Store::at(folder.path())).0;
        open()
            .update(|settings| settings.author = "상어".into())
            .unwrap();
        let text = std::fs::read_to_string(folder.path().join(Settings::FILE)).unwrap();
        assert!(text.contains("version: 1,"));
        assert_eq!(open().get().author, "상어");
    }
}
