//! Trackpads scroll by physical pixels, which Bevy's widgets take for the interface's.

use bevy::input::mouse::MouseScrollUnit;
use bevy::picking::PickingSystems;
use bevy::prelude::*;
use bevy::window::WindowEvent;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, scale_scrolling.before(PickingSystems::Input));
}

fn scale_scrolling(
    mut events: MessageMutator<WindowEvent>,
    window: Single<&Window>,
    ui_scale: Res<UiScale>,
) {
    let scale = window.scale_factor() * ui_scale.0;
    for event in events.read() {
        if let WindowEvent::MouseWheel(wheel) = event
            && wheel.unit == MouseScrollUnit::Pixel
        {
            wheel.x /= scale;
            wheel.y /= scale;
        }
    }
}
