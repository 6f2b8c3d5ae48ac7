//! Version 1 of the files, as serde sees them. The game's own types are free to change.

use serde::Deserialize;

use crate::level::{Challenge, Puzzle};
use crate::rules::{Cell, Goal, Piece, Shark};

/// The version that is written, and the newest that is read.
pub(super) const VERSION: u32 = 1;

#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
pub(super) struct LevelFile {
    /// Required here, but checked before the rest is parsed.
    #[serde(rename = "version")]
    _version: u32,
    pub name: String,
    #[serde(default)]
    pub author: String,
    #[serde(default)]
    pub intro: String,
    #[serde(default)]
    pub hint: String,
    pub grid: Vec<String>,
    #[serde(default = "usual_size")]
    pub shark_size: u32,
    #[serde(default)]
    pub challenge: ChallengeFile,
}

/// `Entry` is a file's name in a folder's `pack.ron`, and a whole level in a pack file.
#[derive(Deserialize)]
#[serde(rename = "Pack", deny_unknown_fields)]
pub(super) struct PackFile<Entry> {
    #[serde(rename = "version")]
    _version: u32,
    pub title: String,
    #[serde(default)]
    pub author: String,
    pub levels: Vec<Entry>,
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
        }
    }
}

impl From<Piece> for PieceFile {
    fn from(piece: Piece) -> Self {
        match piece {
            Piece::Rock | Piece::Current(_) | Piece::Gap(_) | Piece::Gate(_) => Self::Rock,
            Piece::Bait(size) => Self::Bait(size),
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
