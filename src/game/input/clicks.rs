//! Bevy misses a click on something that the pointer reached in the same frame, so the end of such a
//! click is held over to the next.

use bevy::ecs::message::MessageCursor;
use bevy::picking::PickingSystems;
use bevy::picking::pointer::{PointerAction, PointerInput};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, hold_over.in_set(PickingSystems::PostInput));
}

fn hold_over(
    mut inputs: ResMut<Messages<PointerInput>>,
    mut cursor: Local<MessageCursor<PointerInput>>,
    mut waiting: Local<Vec<PointerInput>>,
) {
    waiting.extend(cursor.read(&inputs).cloned());
    let (mut has_moved, mut has_pressed) = (false, false);
    let too_soon = waiting.iter().position(|input| {
        has_moved |= matches!(input.action, PointerAction::Move { .. });
        has_pressed |= has_moved && matches!(input.action, PointerAction::Press(_));
        has_pressed && matches!(input.action, PointerAction::Release(_))
    });
    let count = too_soon.unwrap_or(waiting.len());
    inputs.clear();
    inputs.write_batch(waiting.drain(..count));
    cursor.clear(&inputs);
}
