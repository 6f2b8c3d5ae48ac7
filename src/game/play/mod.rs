//! The screen where a level is watched, solved or raced.

mod bar;
mod contest;
mod export;
mod frame;
mod hints;
mod log;
mod menu;
mod placing;
mod puzzle;
mod puzzle_panels;
mod race;
mod result;
mod session;
mod stats;
mod study;
mod study_panels;
mod timeline;

use bevy::prelude::*;

pub use session::{Session, Source};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        session::plugin,
        frame::plugin,
        stats::plugin,
        bar::plugin,
        menu::plugin,
        export::plugin,
    ))
    .add_plugins((
        timeline::plugin,
        study::plugin,
        study_panels::plugin,
        log::plugin,
    ))
    .add_plugins((
        puzzle::plugin,
        placing::plugin,
        puzzle_panels::plugin,
        race::plugin,
    ))
    .add_plugins((hints::plugin, result::plugin));
}
