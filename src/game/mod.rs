//! The window: the Bevy app and everything in it. `docs/architecture.md` has its layers.

mod app;
mod board;
mod data;
mod input;
mod platform;
mod requests;
mod screens;
mod state;
mod ui;
mod widgets;

pub mod schedule;
pub mod simulation;

pub use app::{Inspection, LiveCounts, Opening, headless, run};
pub use data::Today;
pub use platform::LaunchError;
#[cfg(not(target_arch = "wasm32"))]
pub use platform::alert;
pub use requests::{Open, Purpose};
