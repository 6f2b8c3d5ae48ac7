//! Keys and gamepads, queued in order and mapped to [`Action`]s, and the end of pointer gestures.

mod action;
mod binding;
mod clicks;
mod gamepad;
mod gestures;
mod keyboard;
mod map;
mod modifiers;
mod queue;

use bevy::prelude::*;

pub use action::Action;
pub use binding::Binding;
pub use gestures::CancelGestures;
pub use map::ActionMap;
pub use queue::{InputQueue, QueueSystems, QueuedInput};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        queue::plugin,
        keyboard::plugin,
        clicks::plugin,
        gamepad::plugin,
        gestures::plugin,
    ));
}
