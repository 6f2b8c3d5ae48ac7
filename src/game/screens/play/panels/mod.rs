//! What is round the board in every mode.

pub(super) mod bar;
pub(super) mod export;
pub(super) mod hints;
pub(super) mod menu;
pub(super) mod result;
pub(super) mod speech;
pub(super) mod stats;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        bar::plugin,
        export::plugin,
        hints::plugin,
        menu::plugin,
        result::plugin,
        speech::plugin,
        stats::plugin,
    ));
}
