//! Putting the game together, and the requests that belong to no one screen.

mod adding_packs;
mod assembly;
mod display;
mod file_manager;
mod inspect;
mod launch;
mod opening;
mod quit;
mod share;

pub use assembly::headless;
pub use inspect::{Inspection, LiveCounts};
pub use launch::{LaunchError, run};
pub use opening::Opening;
