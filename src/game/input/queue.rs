//! Presses and typing, waiting in the order they arrived.

use std::collections::VecDeque;

use bevy::input::InputSystems;
use bevy::prelude::*;
use bevy::text::TextEdit;

use super::binding::Binding;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InputQueue>()
        .configure_sets(PreUpdate, QueueSystems.after(InputSystems));
}

/// The systems that fill the queue.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct QueueSystems;

/// One press or piece of typing. The focus at its turn decides whether `binding` or `edit` counts.
#[derive(Default)]
pub struct QueuedInput {
    pub binding: Option<Binding>,
    /// The input's effect in a text field.
    pub edit: Option<TextEdit>,
    /// Whether the input comes from holding the key down.
    pub repeat: bool,
}

/// The inputs waiting to be handled. No press is dropped, however slow the frame.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct InputQueue {
    #[deref]
    queue: VecDeque<QueuedInput>,
    /// Whether the last press came from a gamepad, and so which bindings to show.
    pub on_pad: bool,
}

impl InputQueue {
    pub(super) fn push(&mut self, input: QueuedInput) {
        // Repeats that piled up would carry on after the key is let go.
        if (input.binding.is_some() || input.edit.is_some()) && (!input.repeat || self.is_empty()) {
            self.on_pad = input.binding.is_some_and(Binding::is_pad);
            self.push_back(input);
        }
    }
}
