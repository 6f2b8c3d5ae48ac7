//! The tool in hand, and what pressing, dragging and letting go of it do.

use bevy::prelude::*;

use super::document::Document;
use super::goals;
use crate::edit::{Area, Clip, Edit, shapes};
use crate::game::board::{BoardPointer, Burst, Cursor};
use crate::game::input::{Action, CancelGestures};
use crate::game::requests::PlaySound;
use crate::game::schedule::GameSystems;
use crate::game::state::Screen;
use crate::rules::{Cell, Goal, GoalKind, Mark, Tile};

pub(super) fn plugin(app: &mut App) {
    let editing = || in_state(Screen::Editor);
    app.init_resource::<Toolbox>()
        .add_systems(OnExit(Screen::Editor), |mut tools: ResMut<Toolbox>| {
            _ = tools.put_down()
        })
        .add_systems(
            Update,
            drag_by_keys.in_set(GameSystems::Logic).run_if(editing()),
        )
        .add_observer(|_: On<CancelGestures>, mut tools: ResMut<Toolbox>| tools.gesture = None)
        .add_observer(use_pointer.run_if(editing()))
        .add_observer(use_keys.run_if(editing()));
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
    pub mark: Mark,
    pub gesture: Option<Gesture>,
    /// Something that the next click places, whatever the tool.
    pub carrying: Option<Carried>,
    /// What was last copied, and the text that stands for it on the clipboard.
    pub copied: Option<(Clip, String)>,
}

pub(super) enum Carried {
    Clip(Clip),
    /// A goal of this kind, whose cell is yet to be chosen.
    Goal(GoalKind),
    /// More fish for the order that is this goal of the puzzle.
    Order(usize),
}

/// A press that has not been let go of.
#[derive(Clone, Copy)]
pub(super) struct Gesture {
    pub from: Cell,
    pub to: Cell,
    pub kind: GestureKind,
}

#[derive(Clone, Copy)]
pub(super) enum GestureKind {
    Stroke(Mark),
    Shape(Mark),
    Selecting,
    Moving(Area),
}

impl Default for Toolbox {
    fn default() -> Self {
        Self {
            tool: Tool::Brush,
            mark: Mark::Tile(Tile::Fish(1)),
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
            Carried::Clip(_) => None,
        }
    }

    /// Says whether the press could be used.
    fn press(&mut self, document: &mut Document, cell: Cell, erasing: bool) -> bool {
        if let Some(carried) = self.carrying.take() {
            return erasing || self.drop_on(document, carried, cell);
        }
        let mark = if erasing {
            Mark::Tile(Tile::Water)
        } else {
            self.mark
        };
        let kind = match self.tool {
            Tool::Line | Tool::Rectangle { .. } if mark != Mark::Shark => GestureKind::Shape(mark),
            Tool::Fill if mark != Mark::Shark => {
                document.apply(Edit::Fill { from: cell, mark });
                return true;
            }
            Tool::Picker if !erasing => {
                (self.mark, self.tool) = (document.draft().mark(cell), Tool::Brush);
                return true;
            }
            Tool::Select if !erasing => {
                match document.selection().filter(|area| area.contains(cell)) {
                    Some(area) => GestureKind::Moving(area),
                    None => {
                        document.select(Some(Area::spanning(cell, cell)));
                        GestureKind::Selecting
                    }
                }
            }
            _ => {
                document.apply(Edit::Paint {
                    cells: vec![cell],
                    mark,
                });
                GestureKind::Stroke(mark)
            }
        };
        self.gesture = Some(Gesture {
            from: cell,
            to: cell,
            kind,
        });
        true
    }

