//! Levels, and the forms they are written in.

mod boj;
mod cause;
mod code;
mod contents;
mod daily;
mod decode;
mod draft;
mod error;
mod fingerprint;
mod grid;
mod limits;
mod link;
mod mail;
mod pack;
mod problem;
mod puzzle;
mod read;
mod rewrite;
mod ron;
mod valid;
mod version;

#[cfg(test)]
mod testing;

pub use boj::BojRefusal;
pub use cause::{Cause, Expected};
pub use code::{is_one_code, seal_code};
pub use contents::Contents;
pub use daily::{FIRST_DAY, today};
pub use decode::{is_control, to_text};
pub use draft::{Challenge, Draft, Mode};
pub use error::{ReadError, TextPosition};
use limits::{MAX_DEPTH, MAX_LIST};
pub use limits::{MAX_FILE_BYTES, MAX_GOALS, MAX_PIECES, MAX_SHARK_SIZE, MAX_SIDE};
pub(crate) use pack::is_plain_file_name;
pub use pack::{Bundle, Manifest};
pub use problem::Problem;
pub use puzzle::{Layout, Puzzle};
pub use read::{Reading, holds_code, read, read_fragment, read_fully, read_limited, read_with};
pub use ron::survives_rewriting;
pub use valid::Level;
pub use version::Version;
