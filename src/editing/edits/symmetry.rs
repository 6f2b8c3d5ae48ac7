//! Painting both sides of a board at once.

use super::{Area, Axis, Edit};
use crate::rules::{Cell, Symbol};

/// The mirrors in which painting is repeated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symmetry {
    #[default]
    None,
    LeftRight,
    TopBottom,
    Both,
}

impl Symmetry {
    pub fn next(self) -> Self {
        match self {
            Self::None => Self::LeftRight,
            Self::LeftRight => Self::TopBottom,
            Self::TopBottom => Self::Both,
            Self::Both => Self::None,
        }
    }

    pub fn axes(self) -> &'static [Axis] {
        match self {
            Self::None => &[],
            Self::LeftRight => &[Axis::Horizontal],
            Self::TopBottom => &[Axis::Vertical],
            Self::Both => &[Axis::Horizontal, Axis::Vertical],
        }
    }

    /// Returns `cells` with `symbol`, and their mirror images on the board `whole`. The original
    /// comes last, so that it wins on a mirror's line. A hunter has no image.
    pub fn images(self, cells: Vec<Cell>, symbol: Symbol, whole: Area) -> Vec<(Vec<Cell>, Symbol)> {
        let mut images = vec![(cells, symbol)];
        for &axis in self.axes().iter().filter(|_| !symbol.is_start()) {
            for (cells, symbol) in images.clone() {
                let on_board = cells.into_iter().filter(|&cell| whole.contains(cell));
                let cells = on_board.map(|cell| axis.mirror_cell(cell, whole));
                images.push((cells.collect(), symbol.turned(|dir| axis.mirror(dir))));
            }
        }
        images.reverse();
        images
    }

    pub fn paint(self, cells: Vec<Cell>, symbol: Symbol, whole: Area) -> Edit {
        let images = self.images(cells, symbol, whole).into_iter();
        Edit::all(images.map(|(cells, symbol)| Edit::Paint { cells, symbol }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::editing::edits::testing::{at, editor, rows};

    fn painted(symmetry: Symmetry, symbol: char, cell: Cell) -> Vec<String> {
        let mut editor = editor(&["...", ".S.", "..."]);
        let (symbol, whole) = (
            Symbol::from_char(symbol).unwrap(),
            Area::of(&editor.draft().board),
        );
        editor.apply(symmetry.paint(vec![cell, at(9, 9)], symbol, whole));
        rows(&editor)
    }

    #[test]
    fn painting_is_repeated_in_each_mirror_with_currents_turned() {
        assert_eq!(
            painted(Symmetry::LeftRight, '>', at(0, 0)),
            [">.<", ".S.", "..."]
        );
        assert_eq!(
            painted(Symmetry::TopBottom, 'v', at(0, 0)),
            ["v..", ".S.", "^.."]
        );
        assert_eq!(
            painted(Symmetry::Both, '#', at(0, 0)),
            ["#.#", ".S.", "#.#"]
        );
    }

    #[test]
    fn what_is_painted_on_the_mirror_and_the_hunters_go_down_as_they_are() {
        assert_eq!(
            painted(Symmetry::LeftRight, '>', at(0, 1)),
            [".>.", ".S.", "..."]
        );
        assert_eq!(
            painted(Symmetry::Both, 'S', at(0, 0)),
            ["S..", "...", "..."]
        );
        assert_eq!(
            painted(Symmetry::Both, 'Z', at(0, 0)),
            ["Z..", ".S.", "..."]
        );
    }
}
