//! Draws nothing to a window of no size, which is what Windows makes of a minimised one.
//!
//! Bevy would give it a surface of one pixel, and some drivers then lose the device.

use bevy::prelude::*;
use bevy::render::view::{ExtractedWindows, create_surfaces};
use bevy::render::{Render, RenderApp, RenderSystems};

pub fn plugin(app: &mut App) {
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        let skip = skip_while_empty.in_set(RenderSystems::ExtractCommands);
        renderer.add_systems(Render, skip.before(create_surfaces));
    }
}

fn skip_while_empty(mut windows: ResMut<ExtractedWindows>, mut was_empty: Local<bool>) {
    windows.retain(|_, window| {
        // The window may come back in another size than its surface has.
        window.size_changed |= *was_empty;
        *was_empty = (window.physical_width, window.physical_height) == (1, 1);
        !*was_empty
    });
}
