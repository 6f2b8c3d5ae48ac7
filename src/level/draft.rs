//! Everything a level holds, valid or not yet.

use serde::{Deserialize, Serialize};

use super::Puzzle;
use crate::rules::{Board, Cell, Goal, Hunter, Pair, Piece, Sea, Shark, Symbol, Tile};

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
    pub sister: Option<Cell>,
    /// The size at which the sister starts, on the board or as a piece. It is not kept without her.
    pub sister_size: u32,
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

    /// Gives a puzzle's pieces. Other challenges have none.
    pub fn pieces(&self) -> &[Piece] {
        self.puzzle().map_or(&[], |puzzle| &puzzle.pieces)
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        match self {
            Challenge::Puzzle(puzzle) => Some(puzzle),
            _ => None,
        }
    }
}

impl Draft {
    /// The board, the hunters and the challenge alone.
    pub fn without_text(&self) -> Self {
        Self {
            shark_size: self.shark_size,
            sister: self.sister,
            sister_size: self.sister_size,
            challenge: self.challenge.clone(),
            ..Self::new(self.board.clone(), self.shark)
        }
    }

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
            sister: None,
            sister_size: Shark::USUAL_SIZE,
            challenge: Challenge::Watch,
        }
    }

    /// Makes a nameless level to watch, which starts as `sea` does.
    pub fn of_sea(sea: &Sea) -> Self {
        Self {
            shark_size: sea.shark().size,
            sister: sea.cells().sister,
            sister_size: sea.sister_size(),
            ..Self::new(sea.board().clone(), Some(sea.shark().cell))
        }
    }

    /// The sea at second 0, or `None` if there is no shark in the water.
    pub fn sea(&self) -> Option<Sea> {
        let shark = Shark::new(self.start_in_water(Hunter::Shark)?, self.shark_size);
        let sea = Sea::new(self.board.clone(), shark);
        Some(sea.with_sister(self.start_in_water(Hunter::Sister), self.sister_size))
    }

    /// The cells in which the hunters start.
    pub fn starts(&self) -> Pair<Option<Cell>> {
        Pair {
            shark: self.shark,
            sister: self.sister,
        }
    }

    pub fn start_mut(&mut self, by: Hunter) -> &mut Option<Cell> {
        match by {
            Hunter::Shark => &mut self.shark,
            Hunter::Sister => &mut self.sister,
        }
    }

    /// Sends each hunter's start wherever `to` says, or off the board.
    pub fn move_starts(&mut self, to: impl Fn(Cell) -> Option<Cell>) {
        self.shark = self.shark.and_then(&to);
        self.sister = self.sister.and_then(&to);
    }

    /// Whether the sister is on the board or among the pieces.
    pub fn has_sister(&self) -> bool {
        self.sister.is_some() || self.challenge.pieces().contains(&Piece::Sister)
    }

    /// The symbol that `cell` is written as.
    pub fn symbol(&self, cell: Cell) -> Symbol {
        self.board.symbol(cell, self.starts())
    }

    /// A hunter's start, if that is a cell of water. Where both have the same, it is the shark's.
    pub(super) fn start_in_water(&self, by: Hunter) -> Option<Cell> {
        self.starts()[by].filter(|&cell| {
            self.board.get(cell) == Some(&Tile::Water) && self.symbol(cell) == Symbol::Start(by)
        })
    }
}
