//! The screens, and the menus that open over them. None uses another: they send requests.

mod editor;
mod levels;
mod map;
mod menus;
mod play;
mod story;
mod title;

use bevy::prelude::*;

use super::input::Action;
use super::requests::GoTo;
use super::state::Screen;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        editor::plugin,
        levels::plugin,
        map::plugin,
        menus::plugin,
        play::plugin,
        story::plugin,
        title::plugin,
    ))
    .add_observer(|to: On<GoTo>, mut commands: Commands| commands.set_state(to.0))
    .add_observer(back_to_title.run_if(in_state(Screen::Map).or_else(in_state(Screen::Levels))));
}

fn back_to_title(action: On<Action>, mut commands: Commands) {
    if *action == Action::Back {
        commands.set_state(Screen::Title);
    }
}
