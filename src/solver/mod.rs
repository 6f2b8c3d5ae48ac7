//! Exact answers about levels: solutions, best times and hints. Also new levels.
//!
//! Every call blocks, uses all cores and can be cancelled through its [`Control`]. A [`Budget`]
//! counts work and not time, so no answer depends on the machine or on the number of threads.

mod advice;
mod budget;
mod climb;
mod design;
mod generate;
mod grade;
mod position;
mod puzzle;
mod race;
mod regrade;
mod surprise;
mod tracker;
mod verdict;

#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;

pub use crate::control::Control;
pub use advice::{Advice, Outlook, advise};
pub use budget::Budget;
pub use climb::PassageKind;
pub use design::{Assessment, Flaw, Parting, Widening, assess, flaw, places, widen_gap};
pub use design::{Census, Idea, Miss, Review, Suggestion, Tightening, Tweak};
pub use design::{census, is_deep, remarks, review, tighten};
pub use generate::{Difficulty, Recipe, generate, ladder};
pub use grade::Grade;
pub use puzzle::{CloseCall, PuzzleReport, Solution, close_calls, solve_puzzle};
pub use race::{RaceReport, solve_race};
pub use regrade::{Attempt, Regraded, regrade};
pub use surprise::{Limits, Surprise, surprise};
pub use verdict::{Verdict, solve};
