//! The level editor's screen. It shows an [`Editing`](crate::editing::Editing), and turns input into
//! its commands.

mod current;
mod dialogs;
mod effects;
mod findings_overlay;
mod input;
mod layout;
mod pack_steps;
mod palette;
mod recovery;
mod surprise;
mod tabs;
mod tool_overlay;
mod verdict_panel;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        current::plugin,
        effects::plugin,
        input::plugin,
        recovery::plugin,
    ))
    .add_plugins((
        layout::plugin,
        palette::plugin,
        tabs::plugin,
        verdict_panel::plugin,
    ))
    .add_plugins((findings_overlay::plugin, tool_overlay::plugin));
}
