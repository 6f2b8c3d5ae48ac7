//! What the author has in hand, and the gesture that is under way with it.

use bevy::prelude::*;

use crate::editing::{Area, Clip, Symmetry, shapes};
use crate::game::input::CancelGestures;
use crate::game::state::Screen;
use crate::rules::{Cell, GoalKind, Piece, Symbol, Tile};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Toolbox>()
        .add_systems(OnExit(Screen::Editor), |mut tools: ResMut<Toolbox>| {
            _ = tools.put_down()
        })
        .add_observer(|_: On<CancelGestures>, mut tools: ResMut<Toolbox>| tools.gesture = None)
        .add_observer(take_symbol)
        .add_observer(carry);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Tool {
    Brush,
    Line,
    Rectangle { filled: bool },
    Fill,
    Picker,
    Select,
}

#[derive(Resource)]
pub(super) struct Toolbox {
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
pub(super) enum Carried {
    Clip(Clip),
    /// A goal of this kind, whose cell is yet to be chosen.
    Goal(GoalKind),
    /// More fish for the order that is this goal of the puzzle.
    Order(usize),
    /// One of the puzzle's pieces, to try.
    Piece(Piece),
    Lock,
}

#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct TakeSymbol(pub Symbol);

/// Picks something up, or puts it down if it is being carried.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct Carry(pub Carried);

/// A press that has not been let go of.
#[derive(Clone, Copy)]
pub(super) struct Gesture {
    pub from: Cell,
    pub to: Cell,
    pub kind: GestureKind,
}

#[derive(Clone, Copy)]
pub(super) enum GestureKind {
    Stroke(Symbol),
    Shape(Symbol),
    Selecting,
    Moving(Area),
    /// The goals on the first cell. If they are not taken anywhere, that cell is painted.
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
    pub fn put_down(&mut self) -> bool {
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

fn take_symbol(symbol: On<TakeSymbol>, mut tools: ResMut<Toolbox>) {
    tools.put_down();
    tools.symbol = symbol.0;
    if let Tool::Picker | Tool::Select = tools.tool {
        tools.tool = Tool::Brush;
    }
}

fn carry(carry: On<Carry>, mut tools: ResMut<Toolbox>) {
    let is_new = tools.carrying.as_ref() != Some(&carry.0);
    tools.put_down();
    tools.carrying = is_new.then(|| carry.0.clone());
}
