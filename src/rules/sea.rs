//! The whole state of play at one second, and the one move that changes it.

use std::iter;

use serde::{Deserialize, Serialize};

use super::{Board, Cell, Dir, Encounter, Hunter, Move, Pair, Piece, Shark, Swim, Tile};

/// A board with a shark on it, and perhaps its sister.
///
/// The hunt has no memory: its future follows from this alone, even half-way along a route.
/// Whatever asks about "the shark" can be asked about her through [`Sea::as_seen_by`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sea {
    board: Board,
    shark: Shark,
    sister: Option<Shark>,
    /// The size at which the sister starts, wherever she is placed.
    sister_size: u32,
    seconds: usize,
    fish_left: usize,
}

impl Sea {
    /// Returns a sea at second 0.
    pub fn new(board: Board, shark: Shark) -> Self {
        Self {
            fish_left: board.fish().count(),
            board,
            shark,
            sister: None,
            sister_size: Shark::USUAL_SIZE,
            seconds: 0,
        }
    }

    /// Returns this sea with a sister of `size` in `cell`. With no cell she may come as a piece.
    pub fn with_sister(self, cell: Option<Cell>, size: u32) -> Self {
        let sister = |cell| Shark {
            tide_turned: self.shark.tide_turned,
            ..Shark::new(cell, size)
        };
        Self {
            sister: cell.map(sister),
            sister_size: size,
            ..self
        }
    }

    /// Returns this sea with pieces added, at second 0. The puzzle checks where a piece may go.
    pub fn with_pieces(&self, pieces: impl IntoIterator<Item = (Cell, Piece)>) -> Self {
        let mut sea = self.clone();
        sea.seconds = 0;
        for (cell, piece) in pieces {
            match piece.tile() {
                _ if !sea.board.contains(cell) => {}
                Some(tile) => sea.set_tile(cell, tile),
                None => sea = sea.with_sister(Some(cell), self.sister_size),
            }
        }
        sea
    }

    /// Returns this sea at second 0, with another tile in `cell` if that is on the board.
    pub fn with_tile(&self, cell: Cell, tile: Tile) -> Self {
        let mut sea = self.with_pieces([]);
        if sea.board.contains(cell) {
            sea.set_tile(cell, tile);
        }
        sea
    }

    fn set_tile(&mut self, cell: Cell, tile: Tile) {
        self.fish_left += usize::from(tile.fish().is_some());
        self.fish_left -= usize::from(self.board[cell].fish().is_some());
        self.board[cell] = tile;
    }

    /// Returns this sea with `by` in the shark's place. Doing so twice gives this sea again.
    pub fn as_seen_by(&self, by: Hunter) -> Self {
        let mut sea = self.clone();
        if let (Hunter::Sister, Some(sister)) = (by, &mut sea.sister) {
            std::mem::swap(&mut sea.shark, sister);
        }
        sea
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
    pub fn sister(&self) -> Option<Shark> {
        self.sister
    }

    /// Returns the size at which the sister starts.
    pub fn sister_size(&self) -> u32 {
        self.sister_size
    }

    #[inline]
    pub fn hunter(&self, by: Hunter) -> Option<Shark> {
        match by {
            Hunter::Shark => Some(self.shark),
            Hunter::Sister => self.sister,
        }
    }

    pub fn hunters(&self) -> Pair<Option<Shark>> {
        Pair::from_fn(|by| self.hunter(by))
    }

    /// Returns the hunters' cells.
    pub fn cells(&self) -> Pair<Option<Cell>> {
        Pair::from_fn(|by| Some(self.hunter(by)?.cell))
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

    /// Spends a second on moving the shark alone. A blocked move changes nothing, not even the clock.
    #[inline]
    pub fn swim(&mut self, dir: Dir) -> Option<Swim> {
        let swim = self.swim_as(Hunter::Shark, dir)?;
        self.pass_second();
        Some(swim)
    }

    /// Returns this sea after the shark alone has swum `route`.
    pub fn after(&self, route: &[Dir]) -> Self {
        let mut sea = self.clone();
        for &dir in route {
            sea.swim(dir);
        }
        sea
    }

    /// Plays again a second in which the hunters made these moves.
    pub fn replay(&mut self, moves: Pair<Move>) {
        for by in Hunter::ALL {
            if let Move::Step(dir) = moves[by] {
                self.swim_as(by, dir);
            }
        }
        self.pass_second();
    }

    #[inline]
    pub(super) fn pass_second(&mut self) {
        self.seconds += 1;
    }

    /// Moves a hunter one cell, unless it is blocked.
    #[inline]
    pub(super) fn swim_as(&mut self, by: Hunter, dir: Dir) -> Option<Swim> {
        let shark = self.hunter(by)?;
        let cell = shark.cell.step(dir);
        let (ate, grew) = match shark.step(self.board[shark.cell], dir, *self.board.get(cell)?) {
            Encounter::Wall => return None,
            Encounter::Water | Encounter::Door => (None, false),
            Encounter::Food => self.eat(by, cell),
        };
        self.hunter_mut(by)?.cell = cell;
        Some(Swim {
            dir,
            cell,
            ate,
            grew,
        })
    }

    /// Eats the fish in `cell`, and returns its size and whether the eater grew.
    #[inline]
    fn eat(&mut self, by: Hunter, cell: Cell) -> (Option<u8>, bool) {
        self.fish_left -= 1;
        if let Some(other) = self.hunter_mut(by.other()) {
            other.tide_turned = !other.tide_turned;
        }
        let fish = std::mem::take(&mut self.board[cell]).fish();
        (fish, self.hunter_mut(by).is_some_and(Shark::eat))
    }

    #[inline]
    fn hunter_mut(&mut self, by: Hunter) -> Option<&mut Shark> {
        match by {
            Hunter::Shark => Some(&mut self.shark),
            Hunter::Sister => self.sister.as_mut(),
        }
    }

    /// Returns this sea with the hunters moved to `cells`, which takes no time.
    pub fn with_cells(&self, cells: Pair<Option<Cell>>) -> Self {
        self.after_meals(iter::empty(), cells, 0)
    }

    /// Returns this sea after a hunter has moved to the fish in `cell`, in no time, and eaten it.
    pub fn after_meal(&self, by: Hunter, cell: Cell) -> Self {
        let mut cells = Pair::default();
        cells[by] = Some(cell);
        self.after_meals(iter::once((by, cell)), cells, 0)
    }

    /// Returns this sea `seconds` later, after these meals and with the hunters in `cells`.
    pub(super) fn after_meals(
        &self,
        meals: impl Iterator<Item = (Hunter, Cell)>,
        cells: Pair<Option<Cell>>,
        seconds: usize,
    ) -> Self {
        let mut sea = self.clone();
        for (by, cell) in meals {
            sea.eat(by, cell);
        }
        for (by, cell) in cells.present() {
            if let Some(shark) = sea.hunter_mut(by) {
                shark.cell = cell;
            }
        }
        sea.seconds += seconds;
        sea
    }

    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.board.get(cell).copied()
    }
}
