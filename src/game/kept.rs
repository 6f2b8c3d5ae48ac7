//! Saved data as a resource, written in the background as it changes.

use bevy::prelude::*;

use super::scribe::Scribe;
use super::ui::Notice;
use crate::storage::{Home, Saved, Store};

/// Where the player's files are.
#[derive(Resource, Clone, Deref)]
pub struct Folders(pub Home);

type Change<T> = Box<dyn Fn(&mut T) + Send>;

/// A `T` that outlives the run. Each change is replayed on the file, which another running copy
/// may have changed too.
#[derive(Resource, Deref)]
pub struct Kept<T: Send + Sync + 'static> {
    #[deref]
    value: T,
    scribe: Scribe<Change<T>>,
}

pub(super) fn plugin<T: Saved + Send + Sync + 'static>(app: &mut App) {
    let (mut store, mut notice) = Store::<T>::open(app.world().resource::<Folders>());
    let value = store.get().clone();
    let scribe = Scribe::new(move |changes: Vec<Change<T>>| {
        store.update(|value| changes.iter().for_each(|change| change(value)))
    });
    app.insert_resource(Kept { value, scribe }).add_systems(
        Update,
        move |kept: Res<Kept<T>>, mut commands: Commands| {
            if let Some(notice) = notice.take().or_else(|| kept.scribe.next_notice()) {
                commands.trigger(Notice::Problem(notice));
            }
        },
    );
}

impl<T: Send + Sync + 'static> Kept<T> {
    pub fn change(&mut self, change: impl Fn(&mut T) + Send + 'static) {
        change(&mut self.value);
        self.scribe.note(Box::new(change));
    }
}
