//! What a picture is of.

use serde::{Deserialize, Serialize};

use crate::art::{Habitat, Look};
use crate::control::{Cancelled, Control};
use crate::level::{Layout, Level};
use crate::rules::{Choice, Goal, Move, Outcome, Race, Sea};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subject {
    /// The starting sea, with no pieces on it.
    pub(super) bare: Sea,
    pub(super) habitat: Habitat,
    pub(super) look: Look,
    pub(super) goals: Vec<Goal>,
    pub(super) layout: Layout,
    /// The steered moves, or `None` if the shark hunts by itself.
    pub(super) route: Option<Vec<Move>>,
}

/// Makes a subject of the hunt on a board, with no goals or pieces.
impl From<&Sea> for Subject {
    fn from(start: &Sea) -> Self {
        Self {
            bare: start.clone(),
            habitat: Habitat::default(),
            look: Look::default(),
            goals: Vec::new(),
            layout: Layout::new(),
            route: None,
        }
    }
}

impl Subject {
    /// Returns the hunt with `layout` in place, and the level's goals if it has any.
    pub fn hunt(level: &Level, layout: &Layout) -> Self {
        Self {
            goals: level.challenge.goals().to_vec(),
            layout: layout.clone(),
            habitat: Habitat::named(&level.habitat),
            ..level.start().into()
        }
    }

    /// Returns a race steered by `moves`, as far as its last meal.
    pub fn race(level: &Level, moves: &[Move]) -> Self {
        let race = Race::resumed(level.start().clone(), moves);
        Self {
            route: Some(race.moves()[..race.score().moves].to_vec()),
            habitat: Habitat::named(&level.habitat),
            ..level.start().into()
        }
    }

    pub fn wearing(self, look: Look) -> Self {
        Self { look, ..self }
    }

    pub(super) fn outcome(&self, control: &Control) -> Result<Outcome, Cancelled> {
        let start = self.bare.with_pieces(self.layout.clone());
        match &self.route {
            Some(route) => Ok(Outcome::steered(&start, route)),
            None => Outcome::try_of(&start, Choice::TopLeft, |_| control.checkpoint(0, 1)),
        }
    }
}
