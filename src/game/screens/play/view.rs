//! How much is shown round the board: the game alone, the programmer's view, or nothing at all.

use bevy::prelude::*;

use super::current::{Current, begin};
use crate::game::board::{BoardPointer, BoardStyle};
use crate::game::data::{Persistent, Settings};
use crate::game::input::Action;
use crate::game::requests::Notice;
use crate::game::schedule::GameSystems;
use crate::game::state::{PlayMode, Screen};
use crate::game::ui::KeyNames;
use crate::game::widgets::Chrome;
use crate::level::Mode;
use crate::phrase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<View>()
        .add_systems(OnEnter(Screen::Play), open.after(begin))
        .add_systems(
            Update,
            (
                apply.run_if(in_state(Screen::Play)),
                leave_cinema.run_if(not(in_state(PlayMode::Watch))),
            )
                .in_set(GameSystems::Logic),
        )
        .add_observer(switch.run_if(in_state(Screen::Play)))
        .add_observer(|pointer: On<BoardPointer>, mut view: ResMut<View>| {
            view.cinema &= !matches!(*pointer, BoardPointer::Press(..));
        });
}

#[derive(Resource, Default)]
pub(super) struct View {
    /// Coordinates, the meal log, the full transport, the search and the classic mistake.
    pub study: bool,
    /// No interface at all. It lasts from one watched board to the next.
    pub cinema: bool,
}

fn open(current: Res<Current>, settings: Res<Persistent<Settings>>, mut view: ResMut<View>) {
    view.study = settings.study || current.is_for_programmers();
}

fn leave_cinema(mut view: ResMut<View>) {
    view.cinema = false;
}

fn switch(
    action: On<Action>,
    (current, mut view): (Res<Current>, ResMut<View>),
    mut settings: ResMut<Persistent<Settings>>,
    mut commands: Commands,
) {
    match *action {
        Action::Study => {
            let study = !view.study;
            view.study = study;
            settings.change(move |settings| settings.study = study);
        }
        // These bring what they report on, for this level only.
        Action::Search
        | Action::PreviousRing
        | Action::NextRing
        | Action::Mistake
        | Action::Parting => {
            view.study = true;
        }
        Action::Cinema if current.mode() == Mode::Watch => {
            view.cinema = !view.cinema;
            if view.cinema {
                commands.run_system_cached(|keys: KeyNames, mut commands: Commands| {
                    let key = keys.of(Action::Cinema);
                    commands.trigger(Notice::Brief(phrase!("cinema-leave", key)));
                });
            }
        }
        _ => {}
    }
}

fn apply(
    (current, view): (Res<Current>, Res<View>),
    mut chrome: Query<&mut Node, With<Chrome>>,
    mut style: ResMut<BoardStyle>,
) {
    let display = if view.cinema {
        Display::None
    } else {
        Display::Flex
    };
    for node in &mut chrome {
        node.map_unchanged(|node| &mut node.display)
            .set_if_neq(display);
    }
    let studying = view.study && !view.cinema;
    let covered = style.covered;
    style.set_if_neq(BoardStyle {
        habitat: current.habitat(),
        rulers: studying,
        numbered: studying || current.mode() != Mode::Watch,
        covered,
    });
}
