//! What is round the board in every mode.

pub(super) mod celebration;
pub(super) mod dock;
pub(super) mod export;
pub(super) mod hints;
pub(super) mod meal_strip;
pub(super) mod menu;
pub(super) mod result;
mod share;
pub(super) mod speech;
pub(super) mod stats;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        celebration::plugin,
        dock::plugin,
        export::plugin,
        hints::plugin,
        meal_strip::plugin,
        menu::plugin,
        result::plugin,
        share::plugin,
        speech::plugin,
        stats::plugin,
    ));
}
