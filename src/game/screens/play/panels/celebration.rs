//! A win's medal, which springs up over the board. The journey's last level gets a crown.

use bevy::prelude::*;

use super::result::Report;
use crate::art::act::Act;
use crate::art::{Drawing, Prop, palette};
use crate::game::board::{Burst, Finale};
use crate::game::data::{Persistent, Settings};
use crate::game::requests::PlaySound;
use crate::game::schedule::GameSystems;
use crate::game::screens::play::current::CurrentPlay;
use crate::game::simulation::Simulation;
use crate::game::state::Screen;
use crate::game::ui::{Panel, TextStyle, Widget, WindowShape, theme};
use crate::phrase;
use crate::play::{Next, Play};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show, throw_confetti)
            .in_set(GameSystems::Interface)
            .run_if(in_state(Screen::Play)),
    );
}

#[derive(Component)]
struct Celebration;

/// The seconds from one burst of confetti to the next.
const BEAT: f32 = 0.7;
/// The seconds that the medal takes to spring up, and to go.
const SPRING: f32 = 0.35;

pub fn spawn(ui: &mut Widget) {
    let room = ui.column(0.0).covering().align(AlignItems::Center);
    room.padding(UiRect::new(px(0), px(0), percent(5), px(120)))
        .once(Celebration);
}

/// Returns the bursts of confetti that the win deserves.
fn bursts(play: &Play) -> u8 {
    match play.next() {
        Some(Next::Ending) => 7,
        Some(Next::Chapter) => 3,
        _ => 1,
    }
}

/// Returns the seconds since the shark began to cheer.
fn cheered_for(finale: &Finale) -> Option<f32> {
    let (act, seconds) = finale.playing()?;
    (act == Act::Cheer).then_some(seconds)
}

fn throw_confetti(
    play: Res<CurrentPlay>,
    finale: Res<Finale>,
    mut thrown: Local<u8>,
    mut commands: Commands,
) {
    let due =
        cheered_for(&finale).map_or(0, |seconds| bursts(&play).min((seconds / BEAT + 1.0) as u8));
    if due > *thrown {
        commands.trigger(Burst::Confetti);
        if due == 2 {
            commands.trigger(PlaySound::Fanfare);
        }
    }
    *thrown = due;
}

fn show(
    mut panel: Panel<Celebration>,
    play: Res<CurrentPlay>,
    finale: Res<Finale>,
    simulation: Res<Simulation>,
    settings: Res<Persistent<Settings>>,
    shape: Res<WindowShape>,
) {
    let lasts = 1.6 + BEAT * f32::from(bursts(&play));
    panel.show(|ui| {
        let seconds = cheered_for(&finale).filter(|&seconds| seconds < lasts);
        let Some((seconds, report)) = seconds.zip(Report::of(&play)) else {
            return;
        };
        let (medal, title) = match (play.next(), report.medal) {
            (Some(Next::Ending), _) => (Drawing::Prop(Prop::Crown), phrase!("result-journey")),
            (Some(Next::Chapter), Some(medal)) => (medal, phrase!("result-chapter")),
            (_, medal) => (medal.unwrap_or(Drawing::Medal), report.title),
        };
        let (scale, turn) = if settings.reduced_motion {
            (1.0, 0.0)
        } else {
            let part = seconds.min(lasts - seconds) / SPRING;
            (EaseFunction::BackOut.sample_clamped(part), seconds * 0.6)
        };
        let side = if shape.is_small() { 72.0 } else { 116.0 };
        let whole = ui.column(0.0).align(AlignItems::Center);
        // The medal keeps to the half of the board that the shark is not in.
        let rows = simulation.board().rows();
        if simulation
            .shark()
            .is_some_and(|it| it.cell.row * 2 + 1 < rows)
        {
            whole.margin(UiRect::top(Val::Auto));
        }
        whole.with(UiTransform::from_scale(Vec2::splat(scale)));
        let picture = whole
            .row(0.0)
            .size(side, side)
            .justify(JustifyContent::Center);
        for (turn, colour) in [(turn, palette::WHITE), (0.8 - turn, palette::SUN)] {
            let rays = picture.tinted_picture(Drawing::Sparkle, side * 1.9, colour.faded(0.85));
            rays.absolute()
                .with(UiTransform::from_rotation(Rot2::radians(turn)));
        }
        picture.picture(medal, side);
        let ribbon = whole
            .row(0.0)
            .boxed(0.0, theme::ACCENT)
            .border(3.0, theme::DARK);
        ribbon.padding(UiRect::axes(px(theme::HUGE), px(theme::SMALL)));
        ribbon
            .text(TextStyle::TITLE.coloured(theme::DARK), title)
            .once(TextLayout::no_wrap());
    });
}
