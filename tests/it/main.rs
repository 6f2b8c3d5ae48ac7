//! The integration tests, built as one binary so that the game is linked once.

mod campaign;
mod cli;
mod formats;
mod languages;
mod mistakes;
mod sounds;
