//! What `check` finds out about a puzzle's design, beyond its verdict.

use serde::Serialize;

use crate::level::{Challenge, Layout, Level};
use crate::phrase::Phrase;
use crate::rules::{Cell, Piece};
use crate::solver::{
    Budget, Control, Miss, Solution, Verdict, census, close_calls, remarks, review,
};

/// This budget is small beside the verdict's, so that notes never hold up a large puzzle for long.
const BUDGET: Budget = Budget {
    work: Budget::QUICK.work / 4,
    ..Budget::QUICK
};

/// A review is many searches like the verdict's, so after a large one it would not finish on any
/// budget that is small beside that. It then gets only enough to find out whether the puzzle is deep.
fn review_budget(verdict_work: u64) -> Budget {
    let left = BUDGET.work.saturating_sub(verdict_work.saturating_mul(8));
    Budget {
        work: left.max(verdict_work / 8).min(BUDGET.work),
        ..BUDGET
    }
}

/// Notes on a puzzle's design. There are none for another level, and after an early stop only those
/// on its quickest known solution.
#[derive(Default)]
pub struct DesignNotes {
    pub remarks: Vec<Phrase>,
    pub json: DesignJson,
}

#[derive(Default, Serialize)]
pub struct DesignJson {
    solution: Option<Vec<PieceJson>>,
    close_calls: Option<usize>,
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
    pieces: Vec<PieceJson>,
    broken: Vec<usize>,
}

#[derive(Serialize)]
struct PieceJson {
    row: usize,
    col: usize,
    /// The piece, spelt as in a level file.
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
            let review = review(level.start(), puzzle, review_budget(report.work), control);
            let idle = remarks::idle_cells(level.start(), &review.idle_cells);
            let remarks = remarks::of_review(puzzle, &review, idle).into_iter();
            notes.remarks.extend(remarks.map(|(_, phrase)| phrase));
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
        if let Some(Solution { layout, .. }) = report.examples.first() {
            notes.json.solution = Some(pieces(layout));
            notes.json.close_calls = close_calls(level.start(), puzzle, layout, BUDGET, control);
        }
        notes
    }
}

impl NearestMiss {
    fn of(miss: Miss) -> Self {
        Self {
            pieces: pieces(&miss.layout),
            broken: miss.broken,
        }
    }
}

fn pieces(layout: &Layout) -> Vec<PieceJson> {
    let placed = |(cell, piece): (&Cell, &Piece)| PieceJson {
        row: cell.row,
        col: cell.col,
        piece: piece.to_ron(),
    };
    layout.iter().map(placed).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::read;

    #[test]
    fn every_piece_is_spelt_as_in_a_level_file() {
        let mut expected = vec![String::from("Rock"), String::from("Sister")];
        expected.extend((1..=8).map(|size| format!("Bait({size})")));
        expected.extend(["Up", "Left", "Right", "Down"].map(|dir| format!("Current({dir})")));
        expected.extend((1..=9).map(|size| format!("Gap({size})")));
        expected.extend(["Open", "Shut"].map(|gate| format!("Gate({gate})")));

        let mut spelt = Vec::new();
        for piece in Piece::all() {
            let placed = pieces(&Layout::from([(Cell::new(0, 1), piece)]));
            let json = serde_json::to_value(placed).unwrap();
            let word = json[0]["piece"].as_str().unwrap();
            let challenge = format!("Puzzle(pieces: [{word}], goals: [EatAll])");
            let file = format!(r#"(version: 3, name: "", grid: ["S."], challenge: {challenge})"#);
            let level = read(file.as_bytes()).unwrap().into_levels().remove(0);
            assert_eq!(level.challenge.puzzle().unwrap().pieces, [piece]);
            spelt.push(word.to_owned());
        }
        spelt.sort();
        expected.sort();
        assert_eq!(spelt, expected);
    }
}
