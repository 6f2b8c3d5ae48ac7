//! Putting pieces on a puzzle's board by click, drag or keys.

use bevy::prelude::*;

use super::puzzle::{ChangeLayout, PuzzleState};
use crate::game::board::{BoardPointer, Burst, Cursor};
use crate::game::input::{Action, CancelGestures};
use crate::game::state::{PuzzlePhase, reset};
use crate::level::Layout;
use crate::rules::Cell;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lifted>()
        .add_systems(
            OnExit(PuzzlePhase::Placing),
            (reset::<Lifted>, |mut cursor: ResMut<Cursor>| {
                cursor.cell = None
            }),
        )
        .add_observer(|_: On<CancelGestures>, mut lifted: ResMut<Lifted>| *lifted = default())
        .add_observer(use_keys.run_if(in_state(PuzzlePhase::Placing)))
        .add_observer(use_mouse.run_if(in_state(PuzzlePhase::Placing)));
}

/// The piece that the mouse button went down on.
#[derive(Resource, Clone, Copy, Default)]
pub(super) enum Lifted {
    #[default]
    Nothing,
    FromTray,
    FromBoard(Cell),
}

/// The layout that using `cell` would give, or `None` if the cell cannot be used.
///
/// A placed piece is taken back. Otherwise the piece in hand goes there, and with none in hand the
/// last one placed moves there, so that trying one rock in several places takes one click each.
pub(super) fn after_using(state: &PuzzleState, cell: Cell, lifted: Option<Cell>) -> Option<Layout> {
    let mut layout = state.layout().clone();
    if lifted.is_none_or(|from| from == cell) && layout.remove(&cell).is_some() {
        return Some(layout);
    }
    if !state.puzzle.takes_piece(&state.start, cell) {
        return None;
    }
    let is_new = |cell: &&Cell| {
        state
            .previous()
            .is_none_or(|before| !before.contains_key(cell))
    };
    let newest = layout.keys().find(is_new).or(layout.keys().next()).copied();
    let piece = match (lifted, state.held) {
        (None, Some(held)) => held,
        (from, _) => layout.remove(&from.or(newest)?)?,
    };
    // Dropping one piece on another swaps them.
    if let Some((displaced, from)) = layout.insert(cell, piece).zip(lifted) {
        layout.insert(from, displaced);
    }
    Some(layout)
}

fn use_cell(state: &PuzzleState, cell: Cell, lifted: Option<Cell>, commands: &mut Commands) {
    match after_using(state, cell, lifted) {
        Some(layout) => commands.trigger(ChangeLayout::To(layout)),
        None => commands.trigger(Burst::Refusal(cell)),
    }
}

fn use_keys(
    action: On<Action>,
    mut cursor: ResMut<Cursor>,
    mut state: ResMut<PuzzleState>,
    mut commands: Commands,
) {
    match (*action, cursor.cell) {
        (Action::Confirm, Some(cell)) => use_cell(&state, cell, None, &mut commands),
        (Action::Confirm, None) => *cursor = Cursor::keyed(state.start.shark().cell),
        (Action::Erase, Some(cell)) if state.layout().contains_key(&cell) => {
            use_cell(&state, cell, None, &mut commands)
        }
        (Action::NextPiece, _) => {
            let tray = state.unused().into_iter();
            let later = tray.clone().filter(|&piece| Some(piece) > state.held).min();
            state.held = later.or(tray.min());
        }
        _ => {}
    }
}

fn use_mouse(
    pointer: On<BoardPointer>,
    state: Res<PuzzleState>,
    mut lifted: ResMut<Lifted>,
    mut commands: Commands,
) {
    let has_piece = |cell| state.layout().contains_key(&cell);
    let (cell, from) = match *pointer {
        BoardPointer::Press(cell, PointerButton::Primary) if has_piece(cell) => {
            return *lifted = Lifted::FromBoard(cell);
        }
        BoardPointer::Press(cell, button)
            if button == PointerButton::Primary || has_piece(cell) =>
        {
            (cell, None)
        }
        BoardPointer::Press(..) | BoardPointer::Drag(_) => return,
        BoardPointer::Release(cell) => match (std::mem::take(&mut *lifted), cell) {
            // Let go off the board, a piece goes back to the tray.
            (Lifted::FromBoard(from), _) => (cell.unwrap_or(from), Some(from)),
            (Lifted::FromTray, Some(cell)) if !has_piece(cell) => (cell, None),
            _ => return,
        },
    };
    use_cell(&state, cell, from, &mut commands);
}
