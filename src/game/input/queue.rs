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

/// Which of its meanings counts depends on what has the focus when its turn comes.
#[derive(Default)]
pub struct QueuedInput {
    pub binding: Option<Binding>,
    /// What it does in a text field.
    pub edit: Option<TextEdit>,
    /// Whether it comes of holding the key down.
    pub repeat: bool,
}

/// Nothing that was pressed is dropped, however slow the frame.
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
