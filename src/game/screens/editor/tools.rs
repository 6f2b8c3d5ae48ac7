//! What pressing, dragging and letting go on the board do with the tool in hand.

use bevy::prelude::*;

use super::document::{Document, Make};
use super::goals;
use super::toolbox::{Carried, Gesture, GestureKind, Tool, Toolbox};
use crate::editing::{Area, Edit, shapes};
use crate::game::board::{BoardPointer, Burst, Cursor};
use crate::game::input::Action;
use crate::game::requests::PlaySound;
use crate::game::schedule::GameSystems;
use crate::game::state::Screen;
use crate::rules::{Cell, Goal, GoalKind, Piece, Symbol, Tile};

pub(super) fn plugin(app: &mut App) {
    let editing = || in_state(Screen::Editor);
    app.add_systems(
        Update,
        drag_by_keys.in_set(GameSystems::Logic).run_if(editing()),
    )
    .add_observer(use_pointer.run_if(editing()))
    .add_observer(use_keys.run_if(editing()));
}

impl Toolbox {
    fn paint(&self, document: &Document, cells: Vec<Cell>, symbol: Symbol) -> Edit {
        self.symmetry
            .paint(cells, symbol, Area::of(&document.draft().board))
    }

    /// Says whether the press could be used.
    fn press(&mut self, document: &mut Document, cell: Cell, erasing: bool) -> bool {
        let symbol = if erasing {
            Symbol::Tile(Tile::Water)
        } else {
            self.symbol
        };
        let has_goal = goals::naming(document.draft(), cell).next().is_some();
        let mut trial = document.trial();
        let kind = match (self.carrying.clone(), self.tool) {
            (Some(Carried::Lock), _) => {
                let locked = !erasing && !document.workings().locked.contains(&cell);
                document.apply(Edit::Lock {
                    cells: vec![cell],
                    locked,
                });
                GestureKind::Locking(locked)
            }
            (Some(Carried::Piece(piece)), _) if !erasing => {
                return try_piece(document, piece, cell);
            }
            _ if erasing && trial.remove(&cell).is_some() => {
                document.try_out(trial);
                return true;
            }
            (Some(carried), _) => {
                self.carrying = None;
                return erasing || self.drop_on(document, carried, cell);
            }
            // A goal comes off before what is under it.
            _ if erasing && has_goal => {
                return document.apply(Edit::MoveGoals {
                    from: cell,
                    to: None,
                });
            }
            (_, Tool::Brush) if has_goal => GestureKind::MovingGoals,
            (_, Tool::Line | Tool::Rectangle { .. }) if symbol != Symbol::Shark => {
                GestureKind::Shape(symbol)
            }
            (_, Tool::Fill) if symbol != Symbol::Shark => {
                let edit = self.paint(document, document.region(cell), symbol);
                document.apply(edit);
                return true;
            }
            (_, Tool::Picker) if !erasing => {
                (self.symbol, self.tool) = (document.draft().symbol(cell), Tool::Brush);
                return true;
            }
            (_, Tool::Select) if !erasing => {
                match document.selection().filter(|area| area.contains(cell)) {
                    Some(area) => GestureKind::Moving(area),
                    None => {
                        document.select(Some(Area::spanning(cell, cell)));
                        GestureKind::Selecting
                    }
                }
            }
            _ => {
                let edit = self.paint(document, vec![cell], symbol);
                document.apply(edit);
                GestureKind::Stroke(symbol)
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
            Carried::Piece(_) | Carried::Lock => return false,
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
        let cells = shapes::line(std::mem::replace(&mut gesture.to, cell), cell);
        let edit = match gesture.kind {
            GestureKind::Stroke(symbol) => self.paint(document, cells, symbol),
            GestureKind::Locking(locked) => Edit::Lock { cells, locked },
            GestureKind::Selecting => {
                return document.select(Some(Area::spanning(gesture.from, cell)));
            }
            GestureKind::Shape(_) | GestureKind::Moving(_) | GestureKind::MovingGoals => return,
        };
        document.amend(edit);
    }

    fn release(&mut self, document: &mut ResMut<Document>, commands: &mut Commands) {
        let Some(gesture @ Gesture { from, to, .. }) = self.gesture.take() else {
            return;
        };
        commands.trigger(Make(match gesture.kind {
            GestureKind::Shape(symbol) => self.paint(document, gesture.shape(self.tool), symbol),
            GestureKind::Moving(_) if from == to => return document.select(None),
            GestureKind::Moving(area) => Edit::Move {
                area,
                to: gesture.moved(area),
            },
            GestureKind::MovingGoals if from == to => self.paint(document, vec![to], self.symbol),
            GestureKind::MovingGoals => match goals::dragged(document.draft(), from, to) {
                Some(edit) => edit,
                None => return commands.trigger(Burst::Refusal(to)),
            },
            GestureKind::Stroke(_) | GestureKind::Selecting | GestureKind::Locking(_) => return,
        }));
    }
}

/// Puts a trial piece down, or takes back the one that is there. With none left, its like moves.
fn try_piece(document: &mut Document, piece: Piece, cell: Cell) -> bool {
    let (draft, mut trial) = (document.draft(), document.trial());
    let Some((puzzle, sea)) = draft.challenge.puzzle().zip(draft.sea()) else {
        return false;
    };
    if !puzzle.takes_piece(&sea, cell) {
        return false;
    }
    if trial.remove(&cell).is_none() {
        if !puzzle.unused(&trial).contains(&piece) {
            trial.extract_if(.., |_, other| *other == piece).next();
        }
        trial.insert(cell, piece);
    }
    document.try_out(trial);
    true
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
        BoardPointer::Release(_) => tools.release(&mut document, &mut commands),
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
        || tools.carrying.is_some()
        || (tools.symbol == Symbol::Shark && tools.tool != Tool::Select)
    {
        commands.trigger(BoardPointer::Release(Some(cell)));
    }
}

fn drag_by_keys(cursor: Res<Cursor>, mut tools: ResMut<Toolbox>, mut document: ResMut<Document>) {
    if let Some(cell) = cursor.cell.filter(|_| cursor.by_keys) {
        tools.drag(&mut document, cell);
    }
}
