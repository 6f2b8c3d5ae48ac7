//! Where the board is shown, and how much of it is in view.

use bevy::picking::hover::Hovered;
use bevy::prelude::*;

use crate::art::{Detail, Habitat, Sight};
use crate::game::data::Settings;

/// The interface node that the board is shown in. With none, no board is shown.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[require(Node, Hovered)]
pub enum Viewport {
    /// The board is shown with its frame, tiles and labels.
    #[default]
    Board,
    /// Only the board's contents are shown, in open water.
    Scenery,
}

/// The part of the board in view, for every system that draws on it.
#[derive(Resource, Default, PartialEq, Deref)]
pub struct BoardView(pub(super) Sight);

/// How the screen wants the sea and its board shown. Every screen keeps this up to date.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct BoardStyle {
    pub habitat: Habitat,
    /// Whether rows and columns are numbered.
    pub rulers: bool,
    /// See [`Sight::numbered`].
    pub numbered: bool,
    /// Whether the camera moves in as the shark grows. A board that is played on keeps still.
    pub zooms_on_growth: bool,
}

impl BoardStyle {
    pub fn of(habitat: Habitat) -> Self {
        Self {
            habitat,
            ..default()
        }
    }
}

/// Returns whether idle animations play. They stop when many cells are in view.
pub(super) fn is_animated(view: &BoardView, settings: &Settings) -> bool {
    const MOST_ANIMATED: usize = 1600;
    let in_view = view.region.rows.len() * view.region.cols.len();
    !settings.reduced_motion && view.detail() > Detail::Map && in_view <= MOST_ANIMATED
}
