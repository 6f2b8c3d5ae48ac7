//! The original problem's boards, and what a solution with each known mistake does on them.
//!
//! Nothing here starts a process or reads a file.

mod boards;
mod candidates;
mod case;
mod hunt;
mod mistake;
mod observation;
mod pattern;
mod shrink;
mod suite;

pub(super) use boards::easy_cases;
pub use boards::random_case;
pub(super) use candidates::Candidates;
pub use case::{Case, SIDES};
pub use hunt::MistakenHunt;
pub use mistake::{JoinedKey, Mistake, StartingNine};
pub(super) use observation::{Behaviour, Observation};
pub use pattern::FailurePattern;
pub(super) use shrink::shrink;
pub use suite::{USUAL_BOARDS, suite};
