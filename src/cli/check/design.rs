//! What `check` finds out about a puzzle's design, beyond its verdict.

use serde::Serialize;

use crate::level::{Challenge, Level};
use crate::phrase::Phrase;
use crate::solver::{Budget, Control, Miss, Verdict, census, remarks, review};

/// Small beside the verdict's, so that notes never hold up a large puzzle for long.
const BUDGET: Budget = Budget {
    work: Budget::QUICK.work / 4,
    ..Budget::QUICK
};

/// Empty for a level that is no puzzle, or whose search stopped early.
#[derive(Default)]
pub struct DesignNotes {
    pub remarks: Vec<Phrase>,
    pub json: DesignJson,
}

#[derive(Default, Serialize)]
pub struct DesignJson {
    deep: Option<bool>,
    idle_cells: Vec<[usize; 2]>,
    idle_goals: Vec<usize>,
    meeting: Vec<u64>,
    conflicts: Vec<Vec<usize>>,
    nearest_miss: Option<NearestMiss>,
    study_complete: bool,
}

#[derive(Serialize)]
struct NearestMiss {
    pieces: Vec<PlacedPiece>,
    broken: Vec<usize>,
}

#[derive(Serialize)]
struct PlacedPiece {
    row: usize,
    col: usize,
    /// As a level file spells it.
    piece: String,
}

impl DesignNotes {
    pub fn of(level: &Level, verdict: &Verdict, control: &Control) -> Self {
        let (Challenge::Puzzle(puzzle), Verdict::Puzzle(report)) = (&level.challenge, verdict)
        else {
            return Self::default();
        };
        let mut notes = Self::default();
        // A spare piece has a warning of its own, which says more.
        let fewer = remarks::fewer_pieces(puzzle, report).filter(|_| report.spare.is_empty());
        notes.remarks.extend(fewer);
        if report.complete && report.solutions == 0 {
            let census = census(level.start(), puzzle, BUDGET, control);
            notes.remarks.extend(remarks::of_census(puzzle, &census));
            notes.json = DesignJson {
                meeting: census.meeting,
                conflicts: census.conflicts,
                nearest_miss: census.nearest_miss.map(NearestMiss::of),
                study_complete: census.complete,
                ..DesignJson::default()
            };
        } else if report.complete {
            let review = review(level.start(), puzzle, BUDGET, control);
            notes
                .remarks
                .extend(remarks::of_review(level.start(), puzzle, &review));
            notes.json = DesignJson {
                deep: review.deep,
                idle_cells: review
                    .idle_cells
                    .iter()
                    .map(|cell| [cell.row, cell.col])
                    .collect(),
                idle_goals: review.idle_goals,
                study_complete: review.complete,
                ..DesignJson::default()
            };
        }
        notes
    }
}

impl NearestMiss {
    fn of(miss: Miss) -> Self {
        let pieces = miss.layout.iter().map(|(cell, piece)| PlacedPiece {
            row: cell.row,
            col: cell.col,
            piece: format!("{piece:?}"),
        });
        Self {
            pieces: pieces.collect(),
            broken: miss.broken,
        }
    }
}
