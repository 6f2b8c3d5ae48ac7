//! The tabs of the editor's side panel.

mod board;
mod challenge;
mod design;
mod panel;
mod prompts;
mod text;
mod tighten;

use bevy::prelude::*;

pub(super) use panel::Tabs;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        panel::plugin,
        prompts::plugin,
        text::plugin,
        tighten::plugin,
    ));
}
