//! Cues the shark's performance at the finish, and gives it something to say.

use bevy::prelude::*;

use crate::art::palette;
use crate::art::shark::dimensions;
use crate::game::board::{BoardCamera, BoardView, Finale, SharkMotion};
use crate::game::platform::fresh_seed;
use crate::game::schedule::GameSystems;
use crate::game::screens::play::current::CurrentPlay;
use crate::game::screens::play::view::View;
use crate::game::simulation::MainShark;
use crate::game::state::Screen;
use crate::game::ui::{Localized, Widget, theme};
use crate::phrase;
use crate::phrase::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (cue.run_if(in_state(Screen::Play)), speak).in_set(GameSystems::Interface),
    );
}

#[derive(Component)]
struct SpeechBubble;

#[derive(Component)]
struct Words;

/// Each act has this many lines, as the messages `act-NAME-N`.
const LINES: u64 = 3;
/// After this many seconds the bubble gets out of the way of the board.
const SPEAKS_FOR: f32 = 2.8;

pub fn spawn(ui: &mut Widget) {
    let bubble = ui.section(0.0, palette::CREAM).border(2.0, theme::DARK);
    bubble.absolute().once((SpeechBubble, Visibility::Hidden));
    bubble
        .strong(Phrase::verbatim(""))
        .colour(theme::DARK)
        .once((Words, TextLayout::no_wrap()));
}

fn cue(play: Res<CurrentPlay>, mut finale: ResMut<Finale>) {
    finale.cue = play.act();
}

/// Keeps the line over the shark's head, or under it at the top of the view.
fn speak(
    bubble: Single<(&ComputedNode, &mut UiTransform, &mut Visibility), With<SpeechBubble>>,
    mut words: Single<&mut Localized, With<Words>>,
    shark: Single<&SharkMotion, With<MainShark>>,
    finale: Res<Finale>,
    shown: Res<View>,
    camera: Res<BoardCamera>,
    view: Res<BoardView>,
    scale: Res<UiScale>,
    mut turn: Local<Option<u64>>,
    mut was_speaking: Local<bool>,
) {
    let (node, mut transform, mut visibility) = bubble.into_inner();
    let speech = finale
        .playing()
        .filter(|&(_, seconds)| seconds < SPEAKS_FOR && !shown.cinema);
    let is_new = !std::mem::replace(&mut *was_speaking, speech.is_some());
    // A new line is hidden for the frame that it takes to be measured.
    let is_shown = speech.is_some() && !is_new;
    visibility.set_if_neq(if is_shown {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    });
    let Some((act, _)) = speech else {
        return;
    };
    if is_new {
        let line = turn.unwrap_or_else(fresh_seed) % LINES + 1;
        *turn = Some(line);
        words.0 = phrase!(format!("act-{}-{line}", act.name()));
    }
    let size = node.size() * node.inverse_scale_factor();
    let room = camera.viewport().size() / scale.0;
    let at = (camera.to_window(shark.at()) - camera.viewport().min) / scale.0;
    let clear = (dimensions(shark.size())[1] * 0.5 + 0.42) * view.at_least(1.0, 44.0) * view.scale
        / scale.0;
    let above = at.y - clear - size.y;
    let corner = Vec2::new(
        at.x - size.x / 2.0,
        if above > 4.0 {
            above
        } else {
            at.y + clear * 0.8
        },
    );
    let corner = corner.min(room - size - 4.0).max(Vec2::splat(4.0)).round();
    transform.set_if_neq(UiTransform::from_xy(px(corner.x), px(corner.y)));
}
