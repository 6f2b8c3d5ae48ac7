//! What the editor draws over the board: the hunt, goals, problems, and the gesture under way.

use bevy::prelude::*;

use super::analysis::{Analysis, Shown};
use super::document::Document;
use super::palette::drawing_of;
use super::tools::{Carried, GestureKind, Tool, Toolbox};
use crate::art::creatures::piece_to_be;
use crate::art::overlay::{Overlay, goal_drawing};
use crate::art::{Detail, Drawing, Sight, Stamp, palette};
use crate::edit::Area;
use crate::game::board::{BoardView, Cursor, Overlays};
use crate::game::schedule::GameSystems;
use crate::game::state::Screen;
use crate::rules::{Cell, Grid, Mark};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_analysis, draw_tool)
            .chain()
            .in_set(GameSystems::Interface)
            .run_if(in_state(Screen::Editor)),
    );
}

fn draw_analysis(
    (document, analysis, view): (Res<Document>, Res<Analysis>, Res<BoardView>),
    mut drawn: Local<Overlay>,
    mut overlays: ResMut<Overlays>,
) {
    if document.is_changed() || analysis.is_changed() || view.is_changed() {
        *drawn = default();
        describe(&mut drawn, &document, &analysis, &view);
    }
    overlays.under.extend(&drawn.under);
    overlays.over.extend(&drawn.over);
}

fn describe(overlay: &mut Overlay, document: &Document, analysis: &Analysis, sight: &Sight) {
    let goals = document.draft().challenge.goals();
    overlay.leave_room_for(goals);
    let hunt = match (&analysis.shown, &analysis.hunt) {
        _ if analysis.hide_route => None,
        (Some(Shown::Layout { layout, hunt, .. }), _) => {
            for (&cell, &piece) in layout {
                let (size, tile) = (document.draft().shark_size, Stamp::on(Drawing::Tile, cell));
                overlay.under.push(tile.tinted(palette::SUN));
                overlay.over.extend(piece_to_be(piece, cell, size, sight));
            }
            Some(&**hunt)
        }
        (Some(Shown::Race(route)), Some(hunt)) => {
            overlay.trail(sight, hunt.start().shark().cell, route, palette::CRIMSON);
            None
        }
        (_, hunt) => hunt.as_ref(),
    };
    if let Some(hunt) = hunt {
        overlay.hunt(sight, hunt);
        let never_eaten = hunt.end().board().fish();
        let never_eaten = never_eaten.filter(|&(cell, _)| sight.region.contains(cell));
        for (cell, _) in never_eaten.filter(|_| sight.detail() >= Detail::Small) {
            overlay.corner_mark(sight, cell, Drawing::Cross, palette::INK);
        }
    }
    let faults = analysis.problems.iter().filter_map(|it| it.cell());
    for cell in faults.filter(|&cell| sight.region.contains(cell)) {
        overlay.verdict(sight, cell, false);
    }
    for goal in goals {
        overlay.goal(sight, goal);
    }
}

fn draw_tool(
    (document, tools, cursor, view): (Res<Document>, Res<Toolbox>, Res<Cursor>, Res<BoardView>),
    mut overlays: ResMut<Overlays>,
) {
    let mut selection = document.selection();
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
        (Some((gesture, GestureKind::Shape(mark))), ..) => {
            gesture
                .shape(tools.tool)
                .into_iter()
                .for_each(|cell| ghost(&mut overlays, &view, cell, mark));
        }
        (Some((gesture, GestureKind::Moving(area))), ..) => {
            selection = Some(float(
                &mut overlays,
                &view,
                document.copy(area).marks(),
                gesture.moved(area),
            ));
        }
        (None, Some(Carried::Clip(clip)), Some(cell)) => {
            selection = Some(float(&mut overlays, &view, clip.marks(), cell))
        }
        (None, Some(Carried::Goal(kind)), Some(cell)) => overlays
            .over
            .push(Stamp::on(goal_drawing(*kind), cell).scaled(0.6).faded(0.8)),
        (None, None, Some(cell)) if !matches!(tools.tool, Tool::Select | Tool::Picker) => {
            overlays.over.push(
                Stamp::on(drawing_of(tools.mark), cell)
                    .scaled(0.6)
                    .faded(0.6),
            );
        }
        _ => {}
    }
    if let Some(area) = selection {
        overlays.outline(&view, area.top_left(), area.bottom_right());
    }
    if let Some(cell) = cursor.cell {
        overlays.cursor(&view, cell);
    }
}

fn ghost(overlay: &mut Overlay, sight: &Sight, cell: Cell, mark: Mark) {
    if sight.region.contains(cell) {
        let tile = Stamp::on(Drawing::Tile, cell).tinted(palette::CREAM.faded(0.7));
        let mark = Stamp::on(drawing_of(mark), cell).scaled(0.7);
        overlay.over.extend([tile, mark]);
    }
}

/// Draws `marks` with their top left at `corner`, and gives the area they would cover.
fn float(overlay: &mut Overlay, sight: &Sight, marks: &Grid<Mark>, corner: Cell) -> Area {
    let placed = |cell: Cell| Cell::new(corner.row + cell.row, corner.col + cell.col);
    for (cell, &mark) in marks.iter().filter(|_| sight.detail() >= Detail::Small) {
        ghost(overlay, sight, placed(cell), mark);
    }
    let [row, col] = [marks.rows(), marks.cols()].map(|count| count.saturating_sub(1));
    Area::spanning(corner, placed(Cell::new(row, col)))
}
