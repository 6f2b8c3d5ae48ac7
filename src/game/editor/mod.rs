//! The level editor. The model and its undo history are in [`crate::edit`].

mod board_tab;
mod challenge_tab;
mod commands;
mod files;
mod frame;
mod hand;
mod marks;
mod palette;
mod recovery;
mod saving;
mod text_tab;
mod verdict;
mod verdict_panel;
mod workbench;

use bevy::prelude::*;

pub use files::{OpenEditor, Quit};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        workbench::plugin,
        hand::plugin,
        commands::plugin,
        files::plugin,
        saving::plugin,
        recovery::plugin,
    ))
    .add_plugins((
        verdict::plugin,
        marks::plugin,
        frame::plugin,
        palette::plugin,
    ))
    .add_plugins((text_tab::plugin, verdict_panel::plugin));
}
