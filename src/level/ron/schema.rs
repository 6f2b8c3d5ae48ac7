//! The files, as serde sees them. The game's own types are free to change.

use serde::Deserialize;

use crate::level::{Challenge, Puzzle};
use crate::rules::{Cell, Dir, Gate, Goal, Piece, Shark};

#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
pub(super) struct LevelSchema {
    /// The version is required here, but its value is checked before the rest is parsed.
    pub version: u32,
    pub name: String,
    #[serde(default)]
    pub author: String,
    #[serde(default)]
    pub intro: String,
    #[serde(default)]
    pub hint: String,
    #[serde(default)]
    pub water: String,
    pub grid: Vec<String>,
    #[serde(default = "usual_size")]
    pub shark_size: u32,
    #[serde(default = "usual_size")]
    pub sister_size: u32,
    #[serde(default)]
    pub challenge: ChallengeSchema,
}

/// `Item` is a file's name in a folder's `pack.ron`, and a whole level in a pack file.
/// `Key` picks one out: the same name, or the level's number from 1.
#[derive(Deserialize)]
#[serde(rename = "Pack", deny_unknown_fields)]
pub(super) struct PackSchema<Item, Key> {
    pub version: u32,
    pub title: String,
    #[serde(default)]
    pub author: String,
    #[serde(default)]
    pub description: String,
    pub levels: Vec<Item>,
    #[serde(default = "Vec::new")]
    pub side: Vec<Key>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) enum ChallengeSchema {
    #[default]
    Watch,
    Puzzle {
        pieces: Vec<PieceSchema>,
        goals: Vec<GoalSchema>,
    },
    Race,
}

/// A piece as a file spells it. Its `Debug` text is that RON.
#[derive(Debug, Deserialize)]
pub(super) enum PieceSchema {
    Rock,
    Bait(u8),
    Current(DirSchema),
    Gap(u8),
    Gate(GateSchema),
    Sister,
}

#[derive(Debug, Deserialize)]
pub(super) enum DirSchema {
    Up,
    Left,
    Right,
    Down,
}

#[derive(Debug, Deserialize)]
pub(super) enum GateSchema {
    Open,
    Shut,
}

/// A goal as a file spells it. Its `Debug` text is that RON.
#[derive(Debug, Deserialize)]
pub(super) enum GoalSchema {
    EatAll,
    ReachSize(u32),
    Within(usize),
    Spare(usize, usize),
    LastMeal(usize, usize),
    EatInOrder(Vec<(usize, usize)>),
    Visit(usize, usize),
    Avoid(usize, usize),
}

fn usual_size() -> u32 {
    Shark::USUAL_SIZE
}

impl From<ChallengeSchema> for Challenge {
    fn from(challenge: ChallengeSchema) -> Self {
        match challenge {
            ChallengeSchema::Watch => Challenge::Watch,
            ChallengeSchema::Puzzle { pieces, goals } => Challenge::Puzzle(Puzzle {
                pieces: pieces.into_iter().map(Piece::from).collect(),
                goals: goals.into_iter().map(Goal::from).collect(),
            }),
            ChallengeSchema::Race => Challenge::Race,
        }
    }
}

impl From<PieceSchema> for Piece {
    fn from(piece: PieceSchema) -> Self {
        match piece {
            PieceSchema::Rock => Piece::Rock,
            PieceSchema::Bait(size) => Piece::Bait(size),
            PieceSchema::Current(DirSchema::Up) => Piece::Current(Dir::Up),
            PieceSchema::Current(DirSchema::Left) => Piece::Current(Dir::Left),
            PieceSchema::Current(DirSchema::Right) => Piece::Current(Dir::Right),
            PieceSchema::Current(DirSchema::Down) => Piece::Current(Dir::Down),
            PieceSchema::Gap(size) => Piece::Gap(size),
            PieceSchema::Gate(GateSchema::Open) => Piece::Gate(Gate::Open),
            PieceSchema::Gate(GateSchema::Shut) => Piece::Gate(Gate::Shut),
            PieceSchema::Sister => Piece::Sister,
        }
    }
}

impl From<Piece> for PieceSchema {
    fn from(piece: Piece) -> Self {
        match piece {
            Piece::Rock => Self::Rock,
            Piece::Bait(size) => Self::Bait(size),
            Piece::Current(Dir::Up) => Self::Current(DirSchema::Up),
            Piece::Current(Dir::Left) => Self::Current(DirSchema::Left),
            Piece::Current(Dir::Right) => Self::Current(DirSchema::Right),
            Piece::Current(Dir::Down) => Self::Current(DirSchema::Down),
            Piece::Gap(size) => Self::Gap(size),
            Piece::Gate(Gate::Open) => Self::Gate(GateSchema::Open),
            Piece::Gate(Gate::Shut) => Self::Gate(GateSchema::Shut),
            Piece::Sister => Self::Sister,
        }
    }
}

impl From<&Goal> for GoalSchema {
    fn from(goal: &Goal) -> Self {
        match *goal {
            Goal::EatAll => Self::EatAll,
            Goal::ReachSize(size) => Self::ReachSize(size),
            Goal::Within(seconds) => Self::Within(seconds),
            Goal::Spare(cell) => Self::Spare(cell.row, cell.col),
            Goal::LastMeal(cell) => Self::LastMeal(cell.row, cell.col),
            Goal::EatInOrder(ref cells) => {
                Self::EatInOrder(cells.iter().map(|cell| (cell.row, cell.col)).collect())
            }
            Goal::Visit(cell) => Self::Visit(cell.row, cell.col),
            Goal::Avoid(cell) => Self::Avoid(cell.row, cell.col),
        }
    }
}

impl From<GoalSchema> for Goal {
    fn from(goal: GoalSchema) -> Self {
        match goal {
            GoalSchema::EatAll => Goal::EatAll,
            GoalSchema::ReachSize(size) => Goal::ReachSize(size),
            GoalSchema::Within(seconds) => Goal::Within(seconds),
            GoalSchema::Spare(row, col) => Goal::Spare(Cell::new(row, col)),
            GoalSchema::LastMeal(row, col) => Goal::LastMeal(Cell::new(row, col)),
            GoalSchema::EatInOrder(cells) => Goal::EatInOrder(
                cells
                    .into_iter()
                    .map(|(row, col)| Cell::new(row, col))
                    .collect(),
            ),
            GoalSchema::Visit(row, col) => Goal::Visit(Cell::new(row, col)),
            GoalSchema::Avoid(row, col) => Goal::Avoid(Cell::new(row, col)),
        }
    }
}
