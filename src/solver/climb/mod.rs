//! Search by climbing: change a level a little, and keep the change if the level is no worse.

mod change;
mod climber;
mod looseness;

pub use change::{Dice, Family, follow, is_terrain, repainted, shuffled, swapped};
pub use climber::{Climb, Judge, Moved};
pub use looseness::{Looseness, Tightness, hunt, is_solved_by};
