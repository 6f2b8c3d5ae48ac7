//! The screens, and the menus that open over them.

mod card;
mod controls;
mod ending;
mod endless;
mod how_to_play;
mod levels;
mod my_levels;
mod options;
mod title;

use bevy::prelude::*;

use super::input::Context;
use super::simulation::{Clock, GhostPath, Helm, Pieces};
use super::ui::{Control, Layer, Ui, theme};
use crate::art::Icon;
use crate::phrase;

pub use card::{level_card, mode_icon, mode_name};
pub use ending::Ending;
pub use endless::Generate;
pub use levels::Browse;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_plugins((
        controls::plugin,
        ending::plugin,
        endless::plugin,
        how_to_play::plugin,
        levels::plugin,
        my_levels::plugin,
        options::plugin,
        title::plugin,
    ));
    for screen in [Screen::Title, Screen::Levels, Screen::Play, Screen::Editor] {
        app.add_systems(OnExit(screen), clear_stage);
    }
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    Levels,
    /// A hunt, a puzzle or a race.
    Play,
    Editor,
}

/// A menu that any screen can open.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    Settings,
    HowToPlay,
    Endless,
}

impl Menu {
    pub fn control(self) -> Control {
        let (icon, label) = match self {
            Menu::Settings => (Icon::Settings, phrase!("settings-title")),
            Menu::HowToPlay => (Icon::Help, phrase!("how-title")),
            Menu::Endless => (Icon::Infinity, phrase!("endless-title")),
        };
        Control::sends(self).icon(icon).label(label)
    }
}

impl Screen {
    /// Spawns the node that fills the window for as long as this screen does.
    pub fn spawn(self, commands: &mut Commands, node: Node, fill: impl FnOnce(&mut Ui)) {
        let root = (
            Layer::default(),
            theme::whole_window(node),
            DespawnOnExit(self),
        );
        commands.spawn(root).with_children(fill);
    }
}

fn clear_stage(mut commands: Commands) {
    commands.insert_resource(Context::Menu);
    commands.insert_resource(Clock::default());
    commands.insert_resource(Pieces::default());
    commands.insert_resource(GhostPath::default());
    commands.insert_resource(Helm::default());
}
