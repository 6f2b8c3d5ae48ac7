//! Telling the player what has happened.

use bevy::prelude::*;

use super::{Dialog, Widget, theme};
use crate::art::palette;
use crate::game::requests::Notice;
use crate::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (expire, place, clear_slot))
        .add_observer(show);
}

/// The node that a passing notice may cover. With none, it lies along the bottom of the window.
#[derive(Component)]
pub struct ToastSlot;

#[derive(Component)]
pub struct Toast(Timer);

fn show(notice: On<Notice>, old: Query<Entity, With<Toast>>, mut commands: Commands) {
    let phrase = match notice.clone() {
        Notice::Brief(phrase) => phrase,
        Notice::Problem(phrase) => {
            let dialog = Dialog::new(phrase!("notice-problem")).says(phrase);
            commands.trigger(dialog.dismiss(phrase!("button-ok")).lasting());
            return;
        }
    };
    old.iter()
        .for_each(|toast| commands.entity(toast).despawn());
    let mut strip = Widget::default();
    strip.absolute().justify(JustifyContent::Center);
    let card = strip.column(0.0).justify(JustifyContent::Center).shrinks();
    card.boxed(theme::SMALL, palette::CREAM).min_height(38.0);
    card.padding(UiRect::axes(px(theme::LARGE), px(2)));
    card.strong(phrase).colour(theme::DARK);
    let toast = Toast(Timer::from_seconds(4.0, TimerMode::Once));
    strip
        .spawn(&mut commands)
        .insert((toast, GlobalZIndex(i32::MAX - 1), Visibility::Hidden));
}

fn place(
    toast: Single<(&mut Node, &ComputedNode), With<Toast>>,
    mut visibility: Single<&mut Visibility, With<Toast>>,
    slot: Option<Single<(&ComputedNode, &UiGlobalTransform), With<ToastSlot>>>,
) {
    let (mut toast, own) = toast.into_inner();
    let slot = slot.filter(|slot| !slot.0.is_empty());
    let mut node = toast.clone();
    (node.left, node.width, node.top, node.bottom) = match slot.map(Single::into_inner) {
        Some((slot, at)) => {
            let [corner, size] = [at.translation - slot.size() / 2.0, slot.size()]
                .map(|pixels| pixels * slot.inverse_scale_factor());
            // A long notice grows upwards, since a slot may be at the very bottom.
            let height = own.size().y * own.inverse_scale_factor();
            let top = corner.y + ((size.y - height) / 2.0).min(size.y - height);
            (
                px(corner.x + 4.0),
                px(size.x - 8.0),
                px(top.round()),
                Val::Auto,
            )
        }
        None => (percent(10), percent(80), Val::Auto, px(theme::LARGE)),
    };
    // The toast is measured before it is shown, or it would flash in the corner.
    if !own.is_empty() {
        visibility.set_if_neq(Visibility::Inherited);
    }
    toast.set_if_neq(node);
}

/// Hides what the slot says, which would otherwise show on either side of a notice.
fn clear_slot(mut slot: Single<&mut Visibility, With<ToastSlot>>, toasts: Query<(), With<Toast>>) {
    slot.set_if_neq(if toasts.is_empty() {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    });
}

fn expire(toast: Single<(Entity, &mut Toast)>, time: Res<Time<Real>>, mut commands: Commands) {
    let (entity, mut toast) = toast.into_inner();
    if toast.0.tick(time.delta()).is_finished() {
        commands.entity(entity).try_despawn();
    }
}
