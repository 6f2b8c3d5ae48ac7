//! What the editor and `check` can tell the designer of a puzzle.

mod candidates;
mod census;
mod depth;
mod heat;
mod ideas;
mod misses;
pub mod remarks;
mod review;
mod solution_list;
mod tighten;
mod tweak;

#[cfg(test)]
mod tests;

pub use census::{Census, census};
pub use depth::is_deep;
pub(super) use depth::resists_tinkering;
pub use ideas::Idea;
pub use misses::Miss;
pub use review::{Review, review};
pub use tighten::{Suggestion, Tightening, tighten};
pub use tweak::Tweak;
