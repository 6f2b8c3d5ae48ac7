//! A level as the problem's own input, where that keeps its hunt.

use crate::level::{Challenge, Level};
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::{Cell, Shark, Symbol, Tile};

/// What BOJ text cannot say, although the hunt depends on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BojRefusal {
    NotSquare { rows: usize, cols: usize },
    Rock(Cell),
    Current(Cell),
    Gap(Cell),
    Gate(Cell),
    Sister(Cell),
    SharkSize(u32),
}

impl BojRefusal {
    pub fn phrase(&self) -> Phrase {
        match *self {
            BojRefusal::NotSquare { rows, cols } => {
                phrase!("boj-refuses-shape", rows, cols)
            }
            BojRefusal::Rock(cell) => phrase!("boj-refuses-rock", cell = cell.to_string()),
            BojRefusal::Current(cell) => {
                phrase!("boj-refuses-current", cell = cell.to_string())
            }
            BojRefusal::Gap(cell) => phrase!("boj-refuses-gap", cell = cell.to_string()),
            BojRefusal::Gate(cell) => phrase!("boj-refuses-gate", cell = cell.to_string()),
            BojRefusal::Sister(cell) => phrase!("boj-refuses-sister", cell = cell.to_string()),
            BojRefusal::SharkSize(size) => {
                phrase!("boj-refuses-shark-size", size, usual = Shark::USUAL_SIZE)
            }
        }
    }
}

impl Level {
    pub fn to_boj(&self) -> Result<String, BojRefusal> {
        let (rows, cols) = (self.board.rows(), self.board.cols());
        if rows != cols {
            return Err(BojRefusal::NotSquare { rows, cols });
        } else if self.shark_size != Shark::USUAL_SIZE {
            return Err(BojRefusal::SharkSize(self.shark_size));
        }
        let mut text = format!("{rows}\n");
        for cell in self.board.cells() {
            text.push(match self.symbol(cell) {
                Symbol::SHARK => '9',
                Symbol::SISTER => return Err(BojRefusal::Sister(cell)),
                fish @ Symbol::Tile(Tile::Fish(_)) => fish.to_char(),
                Symbol::Tile(Tile::Water | Tile::Deep) => '0',
                Symbol::Tile(Tile::Rock) => return Err(BojRefusal::Rock(cell)),
                Symbol::Tile(Tile::Current(_)) => return Err(BojRefusal::Current(cell)),
                Symbol::Tile(Tile::Gap(_)) => return Err(BojRefusal::Gap(cell)),
                Symbol::Tile(Tile::Gate(_)) => return Err(BojRefusal::Gate(cell)),
            });
            text.push(if cell.col + 1 == cols { '\n' } else { ' ' });
        }
        Ok(text)
    }

    /// Gives a message for each thing that [`Level::to_boj`] leaves out.
    pub fn dropped_by_boj(&self) -> Vec<Phrase> {
        let has_deep = self.board.iter().any(|(_, tile)| match tile {
            Tile::Deep => true,
            Tile::Water | Tile::Fish(_) | Tile::Rock => false,
            Tile::Current(_) | Tile::Gap(_) | Tile::Gate(_) => false,
        });
        let losses = [
            (!self.name.is_empty(), phrase!("boj-drops-name")),
            (!self.author.is_empty(), phrase!("boj-drops-author")),
            (!self.intro.is_empty(), phrase!("boj-drops-intro")),
            (!self.hint.is_empty(), phrase!("boj-drops-hint")),
            (!self.habitat.is_empty(), phrase!("boj-drops-habitat")),
            (
                self.challenge != Challenge::Watch,
                phrase!("boj-drops-challenge"),
            ),
            (has_deep, phrase!("boj-drops-deep")),
        ];
        losses
            .into_iter()
            .filter_map(|(lost, phrase)| lost.then_some(phrase))
            .collect()
    }
}
