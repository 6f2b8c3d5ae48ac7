//! Where the board is shown, and how much of it is in view.

use bevy::picking::hover::Hovered;
use bevy::prelude::*;

use crate::art::Sight;

/// The interface node that the board is shown in. With none, no board is shown.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[require(Node, Hovered)]
pub enum Viewport {
    /// With its frame, tiles and labels.
    #[default]
    Board,
    /// Only what lives there, in open water.
    Scenery,
}

/// What is in view, for all that draws on the board.
#[derive(Resource, Default, PartialEq, Deref)]
pub struct BoardView(pub(super) Sight);
