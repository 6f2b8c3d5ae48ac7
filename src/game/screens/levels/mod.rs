//! Level select: the packs down the side, and the chosen one's levels as cards.

mod cards;
mod dragging;
mod file_tasks;
mod heading;
mod layout;
mod manage;
mod overview;
mod selection;
mod sending;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        cards::plugin,
        dragging::plugin,
        file_tasks::plugin,
        heading::plugin,
        layout::plugin,
        manage::plugin,
        overview::plugin,
        selection::plugin,
        sending::plugin,
    ));
}
