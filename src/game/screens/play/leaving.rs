//! Going back from a level, one step at a time.

use bevy::prelude::*;

use super::current::Current;
use super::finish::Finish;
use super::view::View;
use crate::game::data::is_chapter;
use crate::game::input::Action;
use crate::game::requests::{Browse, GoTo, OpenEditor};
use crate::game::session::Source;
use crate::game::state::{PuzzlePhase, Screen};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CameFromList>()
        .add_systems(Update, note_origin.run_if(state_changed::<Screen>))
        .add_observer(go_back.run_if(in_state(Screen::Play)));
}

/// Whether the plain list was the last way in. Otherwise a chapter's levels lead back to the map.
#[derive(Resource, Default)]
struct CameFromList(bool);

fn note_origin(screen: Res<State<Screen>>, mut origin: ResMut<CameFromList>) {
    match screen.get() {
        Screen::Levels => origin.0 = true,
        Screen::Title | Screen::Map => origin.0 = false,
        Screen::Story | Screen::Play | Screen::Editor => {}
    }
}

fn go_back(
    action: On<Action>,
    (current, origin, mut view): (Res<Current>, Res<CameFromList>, ResMut<View>),
    (phase, finish): (Option<Res<State<PuzzlePhase>>>, Option<Res<Finish>>),
    mut commands: Commands,
) {
    let is_released = phase.is_some_and(|phase| *phase == PuzzlePhase::Released);
    let is_won = matches!(finish.as_deref(), Some(Finish::Met(_)));
    match &current.source {
        _ if *action != Action::Back => {}
        _ if view.cinema => view.cinema = false,
        _ if is_released && !is_won => commands.set_state(PuzzlePhase::Placing),
        Source::Playtest(_) => commands.trigger(OpenEditor::Resume),
        Source::Pack(entry) if is_chapter(&entry.pack) && !origin.0 => {
            commands.trigger(GoTo(Screen::Map))
        }
        Source::Pack(entry) => commands.trigger(Browse::to(&entry.pack)),
        Source::File(_) | Source::Loose | Source::Endless(_) => {
            commands.trigger(GoTo(Screen::Title))
        }
    }
}
