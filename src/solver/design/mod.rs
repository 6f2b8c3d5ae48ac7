//! What the editor and `check` can tell the designer of a puzzle.

mod depth;
mod meter;

pub use depth::is_deep;
