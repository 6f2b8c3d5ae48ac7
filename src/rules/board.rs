//! What lies on the board, apart from the shark.

use std::sync::LazyLock;

use strum::{EnumIter, IntoEnumIterator};

use super::{Cell, Grid};

/// Fish come in sizes from 1 to this.
pub const LARGEST_FISH: u8 = 8;

/// What is in a cell. The shark is not a tile: the cell under it is water or an equal fish.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumIter)]
pub enum Tile {
    #[default]
    Water,
    /// Swum like water, but takes no piece.
    Deep,
    Rock,
    Fish(u8),
}

impl Tile {
    /// Every tile there is.
    pub fn all() -> impl Iterator<Item = Tile> {
        Self::iter().flat_map(|kind| match kind {
            Tile::Water | Tile::Deep | Tile::Rock => vec![kind],
            Tile::Fish(_) => (1..=LARGEST_FISH).map(Tile::Fish).collect(),
        })
    }

    #[inline]
    pub fn fish(self) -> Option<u8> {
        match self {
            Tile::Fish(size) => Some(size),
            Tile::Water | Tile::Deep | Tile::Rock => None,
        }
    }

    pub fn takes_piece(self) -> bool {
        match self {
            Tile::Water => true,
            Tile::Deep | Tile::Rock | Tile::Fish(_) => false,
        }
    }
}

pub type Board = Grid<Tile>;

impl Board {
    /// Every fish and its size, in reading order.
    pub fn fish(&self) -> impl Iterator<Item = (Cell, u8)> + '_ {
        self.iter()
            .filter_map(|(cell, tile)| Some((cell, tile.fish()?)))
    }

    /// The board with the shark written in, if it has one.
    pub fn marks(&self, shark: Option<Cell>) -> Grid<Mark> {
        Grid::from_fn(self.rows(), self.cols(), |cell| self.mark(cell, shark))
    }

    pub fn mark(&self, cell: Cell, shark: Option<Cell>) -> Mark {
        if shark == Some(cell) {
            Mark::Shark
        } else {
            Mark::Tile(self[cell])
        }
    }
}

/// What one character of a written row stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Tile(Tile),
    Shark,
}

impl Mark {
    /// Every mark there is.
    pub fn all() -> impl Iterator<Item = Mark> {
        Tile::all().map(Mark::Tile).chain([Mark::Shark])
    }

    /// Undoes [`Mark::to_char`]. Letters may be in either case, and 0 and 9 are as in judge text.
    pub fn from_char(mark: char) -> Option<Self> {
        static BY_ASCII: LazyLock<[Option<Mark>; 128]> = LazyLock::new(|| {
            let mut marks = [None; _];
            let written = Mark::all().map(|mark| (mark.to_char(), mark));
            for (c, mark) in written.chain([('0', Mark::Tile(Tile::Water)), ('9', Mark::Shark)]) {
                marks[c.to_ascii_lowercase() as usize] = Some(mark);
            }
            marks
        });
        *BY_ASCII.get(mark.to_ascii_lowercase() as usize)?
    }

    pub fn to_char(self) -> char {
        match self {
            Mark::Tile(Tile::Water) => '.',
            Mark::Tile(Tile::Deep) => '~',
            Mark::Tile(Tile::Rock) => '#',
            Mark::Tile(Tile::Fish(size)) => char::from_digit(size.into(), 10).unwrap_or('?'),
            Mark::Shark => 'S',
        }
    }
}

impl Grid<Mark> {
    /// One string a row.
    pub fn written(&self) -> Vec<String> {
        let row = |row| (0..self.cols()).map(move |col| self[Cell::new(row, col)].to_char());
        (0..self.rows()).map(row).map(String::from_iter).collect()
    }
}

/// Something the player may put on a puzzle's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumIter)]
pub enum Piece {
    Rock,
    Bait(u8),
}

impl Piece {
    /// Every piece there is.
    pub fn all() -> impl Iterator<Item = Piece> {
        Self::iter().flat_map(|kind| match kind {
            Piece::Rock => vec![kind],
            Piece::Bait(_) => (1..=LARGEST_FISH).map(Piece::Bait).collect(),
        })
    }

    pub fn tile(self) -> Tile {
        match self {
            Piece::Rock => Tile::Rock,
            Piece::Bait(size) => Tile::Fish(size),
        }
    }
}
