//! The tool in hand and the gesture under way, drawn over the board.

use bevy::prelude::*;

use super::current::CurrentEditing;
use crate::art::overlay::{Overlay, goal_drawing};
use crate::art::pieces::piece_preview;
use crate::art::{Colour, Detail, Drawing, Sight, Stamp, palette};
use crate::editing::edits::{Area, Axis};
use crate::editing::{Carried, GestureKind, Tool, goals};
use crate::game::board::{BoardView, Cursor, Overlays};
use crate::game::schedule::GameSystems;
use crate::game::state::Screen;
use crate::rules::{Cell, Grid, Piece, Symbol, Tile};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        draw_tool
            .in_set(GameSystems::Annotations)
            .run_if(in_state(Screen::Editor)),
    );
}

fn draw_tool(
    editing: Res<CurrentEditing>,
    cursor: Res<Cursor>,
    view: Res<BoardView>,
    mut overlays: ResMut<Overlays>,
) {
    let (document, tools) = (editing.document(), editing.tools());
    let (draft, mut selection) = (document.draft(), document.selection());
    let whole = Area::of(&draft.board);
    let previews = |overlay: &mut Overlay, cells, symbol| {
        for (cells, symbol) in tools.symmetry.images(cells, symbol, whole) {
            cells
                .into_iter()
                .for_each(|cell| preview_symbol(overlay, &view, cell, symbol, draft.shark_size));
        }
    };
    let goal_at = |kind, cell| Stamp::on(goal_drawing(kind), cell).scaled(0.6).faded(0.8);
    let has_goal = |cell| goals::naming(draft, cell).next().is_some();
    match (
        tools.gesture.map(|gesture| (gesture, gesture.kind)),
        &tools.carrying,
        cursor.cell,
    ) {
        (Some((gesture, GestureKind::Shape(_))), ..)
            if view.detail() == Detail::Map && tools.tool != Tool::Line =>
        {
            selection = Some(Area::spanning(gesture.from, gesture.to));
        }
        (Some((gesture, GestureKind::Shape(symbol))), ..) => {
            previews(&mut overlays, gesture.shape(tools.tool), symbol)
        }
        (Some((gesture, GestureKind::Moving(area))), ..) => {
            let (clip, to) = (document.copy(area), gesture.moved(area));
            selection = Some(float(
                &mut overlays,
                &view,
                clip.symbols(),
                to,
                draft.shark_size,
            ));
        }
        (Some((gesture, GestureKind::MovingGoals)), ..) => {
            let lifted = goals::naming(draft, gesture.from);
            overlays
                .over
                .extend(lifted.map(|goal| goal_at(goal.kind(), gesture.to)));
        }
        (None, Some(Carried::Clip(clip)), Some(cell)) => {
            selection = Some(float(
                &mut overlays,
                &view,
                clip.symbols(),
                cell,
                draft.shark_size,
            ));
        }
        (None, Some(Carried::Goal(kind)), Some(cell)) => overlays.over.push(goal_at(*kind, cell)),
        (None, Some(Carried::Piece(piece)), Some(cell))
            if draft.board.get(cell) == Some(&Tile::Water) =>
        {
            let stamps = piece_preview(*piece, cell, draft.shark_size, &view);
            overlays.over.extend(stamps);
        }
        (None, None, Some(cell))
            if !matches!(tools.tool, Tool::Select | Tool::Picker) && !has_goal(cell) =>
        {
            previews(&mut overlays, vec![cell], tools.symbol);
        }
        _ => {}
    }
    for &axis in tools.symmetry.axes() {
        overlays.over.push(mirror_line(&view, axis, whole));
    }
    if let Some(area) = selection {
        overlays.outline(&view, area.top_left(), area.bottom_right());
    }
    if let Some(cell) = cursor.cell {
        overlays.cursor(&view, cell);
    }
}

fn mirror_line(sight: &Sight, axis: Axis, whole: Area) -> Stamp {
    let (width, height, thin) = (
        whole.cols() as f32,
        whole.rows() as f32,
        sight.at_least(0.03, 2.0),
    );
    let line = Stamp::new(Drawing::Square, [width / 2.0, height / 2.0]);
    let line = match axis {
        Axis::Horizontal => line.stretched(thin, height + 0.5),
        Axis::Vertical => line.stretched(width + 0.5, thin),
    };
    line.tinted(palette::VIOLET.faded(0.6))
}

/// Draws a symbol where it might be painted.
pub(super) fn preview_symbol(
    overlay: &mut Overlay,
    sight: &Sight,
    cell: Cell,
    symbol: Symbol,
    shark_size: u32,
) {
    if !sight.region.contains(cell) {
        return;
    }
    let veil = |drawing, colour: Colour| Stamp::on(drawing, cell).tinted(colour.faded(0.8));
    overlay.over.push(match symbol {
        Symbol::Tile(Tile::Deep) => veil(Drawing::Deep, palette::WHITE),
        _ => veil(Drawing::Tile, palette::SHALLOWS),
    });
    match symbol {
        Symbol::Start(by) => overlay
            .over
            .push(Stamp::on(Drawing::pup(by), cell).faded(0.75)),
        Symbol::Tile(tile) => {
            let stamps = Piece::of(tile).map(|piece| piece_preview(piece, cell, shark_size, sight));
            overlay.over.extend(stamps.into_iter().flatten());
        }
    }
}

/// Draws `marks` with their top left at `corner`, and gives the area they would cover.
fn float(
    overlay: &mut Overlay,
    sight: &Sight,
    symbols: &Grid<Symbol>,
    corner: Cell,
    shark_size: u32,
) -> Area {
    let placed = |cell: Cell| Cell::new(corner.row + cell.row, corner.col + cell.col);
    for (cell, &symbol) in symbols.iter().filter(|_| sight.detail() >= Detail::Small) {
        preview_symbol(overlay, sight, placed(cell), symbol, shark_size);
    }
    let [row, col] = [symbols.rows(), symbols.cols()].map(|count| count.saturating_sub(1));
    Area::spanning(corner, placed(Cell::new(row, col)))
}
