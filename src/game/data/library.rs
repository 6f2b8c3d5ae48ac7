//! The packs that can be played, kept up to date with the store.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::persistent::{DataStore, Persistent};
use crate::game::platform::{BackgroundTask, Tasks};
use crate::game::schedule::GameSystems;
use crate::play::{Catalogue, Journey, PackEntry};
use crate::store::{Library, Progress, Watcher};

pub(super) fn plugin(app: &mut App) {
    let my_levels = app.world().resource::<DataStore>().my_levels();
    app.insert_resource(LevelLibrary(Catalogue::new(Library::bundled(), my_levels)))
        .init_resource::<LastPlayed>()
        .add_message::<ReloadLibrary>()
        .add_systems(Update, keep_loaded.in_set(GameSystems::Logic));
}

#[derive(Resource, Deref)]
pub struct LevelLibrary(Catalogue);

/// Reads the library again now, after the game itself has changed it.
#[derive(Message)]
pub struct ReloadLibrary;

/// The entry that was last played, until the map or the list of levels has been shown again.
#[derive(Resource, Default)]
pub struct LastPlayed(pub Option<PackEntry>);

#[derive(SystemParam)]
pub struct PlayerJourney<'w> {
    library: Res<'w, LevelLibrary>,
    progress: Res<'w, Persistent<Progress>>,
}

impl PlayerJourney<'_> {
    pub fn get(&self) -> Journey<'_> {
        Journey {
            catalogue: &self.library,
            progress: &self.progress,
        }
    }

    pub fn is_changed(&self) -> bool {
        self.library.is_changed() || self.progress.is_changed()
    }
}

#[derive(Default)]
struct Loader {
    is_fresh: bool,
    watcher: Watcher,
    task: BackgroundTask<(Watcher, Catalogue)>,
}

fn keep_loaded(
    store: Res<DataStore>,
    tasks: Res<Tasks>,
    mut reloads: MessageReader<ReloadLibrary>,
    mut loader: Local<Loader>,
    mut library: ResMut<LevelLibrary>,
) {
    if let Some(loaded) = loader.task.poll() {
        (loader.watcher, library.0) = loaded;
    }
    if reloads.read().count() > 0 || loader.watcher.poll() {
        loader.is_fresh = false;
    }
    if !loader.is_fresh && !loader.task.is_pending() {
        let (store, wake) = (store.0.clone(), tasks.wake());
        loader.is_fresh = true;
        loader.task = tasks.spawn(move |_| {
            // Watching starts before reading, so that no change is missed.
            let watcher = store.watch_library(wake);
            (watcher, Catalogue::new(store.library(), store.my_levels()))
        });
    }
}
