//! Levels and packs as RON.

mod find;
mod outline;
mod parse;
mod read;
mod schema;
mod tokens;
mod write;

#[cfg(test)]
mod tests;

pub use find::survives_rewriting;
pub(super) use find::{find, opens, was_meant};
pub(super) use read::read;
