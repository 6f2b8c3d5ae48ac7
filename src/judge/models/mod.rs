//! The original problem's boards, and what a solution with each known mistake does on them.
//!
//! Nothing here starts a process or reads a file.

mod boards;
mod case;
mod hunt;
mod mistake;
mod shrink;
mod suite;

pub use boards::random_case;
pub(super) use boards::{corridor, plain_case};
pub use case::{Case, SIDES};
pub use hunt::MistakenHunt;
pub use mistake::{Join, Mistake};
pub(super) use shrink::shrink;
pub use suite::{USUAL_BOARDS, suite};
