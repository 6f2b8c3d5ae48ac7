//! Starting Bevy: in a window, or with none for tests.

use std::panic::{self, AssertUnwindSafe};

use bevy::app::PluginGroupBuilder;
use bevy::audio::{AudioPlugin, AudioSource};
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::settings::{MemoryHints, WgpuFeatures, WgpuSettings};
use bevy::render::{Render, RenderApp, RenderPlugin};
use bevy::winit::WinitPlugin;

use super::simulation::run_on_one_thread;
use super::{Opening, install, new_app, window};
use crate::phrase;
use crate::phrase::Phrase;
use crate::storage::{Home, StorageError};

/// Bevy warns of what is normal here: no audio device, no gamepads, software rendering, and
/// falling back to another font, file dialog or title bar.
const QUIET: &str = "wgpu=error,naga=warn,bevy_audio=error,bevy_gilrs=off,gilrs=error,\
    bevy_render::renderer=error,winit=error,arboard=off,rfd=off,usvg=error,sctk_adwaita=off";

/// Runs the game until its window is closed.
pub fn run(opening: Opening) -> Result<(), Phrase> {
    let home = Home::of_user().map_err(|error: StorageError| error.phrase())?;
    // With no sound card, ALSA would fill the terminal as Bevy looks for one on this thread.
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();

    let mut app = new_app();
    // A slip in one system should not cost the player their level.
    app.set_error_handler(bevy::ecs::error::error);
    let log = LogPlugin {
        level: bevy::log::Level::WARN,
        filter: QUIET.into(),
        ..default()
    };
    let gpu = WgpuSettings {
        // With this feature Bevy compiles its shaders for culling in 3D, ahead of the game's own.
        disabled_features: Some(WgpuFeatures::INDIRECT_FIRST_INSTANCE),
        // By default textures share huge blocks, which a new atlas or window size only adds to.
        memory_hints: MemoryHints::MemoryUsage,
        ..default()
    };
    without_panic(|| {
        app.add_plugins(bevy_plugins(gpu).set(log));
    })?;
    install(&mut app, home, opening);
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer
            .edit_schedule(Render, run_on_one_thread)
            .edit_schedule(ExtractSchedule, run_on_one_thread);
    }
    match app.run() {
        AppExit::Success => Ok(()),
        // Bevy reports Ctrl+C in the terminal with the shell's status for it.
        AppExit::Error(status) if status.get() == 130 => Ok(()),
        AppExit::Error(_) => Err(phrase!("launch-stopped")),
    }
}

fn bevy_plugins(gpu: WgpuSettings) -> PluginGroupBuilder {
    DefaultPlugins.set(window::settings()).set(RenderPlugin {
        render_creation: gpu.into(),
        ..default()
    })
}

/// Bevy reports a missing display or graphics adapter only by panicking as its plugins are added.
fn without_panic(start: impl FnOnce()) -> Result<(), Phrase> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let started = panic::catch_unwind(AssertUnwindSafe(start));
    panic::set_hook(hook);
    started.map_err(|payload| {
        let message = payload.downcast_ref::<String>().map(String::as_str);
        match message
            .or(payload.downcast_ref::<&str>().copied())
            .unwrap_or_default()
        {
            message if message.contains("GPU") => phrase!("launch-no-adapter"),
            message if message.contains("event loop") => phrase!("launch-no-display"),
            message => phrase!("launch-failed", cause = message),
        }
    })
}

/// The whole game with no display, GPU or sound, to be stepped by hand.
pub fn headless(home: Home, opening: Opening) -> App {
    let no_gpu = WgpuSettings {
        backends: None,
        ..default()
    };
    let plugins = bevy_plugins(no_gpu)
        .disable::<WinitPlugin>()
        .disable::<AudioPlugin>()
        .disable::<LogPlugin>()
        .disable::<bevy::gilrs::GilrsPlugin>()
        .disable::<bevy::app::TerminalCtrlCHandlerPlugin>();
    let mut app = new_app();
    app.add_plugins(plugins).init_asset::<AudioSource>();
    install(&mut app, home, opening);
    app.finish();
    app.cleanup();
    app
}
