//! What is known of the level, drawn over its board: the hunt, goals, faults and the author's pins.

use bevy::prelude::*;

use super::current::CurrentEditing;
use crate::art::overlay::Overlay;
use crate::art::pieces::piece_preview;
use crate::art::{Detail, Drawing, Icon, Sight, palette};
use crate::editing::{Analysis, Carried, Document, Trial};
use crate::game::board::{BoardView, Overlays};
use crate::game::schedule::GameSystems;
use crate::game::simulation::Simulation;
use crate::game::state::Screen;
use crate::rules::Outcome;
use crate::solver::Parting;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ShownRoute::Hunt)
        .init_resource::<PreviewedTweak>()
        .add_systems(
            Update,
            draw.in_set(GameSystems::Interface)
                .run_if(in_state(Screen::Editor)),
        );
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(super) enum ShownRoute {
    None,
    Hunt,
    /// A race's best route. Until there is one, the hunt stands in.
    Best,
}

/// The suggestion of Tighten's whose hunt is drawn in place of the level's own.
#[derive(Resource, Default, PartialEq)]
pub(super) struct PreviewedTweak(pub Option<usize>);

fn draw(
    editing: Res<CurrentEditing>,
    shown: Res<ShownRoute>,
    previewed: Res<PreviewedTweak>,
    view: Res<BoardView>,
    simulation: Res<Simulation>,
    mut drawn: Local<Overlay>,
    mut overlays: ResMut<Overlays>,
) {
    let (document, analysis) = (editing.document(), editing.analysis());
    if editing.is_changed() || shown.is_changed() || previewed.is_changed() || view.is_changed() {
        *drawn = default();
        drawn.leave_room_for(document.draft().challenge.goals());
        match previewed
            .0
            .and_then(|index| editing.tighten().hunt_after(index))
        {
            Some(hunt) => drawn.hunt(&view, &hunt),
            // A route would hide the cells that are being chosen among.
            None if editing.places().is_some() => {}
            None => route(&mut drawn, &view, *shown, analysis, editing.trial()),
        }
        point_out(&mut drawn, &view, analysis);
        annotate(&mut drawn, &view, document, analysis);
    }
    if let (Some(Carried::Piece(piece)), Some(census)) =
        (&editing.tools().carrying, analysis.census())
        && let Some((_, counts)) = census.heat.iter().find(|(of, _)| of == piece)
    {
        overlays.heat(&view, counts, simulation.board());
    }
    if let Some(counts) = editing.places() {
        overlays.heat(&view, counts, simulation.board());
    }
    overlays.under.extend(&drawn.under);
    overlays.over.extend(&drawn.over);
}

fn route(
    overlay: &mut Overlay,
    sight: &Sight,
    shown: ShownRoute,
    analysis: &Analysis,
    trial: &Trial,
) {
    match (shown, analysis.race(), &trial.hunt) {
        (ShownRoute::Best, Some((start, race)), _) => {
            overlay.hunt(sight, &Outcome::steered(start, &race.route));
        }
        (ShownRoute::Hunt | ShownRoute::Best, _, Some(hunt)) => {
            overlay.hunt(sight, hunt);
            let never_eaten = hunt.end().board().fish();
            let never_eaten = never_eaten.filter(|&(cell, _)| sight.region.contains(cell));
            for (cell, _) in never_eaten.filter(|_| sight.detail() >= Detail::Small) {
                overlay.corner_badge(sight, cell, Drawing::Cross, palette::INK);
            }
        }
        _ => {}
    }
}

/// Marks the fish of a puzzle's first close call, or those at which a race's two routes part.
fn point_out(overlay: &mut Overlay, sight: &Sight, analysis: &Analysis) {
    let call = analysis
        .review()
        .and_then(|review| review.close_calls.first());
    for (cell, _) in call.into_iter().flat_map(|call| call.swims) {
        overlay.brackets(sight, cell, palette::EMBER);
    }
    if let Some(Parting { hunt, best, .. }) = analysis.parting {
        overlay.brackets(sight, best, palette::KELP);
        hunt.into_iter()
            .for_each(|cell| overlay.brackets(sight, cell, palette::EMBER));
    }
}

fn annotate(overlay: &mut Overlay, sight: &Sight, document: &Document, analysis: &Analysis) {
    let (draft, aids, trial) = (document.draft(), document.aids(), document.trial());
    let in_view = |cell: &_| sight.region.contains(*cell);
    for cell in analysis
        .problems
        .iter()
        .filter_map(|it| it.cell())
        .filter(in_view)
    {
        overlay.goal_result(sight, cell, false);
    }
    for (index, goal) in draft.challenge.goals().iter().enumerate() {
        let mut of_goal = Overlay::default();
        of_goal.goal(sight, goal);
        overlay.add(
            of_goal,
            if aids.paused.contains(&index) {
                0.3
            } else {
                1.0
            },
        );
    }
    let pinned = aids.pinned.iter().flatten();
    for (&cell, &piece) in pinned.filter(|_| draft.challenge.puzzle().is_some()) {
        if !trial.contains_key(&cell) {
            let faint = piece_preview(piece, cell, draft.shark_size, sight).into_iter();
            overlay.under.extend(faint.map(|stamp| stamp.faded(0.4)));
        }
        overlay.icon_badge(sight, cell, Icon::Pin, palette::VIOLET);
    }
    let idle = analysis
        .review()
        .into_iter()
        .flat_map(|review| &review.idle_cells);
    for cell in idle.copied().filter(in_view) {
        overlay.icon_badge(sight, cell, Icon::Warning, palette::INK.faded(0.7));
    }
    for cell in aids.locked.iter().copied().filter(in_view) {
        overlay.icon_badge(sight, cell, Icon::Lock, palette::STONE);
    }
}
