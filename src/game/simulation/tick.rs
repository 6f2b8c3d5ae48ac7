//! One second of the hunt: the shark moves one tile.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{Ate, Census, Clock, Moved, Position, Shark, Simulation};
use crate::rules::Dir;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Helm>()
        .add_systems(FixedUpdate, tick.run_if(|clock: Res<Clock>| clock.running))
        .add_observer(|_: On<Step>, mut commands: Commands| commands.run_system_cached(tick));
}

/// Runs one tick now, whatever the clock says.
#[derive(Event)]
pub struct Step;

/// The moves that a racing player has asked for and the shark has yet to make.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Helm(pub VecDeque<Dir>);

fn tick(
    mut simulation: ResMut<Simulation>,
    mut census: ResMut<Census>,
    mut helm: ResMut<Helm>,
    mut entity: Single<(&mut Shark, &mut Position)>,
    mut moved: MessageWriter<Moved>,
    mut ate: MessageWriter<Ate>,
    mut commands: Commands,
) {
    let tick = match simulation.bypass_change_detection() {
        Simulation::Still { .. } => None,
        Simulation::Hunt(hunt) => hunt.next(),
        Simulation::Race(race) => helm.pop_front().and_then(|dir| race.steer(dir)),
    };
    let Some((tick, shark)) = tick.zip(simulation.shark()) else {
        return;
    };
    simulation.set_changed();
    (*entity.0, *entity.1) = Shark::components(shark);
    moved.write(Moved(tick));

    if let Some(fish) = tick.ate {
        if let Some(eaten) = census.take_fish(tick.cell) {
            commands.entity(eaten).despawn();
        }
        ate.write(Ate {
            cell: tick.cell,
            fish,
            grew: tick.grew,
        });
    }
}
