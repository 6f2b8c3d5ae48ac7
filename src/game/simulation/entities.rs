//! An entity for the shark, each fish and each tile.

use bevy::prelude::*;

use super::{GhostPath, Load, Loaded, Simulation};
use crate::rules::{self, Board, Cell, Grid, Tile};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Census(Grid::filled(0, 0, Residents::NONE)))
        .add_observer(reconcile)
        .add_systems(
            RunFixedMainLoop,
            place_ghost.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
        );
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position(pub Cell);

/// Water, deep water or rock. The tile under a fish is water.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terrain(pub Tile);

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fish {
    pub size: u8,
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shark {
    pub size: u32,
    /// Meals since it last grew.
    pub fed: u32,
}

impl Shark {
    pub(super) fn components(shark: rules::Shark) -> (Shark, Position) {
        let rules::Shark { cell, size, fed } = shark;
        (Shark { size, fed }, Position(cell))
    }
}

/// Another shark's hunt of the same board, which touches nothing.
#[derive(Component)]
pub struct Ghost;

/// The entities in each cell.
#[derive(Resource)]
pub struct Census(Grid<Residents>);

#[derive(Clone, Copy)]
struct Residents {
    tile: Entity,
    fish: Option<Entity>,
}

impl Residents {
    const NONE: Self = Self {
        tile: Entity::PLACEHOLDER,
        fish: None,
    };
}

impl Census {
    pub fn rows(&self) -> usize {
        self.0.rows()
    }

    pub fn cols(&self) -> usize {
        self.0.cols()
    }

    pub fn tile(&self, cell: Cell) -> Option<Entity> {
        Some(self.0.get(cell)?.tile)
    }

    pub fn fish(&self, cell: Cell) -> Option<Entity> {
        self.0.get(cell)?.fish
    }

    pub(super) fn take_fish(&mut self, cell: Cell) -> Option<Entity> {
        self.0[cell].fish.take()
    }
}

fn terrain_under(tile: Tile) -> Terrain {
    Terrain(if tile.fish().is_some() {
        Tile::Water
    } else {
        tile
    })
}

fn reconcile(mut load: On<Load>, mut commands: Commands) {
    let simulation = std::mem::take(&mut load.event_mut().0);
    // A seek can bring back 65,000 fish, which only batched access to the world does in time.
    commands.queue(move |world: &mut World| {
        let loaded = world.resource_scope(|world, mut census: Mut<Census>| {
            reconcile_board(world, &mut census, simulation.board())
        });
        let shark = world
            .query_filtered::<Entity, With<Shark>>()
            .iter(world)
            .next();
        match (shark, simulation.shark().map(Shark::components)) {
            (Some(entity), Some(shark)) => _ = world.entity_mut(entity).insert(shark),
            (Some(entity), None) => _ = world.despawn(entity),
            (None, Some(shark)) => _ = world.spawn(shark),
            (None, None) => {}
        }
        world.insert_resource(simulation);
        world.write_message(loaded);
    });
}

fn reconcile_board(world: &mut World, Census(census): &mut Census, board: &Board) -> Loaded {
    let reshaped = (census.rows(), census.cols()) != (board.rows(), board.cols());
    let changed: Vec<Cell> = if reshaped {
        for entity in census
            .iter()
            .flat_map(|(_, old)| [Some(old.tile), old.fish])
            .flatten()
        {
            world.despawn(entity);
        }
        *census = Grid::filled(board.rows(), board.cols(), Residents::NONE);
        let tiles = board
            .iter()
            .map(|(cell, &tile)| (Position(cell), terrain_under(tile)));
        for (entity, cell) in world.spawn_batch(tiles).zip(board.cells()) {
            census[cell].tile = entity;
        }
        board.fish().map(|(cell, _)| cell).collect()
    } else {
        // The entities match the outgoing simulation, so its board says which to touch.
        let before = world.resource::<Simulation>().board();
        board
            .cells()
            .filter(|&cell| before[cell] != board[cell])
            .collect()
    };

    for &cell in &changed {
        if let Some(mut terrain) = world.get_mut::<Terrain>(census[cell].tile) {
            terrain.set_if_neq(terrain_under(board[cell]));
        }
        if let Some(fish) = census[cell].fish.take() {
            world.despawn(fish);
        }
    }
    // Collected first: given an iterator that yields far fewer items than it might, Bevy 0.19's
    // `spawn_batch` frees the spare ids badly, and later hands some out twice.
    let newcomers: Vec<_> = changed
        .iter()
        .filter_map(|&cell| Some((cell, board[cell].fish()?)))
        .collect();
    let fish = newcomers
        .iter()
        .map(|&(cell, size)| (Position(cell), Fish { size }));
    for (entity, &(cell, _)) in world.spawn_batch(fish).zip(&newcomers) {
        census[cell].fish = Some(entity);
    }
    Loaded { reshaped, changed }
}

fn place_ghost(
    path: Res<GhostPath>,
    simulation: Res<Simulation>,
    ghost: Option<Single<(Entity, &mut Position), With<Ghost>>>,
    mut commands: Commands,
) {
    match (ghost.map(Single::into_inner), path.at(simulation.seconds())) {
        (Some((_, mut position)), Some(cell)) => _ = position.set_if_neq(Position(cell)),
        (Some((entity, _)), None) => commands.entity(entity).despawn(),
        (None, Some(cell)) => _ = commands.spawn((Ghost, Position(cell))),
        (None, None) => {}
    }
}
