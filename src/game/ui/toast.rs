//! Telling the player what has happened.

use bevy::prelude::*;

use super::{Dialog, Widget, theme};
use crate::art::palette;
use crate::game::requests::Notice;
use crate::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, expire).add_observer(show);
}

#[derive(Component)]
struct Toast(Timer);

fn show(notice: On<Notice>, old: Query<Entity, With<Toast>>, mut commands: Commands) {
    let phrase = match notice.clone() {
        Notice::Brief(phrase) => phrase,
        Notice::Problem(phrase) => {
            let dialog = Dialog::new(phrase!("notice-problem")).says(phrase);
            return commands.trigger(dialog.dismiss(phrase!("button-ok")).lasting());
        }
    };
    old.iter()
        .for_each(|toast| commands.entity(toast).despawn());
    let mut strip = Widget::default();
    strip.absolute().width(percent(100)).node.bottom = px(134);
    strip.justify(JustifyContent::Center);
    let card = strip.column(0.0).style(|node| node.max_width = px(520));
    card.boxed(theme::LARGE, palette::CREAM)
        .border(2.0, theme::DARK);
    card.strong(phrase).colour(theme::DARK);
    let toast = Toast(Timer::from_seconds(4.0, TimerMode::Once));
    strip
        .spawn(&mut commands)
        .insert((toast, GlobalZIndex(i32::MAX - 1)));
}

fn expire(mut toast: Single<(Entity, &mut Toast)>, time: Res<Time<Real>>, mut commands: Commands) {
    if toast.1.0.tick(time.delta()).is_finished() {
        commands.entity(toast.0).try_despawn();
    }
}
