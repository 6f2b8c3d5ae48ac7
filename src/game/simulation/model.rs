//! The state of the rules, which the entities mirror.

use bevy::prelude::*;

use crate::rules::{Board, Dir, Hunt, Hunter, Pair, Race, Sea, Shark};

/// Who is steering the shark, and all that the rules know.
#[derive(Resource, Clone, Debug)]
pub enum Simulation {
    /// Nobody steers, because a puzzle is being laid out or a level edited.
    Still {
        board: Board,
        hunters: Pair<Option<Shark>>,
    },
    Hunt(Hunt),
    Race(Race),
}

impl Default for Simulation {
    fn default() -> Self {
        Self::Still {
            board: Board::filled(0, 0, default()),
            hunters: default(),
        }
    }
}

impl Simulation {
    pub fn still(sea: &Sea) -> Self {
        Self::Still {
            board: sea.board().clone(),
            hunters: sea.hunters(),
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

    pub fn hunters(&self) -> Pair<Option<Shark>> {
        match self {
            Self::Still { hunters, .. } => *hunters,
            Self::Hunt(hunt) => hunt.sea().hunters(),
            Self::Race(race) => race.sea().hunters(),
        }
    }

    pub fn shark(&self) -> Option<Shark> {
        self.hunters().shark
    }

    /// Returns the step that a hunter would take next by itself. One that is steered has none.
    pub fn next_step(&self, by: Hunter) -> Option<Dir> {
        match (self, by) {
            (Self::Still { board, hunters }, _) => {
                let alone = Hunt::new(Sea::new(board.clone(), hunters[by]?));
                alone.route(Hunter::Shark).first().copied()
            }
            (Self::Hunt(hunt), _) => hunt.route(by).first().copied(),
            (Self::Race(race), Hunter::Sister) => race.sister_route().first().copied(),
            (Self::Race(_), Hunter::Shark) => None,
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
            Self::Hunt(hunt) => hunt.is_over(),
            Self::Race(race) => race.is_over(),
        }
    }
}
