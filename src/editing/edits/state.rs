//! The state that edits change and undo brings back.

use std::mem;

use super::{Area, DesignAids};
use crate::level::{Challenge, Draft, MAX_GOALS, MAX_PIECES, MAX_SIDE, Mode, Puzzle};
use crate::rules::{Board, Cell, Dir, Goal, Grid, Hunter, Piece, Shark, Symbol, Tile};

pub(super) const WATER: Symbol = Symbol::Tile(Tile::Water);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct EditState {
    pub draft: Draft,
    /// The pieces and goals, while the level is not a puzzle.
    pub inactive_puzzle: Puzzle,
    /// The sister's size, which is kept here while the level is without her.
    pub sister_size: u32,
    pub selection: Option<Area>,
    pub aids: DesignAids,
}

impl EditState {
    /// Starts from `draft`, and brings its board within the size limits that every edit relies on.
    pub fn new(mut draft: Draft) -> Self {
        let old = &draft.board;
        let (rows, cols) = (side(old.rows()), side(old.cols()));
        draft.board = Board::from_fn(rows, cols, |cell| {
            old.get(cell).copied().unwrap_or_default()
        });
        let whole = Area::of(&draft.board);
        draft.move_starts(|cell| whole.contains(cell).then_some(cell));
        Self {
            sister_size: draft.sister_size,
            draft,
            inactive_puzzle: Puzzle::default(),
            selection: None,
            aids: DesignAids::default(),
        }
    }

    /// Compares all but the selection, trial pieces and paused goals, which get no undo step.
    pub fn same_work(&self, other: &EditState) -> bool {
        self.draft == other.draft
            && self.inactive_puzzle == other.inactive_puzzle
            && self.aids.pinned == other.aids.pinned
            && self.aids.locked == other.aids.locked
    }

    pub fn whole(&self) -> Area {
        Area::of(&self.draft.board)
    }

    /// Returns the pieces and goals, which are kept even while the level is not a puzzle.
    pub fn puzzle(&mut self) -> &mut Puzzle {
        match &mut self.draft.challenge {
            Challenge::Puzzle(puzzle) => puzzle,
            Challenge::Watch | Challenge::Race => &mut self.inactive_puzzle,
        }
    }

    pub fn set_mode(&mut self, mode: Mode) {
        let puzzle = mem::take(self.puzzle());
        self.draft.challenge = match mode {
            Mode::Watch => Challenge::Watch,
            Mode::Puzzle => Challenge::Puzzle(Puzzle::default()),
            Mode::Race => Challenge::Race,
        };
        *self.puzzle() = puzzle;
    }

    pub fn add_goal(&mut self, goal: Goal) {
        let goals = &mut self.puzzle().goals;
        if goals.len() < MAX_GOALS {
            goals.push(goal);
        }
    }

    /// Adds a piece. The sister comes from wherever she was.
    pub fn add_piece(&mut self, piece: Piece) {
        let pieces = &self.puzzle().pieces;
        let is_there = piece == Piece::Sister && pieces.contains(&piece);
        if pieces.len() < MAX_PIECES && !is_there {
            self.puzzle().pieces.push(piece);
            self.draft.sister.take_if(|_| piece == Piece::Sister);
        }
    }

    /// Gives the level the sister's size if it has her, and otherwise none to save.
    pub fn update_sister_size(&mut self) {
        self.draft.sister_size = if self.draft.has_sister() {
            self.sister_size
        } else {
            Shark::USUAL_SIZE
        };
    }

    /// Writes one cell. A hunter comes from wherever it was, and goes if it is written over.
    pub fn put(&mut self, cell: Cell, symbol: Symbol) {
        let draft = &mut self.draft;
        let can_be_saved = Symbol::from_char(symbol.to_char()) == Some(symbol);
        if !draft.board.contains(cell) || !can_be_saved {
            return;
        }
        draft.move_starts(|start| (start != cell).then_some(start));
        match symbol {
            Symbol::Tile(tile) => draft.board[cell] = tile,
            Symbol::Start(by) => {
                draft.board[cell] = Tile::Water;
                *draft.start_mut(by) = Some(cell);
                if by == Hunter::Sister {
                    self.puzzle().pieces.retain(|&piece| piece != Piece::Sister);
                }
            }
        }
    }

    pub fn paint(&mut self, cells: impl IntoIterator<Item = Cell>, symbol: Symbol) {
        let whole = self.whole();
        let cells = cells.into_iter().filter(|&cell| whole.contains(cell));
        match symbol {
            Symbol::Start(_) => cells.last().into_iter().for_each(|c| self.put(c, symbol)),
            Symbol::Tile(_) => cells.for_each(|cell| self.put(cell, symbol)),
        }
    }

    /// Returns the cells joined to `from` that have the same symbol, with `from` last.
    pub fn region(&self, from: Cell) -> Vec<Cell> {
        let symbol_at = |cell| {
            self.draft
                .board
                .contains(cell)
                .then(|| self.draft.symbol(cell))
        };
        let Some(symbol) = symbol_at(from) else {
            return Vec::new();
        };
        let (rows, cols) = (self.draft.board.rows(), self.draft.board.cols());
        let mut seen = Grid::filled(rows, cols, false);
        let (mut region, mut pending) = (Vec::new(), vec![from]);
        while let Some(cell) = pending.pop() {
            if symbol_at(cell) == Some(symbol) && !mem::replace(&mut seen[cell], true) {
                region.push(cell);
                pending.extend(Dir::ALL.map(|dir| cell.step(dir)));
            }
        }
        region.reverse();
        region
    }

    /// Leaves plain water in `area`, and no goal there.
    pub fn erase(&mut self, area: Area) {
        if let Some(area) = area.within(self.whole()) {
            self.paint(area.cells(), WATER);
            self.carry_goals(|cell| (!area.contains(cell)).then_some(cell));
        }
    }

    /// Sends each cell that a goal names wherever `to` says, or off the board.
    pub fn carry_goals(&mut self, to: impl Fn(Cell) -> Option<Cell>) {
        let whole = self.whole();
        let to = |cell| to(cell).filter(|&cell| whole.contains(cell));
        self.change_goals(|_, goal| goal.moved(to));
    }

    /// Replaces each goal, or with `None` removes it. A paused goal that stays is still paused.
    pub fn change_goals(&mut self, change: impl Fn(usize, &Goal) -> Option<Goal>) {
        let was_paused = mem::take(&mut self.aids.paused);
        let mut goals = Vec::new();
        for (index, goal) in mem::take(&mut self.puzzle().goals).iter().enumerate() {
            if let Some(goal) = change(index, goal) {
                if was_paused.contains(&index) {
                    self.aids.paused.insert(goals.len());
                }
                goals.push(goal);
            }
        }
        self.puzzle().goals = goals;
    }
}

/// Returns the nearest number of rows or columns that a board may have.
pub(super) fn side(wanted: usize) -> usize {
    wanted.clamp(1, MAX_SIDE)
}
