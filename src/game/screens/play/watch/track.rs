//! The timeline as a track to scrub, with a notch for each meal.

use bevy::prelude::*;

use crate::art::{Drawing, palette};
use crate::game::schedule::GameSystems;
use crate::game::screens::play::current::{CurrentPlay, HuntKnown};
use crate::game::screens::play::panels::meal_strip;
use crate::game::screens::play::view::View;
use crate::game::simulation::Simulation;
use crate::game::state::Screen;
use crate::game::ui::{Panel, Widget, theme};
use crate::level::Mode;
use crate::play::{PlayCommand, Session};
use crate::rules::Outcome;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (make_room, show)
            .in_set(GameSystems::Interface)
            .run_if(in_state(Screen::Play)),
    );
}

#[derive(Component)]
struct Track;

/// The node that holds the track.
#[derive(Component)]
struct TrackRoom;

/// Notches closer together than this fraction of the track are drawn as one.
const FINEST: usize = 120;

pub fn spawn(ui: &mut Widget) {
    let room = ui.column(0.0).height(px(theme::BUTTON)).once(TrackRoom);
    let bed = room.row(0.0).covering().boxed(0.0, theme::PANEL);
    bed.margin(UiRect::new(
        px(theme::LARGE),
        px(theme::LARGE),
        px(4),
        px(10),
    ));
    let track = room
        .row(0.0)
        .height(px(theme::BUTTON))
        .pickable()
        .once(Track);
    track
        .margin(UiRect::horizontal(px(28)))
        .padding(UiRect::bottom(px(6)));
    track.on_spawn(|it| _ = it.observe(scrub::<Press>).observe(scrub::<Drag>));
}

fn scrub<E: Clone + Reflect + std::fmt::Debug>(
    pointer: On<Pointer<E>>,
    track: Single<(&ComputedNode, &UiGlobalTransform), With<Track>>,
    play: Res<CurrentPlay>,
    scale: Res<UiScale>,
    mut commands: Commands,
) {
    let (node, transform) = *track;
    let x = pointer.pointer_location.position.x / scale.0 / node.inverse_scale_factor();
    let part = ((x - transform.translation.x) / node.size().x + 0.5).clamp(0.0, 1.0);
    if let Some(hunt) = play.hunt() {
        commands.trigger(PlayCommand::Seek(
            (part * hunt.seconds() as f32).round() as usize
        ));
    }
}

/// The second of each notch, and whether the shark grows there.
fn notches(hunt: &Outcome) -> Vec<(usize, bool)> {
    let slot = |second: usize| second * FINEST / hunt.seconds().max(1);
    // In a long hunt the shark grows all the time, and only the early growth changes anything.
    let crowded = hunt.meals().iter().filter(|meal| meal.grew).count() > 24;
    let slots = hunt
        .meals()
        .chunk_by(|a, b| slot(a.second) == slot(b.second));
    slots
        .map(|meals| {
            let growth = meals
                .iter()
                .find(|meal| meal.grew && (!crowded || meal.size <= 9));
            (growth.unwrap_or(&meals[0]).second, growth.is_some())
        })
        .collect::<Vec<_>>()
}

fn is_wanted(view: &View, session: &Session) -> bool {
    let is_timed = session.mode() != Mode::Race && !view.cinema;
    is_timed && (view.study || !meal_strip::is_wanted(session))
}

/// Its room is kept while there is no hunt yet, so that the board never jumps on release.
fn make_room(room: Single<&mut Node, With<TrackRoom>>, view: Res<View>, play: Res<CurrentPlay>) {
    let display = if is_wanted(&view, play.session()) {
        Display::Flex
    } else {
        Display::None
    };
    room.into_inner()
        .map_unchanged(|node| &mut node.display)
        .set_if_neq(display);
}

fn show(
    mut panel: Panel<Track>,
    mut hunts: MessageReader<HuntKnown>,
    play: Res<CurrentPlay>,
    simulation: Res<Simulation>,
    view: Res<View>,
    mut cached: Local<Vec<(usize, bool)>>,
) {
    if let Some(hunt) = hunts.read().last() {
        *cached = notches(hunt);
    }
    panel.show(|ui| {
        let Some(hunt) = play.hunt().filter(|_| is_wanted(&view, play.session())) else {
            return;
        };
        // Finer steps than a pixel would lay the screen out again for nothing.
        let along = |second: usize| percent((second * 2000 / hunt.seconds().max(1)) as f32 / 20.0);
        let now = along(simulation.seconds());
        for (width, colour) in [(percent(100), theme::RAISED_HOVER), (now, palette::LAGOON)] {
            let bar = ui.child().absolute().boxed(0.0, colour);
            bar.width(width).height(px(8));
        }
        for &(second, grew) in cached.iter() {
            let notch = if grew {
                ui.picture(Drawing::Grow, 22.0).with(ZIndex(1))
            } else {
                ui.child().size(2.0, 8.0).background(theme::WELL)
            };
            centre_on(notch, along(second));
        }
        let knob = ui.child().size(8.0, 22.0).boxed(0.0, theme::TEXT);
        centre_on(knob.with(ZIndex(2)), now);
    });
}

fn centre_on(notch: &mut Widget, left: Val) {
    notch
        .absolute()
        .style(|node| (node.left, node.margin.left) = (left, node.width / -2.0));
}
