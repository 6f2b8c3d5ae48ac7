//! What a button is for, and its key, shown when it is pointed at or focused.

use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::picking::hover::Hovered;
use bevy::picking::pointer::{PointerAction, PointerInput};
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::text::KeyCap;
use super::{Panel, TextStyle, Widget, theme};
use crate::art::palette;
use crate::game::input::Action;
use crate::game::schedule::GameSystems;
use crate::phrase::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_tooltip).add_systems(
        Update,
        is_pointing.pipe(show).in_set(GameSystems::Interface),
    );
}

#[derive(Component, Clone, PartialEq)]
pub(super) struct Tooltip {
    pub phrase: Phrase,
    pub action: Option<Action>,
}

#[derive(Component)]
struct TooltipBox;

const DELAY: f32 = 0.45;
/// A pointer within this many logical pixels of its last click has been left there.
const SLOP: f32 = 12.0;

fn spawn_tooltip(mut commands: Commands) {
    let mut tooltip = Widget::default();
    tooltip
        .flow(FlexDirection::Row, theme::MEDIUM)
        .align(AlignItems::Center);
    tooltip.absolute().boxed(6.0, palette::CREAM).node.max_width = px(320);
    tooltip
        .spawn(&mut commands)
        .insert((TooltipBox, GlobalZIndex(i32::MAX), Visibility::Hidden));
}

/// A pointer that has been left where it clicked asks about nothing, whatever comes to lie under it.
fn is_pointing(mut inputs: MessageReader<PointerInput>, mut clicked: Local<Option<Vec2>>) -> bool {
    for input in inputs.read() {
        let at = input.location.position;
        *clicked = match input.action {
            PointerAction::Press(_) => Some(at),
            _ => clicked.filter(|clicked| clicked.distance(at) < SLOP),
        };
    }
    clicked.is_none()
}

fn show(
    In(is_pointing): In<bool>,
    mut panel: Panel<TooltipBox>,
    tooltip: Single<(&ComputedNode, &mut UiTransform, &mut Visibility), With<TooltipBox>>,
    buttons: Query<(&Tooltip, &Hovered, &ComputedNode, &UiGlobalTransform)>,
    window: Single<&Window, With<PrimaryWindow>>,
    focus: Res<InputFocus>,
    visible: Res<InputFocusVisible>,
    time: Res<Time<Real>>,
    mut waited: Local<f32>,
    mut shown: Local<Option<Tooltip>>,
) {
    let (own, mut transform, mut visibility) = tooltip.into_inner();
    let focused = focus
        .get()
        .filter(|_| visible.0)
        .and_then(|button| buttons.get(button).ok());
    let hovered = buttons.iter().find(|(_, hovered, ..)| hovered.get());
    let wanted = focused.or(hovered.filter(|_| is_pointing));
    *waited += time.delta_secs();
    let tip = wanted.map(|(tip, ..)| tip);
    if tip.is_none() || shown.as_ref() != tip {
        (*waited, *shown) = (0.0, tip.cloned());
    }
    if let Some((tip, _, node, anchor)) = wanted {
        panel.show(|ui| {
            ui.small(tip.phrase.clone()).colour(theme::DARK);
            if let Some(action) = tip.action {
                let key = TextStyle::LABEL.coloured(palette::VIOLET);
                ui.child().rigid().font(key).with(KeyCap(action));
            }
        });
        let (size, room) = (own.size(), window.physical_size().as_vec2());
        let clear = node.size().y / 2.0 + 6.0;
        let fits_below = anchor.translation.y + clear + size.y < room.y;
        let corner = anchor.translation
            + Vec2::new(
                -size.x / 2.0,
                if fits_below { clear } else { -clear - size.y },
            );
        let corner = corner.min(room - size - 4.0).max(Vec2::splat(4.0)).round()
            * own.inverse_scale_factor();
        transform.set_if_neq(UiTransform::from_xy(px(corner.x), px(corner.y)));
    }
    visibility.set_if_neq(if *waited > DELAY {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    });
}
