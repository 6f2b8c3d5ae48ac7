//! Parts of a screen that follow the game's state.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Widget;

/// The contents of the node marked `M`. A system that takes this is skipped while there is none.
#[derive(SystemParam)]
pub struct Panel<'w, 's, M: Component> {
    root: Single<'w, 's, (Entity, &'static mut Node), With<M>>,
    shown: Local<'s, Option<(Entity, Widget)>>,
    commands: Commands<'w, 's>,
}

impl<M: Component> Panel<'_, '_, M> {
    /// Updates the widgets to what `describe` says. An empty panel is left out of the layout.
    pub fn show(&mut self, describe: impl FnOnce(&mut Widget)) {
        let (root, mut contents) = (self.root.0, Widget::default());
        describe(&mut contents);
        let display = if contents.children.is_empty() {
            Display::None
        } else {
            Display::Flex
        };
        if self.root.1.display != display {
            self.root.1.display = display;
        }
        let old = self.shown.take().filter(|(entity, _)| *entity == root);
        let old = old.map(|(_, old)| old.children).unwrap_or_default();
        contents.update_children(root, old, &mut self.commands);
        *self.shown = Some((root, contents));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Component)]
    struct List;

    #[derive(Component, Clone, PartialEq)]
    struct Item(usize);

    #[derive(Component, Clone, PartialEq)]
    struct Chosen;

    /// Shows `keys`, the first of them chosen, and returns the list's entities and what changed.
    fn show(world: &mut World, keys: &[usize]) -> (Vec<Entity>, usize) {
        let describe = |InRef(keys): InRef<[usize]>, mut panel: Panel<List>| {
            panel.show(|ui| {
                for &key in keys {
                    ui.child()
                        .key(key)
                        .with(Item(key))
                        .with_if(key == keys[0], Chosen);
                }
            });
        };
        world.run_system_cached_with(describe, keys).unwrap();
        let look = |list: Single<&Children, With<List>>, changed: Query<(), Changed<Item>>| {
            (list.to_vec(), changed.count())
        };
        world.run_system_cached(look).unwrap()
    }

    #[test]
    fn widgets_keep_their_entities_and_only_what_differs_is_written() {
        let world = &mut World::new();
        world.spawn((List, Node::default()));
        let (first, _) = show(world, &[1, 2, 3]);
        assert_eq!(show(world, &[1, 2, 3]), (first.clone(), 0));

        let (second, written) = show(world, &[3, 4, 1]);
        assert_eq!((second[0], second[2], written), (first[2], first[0], 1));
        assert!(world.get_entity(first[1]).is_err());
        let mut chosen = world.query_filtered::<Entity, With<Chosen>>();
        assert_eq!(chosen.single(world).unwrap(), second[0]);
    }
}
