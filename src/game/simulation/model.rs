//! The state of the rules, which the entities mirror.

use bevy::prelude::*;

use crate::rules::{self, Board, Dir, Hunt, Race, Sea};

/// Who is steering the shark, and all that the rules know.
#[derive(Resource, Clone, Debug)]
pub enum Simulation {
    /// Nobody steers, because a puzzle is being laid out or a level edited.
    Still {
        board: Board,
        shark: Option<rules::Shark>,
    },
    Hunt(Hunt),
    Race(Race),
}

impl Default for Simulation {
    fn default() -> Self {
        Self::Still {
            board: Board::filled(0, 0, default()),
            shark: None,
        }
    }
}

impl Simulation {
    pub fn still(sea: &Sea) -> Self {
        Self::Still {
            board: sea.board().clone(),
            shark: Some(sea.shark()),
        }
    }

    /// Returns the sea, if a hunt or a race is on.
    pub fn sea(&self) -> Option<&Sea> {
        match self {
            Self::Still { .. } => None,
            Self::Hunt(hunt) => Some(hunt.sea()),
            Self::Race(race) => Some(race.sea()),
        }
    }

    pub fn board(&self) -> &Board {
        match self {
            Self::Still { board, .. } => board,
            Self::Hunt(hunt) => hunt.sea().board(),
            Self::Race(race) => race.sea().board(),
        }
    }

    pub fn shark(&self) -> Option<rules::Shark> {
        match self {
            Self::Still { shark, .. } => *shark,
            _ => self.sea().map(Sea::shark),
        }
    }

    /// Returns the step that the shark would take next by itself, which is `None` in a race.
    pub fn next_step(&self) -> Option<Dir> {
        let first = |hunt: &Hunt| hunt.route().first().copied();
        match self {
            Self::Still { board, shark } => first(&Hunt::new(Sea::new(board.clone(), (*shark)?))),
            Self::Hunt(hunt) => first(hunt),
            Self::Race(_) => None,
        }
    }

    pub fn seconds(&self) -> usize {
        self.sea().map_or(0, Sea::seconds)
    }

    pub fn fish_left(&self) -> usize {
        self.sea()
            .map_or_else(|| self.board().fish().count(), Sea::fish_left)
    }

    /// Returns whether the shark has called for help.
    pub fn is_over(&self) -> bool {
        match self {
            Self::Still { .. } => false,
            Self::Hunt(hunt) => hunt.target().is_none(),
            Self::Race(race) => race.is_over(),
        }
    }
}
