//! Judge text: the problem's own input, and the many shapes in which people paste it.
//!
//! [`line`] says what each line could be, and [`reader`] decides what it is from its neighbours.
//! Every number outside a heading or comment must turn out to be a cell, an N, a count of boards
//! or an answer. Anything left over is an error, so a damaged board is never skipped in silence.

mod board;
mod ledger;
mod line;
mod lines;
mod reader;
mod square;
mod words;
mod write;

#[cfg(test)]
mod tests;

pub(super) use reader::read;
pub use write::JudgeRefusal;
