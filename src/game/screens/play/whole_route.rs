//! A watched hunt ends by drawing its whole route.

use bevy::prelude::*;

use super::timeline::Timeline;
use crate::art::overlay::Overlay;
use crate::game::board::{BoardView, Depth, Finale, StampMesh};
use crate::game::data::{Persistent, Settings};
use crate::game::schedule::GameSystems;
use crate::game::simulation::Ghost;
use crate::game::state::PlayMode;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PlayMode::Watch), |mut commands: Commands| {
        let mesh = (StampMesh::default(), Depth::Route.transform());
        commands.spawn((WholeRoute(0), mesh, DespawnOnExit(PlayMode::Watch)));
    })
    .add_systems(
        Update,
        draw.in_set(GameSystems::Marks)
            .run_if(in_state(PlayMode::Watch)),
    );
}

/// With how many steps are drawn. It has a mesh of its own, being too long to make in every frame.
#[derive(Component)]
struct WholeRoute(usize);

/// Seconds that the pen takes.
const DRAWS_IN: f32 = 2.5;
/// A longer route appears at once.
const MOST_ANIMATED: usize = 5000;

fn draw(
    route: Single<(&mut WholeRoute, &mut StampMesh)>,
    (timeline, finale, view): (Res<Timeline>, Res<Finale>, Res<BoardView>),
    settings: Res<Persistent<Settings>>,
    ghosts: Query<(), With<Ghost>>,
) {
    let all = timeline.seconds();
    let steps = match finale.playing().filter(|_| ghosts.is_empty()) {
        None => 0,
        Some(_) if settings.reduced_motion || all > MOST_ANIMATED => all,
        Some((_, seconds)) => (all as f32 * (seconds / DRAWS_IN).min(1.0)) as usize,
    };
    let (mut drawn, mut mesh) = route.into_inner();
    if std::mem::replace(&mut drawn.0, steps) != steps || (steps > 0 && view.is_changed()) {
        let mut overlay = Overlay::default();
        overlay.whole_route(&view, &timeline, steps);
        mesh.0 = [overlay.under, overlay.over].concat();
    }
}
