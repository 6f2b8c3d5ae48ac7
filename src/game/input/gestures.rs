//! A drag ends with the state it began in, and when the window loses the pointer.

use bevy::picking::pointer::{
    PointerAction, PointerId, PointerInput, PointerLocation, PointerPress,
};
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowFocused, WindowOccluded};

use crate::game::schedule::GameSystems;
use crate::game::state::InputContext;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, cancel_when_lost.before(GameSystems::Input))
        .add_systems(
            Update,
            (|mut commands: Commands| commands.trigger(CancelGestures))
                .run_if(on_message::<StateTransitionEvent<InputContext>>),
        )
        .add_observer(cancel_picking);
}

/// Abandons whatever a held button has begun, so that letting go of the button does nothing.
#[derive(Event)]
pub struct CancelGestures;

/// Cancels gestures when the window loses the focus or is hidden, since it will miss the release.
fn cancel_when_lost(mut events: MessageReader<WindowEvent>, mut commands: Commands) {
    for event in events.read() {
        if let WindowEvent::WindowFocused(WindowFocused { focused: false, .. })
        | WindowEvent::WindowOccluded(WindowOccluded { occluded: true, .. }) = event
        {
            commands.trigger(CancelGestures);
        }
    }
}

/// Ends the drags that Bevy keeps track of: panning, scrubbing and scroll bars.
fn cancel_picking(
    _: On<CancelGestures>,
    pointers: Query<(&PointerId, &PointerLocation, &PointerPress)>,
    mut inputs: MessageWriter<PointerInput>,
) {
    for (&id, pointer, press) in &pointers {
        if let Some(location) = pointer.location.clone().filter(|_| press.is_any_pressed()) {
            inputs.write(PointerInput::new(id, location, PointerAction::Cancel));
        }
    }
}
