//! A puzzle's pieces: placing, dragging and undoing them.

use std::mem;

use super::{PlayCommand, PlayEffect, Scene};
use crate::history::{History, Snapshot};
use crate::job::{Job, Question};
use crate::level::{Layout, Puzzle};
use crate::rules::{Cell, Choice, Leg, Piece, Sea};

#[derive(Debug)]
pub struct Placement {
    pub puzzle: Puzzle,
    /// The board with no pieces.
    pub start: Sea,
    /// The kind of piece that the next click places.
    pub held: Option<Piece>,
    /// Whether a release has failed. From then on, the hunt is foretold for each layout.
    pub has_failed: bool,
    pub(super) forecast: Question,
    /// The number of the meal that the player is looking at, from 0.
    chosen: usize,
    /// The leg to that meal, which is on the board in place of the start.
    leg: Option<Leg>,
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
            has_failed: false,
            forecast: Question::default(),
            chosen: 0,
            leg: None,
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

    pub fn leg(&self) -> Option<&Leg> {
        self.leg.as_ref()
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
        let later = self.leg.as_ref().map(|leg| leg.sea.clone());
        Scene::Still(
            later.unwrap_or_else(|| self.sea(&self.layout)),
            self.layout.clone(),
        )
    }

    /// Asks for the hunt that the layout would give, if the player is to be shown that.
    pub(super) fn foretell(&mut self) {
        let hunt = || Job::Hunt(self.sea(&self.layout), Choice::TopLeft);
        let job = self.has_failed.then(hunt);
        self.forecast.ask(job);
    }

    /// Shows the leg of the forecast that `command` picks. The same meal is followed as pieces move.
    fn choose_leg(&mut self, command: &PlayCommand, is_stale: bool, effects: &mut Vec<PlayEffect>) {
        let meals = self.forecast.hunt().map(|hunt| hunt.meals().len());
        let before = self.chosen;
        let wanted = match *command {
            PlayCommand::ChooseMeal(index) => index,
            PlayCommand::NextMeal => before + 1,
            PlayCommand::PreviousMeal => before.saturating_sub(1),
            PlayCommand::Back | PlayCommand::Release | PlayCommand::Hint => 0,
            _ => before,
        };
        self.chosen = wanted.min(meals.unwrap_or(before));
        if is_stale || self.chosen != before {
            let hunt = self.forecast.hunt().filter(|_| self.chosen > 0);
            self.leg = hunt.map(|hunt| Leg::to_meal(hunt, self.chosen));
            effects.push(PlayEffect::Show(self.scene()));
        }
    }

    /// Returns whether the layout changed.
    pub(super) fn apply(&mut self, command: &PlayCommand, effects: &mut Vec<PlayEffect>) -> bool {
        let was_foretold = self.forecast.hunt().is_some();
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
            PlayCommand::Answer(ref job, ref answer) => _ = self.forecast.accept(job, answer),
            _ => {}
        }
        let is_changed = self.layout != before;
        if is_changed {
            self.follow_change(&before, effects);
        }
        let is_answered = !was_foretold && self.forecast.hunt().is_some() && self.chosen > 0;
        self.choose_leg(command, is_changed || is_answered, effects);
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
        self.foretell();
    }
}
