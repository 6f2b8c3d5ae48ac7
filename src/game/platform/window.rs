//! The window: its icon, and staying open and within its monitor.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{Monitor, OnMonitor, WindowCreated, WindowMode};
use bevy::winit::WINIT_WINDOWS;

use crate::art::{Bitmap, Drawing};

/// winit does not say where a desktop's panels are, so this much is left clear on every side. It
/// is a dock's width and a taskbar's height, in logical pixels.
const PANELS: Vec2 = Vec2::new(72.0, 48.0);
const TITLE_BAR: Vec2 = Vec2::new(0.0, 32.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (set_icon, fit_monitor))
        .add_observer(detach_from_monitor);
}

pub fn window_plugin() -> WindowPlugin {
    WindowPlugin {
        primary_window: Some(Window {
            title: "Sharkling".into(),
            name: Some("sharkling".into()),
            canvas: Some("#game".into()),
            fit_canvas_to_parent: true,
            // The page decides which of the browser's own shortcuts to keep.
            prevent_default_event_handling: false,
            ..default()
        }),
        // There may be unsaved work to ask about first.
        close_when_requested: false,
        ..default()
    }
}

/// The size that a window should have. It is removed once the window is fitted to its monitor.
#[derive(Component)]
pub struct WantedSize(pub Vec2);

/// A run condition for gamepad input, which is reported whichever window it is meant for.
pub fn is_focused(windows: Query<&Window>) -> bool {
    windows.iter().any(|window| window.focused)
}

fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    for created in created.read() {
        let icon = Bitmap::of_drawing(Drawing::AppIcon, 128, 128, 0).and_then(|icon| {
            winit::window::Icon::from_rgba(icon.pixels.into_flattened(), 128, 128).ok()
        });
        WINIT_WINDOWS.with_borrow(|windows| {
            if let Some(window) = windows.get_window(created.window) {
                window.set_window_icon(icon);
            }
        });
    }
}

/// Where a window was last seen.
#[derive(Component)]
struct LastMonitor(Entity);

/// Replaces `OnMonitor`, through which an unplugged monitor would despawn its windows too.
fn detach_from_monitor(
    insert: On<Insert, OnMonitor>,
    on: Query<&OnMonitor>,
    mut commands: Commands,
) {
    if let Ok(&OnMonitor(monitor)) = on.get(insert.entity) {
        let mut window = commands.entity(insert.entity);
        window
            .try_remove::<OnMonitor>()
            .try_insert(LastMonitor(monitor));
    }
}

fn fit_monitor(
    window: Single<(Entity, &mut Window, &LastMonitor, &WantedSize)>,
    monitors: Query<&Monitor>,
    mut commands: Commands,
) {
    let (entity, mut window, on, wanted) = window.into_inner();
    if let Ok(monitor) = monitors.get(on.0)
        && window.mode == WindowMode::Windowed
    {
        let scale = window.scale_factor();
        let screen = monitor.physical_size().as_vec2() / scale;
        let room = (screen - 2.0 * PANELS - TITLE_BAR).max(Vec2::ONE);
        let size = wanted.0.min(room).floor();
        let corner = (screen - size - TITLE_BAR) / 2.0 * scale;
        window.resolution.set(size.x, size.y);
        window
            .position
            .set(monitor.physical_position + corner.as_ivec2());
        commands.entity(entity).remove::<WantedSize>();
    }
}
