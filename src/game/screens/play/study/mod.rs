//! The programmer's view: the search, the meal log and mistaken hunts.

mod ghost;
pub(super) mod meal_log;
pub(super) mod panel;
mod search;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        ghost::plugin,
        meal_log::plugin,
        panel::plugin,
        search::plugin,
    ));
}
