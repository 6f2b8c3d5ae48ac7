//! Telling the player what has happened.

use bevy::prelude::*;

use super::{Build, Dialog, Style, theme};
use crate::art::palette;
use crate::phrase;
use crate::phrase::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, expire).add_observer(show);
}

#[derive(Event, Clone)]
pub enum Notice {
    /// Shown for a moment, in passing.
    Brief(Phrase),
    /// Stays until it has been read.
    Problem(Phrase),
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
    let strip = Node {
        position_type: PositionType::Absolute,
        bottom: px(134),
        width: percent(100),
        justify_content: JustifyContent::Center,
        ..default()
    };
    let toast = Toast(Timer::from_seconds(4.0, TimerMode::Once));
    commands
        .spawn((toast, strip, GlobalZIndex(i32::MAX - 1), Pickable::IGNORE))
        .with_children(|ui| {
            let node = Node {
                max_width: px(520),
                border: UiRect::all(px(2)),
                ..theme::column(0.0)
            };
            let edge = BorderColor::all(theme::paint(theme::DARK));
            ui.group(
                (
                    theme::boxed(node, theme::LARGE, palette::CREAM),
                    edge,
                    Pickable::IGNORE,
                ),
                |ui| {
                    ui.words(Style::STRONG.coloured(theme::DARK), phrase);
                },
            );
        });
}

fn expire(mut toast: Single<(Entity, &mut Toast)>, time: Res<Time<Real>>, mut commands: Commands) {
    if toast.1.0.tick(time.delta()).is_finished() {
        commands.entity(toast.0).try_despawn();
    }
}
