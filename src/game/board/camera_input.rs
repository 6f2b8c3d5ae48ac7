//! Zooming and panning by keys, stick, wheel, pinch and drag.

use bevy::input::gestures::PinchGesture;
use bevy::input::mouse::MouseScrollUnit;
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::{BoardCamera, Framing, Viewport};
use crate::game::input::Action;
use crate::game::platform::window::is_focused;
use crate::game::schedule::GameSystems;
use crate::game::state::InputContext;
use crate::game::ui::Finger;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (pinch_trackpad, pan_by_stick.run_if(is_focused)).in_set(GameSystems::Logic),
    )
    .add_observer(move_by_keys)
    .add_observer(pinch_screen)
    .add_observer(zoom_by_wheel)
    .add_observer(pan_by_drag);
}

fn move_by_keys(action: On<Action>, mut camera: ResMut<BoardCamera>) {
    let (middle, stride) = (
        camera.viewport().center(),
        camera.viewport().size().min_element() / 8.0,
    );
    match *action {
        Action::ZoomIn => camera.zoom(1.4, middle),
        Action::ZoomOut => camera.zoom(1.0 / 1.4, middle),
        Action::Fit => camera.framing = Framing::Fit,
        Action::Follow if camera.framing == Framing::Follow => camera.framing = Framing::Fit,
        Action::Follow => camera.follow_after(0.0),
        Action::PanUp => camera.pan(Vec2::Y * stride),
        Action::PanLeft => camera.pan(Vec2::X * stride),
        Action::PanRight => camera.pan(Vec2::NEG_X * stride),
        Action::PanDown => camera.pan(Vec2::NEG_Y * stride),
        _ => {}
    }
}

fn pan_by_stick(gamepads: Query<&Gamepad>, time: Res<Time>, mut camera: ResMut<BoardCamera>) {
    for stick in gamepads
        .iter()
        .map(Gamepad::right_stick)
        .filter(|stick| stick.length() > 0.25)
    {
        camera.pan(stick * Vec2::new(-700.0, 700.0) * time.delta_secs());
    }
}

fn pinch_trackpad(
    mut pinches: MessageReader<PinchGesture>,
    window: Single<&Window, With<PrimaryWindow>>,
    viewport: Single<(&Viewport, &Hovered)>,
    mut camera: ResMut<BoardCamera>,
) {
    let over_board = *viewport.0 == Viewport::Board && viewport.1.get();
    for PinchGesture(change) in pinches.read() {
        if let Some(anchor) = window.cursor_position().filter(|_| over_board) {
            camera.zoom(change.exp(), anchor);
        }
    }
}

fn pinch_screen(
    finger: On<Finger>,
    viewport: Single<(&Viewport, &Hovered)>,
    mut camera: ResMut<BoardCamera>,
) {
    if let Finger::Pinch { middle, pan, zoom } = *finger
        && *viewport.0 == Viewport::Board
        && viewport.1.get()
    {
        camera.pan(pan);
        camera.zoom(zoom, middle);
    }
}

fn zoom_by_wheel(
    scroll: On<Pointer<Scroll>>,
    kinds: Query<&Viewport>,
    mut camera: ResMut<BoardCamera>,
) {
    if kinds.get(scroll.entity) == Ok(&Viewport::Board) {
        let lines = match scroll.unit {
            MouseScrollUnit::Line => scroll.y,
            MouseScrollUnit::Pixel => scroll.y / 60.0,
        };
        camera.zoom(
            1.25f32.powf(lines.clamp(-4.0, 4.0)),
            scroll.pointer_location.position,
        );
    }
}

/// Pans when the board is dragged with a button that the screen has no other use for.
fn pan_by_drag(
    drag: On<Pointer<Drag>>,
    kinds: Query<&Viewport>,
    context: Res<State<InputContext>>,
    mut camera: ResMut<BoardCamera>,
) {
    let pans = match drag.button {
        PointerButton::Middle => true,
        PointerButton::Secondary => *context != InputContext::Edit,
        PointerButton::Primary => *context == InputContext::Watch,
    };
    if pans && kinds.get(drag.entity) == Ok(&Viewport::Board) {
        camera.pan(drag.delta);
    }
}
