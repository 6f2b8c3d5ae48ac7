//! Where the player is. Each state clears what it owns as it exits.

use bevy::ecs::component::Mutable;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_sub_state::<PlayMode>()
        .add_sub_state::<PuzzlePhase>()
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

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Play)]
pub enum PlayMode {
    #[default]
    Watch,
    Puzzle,
    Race,
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(PlayMode = PlayMode::Puzzle)]
pub enum PuzzlePhase {
    #[default]
    Placing,
    Released,
}

/// Which actions are live. Two actions may share a binding if they share no context.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum InputContext {
    Menu,
    /// Any hunt that runs by itself, a released puzzle's included.
    Watch,
    Placing,
    Race,
    Edit,
}

impl ComputedStates for InputContext {
    type SourceStates = (Screen, Option<PlayMode>, Option<PuzzlePhase>);

    fn compute(sources: Self::SourceStates) -> Option<Self> {
        Some(match sources {
            (Screen::Title | Screen::Map | Screen::Story | Screen::Levels, ..) => Self::Menu,
            (Screen::Editor, ..) => Self::Edit,
            (Screen::Play, Some(PlayMode::Race), _) => Self::Race,
            (Screen::Play, _, Some(PuzzlePhase::Placing)) => Self::Placing,
            (Screen::Play, ..) => Self::Watch,
        })
    }
}

/// A system for `OnExit`.
pub fn remove<R: Resource>(mut commands: Commands) {
    commands.remove_resource::<R>();
}

/// A system for `OnExit`.
pub fn reset<R: Resource<Mutability = Mutable> + Default>(mut resource: ResMut<R>) {
    *resource = default();
}
