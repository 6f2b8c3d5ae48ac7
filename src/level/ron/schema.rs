//! The files, as serde sees them. The game's own types are free to change.

use serde::Deserialize;

use crate::level::{Challenge, Puzzle};
use crate::rules::{Cell, Dir, Gate, Goal, Piece, Shark};

#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
pub(super) struct LevelFile {
    /// Required here, but checked before the rest is parsed.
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
    #[serde(default)]
    pub challenge: ChallengeFile,
}

/// `Entry` is a file's name in a folder's `pack.ron`, and a whole level in a pack file.
/// `Key` picks one out: the same name, or the level's number from 1.
#[derive(Deserialize)]
#[serde(rename = "Pack", deny_unknown_fields)]
pub(super) struct PackFile<Entry, Key> {
    pub version: u32,
    pub title: String,
    #[serde(default)]
    pub author: String,
    pub levels: Vec<Entry>,
    #[serde(default = "Vec::new")]
    pub side: Vec<Key>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) enum ChallengeFile {
    #[default]
    Watch,
    Puzzle {
        pieces: Vec<PieceFile>,
        goals: Vec<GoalFile>,
    },
    Race,
}

/// `Debug` writes it as RON.
#[derive(Debug, Deserialize)]
pub(super) enum PieceFile {
    Rock,
    Bait(u8),
    Current(DirFile),
    Gap(u8),
    Gate(GateFile),
}

#[derive(Debug, Deserialize)]
pub(super) enum DirFile {
    Up,
    Left,
    Right,
    Down,
}

#[derive(Debug, Deserialize)]
pub(super) enum GateFile {
    Open,
    Shut,
}

/// `Debug` writes it as RON.
#[derive(Debug, Deserialize)]
pub(super) enum GoalFile {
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

impl From<ChallengeFile> for Challenge {
    fn from(challenge: ChallengeFile) -> Self {
        match challenge {
            ChallengeFile::Watch => Challenge::Watch,
            ChallengeFile::Puzzle { pieces, goals } => Challenge::Puzzle(Puzzle {
                pieces: pieces.into_iter().map(Piece::from).collect(),
                goals: goals.into_iter().map(Goal::from).collect(),
            }),
            ChallengeFile::Race => Challenge::Race,
        }
    }
}

impl From<PieceFile> for Piece {
    fn from(piece: PieceFile) -> Self {
        match piece {
            PieceFile::Rock => Piece::Rock,
            PieceFile::Bait(size) => Piece::Bait(size),
            PieceFile::Current(DirFile::Up) => Piece::Current(Dir::Up),
            PieceFile::Current(DirFile::Left) => Piece::Current(Dir::Left),
            PieceFile::Current(DirFile::Right) => Piece::Current(Dir::Right),
            PieceFile::Current(DirFile::Down) => Piece::Current(Dir::Down),
            PieceFile::Gap(size) => Piece::Gap(size),
            PieceFile::Gate(GateFile::Open) => Piece::Gate(Gate::Open),
            PieceFile::Gate(GateFile::Shut) => Piece::Gate(Gate::Shut),
        }
    }
}

impl From<Piece> for PieceFile {
    fn from(piece: Piece) -> Self {
        match piece {
            Piece::Rock => Self::Rock,
            Piece::Bait(size) => Self::Bait(size),
            Piece::Current(Dir::Up) => Self::Current(DirFile::Up),
            Piece::Current(Dir::Left) => Self::Current(DirFile::Left),
            Piece::Current(Dir::Right) => Self::Current(DirFile::Right),
            Piece::Current(Dir::Down) => Self::Current(DirFile::Down),
            Piece::Gap(size) => Self::Gap(size),
            Piece::Gate(Gate::Open) => Self::Gate(GateFile::Open),
            Piece::Gate(Gate::Shut) => Self::Gate(GateFile::Shut),
        }
    }
}

impl From<&Goal> for GoalFile {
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

impl From<GoalFile> for Goal {
    fn from(goal: GoalFile) -> Self {
        match goal {
            GoalFile::EatAll => Goal::EatAll,
            GoalFile::ReachSize(size) => Goal::ReachSize(size),
            GoalFile::Within(seconds) => Goal::Within(seconds),
            GoalFile::Spare(row, col) => Goal::Spare(Cell::new(row, col)),
            GoalFile::LastMeal(row, col) => Goal::LastMeal(Cell::new(row, col)),
            GoalFile::EatInOrder(cells) => Goal::EatInOrder(
                cells
                    .into_iter()
                    .map(|(row, col)| Cell::new(row, col))
                    .collect(),
            ),
            GoalFile::Visit(row, col) => Goal::Visit(Cell::new(row, col)),
            GoalFile::Avoid(row, col) => Goal::Avoid(Cell::new(row, col)),
        }
    }
}
