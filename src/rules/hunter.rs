//! The shark and its sister, and what either does in one second.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Cell, Dir};

/// One of the two sharks that a board can hold.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Hunter {
    #[default]
    Shark,
    Sister,
}

impl Hunter {
    /// The hunters, in the order in which they act.
    pub const ALL: [Hunter; 2] = [Hunter::Shark, Hunter::Sister];

    pub const fn other(self) -> Self {
        match self {
            Hunter::Shark => Hunter::Sister,
            Hunter::Sister => Hunter::Shark,
        }
    }
}

/// A value for each hunter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pair<T> {
    pub shark: T,
    pub sister: T,
}

impl<T> Pair<T> {
    pub fn from_fn(mut value: impl FnMut(Hunter) -> T) -> Self {
        Self {
            shark: value(Hunter::Shark),
            sister: value(Hunter::Sister),
        }
    }
}

impl<T: Copy> Pair<Option<T>> {
    /// Returns the values that are there, in the order in which their hunters act.
    #[inline]
    pub fn present(self) -> impl Iterator<Item = (Hunter, T)> {
        Hunter::ALL
            .into_iter()
            .filter_map(move |by| Some((by, self[by]?)))
    }
}

impl<T: PartialEq> Pair<Option<T>> {
    /// Returns whether either hunter has this value.
    #[inline]
    pub fn contains(&self, value: &T) -> bool {
        self.shark.as_ref() == Some(value) || self.sister.as_ref() == Some(value)
    }
}

impl<T> Index<Hunter> for Pair<T> {
    type Output = T;

    #[inline]
    fn index(&self, by: Hunter) -> &T {
        match by {
            Hunter::Shark => &self.shark,
            Hunter::Sister => &self.sister,
        }
    }
}

impl<T> IndexMut<Hunter> for Pair<T> {
    #[inline]
    fn index_mut(&mut self, by: Hunter) -> &mut T {
        match by {
            Hunter::Shark => &mut self.shark,
            Hunter::Sister => &mut self.sister,
        }
    }
}

/// What a hunter does with one second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Move {
    Step(Dir),
    #[default]
    Wait,
}

impl Move {
    pub const fn dir(self) -> Option<Dir> {
        match self {
            Move::Step(dir) => Some(dir),
            Move::Wait => None,
        }
    }

    pub fn letter(self) -> char {
        self.dir().map_or('W', Dir::letter)
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        let mut all = Dir::ALL.map(Move::Step).into_iter().chain([Move::Wait]);
        all.find(|it| it.letter() == letter)
    }
}

/// A step that a hunter has taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swim {
    pub dir: Dir,
    /// The cell entered.
    pub cell: Cell,
    /// The size of the fish eaten there.
    pub ate: Option<u8>,
    pub grew: bool,
}

/// What happened in one second. A hunter that waited, or is not there, has no step.
pub type Tick = Pair<Option<Swim>>;

impl Tick {
    #[inline]
    pub fn has_meal(&self) -> bool {
        self.present().any(|(_, swim)| swim.ate.is_some())
    }

    #[inline]
    pub fn moves(&self) -> Pair<Move> {
        Pair::from_fn(|by| self[by].map_or(Move::Wait, |swim| Move::Step(swim.dir)))
    }
}
