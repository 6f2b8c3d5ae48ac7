//! Testing somebody's own solution of the original problem, and finding the mistake in it.

mod ghost;
mod mistake;

pub use ghost::Ghost;
pub use mistake::{Join, Mistake};
