//! Saved data as a resource, written in the background as it changes.

use bevy::prelude::*;

use crate::game::platform::{Tasks, WriteQueue};
use crate::store::{Saved, SavedFile, Store};

/// The store of the player's files.
#[derive(Resource, Deref)]
pub struct DataStore(pub Store);

type Change<T> = Box<dyn Fn(&mut T) + Send>;

/// Each change is replayed on the file, which another running copy may have changed too.
#[derive(Resource, Deref)]
pub struct Persistent<T: Send + Sync + 'static> {
    #[deref]
    value: T,
    changes: WriteQueue<Change<T>>,
}

impl<T: Saved + Send + Sync + 'static> FromWorld for Persistent<T> {
    fn from_world(world: &mut World) -> Self {
        let tasks = world.resource::<Tasks>().clone();
        let (mut file, notice) = SavedFile::<T>::open(world.resource::<DataStore>());
        notice.into_iter().for_each(|notice| tasks.report(notice));
        let value = file.get().clone();
        let changes = WriteQueue::new(world.resource(), move |changes: Vec<Change<T>>| {
            let notice = file.update(|value| changes.iter().for_each(|change| change(value)))?;
            notice.into_iter().for_each(|notice| tasks.report(notice));
            Ok(())
        });
        Self { value, changes }
    }
}

impl<T: Send + Sync + 'static> Persistent<T> {
    pub fn change(&mut self, change: impl Fn(&mut T) + Send + 'static) {
        change(&mut self.value);
        self.changes.push(Box::new(change));
    }
}
