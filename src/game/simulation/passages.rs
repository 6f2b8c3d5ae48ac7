//! Keeping gaps and gates as the shark finds them.

use bevy::prelude::*;

use super::{CellIndex, Passable, Simulation, Terrain};
use crate::rules::{Cell, Shark, Tile};

/// Gives [`Passable`] to the gaps and gates among `cells`, and takes it from the other tiles.
pub(super) fn insert_passable(
    world: &mut World,
    index: &CellIndex,
    cells: impl Iterator<Item = Cell>,
) {
    for entity in cells.filter_map(|cell| index.tile(cell)) {
        let mut entity = world.entity_mut(entity);
        match entity.get() {
            Some(Terrain(Tile::Gap(_) | Tile::Gate(_))) => entity.insert(Passable(true)),
            _ => entity.remove::<Passable>(),
        };
    }
}

pub(super) fn update_passages(
    simulation: Res<Simulation>,
    mut passages: Query<(&Terrain, &mut Passable)>,
) {
    // A level that is being edited may have no shark yet.
    let shark = simulation
        .shark()
        .unwrap_or(Shark::new(default(), Shark::USUAL_SIZE));
    for (terrain, mut passable) in &mut passages {
        passable.set_if_neq(Passable(shark.meets(terrain.0).is_passable()));
    }
}
