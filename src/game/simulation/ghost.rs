//! Another shark's hunt of the same board, which touches nothing.

use bevy::prelude::*;

use super::{Position, Simulation, Speed};
use crate::play::GhostPath;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownGhost>().add_systems(
        RunFixedMainLoop,
        move_ghost.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
    );
}

#[derive(Component, PartialEq)]
pub struct Ghost {
    /// How many steps along its path the ghost has got.
    pub second: usize,
}

/// The path of the [`Ghost`]. With none there is no ghost.
#[derive(Resource, Default)]
pub struct ShownGhost(pub Option<GhostPath>);

/// Moves the ghost in step with the shark, and on through the rest of its path after the hunt.
fn move_ghost(
    shown: Res<ShownGhost>,
    simulation: Res<Simulation>,
    time: Res<Time>,
    ghost: Option<Single<(Entity, &mut Ghost, &mut Position)>>,
    mut overtime: Local<f32>,
    mut commands: Commands,
) {
    *overtime = match *simulation {
        Simulation::Hunt(_) if simulation.is_over() && !shown.is_changed() => {
            *overtime + time.delta_secs() * Speed::default().ticks_per_second()
        }
        _ => 0.0,
    };
    let second = |path: &GhostPath| (simulation.seconds() + *overtime as usize).min(path.seconds());
    match (ghost.map(Single::into_inner), &shown.0) {
        (Some((_, mut ghost, mut position)), Some(path)) => {
            let second = second(path);
            if ghost.set_if_neq(Ghost { second }) || shown.is_changed() {
                position.set_if_neq(Position(path.cell_at(second)));
            }
        }
        (Some((entity, ..)), None) => commands.entity(entity).despawn(),
        (None, Some(path)) => {
            let second = second(path);
            commands.spawn((Ghost { second }, Position(path.cell_at(second))));
        }
        (None, None) => {}
    }
}
