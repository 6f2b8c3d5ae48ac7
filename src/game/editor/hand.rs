//! The tool in hand, and what pressing, dragging and letting go of it do.

use bevy::prelude::*;

use super::workbench::Workbench;
use crate::edit::{Area, Clip, Edit, shapes};
use crate::game::Frame;
use crate::game::audio::Sound;
use crate::game::input::Action;
use crate::game::screens::Screen;
use crate::game::view::{BoardPointer, Burst, Cursor};
use crate::rules::{Cell, Goal, Mark, Tile};

pub(super) fn plugin(app: &mut App) {
    let editing = || in_state(Screen::Editor);
    app.init_resource::<Hand>()
        .add_systems(OnExit(Screen::Editor), |mut hand: ResMut<Hand>| {
            _ = hand.put_down()
        })
        .add_systems(Update, drag_by_keys.in_set(Frame::Play).run_if(editing()))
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
pub(super) struct Hand {
    pub tool: Tool,
    pub mark: Mark,
    pub gesture: Option<Gesture>,
    /// Something that the next click places, whatever the tool.
    pub carrying: Option<Load>,
    /// What was last copied, and the text that stands for it on the clipboard.
    pub copied: Option<(Clip, String)>,
}

pub(super) enum Load {
    Clip(Clip),
    /// A goal of this kind, whose cell is yet to be chosen.
    Goal(Goal),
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

impl Default for Hand {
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

impl Hand {
    /// Abandons whatever was under way, and says whether anything was.
    pub fn put_down(&mut self) -> bool {
        self.gesture.take().is_some() | self.carrying.take().is_some()
    }

    /// Says whether the press could be used.
    fn press(&mut self, bench: &mut Workbench, cell: Cell, erasing: bool) -> bool {
        if let Some(load) = self.carrying.take() {
            return erasing || self.unload(bench, load, cell);
        }
        let mark = if erasing {
            Mark::Tile(Tile::Water)
        } else {
            self.mark
        };
        let kind = match self.tool {
            Tool::Line | Tool::Rectangle { .. } if mark != Mark::Shark => GestureKind::Shape(mark),
            Tool::Fill if mark != Mark::Shark => {
                bench.apply(Edit::Fill { from: cell, mark });
                return true;
            }
            Tool::Picker if !erasing => {
                (self.mark, self.tool) = (bench.draft().mark(cell), Tool::Brush);
                return true;
            }
            Tool::Select if !erasing => {
                match bench.selection().filter(|area| area.contains(cell)) {
                    Some(area) => GestureKind::Moving(area),
                    None => {
                        bench.select(Some(Area::spanning(cell, cell)));
                        GestureKind::Selecting
                    }
                }
            }
            _ => {
                bench.apply(Edit::Paint {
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

    fn unload(&mut self, bench: &mut Workbench, load: Load, cell: Cell) -> bool {
        let goals = bench.draft().challenge.goals();
        let (edit, next) = match &load {
            Load::Clip(clip) => {
                self.tool = Tool::Select;
                (
                    Edit::Paste {
                        clip: clip.clone(),
                        at: cell,
                    },
                    None,
                )
            }
            Load::Goal(goal) => {
                let more = matches!(goal, Goal::EatInOrder(_)).then_some(Load::Order(goals.len()));
                (Edit::AddGoal(with_cell(goal, cell)), more)
            }
            &Load::Order(index) => match goals.get(index) {
                Some(order @ Goal::EatInOrder(cells)) if !cells.contains(&cell) => (
                    Edit::SetGoal(index, with_cell(order, cell)),
                    Some(Load::Order(index)),
                ),
                // Clicking a fish that is in the order already ends it.
                _ => return true,
            },
        };
        if matches!(&edit, Edit::AddGoal(goal) | Edit::SetGoal(_, goal) if !bench.draft().suits(goal, cell))
        {
            self.carrying = Some(load);
            return false;
        }
        self.carrying = next;
        bench.apply(edit);
        true
    }

    fn drag(&mut self, bench: &mut ResMut<Workbench>, cell: Cell) {
        let Some(gesture) = self.gesture.as_mut().filter(|gesture| gesture.to != cell) else {
            return;
        };
        let last = std::mem::replace(&mut gesture.to, cell);
        match gesture.kind {
            GestureKind::Stroke(mark) => {
                _ = bench.amend(Edit::Paint {
                    cells: shapes::line(last, cell),
                    mark,
                })
            }
            GestureKind::Selecting => bench.select(Some(Area::spanning(gesture.from, cell))),
            GestureKind::Shape(_) | GestureKind::Moving(_) => {}
        }
    }

    fn release(&mut self, bench: &mut ResMut<Workbench>) {
        let Some(gesture) = self.gesture.take() else {
            return;
        };
        match gesture.kind {
            GestureKind::Shape(mark) => {
                _ = bench.apply(Edit::Paint {
                    cells: gesture.shape(self.tool),
                    mark,
                })
            }
            GestureKind::Moving(_) if gesture.from == gesture.to => bench.select(None),
            GestureKind::Moving(area) => {
                _ = bench.apply(Edit::Move {
                    area,
                    to: gesture.moved(area),
                })
            }
            GestureKind::Stroke(_) | GestureKind::Selecting => {}
        }
    }
}

/// `goal` on `cell`, or for an order with `cell` added to it.
fn with_cell(goal: &Goal, cell: Cell) -> Goal {
    match goal {
        Goal::Spare(_) => Goal::Spare(cell),
        Goal::LastMeal(_) => Goal::LastMeal(cell),
        Goal::Visit(_) => Goal::Visit(cell),
        Goal::Avoid(_) => Goal::Avoid(cell),
        Goal::EatInOrder(cells) => Goal::EatInOrder([cells, &[cell][..]].concat()),
        Goal::EatAll | Goal::ReachSize(_) | Goal::Within(_) => goal.clone(),
    }
}

fn use_pointer(
    pointer: On<BoardPointer>,
    mut hand: ResMut<Hand>,
    mut bench: ResMut<Workbench>,
    mut commands: Commands,
) {
    match *pointer {
        // The board on screen may be a frame behind an edit that has made it smaller.
        BoardPointer::Press { cell, .. } if !bench.draft().board.contains(cell) => {}
        BoardPointer::Press { cell, secondary } if hand.press(&mut bench, cell, secondary) => {
            commands.trigger(if secondary { Sound::Lift } else { Sound::Place });
        }
        BoardPointer::Press { cell, .. } => commands.trigger(Burst::Refusal(cell)),
        BoardPointer::Drag { cell } => hand.drag(&mut bench, cell),
        BoardPointer::Release { .. } => hand.release(&mut bench),
    }
}

/// One press of the key paints a cell or starts a shape, and the next ends the shape.
fn use_keys(action: On<Action>, (hand, cursor): (Res<Hand>, Res<Cursor>), mut commands: Commands) {
    let Some(cell) = cursor.cell.filter(|_| *action == Action::Confirm) else {
        return;
    };
    if hand.gesture.is_none() {
        commands.trigger(BoardPointer::Press {
            cell,
            secondary: false,
        });
    }
    if hand.gesture.is_some()
        || hand.tool == Tool::Brush
        || (hand.mark == Mark::Shark && hand.tool != Tool::Select)
    {
        commands.trigger(BoardPointer::Release { cell: Some(cell) });
    }
}

fn drag_by_keys(cursor: Res<Cursor>, mut hand: ResMut<Hand>, mut bench: ResMut<Workbench>) {
    if let Some(cell) = cursor
        .cell
        .filter(|_| cursor.by_keys && hand.gesture.is_some())
    {
        hand.drag(&mut bench, cell);
    }
}
