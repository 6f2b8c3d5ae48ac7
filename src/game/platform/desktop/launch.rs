//! Running the game in a real window, and explaining it if that fails.

use std::env::consts::OS;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::render::settings::RenderCreation;
use bevy::winit::{DisplayHandleWrapper, WinitPlugin};
use wgpu::Backend;

use super::crash::{self, Crash};
use super::log::{self, LogFile};
use super::{audio, empty_window, graphics};
use crate::game::platform::window::window_plugin;
use crate::phrase;
use crate::phrase::Phrase;
use crate::store::{Location, Store};

/// Graphics that fail sooner than this never worked, and another back end is worth a try.
const START_UP: Duration = Duration::from_secs(30);

pub enum LaunchError {
    Failed(Phrase),
    /// The game may work if it is started again with this environment variable. A process can have
    /// only one event loop.
    Retry(&'static str, String),
}

/// Runs the game until its window is closed. `begin` makes an app with no plugins yet, and `finish`
/// adds all but the window's.
pub fn launch(
    begin: impl FnOnce(Store) -> App,
    finish: fn(&mut App, RenderCreation),
) -> Result<(), LaunchError> {
    let store = Store::of_user().map_err(|error| LaunchError::Failed(error.phrase()))?;
    let (log, started) = (store.log(), Instant::now());
    let mut untried = graphics::backends();
    let file = LogFile(log.as_ref().into());
    let played = crash::catch(file.clone(), || {
        let mut app = begin(store);
        let renderer = open_window(app.insert_resource(file), &mut untried, &log.folder())?;
        finish(&mut app, renderer);
        app.add_plugins(empty_window::plugin);
        Ok(app.run())
    });

    let advice = graphics::advice(OS);
    let with_log = |message| {
        let log = log.to_string();
        phrase!("launch-with-log", message, log)
    };
    Err(LaunchError::Failed(match played {
        Ok(()) => return Ok(()),
        Err(Crash::Graphics) if !untried.is_empty() && started.elapsed() < START_UP => {
            let names: Vec<_> = untried.into_iter().map(Backend::to_str).collect();
            return Err(LaunchError::Retry(graphics::VARIABLE, names.join(",")));
        }
        Err(Crash::NoDisplay) => phrase!("launch-no-display"),
        Err(Crash::NoAdapter) => phrase!("launch-no-adapter", advice),
        Err(Crash::Graphics) => with_log(phrase!("launch-graphics-lost", advice)),
        Err(Crash::Bug) => with_log(phrase!("launch-crashed")),
    }))
}

/// Adds a real window, and opens its graphics. The back end that works is taken off `untried`.
fn open_window(
    app: &mut App,
    untried: &mut Vec<Backend>,
    data_folder: &Location,
) -> Result<RenderCreation, Crash> {
    // A slip in one system should not cost the player their level.
    app.set_error_handler(bevy::ecs::error::error)
        .add_plugins((log::plugin, crash::plugin, audio::plugin))
        .add_plugins((window_plugin(), WinitPlugin::default()));
    #[cfg(target_os = "macos")]
    app.add_plugins(super::menu_bar::plugin);

    let display = app.world().resource::<DisplayHandleWrapper>();
    let renderer =
        graphics::open(untried, display, data_folder.as_ref()).ok_or(Crash::NoAdapter)?;
    untried.retain(|&backend| backend != renderer.2.backend);
    Ok(renderer.into())
}
