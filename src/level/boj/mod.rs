//! BOJ text: the problem's own input, and the many shapes in which people paste it.
//!
//! [`line`] says what each line could be, and [`reader`] decides what it is from its neighbours.
//! Numbers with an N line or a 9 among them are a board, and a mistake in one is an error. Any others
//! are passed over and reported, so a damaged board is never skipped in silence.

mod board;
mod found;
mod fragment;
mod line;
mod lines;
mod reader;
mod spreadsheet;
mod square;
mod write;

#[cfg(test)]
mod tests;

pub(super) use reader::read;
pub use write::BojRefusal;
