//! What a control is for, and its key, shown when it is pointed at or focused.

use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::{Build, KeyCap, Panel, Style, theme};
use crate::art::palette;
use crate::game::Frame;
use crate::game::input::Action;
use crate::phrase::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_bubble)
        .add_systems(Update, show.in_set(Frame::Interface));
}

#[derive(Component, Hash)]
pub(super) struct Tooltip {
    pub phrase: Phrase,
    pub action: Option<Action>,
}

#[derive(Component)]
struct Bubble;

const DELAY: f32 = 0.45;

fn spawn_bubble(mut commands: Commands) {
    let node = Node {
        position_type: PositionType::Absolute,
        max_width: px(320),
        ..theme::row(theme::MEDIUM)
    };
    let on_top = (GlobalZIndex(i32::MAX), Pickable::IGNORE, Visibility::Hidden);
    commands.spawn((Bubble, theme::boxed(node, 6.0, palette::CREAM), on_top));
}

fn show(
    mut panel: Panel<Bubble>,
    bubble: Single<(&ComputedNode, &mut UiTransform, &mut Visibility), With<Bubble>>,
    controls: Query<(&Tooltip, &Hovered, &ComputedNode, &UiGlobalTransform)>,
    window: Single<&Window, With<PrimaryWindow>>,
    (focus, visible, time): (Res<InputFocus>, Res<InputFocusVisible>, Res<Time<Real>>),
    mut waited: Local<f32>,
) {
    let (own, mut transform, mut visibility) = bubble.into_inner();
    let focused = focus
        .get()
        .filter(|_| visible.0)
        .and_then(|control| controls.get(control).ok());
    let wanted = focused.or_else(|| controls.iter().find(|(_, hovered, ..)| hovered.get()));
    *waited += time.delta_secs();
    if let Some((tip, _, node, anchor)) = wanted {
        let rebuilt = panel.show(tip, |ui| {
            ui.words(Style::SMALL.coloured(theme::DARK), tip.phrase.clone());
            if let Some(action) = tip.action {
                let key = Style::LABEL.coloured(palette::VIOLET);
                ui.words(key, Phrase::verbatim(""))
                    .insert((KeyCap(action), theme::row(0.0)));
            }
        });
        if rebuilt {
            *waited = 0.0;
        }
        let (size, room) = (own.size(), window.physical_size().as_vec2());
        let clear = node.size().y / 2.0 + 6.0;
        let fits_below = anchor.translation.y + clear + size.y < room.y;
        let corner = anchor.translation
            + Vec2::new(
                -size.x / 2.0,
                if fits_below { clear } else { -clear - size.y },
            );
        let corner = (corner.min(room - size - 4.0).max(Vec2::splat(4.0))).round()
            * own.inverse_scale_factor();
        transform.set_if_neq(UiTransform::from_xy(px(corner.x), px(corner.y)));
    } else {
        *waited = 0.0;
    }
    visibility.set_if_neq(if *waited > DELAY {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    });
}
