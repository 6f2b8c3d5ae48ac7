//! Judge text: the problem's own input, and the many shapes in which people paste it.
//!
//! [`words`] cuts a line into numbers, [`line`] says what each line could be, and [`reader`]
//! decides what it is from its neighbours. Every number outside a heading or comment must turn out
//! to be a cell, an N, a count of boards or an answer; anything left over is an error.

mod board;
mod line;
mod lines;
mod reader;
mod words;
mod write;

#[cfg(test)]
mod tests;

pub(super) use reader::read;
pub use write::JudgeRefusal;
