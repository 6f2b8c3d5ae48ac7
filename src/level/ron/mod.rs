//! Levels and packs as RON.

mod outline;
mod parse;
mod read;
mod schema;
mod tokens;
mod write;

#[cfg(test)]
mod tests;

pub use read::survives_rewriting;
pub(super) use read::{opens, read, was_meant};
