//! Compiling a user's program, and running it on boards under limits.

mod compile;
mod error;
mod failure;
mod file_calls;
mod java;
mod leftovers;
mod process;
mod program;
mod reading;
mod runner;
mod source;
mod timing;
mod tokens;

pub use error::{CompileError, JudgeError};
pub use failure::RunFailure;
pub(super) use leftovers::debug_lines;
pub(super) use process::Limits;
pub use process::MEMORY_LIMIT_MIB;
pub use program::Program;
pub(super) use reading::{AnswerPlace, is_labelled_number, numbers_in, whole_number};
pub(super) use runner::BoardAttempt;
pub use runner::Runner;
pub(super) use source::SourceFile;
