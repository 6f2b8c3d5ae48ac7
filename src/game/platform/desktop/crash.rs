//! Why the game stopped, when the player did not ask it to.

use std::backtrace::Backtrace;
use std::env::consts::{ARCH, OS};
use std::io::Write;
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::sync::{Mutex, PoisonError};

use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use bevy::winit::WINIT_WINDOWS;

use super::log::LogFile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crash {
    NoDisplay,
    NoAdapter,
    /// The adapter was opened, and then failed.
    Graphics,
    Bug,
}

/// The likely cause of a crash. Bevy reports most only by panicking, on any of its threads.
static DIAGNOSIS: Mutex<Crash> = Mutex::new(Crash::Bug);

pub fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(|_, world, _| {
        diagnose(Crash::Graphics);
        world.write_message(AppExit::error());
        RenderErrorPolicy::StopRendering
    }));
}

/// Runs the game. A panic on any thread goes to `log`, and not to the terminal.
pub fn catch(log: LogFile, game: impl FnOnce() -> Result<AppExit, Crash>) -> Result<(), Crash> {
    panic::set_hook(Box::new(move |panic| {
        let (version, trace) = (env!("CARGO_PKG_VERSION"), Backtrace::force_capture());
        let report = format!("Sharkling {version} on {OS} {ARCH} {panic}\n{trace}\n");
        let _ = log.clone().write_all(report.as_bytes());
        explain(panic).into_iter().for_each(diagnose);
    }));
    let exit = panic::catch_unwind(AssertUnwindSafe(game));
    // A panic leaves the window open, and it would hang behind whatever comes next.
    for window in WINIT_WINDOWS.take().windows.values() {
        window.set_visible(false);
    }
    match exit {
        Ok(Ok(AppExit::Success)) => Ok(()),
        // Bevy reports Ctrl+C in the terminal with the shell's status for it.
        Ok(Ok(AppExit::Error(status))) if status.get() == 130 => Ok(()),
        Ok(Err(crash)) => Err(crash),
        _ => Err(*DIAGNOSIS.lock().unwrap_or_else(PoisonError::into_inner)),
    }
}

fn diagnose(crash: Crash) {
    *DIAGNOSIS.lock().unwrap_or_else(PoisonError::into_inner) = crash;
}

fn explain(panic: &PanicHookInfo) -> Option<Crash> {
    let file = panic.location()?.file();
    if panic
        .payload_as_str()
        .is_some_and(|message| message.contains("build event loop"))
    {
        Some(Crash::NoDisplay)
    } else {
        let in_renderer = ["wgpu-", "naga-", "_render-"].map(|name| file.contains(name));
        in_renderer.contains(&true).then_some(Crash::Graphics)
    }
}
