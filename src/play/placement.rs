//! A puzzle's pieces: placing, dragging and undoing them.

use std::mem;
use std::sync::Arc;

use super::{PlayCommand, PlayEffect, Scene};
use crate::history::{History, Snapshot};
use crate::level::{Layout, Puzzle};
use crate::rules::{Cell, Outcome, Piece, Sea};

#[derive(Debug)]
pub struct Placement {
    pub puzzle: Puzzle,
    /// The board with no pieces.
    pub start: Sea,
    /// The kind of piece that the next click places.
    pub held: Option<Piece>,
    /// The hunt that was last released.
    pub last_hunt: Option<Arc<Outcome>>,
    layout: Layout,
    pub(super) history: History<Snapshot<Layout>>,
    drag: Option<Drag>,
}

/// Where the piece that is being dragged came from.
#[derive(Clone, Copy, Debug)]
enum Drag {
    FromTray,
    FromBoard(Cell),
}

impl Placement {
    /// Starts from `saved`, if the puzzle allows it.
    pub(super) fn new(puzzle: Puzzle, start: Sea, saved: Layout) -> Self {
        let layout = if puzzle.allows(&start, &saved) {
            saved
        } else {
            Layout::new()
        };
        Self {
            held: puzzle.unused(&layout).first().copied(),
            puzzle,
            start,
            last_hunt: None,
            layout,
            history: History::default(),
            drag: None,
        }
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn sea(&self, layout: &Layout) -> Sea {
        self.start.with_pieces(layout.clone())
    }

    pub fn unused(&self) -> Vec<Piece> {
        self.puzzle.unused(&self.layout)
    }

    /// The cell of the placed piece that is being dragged.
    pub fn lifted(&self) -> Option<Cell> {
        match self.drag? {
            Drag::FromBoard(cell) => Some(cell),
            Drag::FromTray => None,
        }
    }

    /// The layout that using `cell` would give, or `None` if the cell cannot be used.
    ///
    /// A placed piece is taken back. Otherwise the `lifted` piece or the one in hand goes there. With
    /// neither, the last one placed moves there, so that trying one rock in several places takes one
    /// click each.
    pub fn after_using(&self, cell: Cell, lifted: Option<Cell>) -> Option<Layout> {
        let mut layout = self.layout.clone();
        if lifted.is_none_or(|from| from == cell) && layout.remove(&cell).is_some() {
            return Some(layout);
        }
        if !self.puzzle.takes_piece(&self.start, cell) {
            return None;
        }
        let previous = self.history.last();
        let is_new = |cell: &&Cell| previous.is_none_or(|Snapshot(old)| !old.contains_key(cell));
        let newest = layout.keys().find(is_new).or(layout.keys().next()).copied();
        let piece = match (lifted, self.held) {
            (None, Some(held)) => held,
            (from, _) => layout.remove(&from.or(newest)?)?,
        };
        // Dropping one piece on another swaps them.
        if let Some((displaced, from)) = layout.insert(cell, piece).zip(lifted) {
            layout.insert(from, displaced);
        }
        Some(layout)
    }

    pub(super) fn scene(&self) -> Scene {
        Scene::Still(self.sea(&self.layout), self.layout.clone())
    }

    /// Returns whether the layout changed.
    pub(super) fn apply(&mut self, command: &PlayCommand, effects: &mut Vec<PlayEffect>) -> bool {
        let before = self.layout.clone();
        let has_piece = |cell| before.contains_key(&cell);
        match *command {
            PlayCommand::Hold(piece) => self.hold(piece),
            PlayCommand::DragFromTray(piece) => {
                self.hold(piece);
                self.drag = Some(Drag::FromTray);
            }
            PlayCommand::NextPiece => {
                let tray = self.unused().into_iter();
                let later = tray.clone().filter(|&piece| Some(piece) > self.held).min();
                self.held = later.or(tray.min());
            }
            PlayCommand::Press(cell) if has_piece(cell) => self.drag = Some(Drag::FromBoard(cell)),
            PlayCommand::Press(cell) | PlayCommand::Use(cell) => self.use_cell(cell, None, effects),
            PlayCommand::TakeBack(cell) if has_piece(cell) => self.use_cell(cell, None, effects),
            PlayCommand::LetGo(cell) => match (self.drag.take(), cell) {
                // Let go off the board, a piece goes back to the tray.
                (Some(Drag::FromBoard(from)), _) => {
                    self.use_cell(cell.unwrap_or(from), Some(from), effects)
                }
                (Some(Drag::FromTray), Some(cell)) if !has_piece(cell) => {
                    self.use_cell(cell, None, effects)
                }
                _ => {}
            },
            PlayCommand::CancelDrag | PlayCommand::Release => self.drag = None,
            PlayCommand::ClearPieces => self.set_layout(Layout::new()),
            PlayCommand::Undo => _ = self.history.undo(&mut self.layout),
            PlayCommand::Redo => _ = self.history.redo(&mut self.layout),
            _ => {}
        }
        let is_changed = self.layout != before;
        if is_changed {
            self.follow_change(&before, effects);
        }
        is_changed
    }

    fn hold(&mut self, piece: Piece) {
        if self.unused().contains(&piece) {
            self.held = Some(piece);
        }
    }

    fn use_cell(&mut self, cell: Cell, lifted: Option<Cell>, effects: &mut Vec<PlayEffect>) {
        match self.after_using(cell, lifted) {
            Some(layout) => self.set_layout(layout),
            None => effects.push(PlayEffect::Refused(cell)),
        }
    }

    fn set_layout(&mut self, layout: Layout) {
        if layout != self.layout {
            self.history
                .record(Snapshot(mem::replace(&mut self.layout, layout)));
        }
    }

    fn follow_change(&mut self, before: &Layout, effects: &mut Vec<PlayEffect>) {
        let (after, unused) = (&self.layout, self.unused());
        let added = after
            .iter()
            .find(|(cell, piece)| before.get(cell) != Some(piece));
        let removed = before.iter().find(|(cell, _)| !after.contains_key(cell));
        // A piece that is taken back is the one in hand.
        let taken_back = removed.filter(|_| after.len() + 1 == before.len());
        let held = taken_back.map(|(_, &piece)| piece).or(self.held);
        self.held = held
            .filter(|held| unused.contains(held))
            .or(unused.first().copied());

        let placed = added.map(|(&cell, _)| PlayEffect::PiecePlaced(cell));
        effects.extend(placed.or(removed.map(|(&cell, _)| PlayEffect::PieceLifted(cell))));
        effects.push(PlayEffect::Show(self.scene()));
    }
}
