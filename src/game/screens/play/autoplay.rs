//! Going on from one watched board to the next by itself.

use bevy::prelude::*;

use super::current::{Current, pace};
use crate::art::Icon;
use crate::game::board::Finale;
use crate::game::data::{Persistent, Settings};
use crate::game::platform::KeepAwake;
use crate::game::requests::PlayLevel;
use crate::game::schedule::GameSystems;
use crate::game::session::{PackEntry, Session, Source};
use crate::game::state::PlayMode;
use crate::game::ui::{ButtonSpec, Modal};
use crate::level::Mode;
use crate::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        go_on
            .after(pace)
            .in_set(GameSystems::Logic)
            .run_if(in_state(PlayMode::Watch)),
    )
    .add_observer(
        |set: On<SetAutoplay>, mut settings: ResMut<Persistent<Settings>>| {
            let on = set.0;
            settings.change(move |settings| settings.autoplay = on);
        },
    );
}

#[derive(Event, Clone, Debug, PartialEq)]
struct SetAutoplay(bool);

/// Seconds to look at the whole route.
const PAUSE: f32 = 6.0;

/// The next board to watch in the pack, and after its last the first.
fn next_board(current: &Current) -> Option<PackEntry> {
    let Source::Pack(entry) = &current.source else {
        return None;
    };
    let all = || PackEntry::all_of(&entry.pack);
    let mut others = all().skip(entry.index + 1).chain(all().take(entry.index));
    others.find(|other| other.level().is_some() && other.challenge().is_none())
}

/// The switch, where there is a board to go on to.
pub(super) fn switch(current: &Current, settings: &Settings) -> Option<ButtonSpec> {
    next_board(current).filter(|_| current.mode() == Mode::Watch)?;
    let button = ButtonSpec::new(
        SetAutoplay(!settings.autoplay),
        Icon::Playlist,
        phrase!("watch-autoplay"),
    );
    Some(button.chosen(settings.autoplay))
}

fn go_on(
    (current, finale, settings): (Res<Current>, Res<Finale>, Res<Persistent<Settings>>),
    modals: Query<(), With<Modal>>,
    mut awake: ResMut<KeepAwake>,
    mut commands: Commands,
) {
    if settings.autoplay
        && modals.is_empty()
        && let Some(next) = next_board(&current).and_then(Session::at)
    {
        awake.0 |= finale.has_begun();
        if finale.has_played_for(PAUSE) {
            commands.trigger(PlayLevel(next));
        }
    }
}
