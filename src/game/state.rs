//! Where the player is. Each state clears what it owns as it exits.

use bevy::ecs::component::Mutable;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_sub_state::<PlayPhase>()
        .add_computed_state::<InputContext>();
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    Map,
    Story,
    Levels,
    Play,
    Editor,
}

/// How the level in play takes its input.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Play)]
pub enum PlayPhase {
    /// A hunt runs by itself, which may be a released puzzle's.
    #[default]
    Watching,
    Placing,
    Racing,
}

/// Which actions are live. Two actions may share a binding if they share no context.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum InputContext {
    Menu,
    Watch,
    Placing,
    Race,
    Edit,
}

impl ComputedStates for InputContext {
    type SourceStates = (Screen, Option<PlayPhase>);

    fn compute(sources: Self::SourceStates) -> Option<Self> {
        Some(match sources {
            (Screen::Title | Screen::Map | Screen::Story | Screen::Levels, _) => Self::Menu,
            (Screen::Editor, _) => Self::Edit,
            (Screen::Play, Some(PlayPhase::Racing)) => Self::Race,
            (Screen::Play, Some(PlayPhase::Placing)) => Self::Placing,
            (Screen::Play, Some(PlayPhase::Watching) | None) => Self::Watch,
        })
    }
}

/// Removes a resource as a state exits.
pub fn remove<R: Resource>(mut commands: Commands) {
    commands.remove_resource::<R>();
}

/// Resets a resource as a state exits.
pub fn reset<R: Resource<Mutability = Mutable> + Default>(mut resource: ResMut<R>) {
    *resource = default();
}
