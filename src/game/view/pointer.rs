//! The cell that the mouse or the keys are on, and what the mouse does to the board.

use bevy::input::gestures::PinchGesture;
use bevy::input::mouse::MouseScrollUnit;
use bevy::picking::hover::Hovered;
use bevy::picking::pointer::{PointerAction, PointerInput};
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::{Lens, Viewport};
use crate::game::Frame;
use crate::game::input::{Action, Context};
use crate::game::simulation::{Census, Position, Shark};
use crate::rules::Cell;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cursor>()
        .add_systems(Update, (pinch, follow_mouse).in_set(Frame::Look))
        .add_systems(PreUpdate, release.in_set(Frame::Input))
        .add_observer(attach)
        .add_observer(follow_keys);
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Cursor {
    pub cell: Option<Cell>,
    /// Whether keys or a gamepad put it there. It then stays until the mouse moves.
    pub by_keys: bool,
}

impl Cursor {
    pub fn keyed(cell: Cell) -> Self {
        Self {
            cell: Some(cell),
            by_keys: true,
        }
    }
}

/// The left or right mouse button on the board.
#[derive(Event, Clone, Copy, Debug)]
pub enum BoardPointer {
    Press {
        cell: Cell,
        secondary: bool,
    },
    /// The nearest cell, wherever the mouse has got to.
    Drag {
        cell: Cell,
    },
    /// Anywhere in the window, with no cell if that is off the board.
    Release {
        cell: Option<Cell>,
    },
}

fn nearest_cell(lens: &Lens, position: Vec2) -> Cell {
    let point = lens
        .to_board(position)
        .min(lens.extent() - 1.0)
        .max(Vec2::ZERO);
    Cell::new(point.y as usize, point.x as usize)
}

fn cell_at(lens: &Lens, position: Vec2) -> Option<Cell> {
    let on_board = Rect::from_corners(Vec2::ZERO, lens.extent()).contains(lens.to_board(position));
    (lens.is_shown() && lens.viewport().contains(position) && on_board)
        .then(|| nearest_cell(lens, position))
}

fn attach(
    added: On<Add, Viewport>,
    kinds: Query<&Viewport>,
    mut cursor: ResMut<Cursor>,
    mut commands: Commands,
) {
    *cursor = default();
    if kinds.get(added.entity) == Ok(&Viewport::Board) {
        let mut viewport = commands.entity(added.entity);
        viewport.observe(press).observe(drag).observe(scroll);
    }
}

fn press(press: On<Pointer<Press>>, lens: Res<Lens>, mut commands: Commands) {
    if let Some(cell) = cell_at(&lens, press.pointer_location.position)
        && press.button != PointerButton::Middle
    {
        let secondary = press.button == PointerButton::Secondary;
        commands.trigger(BoardPointer::Press { cell, secondary });
    }
}

fn drag(
    drag: On<Pointer<Drag>>,
    context: Res<Context>,
    mut lens: ResMut<Lens>,
    mut commands: Commands,
) {
    let pans = match drag.button {
        PointerButton::Middle => true,
        PointerButton::Secondary => *context != Context::Edit,
        PointerButton::Primary => *context == Context::Watch,
    };
    if pans {
        lens.pan(drag.delta);
    } else {
        let cell = nearest_cell(&lens, drag.pointer_location.position);
        commands.trigger(BoardPointer::Drag { cell });
    }
}

fn release(mut inputs: MessageReader<PointerInput>, lens: Res<Lens>, mut commands: Commands) {
    for input in inputs.read() {
        if let PointerAction::Release(PointerButton::Primary | PointerButton::Secondary) =
            input.action
        {
            commands.trigger(BoardPointer::Release {
                cell: cell_at(&lens, input.location.position),
            });
        }
    }
}

fn scroll(scroll: On<Pointer<Scroll>>, mut lens: ResMut<Lens>) {
    let lines = match scroll.unit {
        MouseScrollUnit::Line => scroll.y,
        MouseScrollUnit::Pixel => scroll.y / 60.0,
    };
    lens.zoom(
        1.25f32.powf(lines.clamp(-4.0, 4.0)),
        scroll.pointer_location.position,
    );
}

fn pinch(
    mut pinches: MessageReader<PinchGesture>,
    window: Single<&Window, With<PrimaryWindow>>,
    viewport: Single<(&Viewport, &Hovered)>,
    mut lens: ResMut<Lens>,
) {
    let over_board = *viewport.0 == Viewport::Board && viewport.1.get();
    for PinchGesture(change) in pinches.read() {
        if let Some(anchor) = window.cursor_position().filter(|_| over_board) {
            lens.zoom(change.exp(), anchor);
        }
    }
}

fn follow_mouse(
    window: Single<&Window, With<PrimaryWindow>>,
    hovered: Single<&Hovered, With<Viewport>>,
    lens: Res<Lens>,
    mut moves: MessageReader<CursorMoved>,
    mut cursor: ResMut<Cursor>,
) {
    if moves.read().last().is_some() || !cursor.by_keys {
        let position = window.cursor_position().filter(|_| hovered.get());
        let cell = position.and_then(|position| cell_at(&lens, position));
        cursor.set_if_neq(Cursor {
            cell,
            by_keys: false,
        });
    }
}

fn follow_keys(
    action: On<Action>,
    (context, census): (Res<Context>, Res<Census>),
    shark: Option<Single<&Position, With<Shark>>>,
    mut cursor: ResMut<Cursor>,
    mut lens: ResMut<Lens>,
) {
    if let Some(dir) = action
        .dir()
        .filter(|_| matches!(*context, Context::Place | Context::Edit))
    {
        let on_board = |cell: &Cell| census.tile(*cell).is_some();
        let from = cursor
            .cell
            .filter(on_board)
            .or(shark.map(|shark| shark.0))
            .unwrap_or_default();
        let cell = Some(from.step(dir)).filter(on_board).unwrap_or(from);
        *cursor = Cursor::keyed(cell);
        lens.reveal(cell);
    }
}
