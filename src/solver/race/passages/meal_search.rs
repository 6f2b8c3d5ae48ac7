//! The swim from one meal to the next, which ends at the first food that it enters.

use crate::rules::{Board, Cell, Dir, Encounter, LARGEST_FISH, Shark, WIDEST_GAP};
use crate::solver::position::position_of;

/// A shark larger than this meets every tile as one of this size does.
pub const LARGEST_THAT_MATTERS: u32 = if LARGEST_FISH > WIDEST_GAP {
    LARGEST_FISH as u32 + 1
} else {
    WIDEST_GAP as u32 + 1
};

const NO_FOOD: u32 = u32::MAX;

/// The board as it is to a shark of one size on one tide.
///
/// A fish that has been eaten can stay on it: the shark could enter its cell before, and still can.
pub struct StepTable {
    /// For each cell, a bit for each of [`Dir::ALL`] by which it may be left.
    exits: Vec<u8>,
    /// For each cell, the number of the edible fish that is food there.
    food: Vec<u32>,
    strides: [i32; 4],
}

impl StepTable {
    /// Two sharks with the same key have the same table.
    pub fn key(shark: Shark) -> (u32, bool) {
        (shark.size.min(LARGEST_THAT_MATTERS), shark.tide_turned)
    }

    pub fn new(board: &Board, shark: Shark, edible: &[Cell]) -> Self {
        let exits = |(cell, &from): (Cell, _)| {
            let passes = |dir| {
                let to = board.get(cell.step(dir));
                to.is_some_and(|&to| shark.step(from, dir, to).is_passable())
            };
            Dir::ALL
                .iter()
                .rev()
                .fold(0, |bits, &dir| bits << 1 | u8::from(passes(dir)))
        };
        let exits: Vec<u8> = board.iter().map(exits).collect();
        let mut food = vec![NO_FOOD; exits.len()];
        for (number, &cell) in (0..).zip(edible) {
            if shark.meets(board[cell]) == Encounter::Food {
                food[position_of(board, cell)] = number;
            }
        }
        let cols = board.cols() as i32;
        Self {
            exits,
            food,
            strides: [-cols, -1, 1, cols],
        }
    }
}

/// Where a swim begins, and after how many moves. `tag` is handed on to the meals that it reaches.
#[derive(Clone, Copy)]
pub struct SearchStart {
    pub pos: u32,
    pub moves: u32,
    pub tag: u32,
}

/// A breadth-first search that can be run again and again, at the cost of what it explores.
#[derive(Default)]
pub struct MealSearch {
    /// For each cell that the last run reached, the way it was entered.
    entered: Vec<Option<Dir>>,
    queue: Vec<(u32, u32)>,
}

impl MealSearch {
    /// Spreads from all the `starts` at once, which are in order of moves. It gives `meal` each
    /// fish that is not `eaten`, with the moves and tag of the best way to it, until `meal` returns
    /// false.
    ///
    /// Returns how many cells it reached.
    #[inline]
    pub fn run(
        &mut self,
        steps: &StepTable,
        eaten: &[u64],
        starts: impl Iterator<Item = SearchStart>,
        mut meal: impl FnMut(u32, u32, u32) -> bool,
    ) -> usize {
        for (pos, _) in self.queue.drain(..) {
            self.entered[pos as usize] = None;
        }
        self.entered.resize(steps.exits.len(), None);
        let mut starts = starts.peekable();
        let mut next = 0;
        let mut moves = 0;
        loop {
            if next == self.queue.len() {
                let Some(start) = starts.peek() else {
                    return next;
                };
                moves = start.moves;
            }
            while let Some(start) = starts.next_if(|start| start.moves == moves) {
                self.enter(start.pos, Dir::default(), start.tag);
            }
            let ring = next..self.queue.len();
            next = ring.end;
            for index in ring {
                let (pos, tag) = self.queue[index];
                let fish = steps.food[pos as usize];
                if fish != NO_FOOD && eaten[fish as usize / 64] >> (fish % 64) & 1 == 0 {
                    if !meal(fish, moves, tag) {
                        return self.queue.len();
                    }
                    continue;
                }
                let exits = steps.exits[pos as usize];
                for (way, dir) in Dir::ALL.into_iter().enumerate() {
                    if exits >> way & 1 == 1 {
                        self.enter(pos.wrapping_add_signed(steps.strides[way]), dir, tag);
                    }
                }
            }
            moves += 1;
        }
    }

    #[inline]
    fn enter(&mut self, pos: u32, dir: Dir, tag: u32) {
        let entered = &mut self.entered[pos as usize];
        if entered.is_none() {
            *entered = Some(dir);
            self.queue.push((pos, tag));
        }
    }

    /// The route to a cell that the last run reached from its one start, `from`.
    pub fn route(&self, board: &Board, from: Cell, mut to: Cell) -> Vec<Dir> {
        let mut route = Vec::new();
        while let Some(dir) = self.entered[position_of(board, to)].filter(|_| to != from) {
            route.push(dir);
            to = to.step(dir.opposite());
        }
        route.reverse();
        route
    }
}
