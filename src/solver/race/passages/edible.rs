//! The fish that a race might eat, and a floor under the moves that eat them.

use super::meal_search::LARGEST_THAT_MATTERS;

use crate::rules::{Board, Cell, Dir, Encounter, Grid, Sea, Shark, Tile};
use crate::solver::race::order::{DistanceSearch, DistanceTable, MAX_FISH};
use crate::solver::tracker::BudgetTracker;

/// The fish that some race might eat. There may be no race that eats them all.
pub struct EdibleFish {
    pub cells: Vec<Cell>,
    /// The distances between the fish, with every passage taken for water, if they are few enough.
    table: Option<DistanceTable>,
}

impl EdibleFish {
    pub fn new(sea: &Sea, tracker: &mut BudgetTracker) -> Self {
        let board = sea.board();
        let mut shark = sea.shark();
        let mut seen = Grid::filled(board.rows(), board.cols(), false);
        let mut reached = vec![shark.cell];
        let mut meals = 0;
        seen[shark.cell] = true;
        let cells = loop {
            spread(board, shark, &mut reached, &mut seen);
            tracker.work += 40 * reached.len() as u64;
            let is_food = |cell: &Cell| shark.meets(board[*cell]) == Encounter::Food;
            let food: Vec<Cell> = reached.iter().copied().filter(is_food).collect();
            meals += shark.meals_to_grow() as usize;
            if food.len() < meals || shark.size >= LARGEST_THAT_MATTERS {
                break food;
            }
            while !shark.eat() {}
        };

        let mut table = None;
        if (1..=MAX_FISH).contains(&cells.len()) {
            let open = Board::from_fn(board.rows(), board.cols(), |cell| match board[cell] {
                tile if tile.is_passage() => Tile::Water,
                tile => tile,
            });
            let mut search = DistanceSearch::new(&open);
            table = DistanceTable::new(&mut search, &cells, &[shark], false, tracker.control);
            tracker.work += search.work;
        }
        Self { cells, table }
    }

    /// Whether the fish are few enough for [`EdibleFish::at_least`] to use their distances.
    pub fn has_table(&self) -> bool {
        self.table.is_some()
    }

    /// The fewest moves from the next meal to the last, for a race that goes on to eat them all
    /// after `meals` meals, which were the fish `eaten`.
    pub fn at_least(&self, eaten: &[u64], meals: usize) -> u32 {
        match &self.table {
            Some(table) => table.at_least(table.all() & !eaten[0]),
            None => (self.cells.len() - meals).saturating_sub(1) as u32,
        }
    }
}

/// Adds to `reached` the cells that `shark` can swim to from them, if it may choose the tide.
fn spread(board: &Board, shark: Shark, reached: &mut Vec<Cell>, seen: &mut Grid<bool>) {
    let tides = [false, true].map(|tide_turned| Shark {
        tide_turned,
        ..shark
    });
    let mut next = 0;
    while let Some(&from) = reached.get(next) {
        next += 1;
        for dir in Dir::ALL {
            let to = from.step(dir);
            let passes = |shark: &Shark| shark.step(board[from], dir, board[to]).is_passable();
            if seen.get(to) == Some(&false) && tides.iter().any(passes) {
                seen[to] = true;
                reached.push(to);
            }
        }
    }
}
