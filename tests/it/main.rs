//! The integration tests, built as one binary so that the game is linked once.

mod campaign;
mod cli;
mod daily;
mod formats;
#[cfg(feature = "game")]
mod game;
mod imports;
mod languages;
#[cfg(all(feature = "game", not(target_os = "linux")))]
mod launch;
mod mistakes;
mod packaging;
mod sounds;
#[cfg(all(feature = "game", target_os = "linux"))]
mod window;
