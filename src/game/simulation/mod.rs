//! The board as entities, and the tick that moves the shark. It needs no window.
//!
//! [`Simulation`] holds the state of the `rules`. Each tick asks it for one step and carries the
//! answer to the entities; loading or seeking replaces it and reconciles them.

mod clock;
mod entities;
mod tick;

use std::sync::Arc;

use bevy::prelude::*;

use crate::level::Layout;
use crate::rules::{self, Board, Cell, Hunt, Race, Sea};

pub use clock::{Clock, Speed, run_on_one_thread};
pub use entities::{Census, Fish, Ghost, Position, Shark, Terrain};
pub use tick::{Helm, Step};

pub fn plugin(app: &mut App) {
    app.init_resource::<Simulation>()
        .init_resource::<Pieces>()
        .init_resource::<GhostPath>()
        .add_message::<Loaded>()
        .add_message::<Moved>()
        .add_message::<Ate>()
        .add_plugins((clock::plugin, entities::plugin, tick::plugin));
}

/// Who is steering the shark, and all that the rules know.
#[derive(Resource, Clone, Debug)]
pub enum Simulation {
    /// Nobody: a puzzle being laid out, or a level being edited.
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

    /// The sea, where a hunt or a race is on.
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

    pub fn seconds(&self) -> usize {
        self.sea().map_or(0, Sea::seconds)
    }

    pub fn fish_left(&self) -> usize {
        self.sea()
            .map_or_else(|| self.board().fish().count(), Sea::fish_left)
    }

    /// Whether the shark has called for help.
    pub fn is_over(&self) -> bool {
        match self {
            Self::Still { .. } => false,
            Self::Hunt(hunt) => hunt.target().is_none(),
            Self::Race(race) => race.is_over(),
        }
    }
}

/// Replaces the simulation, and makes the entities match it.
#[derive(Event)]
pub struct Load(pub Simulation);

/// Which of the board's rocks and fish the player put there.
#[derive(Resource, Default, Deref, PartialEq)]
pub struct Pieces(pub Layout);

/// Where a [`Ghost`] is at each second, from 0. With no path there is no ghost.
#[derive(Resource, Default, Clone)]
pub struct GhostPath(Arc<[Cell]>);

impl GhostPath {
    pub fn of(hunt: &rules::Outcome) -> Self {
        Self(
            [hunt.start().shark().cell]
                .into_iter()
                .chain(hunt.path())
                .collect(),
        )
    }

    fn at(&self, second: usize) -> Option<Cell> {
        self.0.get(second).or(self.0.last()).copied()
    }
}

/// The entities have been reconciled with a new [`Simulation`].
#[derive(Message)]
pub struct Loaded {
    /// Whether the board has another shape, so that every entity is new.
    pub reshaped: bool,
    /// Otherwise, the cells whose tile or fish is different.
    pub changed: Vec<Cell>,
}

#[derive(Message)]
pub struct Moved(pub rules::Tick);

#[derive(Message, Clone, Copy)]
pub struct Ate {
    pub cell: Cell,
    pub fish: u8,
    pub grew: bool,
}
