//! Cells, directions, and a rectangle of values addressed by cell.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// A place on the board, counted from 0 at the top left.
///
/// Cells sort topmost first, then leftmost, which is the hunt's tie-break.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Cell {
    pub row: usize,
    pub col: usize,
}

impl Cell {
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// Returns the next cell that way. Off the top or left it wraps to a cell that no grid has.
    #[inline]
    pub const fn step(self, dir: Dir) -> Self {
        match dir {
            Dir::Up => Self::new(self.row.wrapping_sub(1), self.col),
            Dir::Left => Self::new(self.row, self.col.wrapping_sub(1)),
            Dir::Right => Self::new(self.row, self.col.wrapping_add(1)),
            Dir::Down => Self::new(self.row.wrapping_add(1), self.col),
        }
    }

    /// Returns the cells entered by following `route` from here.
    pub fn along(self, route: &[Dir]) -> impl Iterator<Item = Cell> + '_ {
        route.iter().scan(self, |cell, &dir| {
            *cell = cell.step(dir);
            Some(*cell)
        })
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

/// One step of a route.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub enum Dir {
    #[default]
    Up,
    Left,
    Right,
    Down,
}

impl Dir {
    /// The directions, in the order that decides between equally short routes.
    pub const ALL: [Dir; 4] = [Dir::Up, Dir::Left, Dir::Right, Dir::Down];

    #[inline]
    pub const fn opposite(self) -> Self {
        match self {
            Dir::Up => Dir::Down,
            Dir::Left => Dir::Right,
            Dir::Right => Dir::Left,
            Dir::Down => Dir::Up,
        }
    }

    pub const fn clockwise(self) -> Self {
        match self {
            Dir::Up => Dir::Right,
            Dir::Left => Dir::Up,
            Dir::Right => Dir::Down,
            Dir::Down => Dir::Left,
        }
    }

    pub const fn letter(self) -> char {
        match self {
            Dir::Up => 'U',
            Dir::Left => 'L',
            Dir::Right => 'R',
            Dir::Down => 'D',
        }
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|dir| dir.letter() == letter)
    }
}

/// A value for every cell of a rectangle. Indexing outside it panics; [`Grid::get`] does not.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Grid<T> {
    rows: usize,
    cols: usize,
    values: Vec<T>,
}

impl<T> Grid<T> {
    pub fn filled(rows: usize, cols: usize, value: T) -> Self
    where
        T: Clone,
    {
        let values = vec![value; rows * cols];
        Self { rows, cols, values }
    }

    pub fn from_fn(rows: usize, cols: usize, value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(rows * cols);
        values.extend(cells(rows, cols).map(value));
        Self { rows, cols, values }
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.contains(cell).then(|| &self[cell])
    }

    /// Returns every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        cells(self.rows, self.cols)
    }

    /// Returns every cell with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.cells().zip(&self.values)
    }

    #[inline]
    fn offset(&self, cell: Cell) -> usize {
        debug_assert!(self.contains(cell), "{cell} is off the grid");
        cell.row * self.cols + cell.col
    }
}

fn cells(rows: usize, cols: usize) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.values[self.offset(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let offset = self.offset(cell);
        &mut self.values[offset]
    }
}
