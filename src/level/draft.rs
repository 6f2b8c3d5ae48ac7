//! Everything a level holds, valid or not yet.

use serde::{Deserialize, Serialize};

use super::Puzzle;
use crate::rules::{Board, Cell, Goal, Sea, Shark, Symbol, Tile};

/// A level that has not been validated: what a reader found, or what the editor has so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub name: String,
    pub author: String,
    pub intro: String,
    pub hint: String,
    /// The name of the level's look, which decides no rule. It is empty for the default.
    pub habitat: String,
    pub board: Board,
    pub shark: Option<Cell>,
    pub shark_size: u32,
    pub challenge: Challenge,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Challenge {
    #[default]
    Watch,
    Puzzle(Puzzle),
    Race,
}

/// The kind of a challenge, without its contents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Mode {
    Watch,
    Puzzle,
    Race,
}

impl Challenge {
    pub fn mode(&self) -> Mode {
        match self {
            Challenge::Watch => Mode::Watch,
            Challenge::Puzzle(_) => Mode::Puzzle,
            Challenge::Race => Mode::Race,
        }
    }

    /// Gives a puzzle's goals. Other challenges have none.
    pub fn goals(&self) -> &[Goal] {
        self.puzzle().map_or(&[], |puzzle| &puzzle.goals)
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        match self {
            Challenge::Puzzle(puzzle) => Some(puzzle),
            _ => None,
        }
    }
}

impl Draft {
    /// Makes a nameless level to watch.
    pub fn new(board: Board, shark: Option<Cell>) -> Self {
        Self {
            name: String::new(),
            author: String::new(),
            intro: String::new(),
            hint: String::new(),
            habitat: String::new(),
            board,
            shark,
            shark_size: Shark::USUAL_SIZE,
            challenge: Challenge::Watch,
        }
    }

    /// Makes a nameless level to watch, which starts as `sea` does.
    pub fn of_sea(sea: &Sea) -> Self {
        Self {
            shark_size: sea.shark().size,
            ..Self::new(sea.board().clone(), Some(sea.shark().cell))
        }
    }

    /// The sea at second 0, or `None` if there is no shark in the water.
    pub fn sea(&self) -> Option<Sea> {
        let cell = self.shark_in_water()?;
        Some(Sea::new(
            self.board.clone(),
            Shark::new(cell, self.shark_size),
        ))
    }

    /// The symbol that `cell` is written as.
    pub fn symbol(&self, cell: Cell) -> Symbol {
        self.board.symbol(cell, self.shark)
    }

    pub(super) fn shark_in_water(&self) -> Option<Cell> {
        self.shark
            .filter(|&cell| self.board.get(cell) == Some(&Tile::Water))
    }
}
