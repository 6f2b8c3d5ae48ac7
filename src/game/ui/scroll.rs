//! Columns that scroll, with a bar that shows only when there is more to see.

use bevy::prelude::*;
use bevy::ui_widgets::{ControlOrientation, ScrollArea, ScrollIntoView, Scrollbar, ScrollbarThumb};

use super::{Build, Ui, theme};
use crate::game::Frame;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_bars.in_set(Frame::Dress), reveal.in_set(Frame::Play)),
    );
}

/// Scrolls to this node once it has been laid out.
#[derive(Component)]
pub struct Reveal;

fn reveal(nodes: Query<Entity, With<Reveal>>, mut commands: Commands) {
    for entity in &nodes {
        commands.trigger(ScrollIntoView { entity });
        commands.entity(entity).try_remove::<Reveal>();
    }
}

/// Room inside the clipped area for a focus ring, taken back from the parent's padding.
const BLEED: f32 = 4.0;

pub(super) fn spawn(ui: &mut Ui, gap: f32, fill: impl FnOnce(&mut Ui)) {
    let outer = Node {
        flex_grow: 1.0,
        flex_shrink: 1.0,
        min_height: px(0),
        margin: UiRect::all(px(-BLEED)),
        ..theme::column(0.0)
    };
    ui.group(outer, |ui| {
        let inner = Node {
            flex_grow: 1.0,
            flex_shrink: 1.0,
            min_height: px(0),
            padding: UiRect::all(px(BLEED)),
            overflow: Overflow::scroll_y(),
            ..theme::column(gap)
        };
        let area = ui.group((inner, ScrollArea), fill).id();
        let track = Node {
            position_type: PositionType::Absolute,
            right: px(-6),
            top: px(BLEED),
            bottom: px(BLEED),
            width: px(6),
            ..default()
        };
        let bar = Scrollbar::new(area, ControlOrientation::Vertical, 24.0);
        ui.group((track, bar, Visibility::Hidden), |ui| {
            let thumb = ScrollbarThumb {
                border_radius: BorderRadius::MAX,
                ..default()
            };
            ui.spawn((thumb, theme::fill(theme::DIM.faded(0.6))));
        });
    });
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
