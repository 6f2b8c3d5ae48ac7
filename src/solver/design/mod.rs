//! What the editor and `check` can tell the designer of a level.

mod assessment;
mod candidates;
mod census;
mod depth;
mod gap;
mod heat;
mod hunt_counter;
mod ideas;
mod misses;
mod places;
pub mod remarks;
mod review;
mod solution_list;
mod tighten;
mod tweak;

#[cfg(test)]
mod tests;

pub use assessment::{Assessment, Flaw, assess, flaw};
pub use census::{Census, census};
pub use depth::is_deep;
pub(super) use depth::resists_tinkering;
pub use gap::{Parting, Widening, widen_gap};
pub use ideas::Idea;
pub use misses::Miss;
pub use places::places;
pub use review::{Review, review};
pub use tighten::{Suggestion, Tightening, tighten};
pub use tweak::Tweak;
