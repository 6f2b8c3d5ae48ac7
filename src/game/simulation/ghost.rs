//! Another shark's hunt of the same board, which touches nothing.

use bevy::prelude::*;

use super::{Position, Simulation};
use crate::rules::{Cell, Outcome};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GhostPath>().add_systems(
        RunFixedMainLoop,
        move_ghost.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
    );
}

#[derive(Component)]
pub struct Ghost;

/// Where the [`Ghost`] is at each second, from 0. With no path there is no ghost.
#[derive(Resource, Default)]
pub struct GhostPath(Vec<Cell>);

impl GhostPath {
    pub fn of(hunt: &Outcome) -> Self {
        let start = hunt.start().shark().cell;
        Self([start].into_iter().chain(hunt.path()).collect())
    }
}

fn move_ghost(
    (path, simulation): (Res<GhostPath>, Res<Simulation>),
    ghost: Option<Single<(Entity, &mut Position), With<Ghost>>>,
    mut commands: Commands,
) {
    let cell = path.0.get(simulation.seconds()).or(path.0.last());
    match (ghost.map(Single::into_inner), cell.copied()) {
        (Some((_, mut position)), Some(cell)) => _ = position.set_if_neq(Position(cell)),
        (Some((entity, _)), None) => commands.entity(entity).despawn(),
        (None, Some(cell)) => _ = commands.spawn((Ghost, Position(cell))),
        (None, None) => {}
    }
}
