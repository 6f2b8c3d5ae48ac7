//! The `sharkling` command, or in a browser the game alone.

// A Windows program has a console always or never, so an archive's game is built without one.
#![cfg_attr(no_console, windows_subsystem = "windows")]

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    sharkling::cli::run()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    #[cfg(feature = "game")]
    let Ok(()) = sharkling::game::run(Default::default());
    // The worker waits to be called. Naming its entry is what keeps the library in the build.
    #[cfg(not(feature = "game"))]
    let _ = sharkling::worker::run_job;
}
