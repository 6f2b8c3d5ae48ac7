//! The window itself: its size, icon and title, and the scale of what is in it.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{
    Monitor, PrimaryMonitor, PrimaryWindow, WindowCreated, WindowMode, WindowResized,
};
use bevy::winit::WINIT_WINDOWS;

use super::settings::Prefs;
use super::ui::theme;
use crate::art::{Bitmap, Drawing};

const SMALLEST: UVec2 = UVec2::new(480, 360);

pub(super) fn settings() -> WindowPlugin {
    WindowPlugin {
        primary_window: Some(Window {
            title: "Sharkling".into(),
            name: Some("sharkling".into()),
            ..default()
        }),
        // The editor may have unsaved work to ask about first.
        close_when_requested: false,
        ..default()
    }
}

pub(super) fn plugin(app: &mut App) {
    // The window opens before the first system runs, so it gets its remembered size here.
    let prefs = app.world().resource::<Prefs>();
    let size = UVec2::from(prefs.window)
        .clamp(SMALLEST, UVec2::splat(4096))
        .as_vec2();
    let world = app.world_mut();
    for mut window in world.query::<&mut Window>().iter_mut(world) {
        window.resolution.set(size.x, size.y);
    }
    app.add_systems(
        Update,
        (
            set_icon,
            fit_monitor,
            set_mode,
            remember_size,
            scale_interface,
        ),
    );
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

/// The remembered size may have come from a larger monitor.
fn fit_monitor(
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut fitted: Local<bool>,
) {
    let Some((monitor, _)) = monitors
        .iter()
        .max_by_key(|&(_, primary)| primary)
        .filter(|_| !*fitted)
    else {
        return;
    };
    *fitted = true;
    let whole = monitor.physical_size().as_vec2() / monitor.scale_factor as f32;
    if window.size().cmpgt(whole).any() {
        // A little is left for the window's frame and the desktop's panels.
        let size = window.size().min(whole * 0.92).floor();
        window.resolution.set(size.x, size.y);
    }
}

fn set_mode(prefs: Res<Prefs>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    let mode = match prefs.fullscreen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

fn remember_size(mut resizes: MessageReader<WindowResized>, mut prefs: ResMut<Prefs>) {
    if let Some(resized) = resizes.read().last() {
        let size = Vec2::new(resized.width, resized.height).as_uvec2();
        if !prefs.fullscreen && size.cmpge(SMALLEST).all() && size != prefs.window.into() {
            prefs.change(move |settings| settings.window = size.into());
        }
    }
}

fn scale_interface(
    prefs: Res<Prefs>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut scale: ResMut<UiScale>,
) {
    let wanted = interface_scale(prefs.scale, window.size());
    if scale.0 != wanted {
        scale.0 = wanted;
    }
}

/// The scale asked for, or with none one that suits the window, held to what fits.
pub(super) fn interface_scale(percent: Option<u16>, window: Vec2) -> f32 {
    let natural = (window / Vec2::new(1400.0, 800.0)).min_element().max(1.0);
    let wanted = percent.map_or(natural, |percent| f32::from(percent) / 100.0);
    let scale = wanted
        .min((window / theme::SMALLEST).min_element())
        .max(0.5);
    // Steps keep a window that is being dragged from redrawing every glyph at every size.
    (scale * 20.0).floor() / 20.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interface_is_as_large_as_asked_where_it_fits() {
        assert_eq!(interface_scale(Some(200), Vec2::new(1920.0, 1080.0)), 2.0);
        assert_eq!(interface_scale(Some(200), Vec2::new(1280.0, 720.0)), 1.3);
        assert_eq!(interface_scale(None, Vec2::new(800.0, 600.0)), 1.0);
        assert_eq!(interface_scale(None, Vec2::new(3840.0, 2160.0)), 2.7);
        assert_eq!(interface_scale(Some(0), Vec2::ZERO), 0.5);
    }
}
