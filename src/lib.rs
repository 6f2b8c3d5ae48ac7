//! Sharkling, a puzzle game about a perfectly predictable baby shark.
//!
//! The supported interfaces are the `sharkling` command, its JSON and its file formats. Every
//! module here is internal: they are public only for the binary, tests, benchmarks and fuzzing,
//! and may change in any release.

#[doc(hidden)]
pub mod art;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod control;
#[doc(hidden)]
pub mod editing;
#[cfg(feature = "game")]
#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod history;
#[doc(hidden)]
pub mod job;
#[doc(hidden)]
pub mod judge;
#[doc(hidden)]
pub mod level;
#[doc(hidden)]
pub mod phrase;
#[doc(hidden)]
pub mod picture;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod solver;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod text;
#[cfg(all(target_arch = "wasm32", not(feature = "game")))]
#[doc(hidden)]
pub mod worker;
