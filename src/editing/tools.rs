//! Taking up tools, and what pressing, dragging and letting go on the board do with them.

use super::edits::{Area, Edit, shapes};
use super::toolbox::{Carried, Gesture, GestureKind, Tool, Toolbox};
use super::{Document, EditingCommand, EditingEffect, goals};
use crate::phrase;
use crate::rules::{Cell, Goal, GoalKind, Piece, Symbol, Tile};

impl Toolbox {
    /// Carries out a command about what is in hand. It returns the edit that ends a gesture.
    pub(super) fn handle(
        &mut self,
        command: &EditingCommand,
        document: &mut Document,
        effects: &mut Vec<EditingEffect>,
    ) -> Option<Edit> {
        use EditingCommand as Command;
        match command {
            &Command::TakeTool(tool) => self.take_tool(tool, document),
            Command::SelectAll => {
                self.take_tool(Tool::Select, document);
                let whole = Area::of(&document.draft().board);
                document.select(Some(whole));
            }
            &Command::TakeSymbol(symbol) => {
                self.put_down();
                document.select(None);
                self.symbol = symbol;
                if let Tool::Picker | Tool::Select = self.tool {
                    self.tool = Tool::Brush;
                }
            }
            Command::Carry(thing) => {
                let is_new = self.carrying.as_ref() != Some(thing);
                self.put_down();
                self.carrying = is_new.then(|| thing.clone());
            }
            Command::NextSymmetry => self.symmetry = self.symmetry.next(),
            &Command::Press { cell, erasing } => {
                effects.extend(self.press(document, cell, erasing))
            }
            &Command::Drag(cell) => self.drag(document, cell),
            Command::LetGo => return self.release(document, effects),
            Command::CancelDrag => self.gesture = None,
            &Command::Use(cell) => {
                let ends_at_once = self.gesture.is_some()
                    || self.tool == Tool::Brush
                    || self.carrying.is_some()
                    || (self.symbol.is_start() && self.tool != Tool::Select);
                if self.gesture.is_none() {
                    effects.extend(self.press(document, cell, false));
                }
                if ends_at_once {
                    return self.release(document, effects);
                }
            }
            Command::Copy | Command::Cut => {
                let area = document.selection()?;
                let clip = document.copy(area);
                // It goes on the clipboard too, to tell it later from text copied elsewhere.
                let text = clip.symbols().written().join("\n");
                self.copied = Some((clip, text.clone()));
                effects.extend([
                    EditingEffect::CopyText(text),
                    EditingEffect::Say(phrase!("editor-copied")),
                ]);
                return (*command == Command::Cut).then_some(Edit::Erase(area));
            }
            Command::Paste(text) => match &self.copied {
                Some((clip, ours))
                    if text
                        .as_ref()
                        .is_none_or(|text| text.lines().eq(ours.lines())) =>
                {
                    self.carrying = Some(Carried::Clip(clip.clone()));
                }
                _ => effects.push(EditingEffect::OpenText(text.clone())),
            },
            Command::PutDown | Command::Hide | Command::Undo | Command::Redo => _ = self.put_down(),
            Command::Flip(_) | Command::Rotate | Command::Scatter | Command::Erase(_) => {
                _ = self.put_down()
            }
            _ => {}
        }
        None
    }

    fn take_tool(&mut self, tool: Tool, document: &mut Document) {
        self.put_down();
        self.tool = match (tool, self.tool) {
            (Tool::Rectangle { .. }, Tool::Rectangle { filled }) => {
                Tool::Rectangle { filled: !filled }
            }
            _ => tool,
        };
        if tool != Tool::Select {
            document.select(None);
        }
    }

    fn press(
        &mut self,
        document: &mut Document,
        cell: Cell,
        erasing: bool,
    ) -> Option<EditingEffect> {
        // The board on screen may be a frame behind an edit that has made it smaller.
        document.draft().board.get(cell)?;
        Some(if !self.use_on(document, cell, erasing) {
            EditingEffect::Refused(cell)
        } else if erasing {
            EditingEffect::Erased
        } else {
            EditingEffect::Painted
        })
    }

    fn paint(&self, document: &Document, cells: Vec<Cell>, symbol: Symbol) -> Edit {
        self.symmetry
            .paint(cells, symbol, Area::of(&document.draft().board))
    }

    /// Returns whether what is in hand could be used there.
    fn use_on(&mut self, document: &mut Document, cell: Cell, erasing: bool) -> bool {
        let symbol = if erasing {
            Symbol::Tile(Tile::Water)
        } else {
            self.symbol
        };
        let has_goal = goals::naming(document.draft(), cell).next().is_some();
        let mut trial = document.trial();
        let kind = match (self.carrying.clone(), self.tool) {
            (Some(Carried::Lock), _) => {
                let locked = !erasing && !document.aids().locked.contains(&cell);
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
            (_, Tool::Line | Tool::Rectangle { .. }) if !symbol.is_start() => {
                GestureKind::Shape(symbol)
            }
            (_, Tool::Fill) if !symbol.is_start() => {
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

    fn drag(&mut self, document: &mut Document, cell: Cell) {
        let Some(gesture) = self.gesture.as_mut().filter(|gesture| gesture.to != cell) else {
            return;
        };
        let cells = shapes::line(std::mem::replace(&mut gesture.to, cell), cell);
        let edit = match gesture.kind {
            GestureKind::Stroke(symbol) => self.paint(document, cells, symbol),
            GestureKind::Locking(locked) => Edit::Lock { cells, locked },
            GestureKind::Selecting => {
                document.select(Some(Area::spanning(gesture.from, cell)));
                return;
            }
            GestureKind::Shape(_) | GestureKind::Moving(_) | GestureKind::MovingGoals => return,
        };
        document.amend(edit);
    }

    fn release(
        &mut self,
        document: &mut Document,
        effects: &mut Vec<EditingEffect>,
    ) -> Option<Edit> {
        let gesture @ Gesture { from, to, .. } = self.gesture.take()?;
        match gesture.kind {
            GestureKind::Shape(symbol) => {
                Some(self.paint(document, gesture.shape(self.tool), symbol))
            }
            GestureKind::Moving(_) if from == to => {
                document.select(None);
                None
            }
            GestureKind::Moving(area) => Some(Edit::Move {
                area,
                to: gesture.moved(area),
            }),
            GestureKind::MovingGoals if from == to => {
                Some(self.paint(document, vec![to], self.symbol))
            }
            GestureKind::MovingGoals => {
                let edit = goals::dragged(document.draft(), from, to);
                effects.extend(edit.is_none().then_some(EditingEffect::Refused(to)));
                edit
            }
            GestureKind::Stroke(_) | GestureKind::Selecting | GestureKind::Locking(_) => None,
        }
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
