//! Another shark's hunt of the same board, which touches nothing.

use bevy::prelude::*;

use super::{Position, Simulation, Speed};
use crate::rules::{Cell, Outcome};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GhostPath>().add_systems(
        RunFixedMainLoop,
        move_ghost.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
    );
}

/// With the second of its path that it has got to.
#[derive(Component, PartialEq)]
pub struct Ghost(pub usize);

/// Where the [`Ghost`] is at each second, from 0. With no path there is no ghost.
#[derive(Resource, Default)]
pub struct GhostPath(pub Vec<Cell>);

impl GhostPath {
    pub fn of(hunt: &Outcome) -> Self {
        let start = hunt.start().shark().cell;
        Self([start].into_iter().chain(hunt.path()).collect())
    }
}

/// It keeps step with the shark, and when the shark's hunt is over swims the rest of its own.
fn move_ghost(
    (path, simulation, time): (Res<GhostPath>, Res<Simulation>, Res<Time>),
    ghost: Option<Single<(Entity, &mut Ghost, &mut Position)>>,
    mut overtime: Local<f32>,
    mut commands: Commands,
) {
    *overtime = match *simulation {
        Simulation::Hunt(_) if simulation.is_over() && !path.is_changed() => {
            *overtime + time.delta_secs() * Speed::default().ticks_per_second()
        }
        _ => 0.0,
    };
    let second = (simulation.seconds() + *overtime as usize).min(path.0.len().saturating_sub(1));
    match (ghost.map(Single::into_inner), path.0.get(second).copied()) {
        (Some((_, mut ghost, mut position)), Some(cell)) => {
            ghost.set_if_neq(Ghost(second));
            position.set_if_neq(Position(cell));
        }
        (Some((entity, ..)), None) => commands.entity(entity).despawn(),
        (None, Some(cell)) => _ = commands.spawn((Ghost(second), Position(cell))),
        (None, None) => {}
    }
}
