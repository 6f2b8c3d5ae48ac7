//! An entity for each hunter, each fish and each tile.

use bevy::prelude::*;

use crate::rules::{self, Cell, Grid, Hunter, Tile};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position(pub Cell);

/// A cell's tile. Under a fish, the terrain is water.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terrain(pub Tile);

/// Whether a gap or a gate lets the shark in. This can change at a meal.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Passable(pub bool);

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fish {
    pub size: u8,
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct SharkState {
    pub by: Hunter,
    pub size: u32,
    /// Meals since the shark last grew.
    pub fed: u32,
}

impl SharkState {
    pub(super) fn components(by: Hunter, shark: rules::Shark) -> (SharkState, Position) {
        let rules::Shark {
            cell, size, fed, ..
        } = shark;
        (SharkState { by, size, fed }, Position(cell))
    }
}

/// Marks the shark, as against its sister and its ghost.
#[derive(Component)]
pub struct MainShark;

/// Marks a tile or a fish that is one of the player's pieces, or the water that the sister is put in.
#[derive(Component)]
pub struct Placed;

/// The entities in each cell.
#[derive(Resource)]
pub struct CellIndex(pub(super) Grid<CellEntities>);

impl Default for CellIndex {
    fn default() -> Self {
        Self(Grid::filled(0, 0, CellEntities::NONE))
    }
}

#[derive(Clone, Copy)]
pub(super) struct CellEntities {
    pub tile: Entity,
    pub fish: Option<Entity>,
}

impl CellEntities {
    pub const NONE: Self = Self {
        tile: Entity::PLACEHOLDER,
        fish: None,
    };
}

impl CellIndex {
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
}
