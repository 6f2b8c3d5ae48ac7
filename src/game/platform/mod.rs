//! Everything that touches the operating system.

pub mod alert;
pub mod audio;
pub mod clipboard;
pub mod crash;
mod file_dialog;
pub mod graphics;
mod jobs;
mod locale;
pub mod log;
#[cfg(target_os = "macos")]
pub mod menu_bar;
mod pacing;
mod task;
mod trackpad;
pub mod window;
mod write_queue;

use bevy::prelude::*;

pub use jobs::RunningJobs;
pub use locale::Locale;
pub use pacing::{Ambience, InMotion, KeepAwake, Minimised};
pub use task::{BackgroundTask, Tasks};
pub use write_queue::WriteQueue;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Locale>()
        .init_resource::<RunningJobs>()
        .add_plugins((
            clipboard::plugin,
            file_dialog::plugin,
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
