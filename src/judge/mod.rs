//! Testing somebody's own solution of the original problem, and finding the mistake in it.

mod boards;
mod case;
mod compile;
mod diagnosis;
mod error;
mod fault;
mod ghost;
mod java;
mod likeness;
mod mistake;
mod process;
mod program;
mod runner;
mod shrink;
mod source;
mod suite;
mod suspects;
mod timing;

pub use boards::random_case;
pub use case::{Case, SIDES};
pub use diagnosis::{Diagnosis, diagnose};
pub use error::JudgeError;
pub use fault::RunFailure;
pub use ghost::MistakenHunt;
pub use ghost::MistakenHunt as Ghost;
pub use likeness::FailurePattern;
pub use mistake::{Join, Mistake};
pub use process::MEMORY_LIMIT_MIB;
pub use program::Program;
pub use runner::Runner;
pub use suite::{USUAL_BOARDS, suite};
