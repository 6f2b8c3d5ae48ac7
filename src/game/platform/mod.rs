//! Everything that touches the operating system, or the browser that stands in for one.
//!
//! `desktop` and `browser` offer the same names, and a build has one of them.

mod audio;
#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod jobs;
mod locale;
mod pacing;
mod task;
mod trackpad;
pub mod window;
mod write_queue;

use bevy::prelude::*;

pub use audio::{AudioOutput, Cue, Playback};
#[cfg(target_arch = "wasm32")]
pub use browser::*;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::*;
pub use jobs::RunningJobs;
pub use locale::Locale;
pub use pacing::{Ambience, InMotion, KeepAwake, Minimised};
pub use task::{BackgroundTask, Tasks};
pub use write_queue::WriteQueue;

/// A browser has no folders to show, and no window to size or close.
pub const IN_BROWSER: bool = cfg!(target_arch = "wasm32");

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Locale>()
        .init_resource::<RunningJobs>()
        .add_plugins((
            host_plugin,
            pacing::plugin,
            task::plugin,
            trackpad::plugin,
            window::plugin,
        ));
}

/// Returns a seed that differs every time.
pub fn fresh_seed() -> u64 {
    use rand::TryRng;
    rand::rngs::SysRng.try_next_u64().unwrap_or_default()
}
