//! The integration tests, built as one binary so that the game is linked once.

mod campaign;
mod mistakes;
mod sounds;
