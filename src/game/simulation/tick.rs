//! One second of the hunt: each hunter moves one tile.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::passages::update_passages;
use super::{CellIndex, Clock, Position, SetClock, SharkState, Simulation};
use crate::rules::{self, Cell, Hunter, Move};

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
pub struct MoveQueue(pub VecDeque<Move>);

#[derive(Message)]
pub struct Moved(pub rules::Tick);

#[derive(Message, Clone, Copy)]
pub struct Ate {
    pub by: Hunter,
    pub cell: Cell,
    pub fish: u8,
    pub grew: bool,
}

fn tick(
    mut simulation: ResMut<Simulation>,
    mut index: ResMut<CellIndex>,
    mut moves: ResMut<MoveQueue>,
    clock: Res<Clock>,
    mut sharks: Query<(&mut SharkState, &mut Position)>,
    mut moved: MessageWriter<Moved>,
    mut ate: MessageWriter<Ate>,
    mut commands: Commands,
) {
    let tick = match simulation.bypass_change_detection() {
        Simulation::Still { .. } => None,
        Simulation::Hunt(hunt) => hunt.next(),
        Simulation::Race(race) => moves.pop_front().and_then(|chosen| race.steer(chosen)),
    };
    let is_unsteered = matches!(*simulation, Simulation::Race(_)) && moves.is_empty();
    if simulation.is_over() || is_unsteered || clock.stop_at() == Some(simulation.seconds()) {
        moves.clear();
        commands.trigger(SetClock::Pause);
    }
    let Some(tick) = tick else {
        return;
    };
    simulation.set_changed();
    for (mut state, mut position) in &mut sharks {
        if let Some(shark) = simulation.hunters()[state.by] {
            (*state, *position) = SharkState::components(state.by, shark);
        }
    }
    moved.write(Moved(tick));

    for (by, swim) in tick.present() {
        let Some(fish) = swim.ate else {
            continue;
        };
        if let Some(eaten) = index.0[swim.cell].fish.take() {
            commands.entity(eaten).despawn();
        }
        commands.run_system_cached(update_passages);
        ate.write(Ate {
            by,
            cell: swim.cell,
            fish,
            grew: swim.grew,
        });
    }
}
