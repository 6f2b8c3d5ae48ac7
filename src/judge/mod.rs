//! Testing somebody's own solution of the original problem, and finding the mistake in it.
//!
//! `running` uses `models`, never the other way round, and the files beside them use both.

mod diagnosis;
mod habits;
mod models;
mod rejection;
mod running;

pub use diagnosis::Diagnosis;
pub use habits::{Habit, HabitKind};
pub use models::{
    Case, FailurePattern, JoinedKey, Mistake, MistakenHunt, SIDES, StartingNine, USUAL_BOARDS,
    random_case, suite,
};
pub use rejection::{HuntStatus, Rejection};
pub use running::{CompileError, JudgeError, MEMORY_LIMIT_MIB, Program, RunFailure, Runner};
