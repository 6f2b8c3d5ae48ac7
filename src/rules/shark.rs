//! The shark: what it can eat or pass, and how it grows.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Cell, Dir, Gate, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Shark {
    pub cell: Cell,
    pub size: u32,
    /// Meals since it last grew.
    pub fed: u32,
    /// Whether the hunters have had an odd number of meals between them, so that every gate has swung.
    pub tide_turned: bool,
}

/// What a tile is to the shark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Encounter {
    /// Water, or a passage that lets the shark in.
    Water,
    /// A smaller fish, which is eaten.
    Food,
    /// An equal fish, which is swum through.
    Door,
    /// A larger fish, a rock, or a passage that keeps the shark out.
    Wall,
}

impl Encounter {
    /// Returns what a fish of `size` is to a shark of `shark_size`.
    #[inline]
    pub fn of_fish(size: u8, shark_size: u32) -> Self {
        match u32::from(size).cmp(&shark_size) {
            Ordering::Less => Self::Food,
            Ordering::Equal => Self::Door,
            Ordering::Greater => Self::Wall,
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
        Self {
            cell,
            size,
            fed: 0,
            tide_turned: false,
        }
    }

    /// Returns what the shark meets by stepping `dir` between two tiles: a wall if it may not.
    #[inline(always)]
    pub fn step(&self, from: Tile, dir: Dir, to: Tile) -> Encounter {
        // Nearly every step is into water or a fish, and testing for those first is faster.
        if from.flow().is_some_and(|flow| flow != dir) {
            Encounter::Wall
        } else if to == Tile::Water {
            Encounter::Water
        } else if let Tile::Fish(size) = to {
            Encounter::of_fish(size, self.size)
        } else if to.flow() == Some(dir.opposite()) {
            Encounter::Wall
        } else {
            self.meets(to)
        }
    }

    /// Returns what `tile` is to the shark from any direction. [`Shark::step`] handles currents.
    #[inline]
    pub fn meets(&self, tile: Tile) -> Encounter {
        match tile {
            Tile::Fish(size) => Encounter::of_fish(size, self.size),
            Tile::Water | Tile::Deep | Tile::Current(_) => Encounter::Water,
            Tile::Gap(size) if self.size <= size.into() => Encounter::Water,
            Tile::Gate(gate) if self.finds(gate) == Gate::Open => Encounter::Water,
            Tile::Rock | Tile::Gap(_) | Tile::Gate(_) => Encounter::Wall,
        }
    }

    /// Returns how a gate that started as `gate` stands now.
    #[inline]
    pub fn finds(&self, gate: Gate) -> Gate {
        if self.tide_turned { gate.swung() } else { gate }
    }

    /// Counts one meal, and returns whether the shark grew by it.
    #[inline]
    pub fn eat(&mut self) -> bool {
        self.tide_turned = !self.tide_turned;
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
