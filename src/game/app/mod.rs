//! Putting the game together, and the requests that belong to no one screen.

mod adding_packs;
mod address;
mod assembly;
mod backup;
mod display;
mod files;
mod inspect;
mod opening;
mod quit;
mod share;

pub use assembly::{headless, run};
pub use inspect::{Inspection, LiveCounts};
pub use opening::Opening;
