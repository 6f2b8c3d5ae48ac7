//! Testing somebody's own solution of the original problem, and finding the mistake in it.

mod candidates;
mod diagnosis;
mod models;
mod pattern;
mod running;

pub use diagnosis::{Diagnosis, diagnose};
pub use models::MistakenHunt as Ghost;
pub use models::{Case, Join, Mistake, MistakenHunt, SIDES, USUAL_BOARDS, random_case, suite};
pub use pattern::FailurePattern;
pub use running::{JudgeError, MEMORY_LIMIT_MIB, Program, RunFailure, Runner};
