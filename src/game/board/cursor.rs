//! The cell that the mouse, a finger or the keys are on.

use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::{BoardCamera, Viewport};
use crate::game::input::Action;
use crate::game::schedule::GameSystems;
use crate::game::simulation::{CellIndex, MainShark, Position, Simulation};
use crate::game::state::InputContext;
use crate::game::ui::Finger;
use crate::rules::{Cell, Tile};

pub(super) fn plugin(app: &mut App) {
    let has_cursor = in_state(InputContext::Placing).or_else(in_state(InputContext::Edit));
    app.init_resource::<Cursor>()
        .add_systems(Update, follow_mouse.in_set(GameSystems::Camera))
        .add_observer(follow_finger)
        .add_observer(follow_keys.run_if(has_cursor));
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Cursor {
    pub cell: Option<Cell>,
    /// Whether keys or a gamepad moved the cursor, which then stays until the mouse moves.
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

fn follow_mouse(
    window: Single<&Window, With<PrimaryWindow>>,
    hovered: Single<&Hovered, With<Viewport>>,
    camera: Res<BoardCamera>,
    mut moves: MessageReader<CursorMoved>,
    mut exits: MessageReader<CursorLeft>,
    mut cursor: ResMut<Cursor>,
) {
    // With no mouse in the window, the cursor stays where a finger left it.
    let has_left = exits.read().last().is_some();
    let has_mouse = window.cursor_position().is_some() || has_left;
    if moves.read().last().is_some() || (has_mouse && !cursor.by_keys) {
        let position = window.cursor_position().filter(|_| hovered.get());
        let cell = position.and_then(|position| camera.cell_at(position));
        cursor.set_if_neq(Cursor {
            cell,
            by_keys: false,
        });
    }
}

/// A finger asks about whatever it touches, and the answer stays. One on open water leaves none.
fn follow_finger(
    finger: On<Finger>,
    camera: Res<BoardCamera>,
    simulation: Res<Simulation>,
    mut cursor: ResMut<Cursor>,
) {
    let is_water = |&cell: &Cell| simulation.board().get(cell) == Some(&Tile::Water);
    let cell = match *finger {
        Finger::At(position) => camera.cell_at(position),
        Finger::Lifted => cursor.cell.filter(|cell| !is_water(cell)),
        Finger::Pinch { .. } => None,
    };
    *cursor = Cursor {
        cell,
        by_keys: false,
    };
}

fn follow_keys(
    action: On<Action>,
    index: Res<CellIndex>,
    shark: Option<Single<&Position, With<MainShark>>>,
    mut cursor: ResMut<Cursor>,
    mut camera: ResMut<BoardCamera>,
) {
    if let Some(dir) = action.dir() {
        let on_board = |cell: &Cell| index.tile(*cell).is_some();
        let from = cursor.cell.filter(on_board).or(shark.map(|shark| shark.0));
        let from = from.unwrap_or_default();
        let cell = Some(from.step(dir)).filter(on_board).unwrap_or(from);
        *cursor = Cursor::keyed(cell);
        camera.reveal(cell);
    }
}
