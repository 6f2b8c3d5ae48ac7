//! The whole state of play at one second, and the one move that changes it.

use serde::{Deserialize, Serialize};

use super::{Board, Cell, Dir, Encounter, Piece, Shark, Tile};

/// A board with a shark on it.
///
/// The hunt has no memory: its future follows from this alone, even half-way along a route.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sea {
    board: Board,
    shark: Shark,
    seconds: usize,
    fish_left: usize,
}

/// What happened in one second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tick {
    pub dir: Dir,
    /// The cell entered.
    pub cell: Cell,
    /// The size of the fish eaten there.
    pub ate: Option<u8>,
    pub grew: bool,
}

impl Sea {
    /// Returns a sea at second 0.
    pub fn new(board: Board, shark: Shark) -> Self {
        Self {
            fish_left: board.fish().count(),
            board,
            shark,
            seconds: 0,
        }
    }

    /// Returns this sea with pieces added. The puzzle, not this, checks where a piece may go.
    pub fn with_pieces(&self, pieces: impl IntoIterator<Item = (Cell, Piece)>) -> Self {
        let mut board = self.board.clone();
        for (cell, piece) in pieces {
            if board.contains(cell) {
                board[cell] = piece.tile();
            }
        }
        Self::new(board, self.shark)
    }

    /// Returns this sea with another tile in `cell`, if that is on the board.
    pub fn with_tile(&self, cell: Cell, tile: Tile) -> Self {
        let mut board = self.board.clone();
        if board.contains(cell) {
            board[cell] = tile;
        }
        Self::new(board, self.shark)
    }

    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    #[inline]
    pub fn shark(&self) -> Shark {
        self.shark
    }

    #[inline]
    pub fn seconds(&self) -> usize {
        self.seconds
    }

    /// Returns which of `fish` the shark most nearly ate: the closest food, or else the smallest.
    pub fn most_missed(&self, fish: impl Iterator<Item = Cell>) -> Option<Cell> {
        let shark = self.shark().cell;
        fish.min_by_key(|&cell| {
            let is_food = self.encounter(cell) == Encounter::Food;
            let away = cell.row.abs_diff(shark.row) + cell.col.abs_diff(shark.col);
            (self.board()[cell].fish().filter(|_| !is_food), away)
        })
    }

    pub fn fish_left(&self) -> usize {
        self.fish_left
    }

    /// Returns what the shark would meet by stepping `dir` out of `from`. Off the board is a wall.
    #[inline(always)]
    pub fn step(&self, from: Cell, dir: Dir) -> Encounter {
        let step = |&to| self.shark.step(self.board[from], dir, to);
        self.board.get(from.step(dir)).map_or(Encounter::Wall, step)
    }

    /// Returns what `cell` holds for the shark, from any direction. Off the board is a wall.
    #[inline]
    pub fn encounter(&self, cell: Cell) -> Encounter {
        self.board
            .get(cell)
            .map_or(Encounter::Wall, |&tile| self.shark.meets(tile))
    }

    /// Returns the cell that stops a blocked step: the current being left, or else the cell ahead.
    pub fn barrier(&self, from: Cell, dir: Dir) -> Cell {
        match self.shark.step(self.board[from], dir, Tile::Water) {
            Encounter::Wall => from,
            _ => from.step(dir),
        }
    }

    /// Moves the shark one cell. A blocked move changes nothing, the clock included.
    #[inline]
    pub fn swim(&mut self, dir: Dir) -> Option<Tick> {
        let cell = self.shark.cell.step(dir);
        let (ate, grew) = match self.step(self.shark.cell, dir) {
            Encounter::Wall => return None,
            Encounter::Water | Encounter::Door => (None, false),
            Encounter::Food => self.eat(cell),
        };
        self.shark.cell = cell;
        self.seconds += 1;
        Some(Tick {
            dir,
            cell,
            ate,
            grew,
        })
    }

    /// Eats the fish in `cell`, and returns its size and whether the shark grew.
    #[inline]
    fn eat(&mut self, cell: Cell) -> (Option<u8>, bool) {
        self.fish_left -= 1;
        let fish = std::mem::take(&mut self.board[cell]).fish();
        (fish, self.shark.eat())
    }

    /// Returns this sea after a hunt that ate the fish in `cells`, the last one at `seconds`.
    pub(super) fn after_meals(&self, cells: impl Iterator<Item = Cell>, seconds: usize) -> Self {
        let mut sea = self.clone();
        for cell in cells {
            sea.eat(cell);
            sea.shark.cell = cell;
        }
        sea.seconds += seconds;
        sea
    }

    /// Returns this sea after the shark has swum `route`.
    pub fn after(&self, route: &[Dir]) -> Self {
        let mut sea = self.clone();
        for &dir in route {
            sea.swim(dir);
        }
        sea
    }

    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.board.get(cell).copied()
    }
}
