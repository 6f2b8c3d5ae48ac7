//! The breadth-first search that picks the next fish and the route to it.

use serde::{Deserialize, Serialize};

use super::{Board, Cell, Dir, Encounter, Grid, Sea, Shark, Tile};

/// How one fish is picked from the nearest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Choice {
    /// The rule: topmost, then leftmost.
    #[default]
    TopLeft,
    /// The classic mistake: whichever the search finds first.
    FirstFound,
}

/// A search that can be run again and again on seas of one shape.
///
/// Cells carry the number of the run that last reached them, so nothing is cleared between runs
/// and a run costs what it explores.
#[derive(Clone, Debug)]
pub struct Search {
    reached: Grid<Reached>,
    run: u32,
    /// Cells in the order they were reached, the shark's first.
    queue: Vec<Cell>,
    /// The wanted cells of the last ring, in the order they were reached.
    found: Vec<Cell>,
}

#[derive(Clone, Copy, Debug)]
struct Reached {
    run: u32,
    by: Dir,
}

impl Search {
    pub fn new(sea: &Sea) -> Self {
        let never = Reached {
            run: 0,
            by: Dir::Up,
        };
        Self {
            reached: Grid::filled(sea.board().rows(), sea.board().cols(), never),
            run: 0,
            queue: Vec::new(),
            found: Vec::new(),
        }
    }

    /// Spreads from the shark ring by ring, to the end of the first ring with a wanted cell.
    #[inline]
    pub fn spread(
        &mut self,
        board: &Board,
        shark: Shark,
        wanted: impl Fn(Cell, Encounter) -> bool,
    ) {
        self.run += 1;
        let start = shark.cell;
        self.found.clear();
        self.queue.clear();
        self.queue.push(start);
        self.reached[start].run = self.run;
        self.spread_from(0, board, shark, wanted);
    }

    /// Goes on with a search that found no food, now that `cell` has opened to the same shark.
    pub(super) fn spread_into(&mut self, board: &Board, shark: Shark, cell: Cell) {
        let first = self.queue.len();
        for by in Dir::ALL {
            let from = cell.step(by.opposite());
            if self.has_reached(from) {
                self.try_step(board, &shark, from, board[from], by, &is_food);
            }
        }
        self.spread_from(first, board, shark, is_food);
    }

    /// Spreads from the cells of the queue that are numbered `first` and later.
    #[inline]
    fn spread_from(
        &mut self,
        first: usize,
        board: &Board,
        shark: Shark,
        wanted: impl Fn(Cell, Encounter) -> bool,
    ) {
        let mut ring = first..self.queue.len();
        while self.found.is_empty() && !ring.is_empty() {
            for index in ring.clone() {
                let from = self.queue[index];
                // Written out, because the compiler does not unroll a loop this large, and each
                // direction's own code is nearly twice as fast.
                let here = board[from];
                let [first, second, third, fourth] = Dir::ALL;
                self.try_step(board, &shark, from, here, first, &wanted);
                self.try_step(board, &shark, from, here, second, &wanted);
                self.try_step(board, &shark, from, here, third, &wanted);
                self.try_step(board, &shark, from, here, fourth, &wanted);
            }
            ring = ring.end..self.queue.len();
        }
    }

    /// Queues the cell that a step from `from` leads to, if it is allowed and the cell is new.
    #[inline(always)]
    fn try_step(
        &mut self,
        board: &Board,
        shark: &Shark,
        from: Cell,
        here: Tile,
        by: Dir,
        wanted: &impl Fn(Cell, Encounter) -> bool,
    ) {
        let (cell, run) = (from.step(by), self.run);
        if self
            .reached
            .get(cell)
            .is_none_or(|reached| reached.run == run)
        {
            return;
        }
        let encounter = shark.step(here, by, board[cell]);
        if encounter.is_passable() {
            self.reached[cell] = Reached { run, by };
            self.queue.push(cell);
            if wanted(cell, encounter) {
                self.found.push(cell);
            }
        }
    }

    /// Returns the fish the shark goes for, if it can reach any.
    #[inline]
    pub fn target(&mut self, board: &Board, shark: Shark, choice: Choice) -> Option<Cell> {
        self.spread(board, shark, is_food);
        match choice {
            Choice::TopLeft => self.found.iter().min().copied(),
            Choice::FirstFound => self.found.first().copied(),
        }
    }

    pub fn found(&self) -> &[Cell] {
        &self.found
    }

    pub fn order(&self) -> &[Cell] {
        &self.queue
    }

    /// Returns whether the last run reached a neighbour of `cell`.
    pub fn borders(&self, cell: Cell) -> bool {
        Dir::ALL.iter().any(|&dir| self.has_reached(cell.step(dir)))
    }

    fn has_reached(&self, cell: Cell) -> bool {
        self.reached.get(cell).is_some_and(|it| it.run == self.run)
    }

    /// Returns the cell from which the last run reached `cell`.
    pub fn parent(&self, cell: Cell) -> Cell {
        cell.step(self.reached[cell].by.opposite())
    }

    /// Writes the route to a cell that the last run reached.
    ///
    /// Each ring is queued in the dictionary order of its routes, so the first way to reach a cell
    /// is the one whose steps come first in up, left, right, down.
    #[inline]
    pub fn route_to(&self, mut cell: Cell, route: &mut Vec<Dir>) {
        route.clear();
        while cell != self.queue[0] {
            route.push(self.reached[cell].by);
            cell = self.parent(cell);
        }
        route.reverse();
    }
}

#[inline]
fn is_food(_: Cell, encounter: Encounter) -> bool {
    encounter == Encounter::Food
}
