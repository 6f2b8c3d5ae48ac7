//! The order of a frame.

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::picking::PickingSystems;
use bevy::prelude::*;
use bevy::render::{Render, RenderApp};

/// State changes and ticks run between the first two.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameSystems {
    /// Presses become actions.
    Input,
    /// Screens react to the simulation and to finished tasks.
    Logic,
    /// The camera and the cursor settle.
    Camera,
    /// Screens say what to draw over the board, and describe their panels.
    Interface,
    /// Goals and hints are drawn, over whatever that was.
    Annotations,
    /// Widgets get their words, pictures and focus.
    Widgets,
    /// The board is drawn.
    Draw,
}

pub(super) fn plugin(app: &mut App) {
    use GameSystems::*;
    app.configure_sets(PreUpdate, Input.after(PickingSystems::Last))
        .configure_sets(
            Update,
            (Logic, Camera, Interface, Annotations, Widgets, Draw).chain(),
        );
    // These hold many small systems, and handing each to a thread costs more than running it.
    let use_one_thread = |schedule: &mut Schedule| {
        schedule.set_executor(SingleThreadedExecutor::new());
    };
    for schedule in [
        First.intern(),
        PreUpdate.intern(),
        StateTransition.intern(),
        FixedFirst.intern(),
        FixedUpdate.intern(),
        FixedPostUpdate.intern(),
        Update.intern(),
        PostUpdate.intern(),
        Last.intern(),
    ] {
        app.edit_schedule(schedule, use_one_thread);
    }
    // On macOS the renderer must reach the main thread, which only its own executor does.
    if cfg!(target_os = "linux")
        && let Some(renderer) = app.get_sub_app_mut(RenderApp)
    {
        renderer.edit_schedule(Render, use_one_thread);
    }
}
