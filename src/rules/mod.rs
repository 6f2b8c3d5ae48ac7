//! The rules of the game. Nothing here knows of files, text or drawing.

mod barriers;
mod board;
mod goal;
mod grid;
mod hunt;
mod hunter;
mod leg;
mod outcome;
mod plan;
mod race;
mod sea;
mod search;
mod shark;
mod survey;

#[cfg(test)]
pub(crate) mod testing;

pub use board::{Board, Gate, LARGEST_FISH, Piece, Symbol, Tile, WIDEST_GAP};
pub use goal::{Goal, GoalKind, Settled};
pub use grid::{Cell, Dir, Grid};
pub use hunt::Hunt;
pub use hunter::{Hunter, Move, Pair, Swim, Tick};
pub use leg::Leg;
pub use outcome::{KEPT_STEPS, Meal, Outcome};
pub use race::{Race, Score};
pub use sea::Sea;
pub use search::{Choice, Search};
pub use shark::{Encounter, Shark};
pub use survey::{Reason, Survey};
