//! The looks that have been earned, and the one that the shark wears.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{LevelLibrary, Persistent, Settings};
use crate::art::Look;
use crate::play::{Journey, Wardrobe};
use crate::store::Progress;

/// Counting takes a hash of every bundled level, so this is brought up to date only by a win.
#[derive(Resource, Deref)]
pub struct Earned(pub Wardrobe);

impl FromWorld for Earned {
    fn from_world(world: &mut World) -> Self {
        Self(Wardrobe::of(Journey {
            catalogue: world.resource::<LevelLibrary>(),
            progress: world.resource::<Persistent<Progress>>(),
        }))
    }
}

#[derive(SystemParam)]
pub struct WornLook<'w> {
    settings: Res<'w, Persistent<Settings>>,
    earned: Res<'w, Earned>,
}

impl WornLook<'_> {
    pub fn get(&self) -> Look {
        self.earned
            .worn(self.settings.look.parse().unwrap_or_default())
    }
}
