//! One second of the hunt: the shark moves one tile.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::passages::update_passages;
use super::{CellIndex, Clock, Position, SetClock, SharkState, Simulation};
use crate::rules::{self, Cell, Dir};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MoveQueue>()
        .add_message::<Moved>()
        .add_message::<Ate>()
        .add_systems(
            FixedUpdate,
            tick.run_if(|clock: Res<Clock>| clock.is_ticking()),
        )
        .add_observer(|_: On<TickOnce>, mut commands: Commands| commands.run_system_cached(tick));
}

/// Runs one tick now, whatever the clock says.
#[derive(Event)]
pub struct TickOnce;

/// The moves that a racing player has asked for and the shark has yet to make.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct MoveQueue(pub VecDeque<Dir>);

#[derive(Message)]
pub struct Moved(pub rules::Tick);

#[derive(Message, Clone, Copy)]
pub struct Ate {
    pub cell: Cell,
    pub fish: u8,
    pub grew: bool,
}

fn tick(
    mut simulation: ResMut<Simulation>,
    mut index: ResMut<CellIndex>,
    mut moves: ResMut<MoveQueue>,
    clock: Res<Clock>,
    mut entity: Single<(&mut SharkState, &mut Position)>,
    mut moved: MessageWriter<Moved>,
    mut ate: MessageWriter<Ate>,
    mut commands: Commands,
) {
    let tick = match simulation.bypass_change_detection() {
        Simulation::Still { .. } => None,
        Simulation::Hunt(hunt) => hunt.next(),
        Simulation::Race(race) => moves.pop_front().and_then(|dir| race.steer(dir)),
    };
    let is_unsteered = matches!(*simulation, Simulation::Race(_)) && moves.is_empty();
    if simulation.is_over() || is_unsteered || clock.stop_at() == Some(simulation.seconds()) {
        moves.clear();
        commands.trigger(SetClock::Pause);
    }
    let Some((tick, shark)) = tick.zip(simulation.shark()) else {
        return;
    };
    simulation.set_changed();
    (*entity.0, *entity.1) = SharkState::components(shark);
    moved.write(Moved(tick));

    if let Some(fish) = tick.ate {
        if let Some(eaten) = index.0[tick.cell].fish.take() {
            commands.entity(eaten).despawn();
        }
        commands.run_system_cached(update_passages);
        ate.write(Ate {
            cell: tick.cell,
            fish,
            grew: tick.grew,
        });
    }
}
