//! The level editor. The model and its undo history are in [`crate::editing`].

mod analysis;
mod board_tab;
mod challenge_tab;
mod commands;
mod conflicts;
mod design_tab;
mod document;
mod findings;
mod findings_overlay;
mod goals;
mod layout;
mod leaving;
mod pack_steps;
mod palette;
mod recovery;
mod saving;
mod surprise;
mod text_tab;
mod tighten;
mod tool_overlay;
mod toolbox;
mod tools;
mod trial;
mod verdict_panel;

use bevy::prelude::*;

pub use document::Document;
pub use leaving::Destination;
pub use saving::AskToSave;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        document::plugin,
        toolbox::plugin,
        tools::plugin,
        trial::plugin,
        commands::plugin,
        analysis::plugin,
        tighten::plugin,
        surprise::plugin,
    ))
    .add_plugins((
        leaving::plugin,
        pack_steps::plugin,
        saving::plugin,
        conflicts::plugin,
        recovery::plugin,
    ))
    .add_plugins((
        layout::plugin,
        palette::plugin,
        findings_overlay::plugin,
        tool_overlay::plugin,
        verdict_panel::plugin,
    ))
    .add_plugins((board_tab::plugin, challenge_tab::plugin, text_tab::plugin));
}
