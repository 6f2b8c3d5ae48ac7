//! Going on from one watched board to the next by itself.

use bevy::prelude::*;

use super::pace;
use crate::game::board::Finale;
use crate::game::data::{Persistent, Settings};
use crate::game::platform::KeepAwake;
use crate::game::requests::PlayLevel;
use crate::game::schedule::GameSystems;
use crate::game::screens::play::current::CurrentPlay;
use crate::game::state::Screen;
use crate::game::ui::Modal;
use crate::play::Session;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        go_on
            .after(pace::hold)
            .in_set(GameSystems::Logic)
            .run_if(in_state(Screen::Play)),
    );
}

/// The whole route is left on show for this many seconds.
const PAUSE: f32 = 6.0;

fn go_on(
    play: Res<CurrentPlay>,
    finale: Res<Finale>,
    settings: Res<Persistent<Settings>>,
    modals: Query<(), With<Modal>>,
    mut awake: ResMut<KeepAwake>,
    mut commands: Commands,
) {
    if settings.autoplay
        && modals.is_empty()
        && let Some(next) = play.session().next_to_watch().and_then(Session::at)
    {
        awake.0 |= finale.has_begun();
        if finale.has_played_for(PAUSE) {
            commands.trigger(PlayLevel(next));
        }
    }
}
