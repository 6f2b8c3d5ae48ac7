//! A description of some of the interface, and bringing its entities into line with it.
//!
//! A widget is known by the line of code that adds it, and among those from one line by its
//! [`key`](Widget::key) and then its order. Its entity lives for as long as it goes on being
//! described, and only the components that differ from the last description are written.

use std::any::{Any, TypeId};
use std::collections::VecDeque;
use std::panic::Location;

use bevy::prelude::*;

pub struct Widget {
    pub(super) node: Node,
    identity: (&'static Location<'static>, usize),
    entity: Entity,
    properties: Vec<Box<dyn Property>>,
    setup: Vec<Box<dyn FnOnce(&mut EntityCommands) + Send>>,
    pub(super) children: Vec<Widget>,
}

/// A component whose value is part of the description.
trait Property: Any + Send {
    fn kind(&self) -> TypeId;
    fn equals(&self, other: &dyn Any) -> bool;
    fn insert(&self, entity: &mut EntityCommands);
    fn remove(&self, entity: &mut EntityCommands);
}

impl<C: Component + Clone + PartialEq> Property for C {
    fn kind(&self) -> TypeId {
        TypeId::of::<C>()
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn insert(&self, entity: &mut EntityCommands) {
        entity.try_insert(self.clone());
    }

    fn remove(&self, entity: &mut EntityCommands) {
        entity.try_remove::<C>();
    }
}

impl Default for Widget {
    #[track_caller]
    fn default() -> Self {
        Self {
            node: default(),
            identity: (Location::caller(), 0),
            entity: Entity::PLACEHOLDER,
            properties: Vec::new(),
            setup: Vec::new(),
            children: Vec::new(),
        }
    }
}

impl Widget {
    /// Adds a plain node, through which the pointer passes.
    #[track_caller]
    pub fn child(&mut self) -> &mut Self {
        self.children.push_mut(Self::default())
    }

    /// Sets the key that tells this widget from its siblings, in a list whose items come and go.
    pub fn key(&mut self, key: usize) -> &mut Self {
        self.identity.1 = key;
        self
    }

    /// Adds a component that is updated as it changes, and removed when it is no longer described.
    pub fn with<C: Component + Clone + PartialEq>(&mut self, component: C) -> &mut Self {
        self.properties
            .retain(|old| old.kind() != TypeId::of::<C>());
        self.properties.push(Box::new(component));
        self
    }

    pub fn with_if<C: Component + Clone + PartialEq>(
        &mut self,
        holds: bool,
        component: C,
    ) -> &mut Self {
        if holds { self.with(component) } else { self }
    }

    /// Adds components that are inserted only at spawning, and then left to other systems.
    pub fn once(&mut self, bundle: impl Bundle) -> &mut Self {
        self.on_spawn(|entity| _ = entity.insert(bundle))
    }

    pub fn on_spawn(
        &mut self,
        setup: impl FnOnce(&mut EntityCommands) + Send + 'static,
    ) -> &mut Self {
        self.setup.push(Box::new(setup));
        self
    }

    /// Spawns a root widget that is described only once. [`Panel`](super::Panel)s in it may change.
    pub fn spawn<'a>(mut self, commands: &'a mut Commands) -> EntityCommands<'a> {
        self.create(commands.spawn_empty());
        commands.entity(self.entity)
    }

    fn create(&mut self, mut entity: EntityCommands) {
        self.entity = entity.insert((self.node.clone(), Pickable::IGNORE)).id();
        self.setup.drain(..).for_each(|setup| setup(&mut entity));
        self.properties.iter().for_each(|it| it.insert(&mut entity));
        self.update_children(self.entity, Vec::new(), &mut entity.commands());
    }

    fn update(&mut self, old: Self, commands: &mut Commands) {
        self.entity = old.entity;
        let mut entity = commands.entity(self.entity);
        if self.node != old.node {
            entity.try_insert(self.node.clone());
        }
        for property in &old.properties {
            if !self
                .properties
                .iter()
                .any(|new| new.kind() == property.kind())
            {
                property.remove(&mut entity);
            }
        }
        for property in &self.properties {
            if !old.properties.iter().any(|old| property.equals(&**old)) {
                property.insert(&mut entity);
            }
        }
        self.update_children(self.entity, old.children, commands);
    }

    /// Makes this widget's children those of `parent`, whose last description was `old`.
    pub(super) fn update_children(
        &mut self,
        parent: Entity,
        old: Vec<Self>,
        commands: &mut Commands,
    ) {
        let (is_first, mut old, mut in_order) = (old.is_empty(), VecDeque::from(old), true);
        for child in &mut self.children {
            let place = old.iter().position(|old| old.identity == child.identity);
            in_order &= is_first || place == Some(0);
            match place.and_then(|place| old.remove(place)) {
                Some(old) => child.update(old, commands),
                None => child.create(commands.spawn(ChildOf(parent))),
            }
        }
        for gone in old {
            commands.entity(gone.entity).try_despawn();
        }
        if !in_order {
            let children: Vec<_> = self.children.iter().map(|child| child.entity).collect();
            commands.entity(parent).replace_children(&children);
        }
    }
}
