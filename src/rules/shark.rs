//! The shark: what it can eat or pass, and how it grows.

use std::cmp::Ordering;

use super::{Cell, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shark {
    pub cell: Cell,
    pub size: u32,
    /// Meals since it last grew.
    pub fed: u32,
}

/// What a tile is to a shark of some size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Encounter {
    Water,
    /// A smaller fish, which is eaten.
    Food,
    /// An equal fish, which is swum through.
    Door,
    /// A larger fish or a rock.
    Wall,
}

impl Encounter {
    #[inline]
    pub fn of(tile: Tile, shark_size: u32) -> Self {
        match tile {
            Tile::Water | Tile::Deep => Self::Water,
            Tile::Rock => Self::Wall,
            Tile::Fish(fish) => match u32::from(fish).cmp(&shark_size) {
                Ordering::Less => Self::Food,
                Ordering::Equal => Self::Door,
                Ordering::Greater => Self::Wall,
            },
        }
    }

    #[inline]
    pub fn is_passable(self) -> bool {
        match self {
            Self::Water | Self::Food | Self::Door => true,
            Self::Wall => false,
        }
    }
}

impl Shark {
    /// The size the original problem starts the shark at.
    pub const USUAL_SIZE: u32 = 2;

    pub const fn new(cell: Cell, size: u32) -> Self {
        Self { cell, size, fed: 0 }
    }

    #[inline]
    pub fn meets(&self, tile: Tile) -> Encounter {
        Encounter::of(tile, self.size)
    }

    /// Counts one meal, and says whether the shark grew by it.
    #[inline]
    pub fn eat(&mut self) -> bool {
        self.fed += 1;
        let grew = self.fed >= self.size;
        if grew {
            self.size += 1;
            self.fed = 0;
        }
        grew
    }

    pub fn meals_to_grow(&self) -> u32 {
        self.size - self.fed
    }
}
