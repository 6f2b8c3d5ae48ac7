//! A watched hunt ends by drawing its whole route.

use bevy::prelude::*;

use crate::art::overlay::Overlay;
use crate::game::board::{BoardView, Depth, Finale, StampMesh};
use crate::game::data::{Persistent, Settings};
use crate::game::schedule::GameSystems;
use crate::game::screens::play::current::CurrentPlay;
use crate::game::simulation::Ghost;
use crate::game::state::Screen;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Play), |mut commands: Commands| {
        let mesh = (StampMesh::default(), Depth::Route.transform());
        commands.spawn((WholeRoute(0), mesh, DespawnOnExit(Screen::Play)));
    })
    .add_systems(
        Update,
        draw.in_set(GameSystems::Annotations)
            .run_if(in_state(Screen::Play)),
    );
}

/// Holds the number of steps that are drawn. The route has a mesh of its own, being too long to make in every frame.
#[derive(Component)]
struct WholeRoute(usize);

/// The route takes this many seconds to draw.
const DRAWS_IN: f32 = 2.5;
/// A longer route appears at once.
const MOST_ANIMATED: usize = 5000;

fn draw(
    route: Single<(&mut WholeRoute, &mut StampMesh)>,
    play: Res<CurrentPlay>,
    finale: Res<Finale>,
    view: Res<BoardView>,
    settings: Res<Persistent<Settings>>,
    ghosts: Query<(), With<Ghost>>,
) {
    let Some(hunt) = play.hunt().filter(|_| play.placement().is_none()) else {
        return;
    };
    let all = hunt.seconds();
    let steps = match finale.playing().filter(|_| ghosts.is_empty()) {
        None => 0,
        Some(_) if settings.reduced_motion || all > MOST_ANIMATED => all,
        Some((_, seconds)) => (all as f32 * (seconds / DRAWS_IN).min(1.0)) as usize,
    };
    let (mut drawn, mut mesh) = route.into_inner();
    if std::mem::replace(&mut drawn.0, steps) != steps || (steps > 0 && view.is_changed()) {
        let mut overlay = Overlay::default();
        overlay.whole_route(&view, hunt, steps);
        mesh.0 = [overlay.under, overlay.over].concat();
    }
}
