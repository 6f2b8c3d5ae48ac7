//! How much is shown round the board: the game alone, the programmer's view, or nothing at all.

use bevy::prelude::*;

use super::current::CurrentPlay;
use super::effects::begin;
use crate::game::board::BoardStyle;
use crate::game::data::{Persistent, SetSetting, Settings};
use crate::game::input::Action;
use crate::game::requests::Notice;
use crate::game::schedule::GameSystems;
use crate::game::state::Screen;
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
                reset_cinema.run_if(not(in_state(Screen::Play))),
            )
                .in_set(GameSystems::Logic),
        );
}

#[derive(Resource, Default)]
pub(super) struct View {
    /// Whether coordinates, the meal log, the full transport and the search are offered.
    pub study: bool,
    /// Whether there is no interface at all. This lasts from one watched board to the next.
    pub cinema: bool,
}

fn open(play: Res<CurrentPlay>, settings: Res<Persistent<Settings>>, mut view: ResMut<View>) {
    view.study = settings.study || play.session().is_for_programmers();
    view.cinema &= play.session().mode() == Mode::Watch;
}

fn reset_cinema(mut view: ResMut<View>) {
    view.cinema = false;
}

pub(super) fn toggle_study(mut view: ResMut<View>, mut commands: Commands) {
    view.study = !view.study;
    commands.trigger(SetSetting::Study(view.study));
}

pub(super) fn toggle_cinema(
    play: Res<CurrentPlay>,
    keys: KeyNames,
    mut view: ResMut<View>,
    mut commands: Commands,
) {
    view.cinema = !view.cinema && play.session().mode() == Mode::Watch;
    if view.cinema {
        commands.trigger(Notice::Brief(phrase!(
            "cinema-leave",
            key = keys.of(Action::Cinema)
        )));
    }
}

fn apply(
    play: Res<CurrentPlay>,
    view: Res<View>,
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
    style.set_if_neq(BoardStyle {
        habitat: play.session().habitat(),
        rulers: studying,
        numbered: studying || play.session().mode() != Mode::Watch,
        zooms_on_growth: play.session().mode() == Mode::Watch,
    });
}
