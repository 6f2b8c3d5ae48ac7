//! Search by climbing: change a level a little, and keep the change if the level is no worse.

mod change;
mod climber;
mod puzzle_cost;

pub use change::{PassageKind, follow, is_named, is_terrain, repainted, shuffled, swapped};
pub use climber::{CellMap, Climb, Objective};
pub use puzzle_cost::{PuzzleCost, TightPuzzle, is_solved_by};
