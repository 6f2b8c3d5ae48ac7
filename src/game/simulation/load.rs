//! Replacing the simulation, and making the entities match it.

use bevy::prelude::*;

use super::entities::{
    CellEntities, CellIndex, Fish, MainShark, Placed, Position, SharkState, Terrain,
};
use super::passages::{insert_passable, update_passages};
use super::{MoveQueue, SetClock, Simulation};
use crate::level::Layout;
use crate::rules::{Board, Cell, Grid, Hunter, Pair, Shark, Tile};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Loaded>().add_observer(load);
}

/// Loads a simulation, paused, with the layout that says which tiles and fish are pieces.
#[derive(Event, Default)]
pub struct LoadSimulation(pub Simulation, pub Layout);

/// The entities have been reconciled with a new [`Simulation`].
#[derive(Message)]
pub struct Loaded {
    /// Whether the board has another shape, so that every entity is new.
    pub reshaped: bool,
    /// The cells whose tile or fish is different, if the board was not reshaped.
    pub changed: Vec<Cell>,
}

fn load(mut load: On<LoadSimulation>, mut moves: ResMut<MoveQueue>, mut commands: Commands) {
    let LoadSimulation(simulation, pieces) = std::mem::take(load.event_mut());
    moves.clear();
    commands.trigger(SetClock::Pause);
    // A seek can bring back 65,000 fish, which only batched access to the world does in time.
    commands.queue(move |world: &mut World| {
        world.resource_scope(|world, mut index: Mut<CellIndex>| {
            let mut loaded = reconcile_board(world, &mut index, simulation.board());
            insert_passable(world, &index, loaded.changed.iter().copied());
            loaded.changed.extend(update_placed(world, &index, &pieces));
            world.write_message(loaded);
        });
        reconcile_hunters(world, simulation.hunters());
        world.insert_resource(simulation);
    });
    commands.run_system_cached(update_passages);
}

fn reconcile_hunters(world: &mut World, hunters: Pair<Option<Shark>>) {
    for by in Hunter::ALL {
        let mut sharks = world.query::<(Entity, &SharkState)>();
        let entity = sharks.iter(world).find(|(_, shark)| shark.by == by);
        let wanted = hunters[by].map(|shark| SharkState::components(by, shark));
        match (entity.map(|(entity, _)| entity), wanted) {
            (Some(entity), Some(shark)) => _ = world.entity_mut(entity).insert(shark),
            (Some(entity), None) => _ = world.despawn(entity),
            (None, Some(shark)) if by == Hunter::Shark => _ = world.spawn((shark, MainShark)),
            (None, Some(sister)) => _ = world.spawn(sister),
            (None, None) => {}
        }
    }
}

fn terrain_under(tile: Tile) -> Terrain {
    Terrain(if tile.fish().is_some() {
        Tile::Water
    } else {
        tile
    })
}

fn reconcile_board(world: &mut World, CellIndex(index): &mut CellIndex, board: &Board) -> Loaded {
    let reshaped = (index.rows(), index.cols()) != (board.rows(), board.cols());
    let changed: Vec<Cell> = if reshaped {
        for entity in index
            .iter()
            .flat_map(|(_, old)| [Some(old.tile), old.fish])
            .flatten()
        {
            world.despawn(entity);
        }
        *index = Grid::filled(board.rows(), board.cols(), CellEntities::NONE);
        let tiles = board
            .iter()
            .map(|(cell, &tile)| (Position(cell), terrain_under(tile)));
        for (entity, cell) in world.spawn_batch(tiles).zip(board.cells()) {
            index[cell].tile = entity;
        }
        let needs_more = |(_, tile): &(Cell, &Tile)| tile.fish().is_some() || tile.is_passage();
        board
            .iter()
            .filter(needs_more)
            .map(|(cell, _)| cell)
            .collect()
    } else {
        // The entities match the outgoing simulation, so its board says which to touch.
        let before = world.resource::<Simulation>().board();
        board
            .cells()
            .filter(|&cell| before[cell] != board[cell])
            .collect()
    };

    for &cell in &changed {
        if let Some(mut terrain) = world.get_mut::<Terrain>(index[cell].tile) {
            terrain.set_if_neq(terrain_under(board[cell]));
        }
        if let Some(fish) = index[cell].fish.take() {
            world.despawn(fish);
        }
    }
    // Collected first: given an iterator that yields far fewer items than it might, Bevy 0.19's
    // `spawn_batch` frees the spare ids badly, and later hands some out twice.
    let new_fish: Vec<_> = changed
        .iter()
        .filter_map(|&cell| Some((cell, board[cell].fish()?)))
        .collect();
    let fish = new_fish
        .iter()
        .map(|&(cell, size)| (Position(cell), Fish { size }));
    for (entity, &(cell, _)) in world.spawn_batch(fish).zip(&new_fish) {
        index[cell].fish = Some(entity);
    }
    Loaded { reshaped, changed }
}

/// Moves [`Placed`] to `pieces`, and returns the cells that had a piece or have one now.
fn update_placed(world: &mut World, index: &CellIndex, pieces: &Layout) -> Vec<Cell> {
    let mut placed = world.query_filtered::<(Entity, &Position), With<Placed>>();
    let (old, cells): (Vec<_>, Vec<_>) = placed.iter(world).map(|(it, at)| (it, at.0)).unzip();
    for entity in old {
        world.entity_mut(entity).remove::<Placed>();
    }
    for (&cell, piece) in pieces {
        let fish = piece.tile().and_then(Tile::fish).map(|_| index.fish(cell));
        if let Some(entity) = fish.unwrap_or(index.tile(cell)) {
            world.entity_mut(entity).insert(Placed);
        }
    }
    cells.into_iter().chain(pieces.keys().copied()).collect()
}
