//! Columns that scroll, with a bar that shows only when there is more to see.

use bevy::prelude::*;
use bevy::ui_widgets::{ControlOrientation, ScrollArea, ScrollIntoView, Scrollbar, ScrollbarThumb};

use super::{Widget, theme};
use crate::game::schedule::GameSystems;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            show_bars.in_set(GameSystems::Widgets),
            reveal.in_set(GameSystems::Logic),
        ),
    )
    .add_observer(add_bar)
    .add_observer(scroll_by_drag);
}

/// Scrolls to this node once it has been laid out.
#[derive(Component, Clone, PartialEq)]
pub struct Reveal;

fn reveal(nodes: Query<Entity, With<Reveal>>, mut commands: Commands) {
    for entity in &nodes {
        commands.trigger(ScrollIntoView { entity });
        commands.entity(entity).try_remove::<Reveal>();
    }
}

/// Room inside the clipped area for a focus ring, taken back from the parent's padding.
const BLEED: f32 = 4.0;

impl Widget {
    /// Adds a column that takes the room that is left, and scrolls if that is not enough.
    #[track_caller]
    pub fn scrolling(&mut self, gap: f32) -> &mut Self {
        let outer = self.column(0.0).wide().shrinks();
        let area = outer.margin(UiRect::all(px(-BLEED))).column(gap);
        area.wide().shrinks().padding(UiRect::all(px(BLEED)));
        area.node.overflow = Overflow::scroll_y();
        area.pickable().once(ScrollArea)
    }
}

fn add_bar(added: On<Add, ScrollArea>, parents: Query<&ChildOf>, mut commands: Commands) {
    let track = Node {
        position_type: PositionType::Absolute,
        right: px(-6),
        top: px(BLEED),
        bottom: px(BLEED),
        width: px(6),
        ..default()
    };
    let thumb = ScrollbarThumb {
        border_radius: BorderRadius::MAX,
        ..default()
    };
    let thumb = (thumb, BackgroundColor(theme::paint(theme::DIM.faded(0.6))));
    let bar = Scrollbar::new(added.entity, ControlOrientation::Vertical, 24.0);
    if let Ok(parent) = parents.get(added.entity) {
        commands.spawn((
            track,
            bar,
            Visibility::Hidden,
            parent.clone(),
            children![thumb],
        ));
    }
}

/// Scrolls a column with a drag that began on it, and not on one of its buttons.
fn scroll_by_drag(
    drag: On<Pointer<Drag>>,
    scale: Res<UiScale>,
    mut areas: Query<&mut ScrollPosition, With<ScrollArea>>,
) {
    if let Ok(mut scroll) = areas.get_mut(drag.entity)
        && drag.entity == drag.original_event_target()
    {
        scroll.y = (scroll.y - drag.delta.y / scale.0).max(0.0);
    }
}

fn show_bars(
    mut bars: Query<(&Scrollbar, &mut Visibility)>,
    mut areas: Query<(&ComputedNode, &mut ScrollPosition)>,
) {
    for (bar, mut visibility) in &mut bars {
        let Ok((area, mut position)) = areas.get_mut(bar.target) else {
            continue;
        };
        let hidden = (area.content_size().y - area.size().y).max(0.0) * area.inverse_scale_factor();
        visibility.set_if_neq(if hidden > 1.0 {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        if position.y > hidden {
            position.y = hidden;
        }
    }
}
