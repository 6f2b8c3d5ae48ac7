//! Testing somebody's own solution of the original problem, and finding the mistake in it.
//!
//! `running` uses `models`, never the other way round, and the files beside them use both. A browser
//! runs no programs, and has only `models`.

#[cfg(not(target_arch = "wasm32"))]
mod diagnosis;
#[cfg(not(target_arch = "wasm32"))]
mod habits;
#[cfg_attr(target_arch = "wasm32", expect(dead_code, unused_imports))]
mod models;
#[cfg(not(target_arch = "wasm32"))]
mod rejection;
#[cfg(not(target_arch = "wasm32"))]
mod running;

#[cfg(not(target_arch = "wasm32"))]
pub use diagnosis::Diagnosis;
#[cfg(not(target_arch = "wasm32"))]
pub use habits::{Habit, HabitKind};
pub use models::{
    Case, FailurePattern, JoinedKey, Mistake, MistakenHunt, SIDES, StartingNine, USUAL_BOARDS,
    random_case, suite,
};
#[cfg(not(target_arch = "wasm32"))]
pub use rejection::{HuntStatus, Rejection};
#[cfg(not(target_arch = "wasm32"))]
pub use running::{CompileError, JudgeError, MEMORY_LIMIT_MIB, Program, RunFailure, Runner};
