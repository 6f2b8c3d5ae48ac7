//! The moves of a race in hand, and undoing them.

use bevy::prelude::*;

use crate::rules::{Dir, Outcome, Race};

#[derive(Resource)]
pub(super) struct RaceHistory {
    /// The hunt to beat.
    pub hunt: Outcome,
    /// Whether the board has passages, so that another order of meals might eat more.
    pub can_eat_more: bool,
    /// The moves that the simulation has made.
    moves: Vec<Dir>,
    /// The moves before a restart, which one undo brings back.
    abandoned: Vec<Vec<Dir>>,
    /// What each undo took away, the latest last.
    undone: Vec<Undone>,
}

enum Undone {
    Move(Dir),
    Restart,
}

impl RaceHistory {
    pub fn new(hunt: Outcome, moves: Vec<Dir>) -> Self {
        Self {
            can_eat_more: hunt.start().board().has_passages(),
            hunt,
            moves,
            abandoned: Vec::new(),
            undone: Vec::new(),
        }
    }

    /// Takes in the moves that the simulation has made. A new one ends any chance to redo.
    pub fn catch_up(&mut self, moves: &[Dir]) {
        if self.moves != moves {
            self.moves = moves.to_vec();
            self.undone.clear();
        }
    }

    pub fn can_undo_and_redo(&self) -> (bool, bool) {
        (
            !self.moves.is_empty() || !self.abandoned.is_empty(),
            !self.undone.is_empty(),
        )
    }

    pub fn undo(&mut self) {
        if let Some(dir) = self.moves.pop() {
            self.undone.push(Undone::Move(dir));
        } else if let Some(moves) = self.abandoned.pop() {
            self.moves = moves;
            self.undone.push(Undone::Restart);
        }
    }

    pub fn redo(&mut self) {
        match self.undone.pop() {
            Some(Undone::Move(dir)) => self.moves.push(dir),
            Some(Undone::Restart) => self.abandoned.push(std::mem::take(&mut self.moves)),
            None => {}
        }
    }

    pub fn restart(&mut self) {
        if !self.moves.is_empty() {
            self.undone = vec![Undone::Restart];
            self.redo();
        }
    }

    pub fn race(&self) -> Race {
        Race::resumed(self.hunt.start().clone(), &self.moves)
    }
}
