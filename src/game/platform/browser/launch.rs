//! Running the game on the page's canvas, and having the page explain it if that fails.

use std::convert::Infallible;

use bevy::diagnostic::FrameCount;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use bevy::render::settings::RenderCreation;
use bevy::winit::WinitPlugin;

use super::host;
use crate::game::platform::audio::{AudioOutput, Cue};
use crate::game::platform::window::window_plugin;
use crate::store::Store;

/// The page explains a failure, so none is returned.
pub type LaunchError = Infallible;

/// By this frame there is something on the canvas.
const FIRST_DRAWN: u32 = 3;

/// Starts the game. `begin` makes an app with no plugins yet, and `finish` adds all but the window's.
pub fn launch(
    begin: impl FnOnce(Store) -> App,
    finish: fn(&mut App, RenderCreation),
) -> Result<(), LaunchError> {
    std::panic::set_hook(Box::new(|panic| {
        host::show_failure("crash", &panic.to_string())
    }));
    let mut app = begin(Store::in_browser());
    let log = LogPlugin {
        level: Level::WARN,
        ..default()
    };
    // A slip in one system should not cost the player their level.
    app.set_error_handler(bevy::ecs::error::error)
        .insert_resource(AudioOutput(Box::new(play)))
        .insert_resource(RenderErrorHandler(|error, _, _| {
            host::show_failure("graphics", &error.description);
            RenderErrorPolicy::StopRendering
        }))
        .add_plugins((log, window_plugin(), WinitPlugin::default()))
        .add_systems(Last, hide_loading);
    finish(&mut app, default());
    app.run();
    Ok(())
}

fn hide_loading(frame: Res<FrameCount>) {
    if frame.0 == FIRST_DRAWN {
        host::hide_loading();
    }
}

fn play(cue: Cue) {
    match cue {
        Cue::Effect(sound) => host::play_effect(sound.name, sound.volume, sound.speed),
        Cue::Music(piece) => host::play_music(piece.name, piece.volume),
        Cue::StopEffects => host::stop_effects(),
    }
}
