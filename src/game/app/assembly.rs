//! Bevy's plugins and the game's, in an app.

use bevy::app::{PanicHandlerPlugin, PluginGroupBuilder};
use bevy::input_focus::InputDispatchPlugin;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::{RenderCreation, WgpuSettings};
use bevy::winit::WinitPlugin;

use super::{
    Opening, adding_packs, address, backup, display, files, inspect, opening, quit, share,
};
use crate::game::data::DataStore;
use crate::game::platform::window::window_plugin;
use crate::game::platform::{LaunchError, Tasks, has_fonts_for};
use crate::game::{board, data, input, platform, schedule, screens, simulation, state, ui};
use crate::store::Store;
use crate::text::Language;

/// Runs the game in a real window.
pub fn run(opening: Opening) -> Result<(), LaunchError> {
    platform::launch(
        |store| new_app(store, opening),
        |app, renderer| _ = app.add_plugins((engine(renderer), game)),
    )
}

/// An app with no plugins yet, and the slowest of the game's start-up under way.
fn new_app(store: Store, opening: Opening) -> App {
    let (mut app, tasks) = (App::new(), Tasks::new(platform::log_place(&store)));
    app.insert_resource(tasks.clone())
        .insert_resource(DataStore(store))
        .insert_resource(opening)
        .add_plugins(board::start_drawing_art);
    // The first asking reads all the system's fonts, unless the game's own will do.
    tasks.spawn_in_turn(|| has_fonts_for(Language::of_system()));
    app
}

/// Bevy's plugins, but for those that must be there before an adapter is opened.
fn engine(render_creation: RenderCreation) -> PluginGroupBuilder {
    let renderer = RenderPlugin {
        render_creation,
        ..default()
    };
    DefaultPlugins
        .set(renderer)
        .disable::<LogPlugin>()
        .disable::<PanicHandlerPlugin>()
        .disable::<WindowPlugin>()
        .disable::<WinitPlugin>()
        // `ui` sends each key where it belongs.
        .disable::<InputDispatchPlugin>()
}

fn game(app: &mut App) {
    app.add_plugins((
        schedule::plugin,
        state::plugin,
        platform::plugin,
        input::plugin,
        data::plugin,
    ))
    .add_plugins((
        simulation::plugin,
        ui::plugin,
        board::plugin,
        screens::plugin,
    ))
    .add_plugins((
        adding_packs::plugin,
        display::plugin,
        files::plugin,
        inspect::plugin,
    ))
    .add_plugins((
        address::plugin,
        backup::plugin,
        opening::plugin,
        quit::plugin,
        share::plugin,
    ));
}

/// The whole game with no display, GPU or sound, to be stepped by hand.
pub fn headless(store: Store, opening: Opening) -> App {
    let no_gpu = WgpuSettings {
        backends: None,
        ..default()
    };
    let engine = engine(no_gpu.into()).disable::<bevy::gilrs::GilrsPlugin>();
    #[cfg(any(unix, windows))]
    let engine = engine.disable::<bevy::app::TerminalCtrlCHandlerPlugin>();
    let mut app = new_app(store, opening);
    app.add_plugins((window_plugin(), engine, game));
    app.finish();
    app.cleanup();
    app
}