    fn drop_on(&mut self, document: &mut Document, carried: Carried, at: Cell) -> bool {
        let goals = document.draft().challenge.goals();
        let (goal, index) = match carried {
            Carried::Clip(clip) => {
                self.tool = Tool::Select;
                document.apply(Edit::Paste { clip, at });
                return true;
            }
            Carried::Goal(kind) => (goals::on_cell(kind, at), None),
            Carried::Order(index) => match goals.get(index) {
                Some(Goal::EatInOrder(cells)) if !cells.contains(&at) => (
                    Some(Goal::EatInOrder([cells, &[at][..]].concat())),
                    Some(index),
                ),
                // Clicking a fish that is in the order already ends it.
                _ => return true,
            },
        };
        let Some(goal) = goal.filter(|goal| document.draft().suits(goal, at)) else {
            self.carrying = Some(carried);
            return false;
        };
        let is_order = goal.kind() == GoalKind::EatInOrder;
        self.carrying = is_order.then_some(Carried::Order(index.unwrap_or(goals.len())));
        document.apply(match index {
            Some(index) => Edit::SetGoal(index, goal),
            None => Edit::AddGoal(goal),
        });
        true
    }

    fn drag(&mut self, document: &mut ResMut<Document>, cell: Cell) {
        let Some(gesture) = self.gesture.as_mut().filter(|gesture| gesture.to != cell) else {
            return;
        };
        let last = std::mem::replace(&mut gesture.to, cell);
        match gesture.kind {
            GestureKind::Stroke(mark) => {
                _ = document.amend(Edit::Paint {
                    cells: shapes::line(last, cell),
                    mark,
                })
            }
            GestureKind::Selecting => document.select(Some(Area::spanning(gesture.from, cell))),
            GestureKind::Shape(_) | GestureKind::Moving(_) => {}
        }
    }

    fn release(&mut self, document: &mut ResMut<Document>) {
        let Some(gesture) = self.gesture.take() else {
            return;
        };
        match gesture.kind {
            GestureKind::Shape(mark) => {
                _ = document.apply(Edit::Paint {
                    cells: gesture.shape(self.tool),
                    mark,
                })
            }
            GestureKind::Moving(_) if gesture.from == gesture.to => document.select(None),
            GestureKind::Moving(area) => {
                _ = document.apply(Edit::Move {
                    area,
                    to: gesture.moved(area),
                })
            }
            GestureKind::Stroke(_) | GestureKind::Selecting => {}
        }
    }
}

fn use_pointer(
    pointer: On<BoardPointer>,
    mut tools: ResMut<Toolbox>,
    mut document: ResMut<Document>,
    mut commands: Commands,
) {
    match *pointer {
        // The board on screen may be a frame behind an edit that has made it smaller.
        BoardPointer::Press(cell, _) if !document.draft().board.contains(cell) => {}
        BoardPointer::Press(cell, button) => {
            let erasing = button == PointerButton::Secondary;
            match tools.press(&mut document, cell, erasing) {
                true if erasing => commands.trigger(PlaySound::Lift),
                true => commands.trigger(PlaySound::PutDown),
                false => commands.trigger(Burst::Refusal(cell)),
            }
        }
        BoardPointer::Drag(cell) => tools.drag(&mut document, cell),
        BoardPointer::Release(_) => tools.release(&mut document),
    }
}

/// One press of the key paints a cell or starts a shape, and the next ends the shape.
fn use_keys(
    action: On<Action>,
    (tools, cursor): (Res<Toolbox>, Res<Cursor>),
    mut commands: Commands,
) {
    let Some(cell) = cursor.cell.filter(|_| *action == Action::Confirm) else {
        return;
    };
    if tools.gesture.is_none() {
        commands.trigger(BoardPointer::Press(cell, PointerButton::Primary));
    }
    if tools.gesture.is_some()
        || tools.tool == Tool::Brush
        || (tools.mark == Mark::Shark && tools.tool != Tool::Select)
    {
        commands.trigger(BoardPointer::Release(Some(cell)));
    }
}

fn drag_by_keys(cursor: Res<Cursor>, mut tools: ResMut<Toolbox>, mut document: ResMut<Document>) {
    if let Some(cell) = cursor.cell.filter(|_| cursor.by_keys) {
        tools.drag(&mut document, cell);
    }
}
