//! Parts of a screen that are rebuilt when what they show changes.

use std::hash::{BuildHasher, Hash};

use bevy::ecs::system::SystemParam;
use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;

use super::Ui;
use super::scroll::Reveal;

/// The node marked `M`. A system that takes this is skipped while there is none.
#[derive(SystemParam)]
pub struct Panel<'w, 's, M: Component> {
    node: Single<'w, 's, (Entity, &'static mut Node), With<M>>,
    shown: Local<'s, Option<u64>>,
    commands: Commands<'w, 's>,
}

impl<M: Component> Panel<'_, '_, M> {
    /// Fills the node afresh if `facts` are not what they last were, and says whether it did.
    /// `facts` must cover all that `fill` reads.
    pub fn show(&mut self, facts: impl Hash, fill: impl FnOnce(&mut Ui)) -> bool {
        let entity = self.node.0;
        let hash = FixedHasher.hash_one((entity, facts));
        let stale = self.shown.replace(hash) != Some(hash);
        if stale {
            self.commands
                .entity(entity)
                .despawn_children()
                .with_children(fill);
        }
        stale
    }

    /// Passes `subject` through, and takes the node out of the layout while there is none.
    pub fn only_with<T>(&mut self, subject: Option<T>) -> Option<T> {
        let display = if subject.is_some() {
            Display::Flex
        } else {
            Display::None
        };
        if self.node.1.display != display {
            self.node.1.display = display;
            self.commands.entity(self.node.0).despawn_children();
            *self.shown = None;
        }
        subject
    }

    pub fn scroll_into_view(&mut self) {
        self.commands.entity(self.node.0).insert(Reveal);
    }
}
