//! The level editor. The model and its undo history are in [`crate::edit`].

mod analysis;
mod board_tab;
mod challenge_tab;
mod commands;
mod conflicts;
mod document;
mod goals;
mod layout;
mod leaving;
mod overlays;
mod palette;
mod recovery;
mod saving;
mod text_tab;
mod tools;
mod verdict_panel;

use bevy::prelude::*;

pub use document::Document;
pub use leaving::Destination;
pub use saving::AskToSave;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        document::plugin,
        tools::plugin,
        commands::plugin,
        analysis::plugin,
    ))
    .add_plugins((
        leaving::plugin,
        saving::plugin,
        conflicts::plugin,
        recovery::plugin,
    ))
    .add_plugins((
        layout::plugin,
        palette::plugin,
        overlays::plugin,
        verdict_panel::plugin,
    ))
    .add_plugins((board_tab::plugin, challenge_tab::plugin, text_tab::plugin));
}
