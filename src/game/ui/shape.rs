//! The window's shape, and nodes that are laid out to suit it.

use bevy::prelude::*;

use super::Widget;
use crate::game::schedule::GameSystems;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(WindowShape(Vec2::new(1280.0, 720.0)))
        .add_systems(Update, adapt.in_set(GameSystems::Widgets));
}

/// The window's size in the interface's pixels.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Deref)]
pub struct WindowShape(pub Vec2);

impl WindowShape {
    /// The smallest window that a playing screen is laid out for, upright or on its side.
    pub const SMALLEST: Vec2 = Vec2::new(360.0, 640.0);

    /// Returns whether panels go above and below the board, and not beside it.
    pub fn is_upright(self) -> bool {
        self.is_narrow() || self.x < self.y
    }

    pub fn is_narrow(self) -> bool {
        self.x < Self::SMALLEST.y
    }

    pub fn is_short(self) -> bool {
        self.y < 540.0
    }

    /// Returns whether the window is like a phone's, held either way.
    pub fn is_small(self) -> bool {
        self.is_narrow() || self.is_short()
    }
}

#[derive(Component)]
struct Adaptive {
    /// The node as it was described, once it has been seen.
    described: Option<Node>,
    change: Box<dyn Fn(&mut Node, WindowShape) + Send + Sync>,
}

impl Widget {
    /// Makes `change` to the node as described, at first and whenever the window's shape changes.
    pub fn adapts(
        &mut self,
        change: impl Fn(&mut Node, WindowShape) + Send + Sync + 'static,
    ) -> &mut Self {
        self.once(Adaptive {
            described: None,
            change: Box::new(change),
        })
    }

    /// Leaves the widget out of the layout in windows of some shapes.
    pub fn hidden_if(&mut self, is_hidden: fn(WindowShape) -> bool) -> &mut Self {
        self.adapts(move |node, shape| {
            node.display = if is_hidden(shape) {
                Display::None
            } else {
                Display::Flex
            }
        })
    }
}

fn adapt(mut nodes: Query<(&mut Adaptive, &mut Node)>, shape: Res<WindowShape>) {
    for (mut adaptive, mut node) in &mut nodes {
        if adaptive.described.is_none() || shape.is_changed() {
            let described = adaptive.described.get_or_insert_with(|| node.clone());
            // A panel decides for itself whether it is shown.
            *node = Node {
                display: node.display,
                ..described.clone()
            };
            (adaptive.change)(&mut node, *shape);
        }
    }
}
