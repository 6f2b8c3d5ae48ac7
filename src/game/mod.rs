//! The window: the Bevy app and everything in it.

mod audio;
mod chore;
mod display;
mod editor;
mod exchange;
mod input;
mod inspect;
mod job;
mod kept;
mod launch;
mod lookout;
mod platform;
mod play;
mod rest;
mod screens;
mod scribe;
mod settings;
mod shelves;
mod ui;
mod view;

pub mod simulation;

use std::path::PathBuf;

use bevy::ecs::schedule::ScheduleLabel;
use bevy::input_focus::InputFocusSystems;
use bevy::picking::PickingSystems;
use bevy::prelude::*;

use crate::level::Contents;
use crate::picture::has_fonts_for;
use crate::storage::{Home, Progress};
use crate::text::Language;

pub use inspect::{Holdings, Inspection};
pub use launch::{LaunchError, headless, run};
pub use platform::alert;

/// What the game shows first.
#[derive(Resource, Default)]
pub enum Opening {
    #[default]
    Title,
    /// The editor, empty or with a file open.
    Editor(Option<PathBuf>),
    Levels {
        contents: Contents,
        /// The file they came from.
        path: Option<PathBuf>,
        purpose: Purpose,
    },
}

/// What a level is being opened for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Its challenge, or to be watched if it has none.
    Play,
    Watch,
    Edit,
}

/// The order of a frame. Ticks run between the first two, in `FixedUpdate`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    /// Strokes become actions.
    Input,
    /// Screens react to the simulation and to finished jobs.
    Play,
    /// The camera and the cursor settle.
    Look,
    /// Screens say what to draw over the board, and rebuild their panels.
    Interface,
    /// Goals and hints are drawn, over whatever that was.
    Mark,
    /// New widgets get their words, pictures and focus.
    Dress,
    /// The board is drawn.
    Draw,
}

/// A seed that differs every time.
fn fresh_seed() -> u64 {
    use rand::TryRng;
    rand::rngs::SysRng.try_next_u64().unwrap_or_default()
}

/// An app with no plugins yet, and the slowest of the game's start-up under way.
fn new_app() -> App {
    let mut app = App::new();
    app.init_resource::<rest::Waker>()
        .add_plugins(view::head_start);
    // The first asking reads all the system's fonts, unless the game's own will do.
    job::Job::in_turn(app.world().resource(), || {
        has_fonts_for(Language::of_system())
    });
    app
}

/// Adds the game to an app that has Bevy's own plugins.
fn install(app: &mut App, home: Home, opening: Opening) {
    app.insert_resource(kept::Folders(home))
        .insert_resource(opening)
        .configure_sets(
            PreUpdate,
            Frame::Input
                .after(InputFocusSystems::Dispatch)
                .after(PickingSystems::Last),
        )
        .configure_sets(
            Update,
            (
                Frame::Play,
                Frame::Look,
                Frame::Interface,
                Frame::Mark,
                Frame::Dress,
                Frame::Draw,
            )
                .chain(),
        )
        .add_plugins((
            rest::plugin,
            settings::plugin,
            kept::plugin::<Progress>,
            platform::plugin,
            display::plugin,
        ))
        .add_plugins((
            input::plugin,
            simulation::plugin,
            view::plugin,
            audio::plugin,
            ui::plugin,
        ))
        .add_plugins((
            screens::plugin,
            shelves::plugin,
            lookout::plugin,
            exchange::plugin,
            play::plugin,
            editor::plugin,
        ))
        .add_plugins((chore::plugin, inspect::plugin));
    // These hold many small systems, and handing each to a thread costs more than running it.
    for schedule in [
        First.intern(),
        PreUpdate.intern(),
        Update.intern(),
        PostUpdate.intern(),
        Last.intern(),
    ] {
        app.edit_schedule(schedule, simulation::run_on_one_thread);
    }
}
