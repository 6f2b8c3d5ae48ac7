//! Covers a new screen until its art has been drawn, so that it never shows with another's.

use bevy::prelude::*;

use super::atlas::AtlasMaterial;
use super::backdrop::NextBackdrop;
use super::material::BoardMaterial;
use super::{BoardCamera, BoardStyle, Figure};
use crate::game::data::{Persistent, Settings};
use crate::game::schedule::GameSystems;
use crate::game::state::Screen;
use crate::game::ui::{Widget, theme};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn)
        .add_systems(Update, cover.after(GameSystems::Draw));
}

#[derive(Component, Default)]
pub struct LoadingCover {
    /// The frames and seconds since the screen changed, for as long as its art is waited for.
    waited: Option<(u8, f32)>,
    opacity: f32,
}

impl LoadingCover {
    pub fn is_shown(&self) -> bool {
        self.opacity > 0.0
    }
}

/// A screen takes this many frames to be laid out, and so to ask for all its art.
const LAYOUT_FRAMES: u8 = 4;
/// After this many seconds the screen is shown as it is.
const LONGEST_WAIT: f32 = 2.0;
const FADE: f32 = 0.15;

fn spawn(mut commands: Commands) {
    let mut cover = Widget::default();
    cover
        .covering()
        .once((LoadingCover::default(), GlobalZIndex(i32::MAX - 2)));
    cover.spawn(&mut commands);
}

fn cover(
    cover: Single<(&mut LoadingCover, &mut BackgroundColor)>,
    mut transitions: MessageReader<StateTransitionEvent<Screen>>,
    figures: Query<&Figure, Without<MeshMaterial2d<BoardMaterial>>>,
    camera: Res<BoardCamera>,
    style: Res<BoardStyle>,
    atlas: Res<AtlasMaterial>,
    backdrop: Res<NextBackdrop>,
    settings: Res<Persistent<Settings>>,
    time: Res<Time<Real>>,
) {
    let (mut cover, mut colour) = cover.into_inner();
    if transitions.read().count() > 0 {
        cover.waited = Some((0, 0.0));
    }
    // On a board, a figure is only the shark, which is not worth hiding the board for.
    let has_figures = camera.is_shown() || figures.iter().all(|figure| figure.0.is_none());
    let is_ready =
        has_figures && atlas.habitat == Some(style.habitat) && backdrop.is_shown_for(style.habitat);
    cover.waited = cover
        .waited
        .map(|(frames, seconds)| (frames.saturating_add(1), seconds + time.delta_secs()))
        .filter(|&(frames, seconds)| {
            frames < LAYOUT_FRAMES || (!is_ready && seconds < LONGEST_WAIT)
        });
    cover.opacity = match cover.waited {
        Some(_) if !is_ready => 1.0,
        Some(_) => cover.opacity,
        None if settings.reduced_motion => 0.0,
        None => (cover.opacity - time.delta_secs() / FADE).max(0.0),
    };
    colour.set_if_neq(BackgroundColor(theme::paint(
        theme::WELL.faded(cover.opacity),
    )));
}
