//! What lies on the board, apart from the shark.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator};

use super::{Cell, Dir, Grid, Hunter, Pair};

/// Fish come in sizes from 1 to this.
pub const LARGEST_FISH: u8 = 8;

/// Gaps come in sizes from 1 to this.
pub const WIDEST_GAP: u8 = 9;

/// What is in a cell. The shark is not a tile: it lies over one that let it in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumIter, Serialize, Deserialize)]
pub enum Tile {
    #[default]
    Water,
    /// Deep water, which is swum like water but takes no piece.
    Deep,
    Rock,
    Fish(u8),
    /// A current. The shark leaves only the way it points, and cannot enter against it.
    Current(Dir),
    /// A gap, which admits a shark of this size or smaller.
    Gap(u8),
    /// A gate as it stands before the first meal.
    Gate(Gate),
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub enum Gate {
    #[default]
    Open,
    Shut,
}

impl Gate {
    pub const ALL: [Gate; 2] = [Gate::Open, Gate::Shut];

    #[inline]
    pub const fn swung(self) -> Self {
        match self {
            Gate::Open => Gate::Shut,
            Gate::Shut => Gate::Open,
        }
    }
}

impl Tile {
    /// Returns every tile there is.
    pub fn all() -> impl Iterator<Item = Tile> {
        Self::iter().flat_map(|kind| match kind {
            Tile::Water | Tile::Deep | Tile::Rock => vec![kind],
            Tile::Fish(_) => (1..=LARGEST_FISH).map(Tile::Fish).collect(),
            Tile::Current(_) => Dir::ALL.map(Tile::Current).into(),
            Tile::Gap(_) => (1..=WIDEST_GAP).map(Tile::Gap).collect(),
            Tile::Gate(_) => Gate::ALL.map(Tile::Gate).into(),
        })
    }

    #[inline]
    pub fn fish(self) -> Option<u8> {
        match self {
            Tile::Fish(size) => Some(size),
            Tile::Water | Tile::Deep | Tile::Rock => None,
            Tile::Current(_) | Tile::Gap(_) | Tile::Gate(_) => None,
        }
    }

    pub fn takes_piece(self) -> bool {
        match self {
            Tile::Water => true,
            Tile::Deep | Tile::Rock | Tile::Fish(_) => false,
            Tile::Current(_) | Tile::Gap(_) | Tile::Gate(_) => false,
        }
    }

    /// Returns whether this is a current, gap or gate, without which any order eats the same fish.
    pub fn is_passage(self) -> bool {
        match self {
            Tile::Current(_) | Tile::Gap(_) | Tile::Gate(_) => true,
            Tile::Water | Tile::Deep | Tile::Rock | Tile::Fish(_) => false,
        }
    }

    /// Returns the direction of flow, if this is a current.
    #[inline]
    pub fn flow(self) -> Option<Dir> {
        match self {
            Tile::Current(dir) => Some(dir),
            _ => None,
        }
    }

    /// Returns this tile on a board whose directions are changed by `turn`.
    pub fn turned(self, turn: impl Fn(Dir) -> Dir) -> Self {
        self.flow().map_or(self, |dir| Tile::Current(turn(dir)))
    }
}

pub type Board = Grid<Tile>;

impl Board {
    /// Returns every fish and its size, in reading order.
    pub fn fish(&self) -> impl Iterator<Item = (Cell, u8)> + '_ {
        self.iter()
            .filter_map(|(cell, tile)| Some((cell, tile.fish()?)))
    }

    pub fn has_passages(&self) -> bool {
        self.iter().any(|(_, tile)| tile.is_passage())
    }

    /// Returns the board with the hunters written in at their `starts`.
    pub fn symbols(&self, starts: Pair<Option<Cell>>) -> Grid<Symbol> {
        Grid::from_fn(self.rows(), self.cols(), |cell| self.symbol(cell, starts))
    }

    pub fn symbol(&self, cell: Cell, starts: Pair<Option<Cell>>) -> Symbol {
        match starts.present().find(|&(_, start)| start == cell) {
            Some((hunter, _)) => Symbol::Start(hunter),
            None => Symbol::Tile(self[cell]),
        }
    }
}

/// What one character of a written row stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    Tile(Tile),
    /// The cell of water in which a hunter starts.
    Start(Hunter),
}

impl Symbol {
    pub const SHARK: Self = Self::Start(Hunter::Shark);
    pub const SISTER: Self = Self::Start(Hunter::Sister);

