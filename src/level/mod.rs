//! Levels, and the forms they are written in.

mod cause;
mod code;
mod decode;
mod draft;
mod error;
mod fingerprint;
mod judge;
mod pack;
mod problem;
mod puzzle;
mod read;
mod ron;
mod valid;

#[cfg(test)]
mod testing;

pub use cause::{Cause, Expected};
pub use code::{holds_code, seal_code};
pub use decode::is_control;
pub use draft::{Challenge, Draft, Mode};
pub use error::{Location, ReadError};
pub use judge::JudgeRefusal;
pub(crate) use pack::is_plain_file_name;
pub use pack::{Bundle, Manifest};
pub use problem::Problem;
pub use puzzle::{Layout, Puzzle};
pub use read::{Contents, read, read_limited};
pub use ron::has_comments;
pub use valid::Level;

/// The most rows or columns a board may have.
pub const MAX_SIDE: usize = 256;
pub const MAX_SHARK_SIZE: u32 = 99;
pub const MAX_PIECES: usize = 12;
pub const MAX_GOALS: usize = 32;
pub const MAX_FILE_BYTES: usize = 4 << 20;

/// The longest list a level can need: an order that names every cell of the largest board.
const MAX_LIST: usize = MAX_SIDE * MAX_SIDE;
/// How deep brackets may nest. A pack, the deepest form, needs 8.
const MAX_DEPTH: usize = 16;
