//! What outlives a run: settings, progress and the library of levels.

mod library;
mod persistent;
mod settings;
mod wardrobe;

use bevy::prelude::*;

use crate::store::Progress;

pub use library::{
    LevelLibrary, MarkCount, ReloadLibrary, habitat_of, is_chapter, is_for_programmers, title_of,
};
pub use persistent::{DataFolder, Persistent};
pub use settings::Settings;
pub use wardrobe::{Price, Wardrobe, look_name};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Persistent<Progress>>()
        .add_plugins((settings::plugin, library::plugin));
}
