//! Distances and routes for a shark of any size.
//!
//! Eating never opens a way, since a fish that can be eaten can be entered. So where the shark may
//! swim depends on its size alone, and one board serves for the whole race.

use std::collections::VecDeque;

use crate::rules::{Board, Cell, Dir, Grid, Shark};

/// This distance is further than any race is long, and small enough to add up.
pub const UNREACHABLE: u32 = 1 << 24;

/// A breadth-first search that can be run again and again, at the cost of what it explores.
pub struct DistanceSearch<'a> {
    pub board: &'a Board,
    distances: Grid<CellDistance>,
    /// Cells carry the number of the run that reached them, so nothing is cleared between runs.
    run: u32,
    queue: VecDeque<Cell>,
    pub work: u64,
}

#[derive(Clone, Copy, Default)]
struct CellDistance {
    wanted_in: u32,
    reached_in: u32,
    moves: u32,
}

impl<'a> DistanceSearch<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self {
            board,
            distances: Grid::filled(board.rows(), board.cols(), CellDistance::default()),
            run: 0,
            queue: VecDeque::new(),
            work: (board.rows() * board.cols()) as u64,
        }
    }

    /// Spreads from `shark` until every one of `cells`, which are all different, has been reached.
    pub fn spread(&mut self, shark: Shark, cells: &[Cell]) {
        self.run += 1;
        for &cell in cells {
            self.distances[cell].wanted_in = self.run;
        }
        let mut wanted = cells.len();
        self.queue.clear();
        self.reach(shark.cell, 0);
        while let Some(cell) = self.queue.pop_front() {
            self.work += 12;
            let here = self.distances[cell];
            wanted -= usize::from(here.wanted_in == self.run);
            if wanted == 0 {
                break;
            }
            for next in Dir::ALL.map(|dir| cell.step(dir)) {
                let passable = |&tile| shark.meets(tile).is_passable();
                if self.board.get(next).is_some_and(passable) && self.moves_to(next) == UNREACHABLE
                {
                    self.reach(next, here.moves + 1);
                }
            }
        }
    }

    #[inline]
    fn reach(&mut self, cell: Cell, moves: u32) {
        let distance = &mut self.distances[cell];
        (distance.reached_in, distance.moves) = (self.run, moves);
        self.queue.push_back(cell);
    }

    /// The distance that the last [`DistanceSearch::spread`] found.
    #[inline]
    pub fn moves_to(&self, cell: Cell) -> u32 {
        match self.distances.get(cell) {
            Some(distance) if distance.reached_in == self.run => distance.moves,
            _ => UNREACHABLE,
        }
    }

    /// A shortest route, if there is any.
    pub fn route(&mut self, shark: Shark, to: Cell) -> Vec<Dir> {
        let mut from = shark.cell;
        self.spread(Shark { cell: to, ..shark }, &[from]);
        let mut route = Vec::new();
        let nearer = |from: Cell, dir| self.moves_to(from.step(dir)) < self.moves_to(from);
        while let Some(dir) = Dir::ALL.into_iter().find(|&dir| nearer(from, dir)) {
            route.push(dir);
            from = from.step(dir);
        }
        route
    }
}
