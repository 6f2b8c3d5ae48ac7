//! What the editor draws over the board: the hunt, goals, problems, and the gesture under way.

use bevy::prelude::*;

use super::hand::{GestureKind, Hand, Load, Tool};
use super::palette::drawing_of;
use super::verdict::{Findings, Shown};
use super::workbench::Workbench;
use crate::art::creatures::piece_to_be;
use crate::art::overlay::{Overlay, goal_drawing};
use crate::art::{Detail, Drawing, Sight, Stamp, palette};
use crate::edit::Area;
use crate::game::Frame;
use crate::game::screens::Screen;
use crate::game::view::{Cursor, Overlays, Seen};
use crate::rules::{Cell, Grid, Mark};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_findings, draw_hand)
            .chain()
            .in_set(Frame::Interface)
            .run_if(in_state(Screen::Editor)),
    );
}

fn draw_findings(
    (bench, findings, seen): (Res<Workbench>, Res<Findings>, Res<Seen>),
    mut drawn: Local<Overlay>,
    mut overlays: ResMut<Overlays>,
) {
    if bench.is_changed() || findings.is_changed() || seen.is_changed() {
        *drawn = default();
        describe(&mut drawn, &bench, &findings, &seen);
    }
    overlays.under.extend(&drawn.under);
    overlays.over.extend(&drawn.over);
}

fn describe(overlay: &mut Overlay, bench: &Workbench, findings: &Findings, sight: &Sight) {
    let goals = bench.draft().challenge.goals();
    overlay.leave_room_for(goals);
    let hunt = match (&findings.shown, &findings.hunt) {
        _ if findings.hide_route => None,
        (Some(Shown::Layout { layout, hunt, .. }), _) => {
            for (&cell, &piece) in layout {
                overlay
                    .under
                    .push(Stamp::on(Drawing::Tile, cell).tinted(palette::SUN));
                overlay
                    .over
                    .extend(piece_to_be(piece, cell, bench.draft().shark_size, sight));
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
        let never_eaten = hunt
            .end()
            .board()
            .fish()
            .filter(|&(cell, _)| sight.region.contains(cell));
        for (cell, _) in never_eaten.filter(|_| sight.detail() >= Detail::Small) {
            overlay.corner_mark(sight, cell, Drawing::Cross, palette::INK);
        }
    }
    for cell in findings
        .problems
        .iter()
        .filter_map(|problem| problem.cell())
        .filter(|&cell| sight.region.contains(cell))
    {
        overlay.verdict(sight, cell, false);
    }
    for goal in goals {
        overlay.goal(sight, goal);
    }
}

fn draw_hand(
    (bench, hand, cursor, seen): (Res<Workbench>, Res<Hand>, Res<Cursor>, Res<Seen>),
    mut overlays: ResMut<Overlays>,
) {
    let mut selection = bench.selection();
    match (
        hand.gesture.map(|gesture| (gesture, gesture.kind)),
        &hand.carrying,
        cursor.cell,
    ) {
        (Some((gesture, GestureKind::Shape(_))), ..)
            if seen.detail() == Detail::Map && hand.tool != Tool::Line =>
        {
            selection = Some(Area::spanning(gesture.from, gesture.to));
        }
        (Some((gesture, GestureKind::Shape(mark))), ..) => {
            gesture
                .shape(hand.tool)
                .into_iter()
                .for_each(|cell| ghost(&mut overlays, &seen, cell, mark));
        }
        (Some((gesture, GestureKind::Moving(area))), ..) => {
            selection = Some(float(
                &mut overlays,
                &seen,
                bench.copy(area).marks(),
                gesture.moved(area),
            ));
        }
        (None, Some(Load::Clip(clip)), Some(cell)) => {
            selection = Some(float(&mut overlays, &seen, clip.marks(), cell))
        }
        (None, Some(Load::Goal(goal)), Some(cell)) => overlays.over.push(
            Stamp::on(goal_drawing(goal.kind()), cell)
                .scaled(0.6)
                .faded(0.8),
        ),
        (None, None, Some(cell)) if !matches!(hand.tool, Tool::Select | Tool::Picker) => {
            overlays.over.push(
                Stamp::on(drawing_of(hand.mark), cell)
                    .scaled(0.6)
                    .faded(0.6),
            );
        }
        _ => {}
    }
    if let Some(area) = selection {
        overlays.outline(&seen, area.top_left(), area.bottom_right());
    }
    cursor
        .cell
        .into_iter()
        .for_each(|cell| overlays.cursor(&seen, cell));
}

fn ghost(overlay: &mut Overlay, sight: &Sight, cell: Cell, mark: Mark) {
    if sight.region.contains(cell) {
        overlay
            .over
            .push(Stamp::on(Drawing::Tile, cell).tinted(palette::CREAM.faded(0.7)));
        overlay
            .over
            .push(Stamp::on(drawing_of(mark), cell).scaled(0.7));
    }
}

/// Draws `marks` with their top left at `corner`, and gives the area they would cover.
fn float(overlay: &mut Overlay, sight: &Sight, marks: &Grid<Mark>, corner: Cell) -> Area {
    let placed = |cell: Cell| Cell::new(corner.row + cell.row, corner.col + cell.col);
    for (cell, &mark) in marks.iter().filter(|_| sight.detail() >= Detail::Small) {
        ghost(overlay, sight, placed(cell), mark);
    }
    Area::spanning(
        corner,
        placed(Cell::new(
            marks.rows().saturating_sub(1),
            marks.cols().saturating_sub(1),
        )),
    )
}
