//! The menus that open over any screen.

mod calendar;
mod chooser;
mod controls;
mod endless;
mod how_to_play;
mod looks;
mod settings;

use bevy::prelude::*;

use crate::game::requests::OpenMenu;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        calendar::plugin,
        chooser::plugin,
        controls::plugin,
        endless::plugin,
        how_to_play::plugin,
        looks::plugin,
        settings::plugin,
    ))
    .add_observer(|menu: On<OpenMenu>, mut commands: Commands| match *menu {
        OpenMenu::Settings => commands.run_system_cached(settings::open),
        OpenMenu::Controls => commands.run_system_cached(controls::open),
        OpenMenu::HowToPlay => commands.run_system_cached(how_to_play::open),
        OpenMenu::Calendar => commands.run_system_cached(calendar::open),
        OpenMenu::Endless => commands.run_system_cached(endless::open),
        OpenMenu::Looks => commands.run_system_cached(looks::open),
    });
}
