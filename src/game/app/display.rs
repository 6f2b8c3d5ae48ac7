//! The settings for the window: its size, its mode, and the scale of what is in it.

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode, WindowResized};

use crate::game::data::{Persistent, Settings};
use crate::game::platform::IN_BROWSER;
use crate::game::platform::window::WantedSize;
use crate::game::schedule::GameSystems;
use crate::game::state::Screen;
use crate::game::ui::WindowShape;

const SMALLEST: UVec2 = UVec2::splat(360);
/// The editor is laid out for a window of at least this size, and is scaled down in a smaller one.
const EDITOR: Vec2 = Vec2::new(800.0, 600.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, scale_interface.before(GameSystems::Logic));
    if IN_BROWSER {
        return;
    }
    // The window opens before the first system runs, so it gets its remembered size here.
    let settings = app.world().resource::<Persistent<Settings>>();
    let size = UVec2::from(settings.window)
        .clamp(SMALLEST, UVec2::splat(4096))
        .as_vec2();
    let world = app.world_mut();
    if let Ok((entity, mut window)) = world.query::<(Entity, &mut Window)>().single_mut(world) {
        window.resolution.set(size.x, size.y);
        world.entity_mut(entity).insert(WantedSize(size));
    }
    app.add_systems(Update, (set_mode, remember_size));
}

fn set_mode(
    settings: Res<Persistent<Settings>>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    let mode = if settings.fullscreen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

fn remember_size(
    mut resizes: MessageReader<WindowResized>,
    mut settings: ResMut<Persistent<Settings>>,
) {
    if let Some(resized) = resizes.read().last() {
        let size = Vec2::new(resized.width, resized.height).as_uvec2();
        if !settings.fullscreen && size.cmpge(SMALLEST).all() && size != settings.window.into() {
            settings.change(move |settings| settings.window = size.into());
        }
    }
}

fn scale_interface(
    settings: Res<Persistent<Settings>>,
    window: Single<&Window, With<PrimaryWindow>>,
    screen: Res<State<Screen>>,
    mut scale: ResMut<UiScale>,
    mut shape: ResMut<WindowShape>,
) {
    let wanted = interface_scale(settings.scale, window.size(), *screen.get());
    if scale.0 != wanted {
        scale.0 = wanted;
    }
    shape.set_if_neq(WindowShape(window.size() / wanted));
}

/// The scale asked for, or with none one that suits the window, held to what fits.
fn interface_scale(percent: Option<u16>, window: Vec2, screen: Screen) -> f32 {
    let natural = (window / Vec2::new(1400.0, 800.0)).min_element().max(1.0);
    let wanted = percent.map_or(natural, |percent| f32::from(percent) / 100.0);
    let fit = |least: Vec2| (window / least).min_element();
    let largest = match screen {
        Screen::Editor => fit(EDITOR),
        _ => fit(WindowShape::SMALLEST).max(fit(WindowShape::SMALLEST.yx())),
    };
    let scale = wanted.min(largest).max(0.5);
    // Steps keep a window that is being dragged from redrawing every glyph at every size.
    (scale * 20.0).floor() / 20.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interface_is_as_large_as_asked_where_it_fits() {
        for (percent, window, screen, scale) in [
            (Some(200), [1280.0, 720.0], Screen::Play, 2.0),
            (Some(200), [1280.0, 720.0], Screen::Editor, 1.2),
            (Some(200), [540.0, 1000.0], Screen::Play, 1.5),
            (None, [360.0, 640.0], Screen::Play, 1.0),
            (None, [3840.0, 2160.0], Screen::Play, 2.7),
            (Some(0), [0.0, 0.0], Screen::Play, 0.5),
        ] {
            assert_eq!(interface_scale(percent, window.into(), screen), scale);
        }
    }
}
