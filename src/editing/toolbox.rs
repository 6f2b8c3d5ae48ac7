//! What the author has in hand, and the gesture that is under way with it.

use super::edits::{Area, Clip, Symmetry, shapes};
use crate::rules::{Cell, GoalKind, Piece, Symbol, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tool {
    Brush,
    Line,
    Rectangle { filled: bool },
    Fill,
    Picker,
    Select,
}

#[derive(Debug)]
pub struct Toolbox {
    pub tool: Tool,
    pub symbol: Symbol,
    pub symmetry: Symmetry,
    pub gesture: Option<Gesture>,
    /// Something that clicks place, whatever the tool.
    pub carrying: Option<Carried>,
    /// What was last copied, and the text that stands for it on the clipboard.
    pub copied: Option<(Clip, String)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Carried {
    Clip(Clip),
    /// A goal of this kind, whose cell is yet to be chosen.
    Goal(GoalKind),
    /// More fish for the order that is this goal of the puzzle.
    Order(usize),
    /// One of the puzzle's pieces, to try.
    Piece(Piece),
    Lock,
}

/// A press that has not been let go of.
#[derive(Clone, Copy, Debug)]
pub struct Gesture {
    pub from: Cell,
    pub to: Cell,
    pub kind: GestureKind,
}

#[derive(Clone, Copy, Debug)]
pub enum GestureKind {
    Stroke(Symbol),
    Shape(Symbol),
    Selecting,
    Moving(Area),
    /// The goals on the first cell are being moved. If they are not taken anywhere, that cell is painted.
    MovingGoals,
    Locking(bool),
}

impl Default for Toolbox {
    fn default() -> Self {
        Self {
            tool: Tool::Brush,
            symbol: Symbol::Tile(Tile::Fish(1)),
            symmetry: Symmetry::None,
            gesture: None,
            carrying: None,
            copied: None,
        }
    }
}

impl Gesture {
    pub fn shape(&self, tool: Tool) -> Vec<Cell> {
        match tool {
            Tool::Rectangle { filled } => shapes::rectangle(self.from, self.to, filled),
            _ => shapes::line(self.from, self.to),
        }
    }

    /// Where the top left of `area` goes when it is dragged this way.
    pub fn moved(&self, area: Area) -> Cell {
        let corner = area.top_left();
        Cell::new(
            (corner.row + self.to.row).saturating_sub(self.from.row),
            (corner.col + self.to.col).saturating_sub(self.from.col),
        )
    }
}

impl Toolbox {
    /// Abandons whatever was under way, and says whether anything was.
    pub(super) fn put_down(&mut self) -> bool {
        self.gesture.take().is_some() | self.carrying.take().is_some()
    }

    /// The kind of goal that the next click on the board places.
    pub fn carried_goal(&self) -> Option<GoalKind> {
        match *self.carrying.as_ref()? {
            Carried::Goal(kind) => Some(kind),
            Carried::Order(_) => Some(GoalKind::EatInOrder),
            Carried::Clip(_) | Carried::Piece(_) | Carried::Lock => None,
        }
    }
}
