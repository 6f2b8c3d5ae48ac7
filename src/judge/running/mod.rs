//! Compiling a user's program, and running it on boards under limits.

mod compile;
mod error;
mod failure;
mod java;
mod process;
mod program;
mod runner;
mod source;
mod timing;

pub use error::JudgeError;
pub use failure::RunFailure;
pub(super) use process::Limits;
pub use process::MEMORY_LIMIT_MIB;
pub use program::Program;
pub(super) use runner::Attempt;
pub use runner::Runner;
