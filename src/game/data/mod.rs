//! What outlives a run: settings, progress and the library of levels.

mod library;
mod looks;
mod persistent;
mod settings;
mod today;

use bevy::prelude::*;

use crate::store::{Designs, Progress};

pub use library::{LastPlayed, LevelLibrary, PlayerJourney, ReloadLibrary};
pub use looks::{Earned, WornLook};
pub use persistent::{DataStore, Persistent};
pub use settings::{SetSetting, Settings};
pub use today::Today;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Persistent<Progress>>()
        .init_resource::<Persistent<Designs>>()
        .add_plugins((settings::plugin, library::plugin, today::plugin))
        .init_resource::<Earned>();
}
