//! Levels, and the forms they are written in.

mod draft;
mod problem;
mod puzzle;
mod valid;

pub use draft::{Challenge, Draft, Mode};
pub use problem::Problem;
pub use puzzle::{Layout, Puzzle};
pub use valid::Level;

/// The most rows or columns a board may have.
pub const MAX_SIDE: usize = 256;
pub const MAX_SHARK_SIZE: u32 = 99;
pub const MAX_PIECES: usize = 12;
pub const MAX_GOALS: usize = 32;
pub const MAX_FILE_BYTES: usize = 4 << 20;