    /// Returns every symbol there is.
    pub fn all() -> impl Iterator<Item = Symbol> {
        Tile::all()
            .map(Symbol::Tile)
            .chain(Hunter::ALL.map(Symbol::Start))
    }

    /// Parses a symbol. Letters may be in either case, and 0 and 9 are as in BOJ text.
    pub fn from_char(symbol: char) -> Option<Self> {
        static BY_ASCII: LazyLock<[Option<Symbol>; 128]> = LazyLock::new(|| {
            let mut symbols = [None; _];
            let written = Symbol::all().map(|symbol| (symbol.to_char(), symbol));
            for (c, symbol) in
                written.chain([('0', Symbol::Tile(Tile::Water)), ('9', Symbol::SHARK)])
            {
                symbols[c.to_ascii_lowercase() as usize] = Some(symbol);
            }
            symbols
        });
        *BY_ASCII.get(symbol.to_ascii_lowercase() as usize)?
    }

    /// Returns whether this is a hunter's start. A board has at most one of each.
    pub fn is_start(self) -> bool {
        matches!(self, Symbol::Start(_))
    }

    /// Returns this symbol on a board whose directions are changed by `turn`.
    pub fn turned(self, turn: impl Fn(Dir) -> Dir) -> Self {
        match self {
            Symbol::Tile(tile) => Symbol::Tile(tile.turned(turn)),
            Symbol::Start(_) => self,
        }
    }

    pub fn to_char(self) -> char {
        match self {
            Symbol::Tile(Tile::Water) => '.',
            Symbol::Tile(Tile::Deep) => '~',
            Symbol::Tile(Tile::Rock) => '#',
            Symbol::Tile(Tile::Fish(size)) => char::from_digit(size.into(), 10).unwrap_or('?'),
            Symbol::Tile(Tile::Current(Dir::Up)) => '^',
            Symbol::Tile(Tile::Current(Dir::Left)) => '<',
            Symbol::Tile(Tile::Current(Dir::Right)) => '>',
            Symbol::Tile(Tile::Current(Dir::Down)) => 'v',
            Symbol::Tile(Tile::Gap(size)) => {
                char::from_digit(u32::from(size) + 9, 19).unwrap_or('?')
            }
            Symbol::Tile(Tile::Gate(Gate::Open)) => '+',
            Symbol::Tile(Tile::Gate(Gate::Shut)) => 'x',
            Symbol::SHARK => 'S',
            Symbol::SISTER => 'Z',
        }
    }
}

impl Grid<Symbol> {
    /// Returns one string for each row.
    pub fn written(&self) -> Vec<String> {
        let row = |row| (0..self.cols()).map(move |col| self[Cell::new(row, col)].to_char());
        (0..self.rows()).map(row).map(String::from_iter).collect()
    }
}

/// Something the player may put on a puzzle's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Piece {
    Rock,
    Bait(u8),
    Current(Dir),
    Gap(u8),
    Gate(Gate),
    Sister,
}

impl Piece {
    /// Returns every piece there is.
    pub fn all() -> impl Iterator<Item = Piece> {
        Tile::all().filter_map(Self::of).chain([Piece::Sister])
    }

    /// Returns the piece that becomes `tile`, if any does.
    pub fn of(tile: Tile) -> Option<Self> {
        match tile {
            Tile::Water | Tile::Deep => None,
            Tile::Rock => Some(Piece::Rock),
            Tile::Fish(size) => Some(Piece::Bait(size)),
            Tile::Current(dir) => Some(Piece::Current(dir)),
            Tile::Gap(size) => Some(Piece::Gap(size)),
            Tile::Gate(gate) => Some(Piece::Gate(gate)),
        }
    }

    #[inline]
    pub fn symbol(self) -> Symbol {
        Symbol::Tile(match self {
            Piece::Rock => Tile::Rock,
            Piece::Bait(size) => Tile::Fish(size),
            Piece::Current(dir) => Tile::Current(dir),
            Piece::Gap(size) => Tile::Gap(size),
            Piece::Gate(gate) => Tile::Gate(gate),
            Piece::Sister => return Symbol::SISTER,
        })
    }

    /// Returns the tile that this piece becomes, which for the sister is none.
    #[inline]
    pub fn tile(self) -> Option<Tile> {
        match self.symbol() {
            Symbol::Tile(tile) => Some(tile),
            Symbol::Start(_) => None,
        }
    }

    /// Returns this piece on a board whose directions are changed by `turn`.
    pub fn turned(self, turn: impl Fn(Dir) -> Dir) -> Self {
        let turned = self.tile().map(|tile| tile.turned(turn));
        turned.and_then(Self::of).unwrap_or(self)
    }
}
