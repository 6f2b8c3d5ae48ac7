//! Gamepad buttons, and a stick or d-pad that repeats while it is held.

use bevy::input::gamepad::GamepadButtonStateChangedEvent;
use bevy::prelude::*;

use super::binding::Binding;
use super::queue::{InputQueue, QueueSystems, QueuedInput};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, read_gamepads.in_set(QueueSystems));
}

/// The direction being held, and when it next repeats.
#[derive(Default)]
struct Held {
    button: Option<GamepadButton>,
    repeats_at: f32,
}

fn read_gamepads(
    mut changes: MessageReader<GamepadButtonStateChangedEvent>,
    gamepads: Query<&Gamepad>,
    window: Single<&Window>,
    time: Res<Time<Real>>,
    mut held: Local<Held>,
    mut queue: ResMut<InputQueue>,
) {
    if !window.focused {
        changes.clear();
        return;
    }
    let mut push = |button, repeat| {
        let (binding, edit) = (Some(Binding::Pad(button)), None);
        queue.push(QueuedInput {
            binding,
            edit,
            repeat,
        });
    };
    for change in changes.read().filter(|change| change.state.is_pressed()) {
        push(change.button, false);
    }

    let stick = gamepads.iter().find_map(|pad| direction(pad.left_stick()));
    let button = stick.or_else(|| gamepads.iter().find_map(|pad| direction(pad.dpad())));
    let now = time.elapsed_secs();
    if button != held.button {
        (held.button, held.repeats_at) = (button, now + 0.4);
        stick.into_iter().for_each(|button| push(button, false));
    } else if let Some(button) = button.filter(|_| now >= held.repeats_at) {
        held.repeats_at = now + 0.14;
        push(button, true);
    }
}

/// Returns the d-pad button that a pushed stick stands for.
fn direction(stick: Vec2) -> Option<GamepadButton> {
    let button = match (stick.x.abs() > stick.y.abs(), stick.x > 0.0, stick.y > 0.0) {
        (true, true, _) => GamepadButton::DPadRight,
        (true, false, _) => GamepadButton::DPadLeft,
        (false, _, true) => GamepadButton::DPadUp,
        (false, _, false) => GamepadButton::DPadDown,
    };
    (stick.length() > 0.6).then_some(button)
}
