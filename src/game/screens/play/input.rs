//! What keys, buttons and the pointer mean while a level is played.

use bevy::prelude::*;

use super::current::CurrentPlay;
use super::panels::{export, menu};
use super::view::{self, View};
use crate::editing::{Destination, EditingCommand};
use crate::game::board::{BoardPointer, Cursor};
use crate::game::data::SetSetting;
use crate::game::input::Action;
use crate::game::platform::is_embedded;
use crate::game::requests::{Share, ShareAs};
use crate::game::simulation::{Clock, SetClock, Speed};
use crate::game::state::Screen;
use crate::play::{PlayCommand, Session};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(act.run_if(in_state(Screen::Play)))
        .add_observer(point.run_if(in_state(Screen::Play)));
}

fn act(
    action: On<Action>,
    play: Res<CurrentPlay>,
    clock: Res<Clock>,
    mut cursor: ResMut<Cursor>,
    mut view: ResMut<View>,
    mut commands: Commands,
) {
    let session = play.session();

    match *action {
        Action::More | Action::Edit if is_embedded() => {}
        Action::Back if view.cinema => view.cinema = false,
        Action::Cinema => commands.run_system_cached(view::toggle_cinema),
        Action::Study => commands.run_system_cached(view::toggle_study),
        Action::PlayPause if clock.is_running() => commands.trigger(SetClock::Pause),
        Action::Slower => change_speed(&clock, -1, &mut commands),
        Action::Faster => change_speed(&clock, 1, &mut commands),
        Action::More => commands.run_system_cached(menu::open),
        Action::Export => commands.trigger(export::dialog()),
        Action::Copy => commands.trigger(Share(session.original.clone(), ShareAs::Code)),
        Action::Edit => commands.trigger(EditingCommand::Go(editor_for(session))),
        Action::Confirm if cursor.cell.is_none() => {
            *cursor = Cursor::keyed(session.level.start().shark().cell)
        }
        _ if let Some(dir) = action.dir().filter(|_| play.steering().is_some()) => {
            *cursor = Cursor {
                cell: None,
                by_keys: true,
            };
            commands.trigger(PlayCommand::Steer(dir));
        }
        _ if let Some(command) = command_for(*action, &cursor) => commands.trigger(command),
        _ => {}
    }
}

/// The speed is kept for the next level, unless it is one that suits only a huge board.
fn change_speed(clock: &Clock, doublings: i8, commands: &mut Commands) {
    let speed = Speed::new(clock.speed().doublings() + doublings);
    commands.trigger(SetClock::Speed(speed));
    if speed <= Speed::FASTEST_KEPT {
        commands.trigger(SetSetting::Speed(speed.doublings()));
    }
}

fn command_for(action: Action, cursor: &Cursor) -> Option<PlayCommand> {
    Some(match action {
        Action::Confirm => PlayCommand::Use(cursor.cell?),
        Action::Erase => PlayCommand::TakeBack(cursor.cell?),
        Action::NextPiece => PlayCommand::NextPiece,
        Action::ClearPieces => PlayCommand::ClearPieces,
        Action::Release => PlayCommand::Release,
        Action::Wait => PlayCommand::Wait,
        Action::Undo => PlayCommand::Undo,
        Action::Redo => PlayCommand::Redo,
        Action::Restart => PlayCommand::Restart,
        Action::Hint => PlayCommand::Hint,
        Action::PlayPause => PlayCommand::Resume,
        Action::StepForward => PlayCommand::StepForward,
        Action::StepBack => PlayCommand::StepBack,
        Action::NextMeal | Action::LaterMeal => PlayCommand::NextMeal,
        Action::PreviousMeal | Action::EarlierMeal => PlayCommand::PreviousMeal,
        Action::ToStart => PlayCommand::Seek(0),
        Action::ToEnd => PlayCommand::Seek(usize::MAX),
        Action::Mistake => PlayCommand::ToggleGhost,
        Action::Parting => PlayCommand::SeekParting,
        Action::Back => PlayCommand::Back,
        _ => return None,
    })
}

fn editor_for(session: &Session) -> Destination {
    if session.is_playtest() {
        Destination::Resume
    } else {
        Destination::Level(session.original.clone(), session.id().cloned())
    }
}

fn point(pointer: On<BoardPointer>, mut view: ResMut<View>, mut commands: Commands) {
    commands.trigger(match *pointer {
        BoardPointer::Press(..) if view.cinema => {
            view.cinema = false;
            return;
        }
        BoardPointer::Press(cell, PointerButton::Primary) => PlayCommand::Press(cell),
        BoardPointer::Press(cell, _) => PlayCommand::TakeBack(cell),
        BoardPointer::Release(cell) => PlayCommand::LetGo(cell),
        BoardPointer::Cancel => PlayCommand::CancelDrag,
        BoardPointer::Drag(_) => return,
    });
}
