//! The mouse's buttons on the board, in cells.

use bevy::picking::pointer::{PointerAction, PointerInput};
use bevy::prelude::*;

use super::{BoardCamera, Viewport};
use crate::game::input::CancelGestures;
use crate::game::schedule::GameSystems;
use crate::rules::Cell;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, release.in_set(GameSystems::Input))
        .add_observer(press)
        .add_observer(drag)
        .add_observer(|_: On<CancelGestures>, mut commands: Commands| {
            commands.trigger(BoardPointer::Cancel)
        });
}

/// The left or right mouse button on the board.
#[derive(Event, Clone, Copy, Debug)]
pub enum BoardPointer {
    Press(Cell, PointerButton),
    /// The mouse moved with a button down. The cell is the nearest one, even from off the board.
    Drag(Cell),
    /// A button came up anywhere in the window, with no cell if that is off the board.
    Release(Option<Cell>),
    /// Whatever the held button has begun is abandoned.
    Cancel,
}

fn press(
    press: On<Pointer<Press>>,
    boards: Query<&Viewport>,
    camera: Res<BoardCamera>,
    mut commands: Commands,
) {
    if boards.contains(press.entity)
        && press.button != PointerButton::Middle
        && let Some(cell) = camera.cell_at(press.pointer_location.position)
    {
        commands.trigger(BoardPointer::Press(cell, press.button));
    }
}

fn drag(
    drag: On<Pointer<Drag>>,
    boards: Query<&Viewport>,
    camera: Res<BoardCamera>,
    mut commands: Commands,
) {
    if boards.contains(drag.entity) && drag.button != PointerButton::Middle {
        commands.trigger(BoardPointer::Drag(
            camera.nearest_cell(drag.pointer_location.position),
        ));
    }
}

fn release(
    mut inputs: MessageReader<PointerInput>,
    camera: Res<BoardCamera>,
    mut commands: Commands,
) {
    for input in inputs.read() {
        if let PointerAction::Release(PointerButton::Primary | PointerButton::Secondary) =
            input.action
        {
            commands.trigger(BoardPointer::Release(
                camera.cell_at(input.location.position),
            ));
        }
    }
}
