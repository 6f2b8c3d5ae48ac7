//! How fast the hunt runs, and when it waits.

use bevy::prelude::*;

use crate::game::board::{BoardCamera, SharkMotion};
use crate::game::data::{Persistent, Settings};
use crate::game::platform::KeepAwake;
use crate::game::schedule::GameSystems;
use crate::game::screens::play::current::{CurrentPlay, HuntKnown};
use crate::game::screens::play::view::View;
use crate::game::simulation::{Clock, SetClock, SharkState, Speed};
use crate::game::state::{Screen, reset};
use crate::game::ui::Modal;
use crate::level::Mode;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Play), reset::<KeepAwake>)
        .add_systems(
            Update,
            (suit_length, hold)
                .in_set(GameSystems::Logic)
                .run_if(in_state(Screen::Play)),
        );
}

/// A long hunt is watched fast enough to be over in this many seconds.
const PATIENCE: f32 = 200.0;
/// A large board is seen whole for this many seconds.
const OVERVIEW: f32 = 3.0;

fn suit_length(
    mut hunts: MessageReader<HuntKnown>,
    play: Res<CurrentPlay>,
    settings: Res<Persistent<Settings>>,
    view: Res<View>,
    mut camera: ResMut<BoardCamera>,
    mut commands: Commands,
) {
    let session = play.session();
    let Some(hunt) = hunts
        .read()
        .last()
        .filter(|_| session.mode() == Mode::Watch)
    else {
        return;
    };
    let too_long = hunt.seconds() as f32 / PATIENCE / Speed::default().ticks_per_second();
    let doublings = match too_long.log2().ceil() as i8 {
        brisk @ 1.. => brisk.max(settings.speed),
        _ => settings.speed,
    };
    commands.trigger(SetClock::Speed(Speed::new(doublings)));
    // To follow at speed would be a blur, and would lose the sister. A programmer wants the whole board.
    let is_whole = view.study || settings.reduced_motion || session.level.has_sister();
    if doublings <= 2 && !is_whole && session.is_large() {
        camera.follow_after(OVERVIEW);
    }
}

/// The shark waits while a menu covers it, pauses as it grows, and is worth drawing while it swims.
pub(super) fn hold(
    modals: Query<(), With<Modal>>,
    shark: Query<&SharkMotion, With<SharkState>>,
    clock: Res<Clock>,
    play: Res<CurrentPlay>,
    settings: Res<Persistent<Settings>>,
    mut awake: ResMut<KeepAwake>,
    mut commands: Commands,
) {
    let has_time = !clock.is_hurried() && !settings.reduced_motion && play.steering().is_none();
    commands.trigger(SetClock::Hold(!modals.is_empty()));
    commands.trigger(SetClock::Linger(
        has_time && shark.iter().any(SharkMotion::is_growing),
    ));
    awake.0 = clock.is_running();
}
