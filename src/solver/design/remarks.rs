//! What the editor and `check` both say of a puzzle's design. Each remark is a whole sentence.

use super::{Census, Miss, Review, Tweak};
use crate::level::Puzzle;
use crate::phrase;
use crate::phrase::Phrase;
use crate::rules::{Board, Cell, Goal, Piece, Sea, Tile};
use crate::solver::{CloseCall, PuzzleReport};
use crate::text::explain;

/// A longer list ends in how many more there are.
const LONGEST_LIST: usize = 12;

/// How much a remark should worry the author.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Good,
    Note,
    Warning,
    Bad,
}

/// Says that the puzzle needs some of its pieces but not all, if that is so.
pub fn fewer_pieces(puzzle: &Puzzle, report: &PuzzleReport) -> Option<Phrase> {
    let offered = puzzle.pieces.len();
    let fewest = report
        .fewest_pieces
        .filter(|fewest| (1..offered).contains(fewest))?;
    Some(phrase!("design-fewer-pieces", fewest, offered))
}

/// Says what a review found, with `idle` for its idle cells. One piece can never be deep, so that is
/// not said.
pub fn of_review(puzzle: &Puzzle, review: &Review, idle: Option<Phrase>) -> Vec<(Tone, Phrase)> {
    let mut remarks = Vec::new();
    match review.deep.filter(|_| puzzle.pieces.len() > 1) {
        Some(true) => remarks.push((Tone::Good, phrase!("design-deep"))),
        Some(false) => remarks.push((Tone::Warning, phrase!("design-shallow"))),
        None => {}
    }
    // Rock that changes nothing is often there for its looks.
    remarks.extend(idle.map(|phrase| (Tone::Note, phrase)));
    let goals = review
        .idle_goals
        .iter()
        .filter_map(|&index| puzzle.goals.get(index));
    let warnings = goals.map(idle_goal).chain((!review.complete).then(stopped));
    remarks.extend(warnings.map(|phrase| (Tone::Warning, phrase)));
    remarks
}

/// Says why there is no solution, or nothing if there is one.
pub fn of_census(puzzle: &Puzzle, census: &Census) -> Vec<Phrase> {
    let counts = puzzle.goals.iter().zip(&census.meeting);
    counts
        .map(|(goal, &count)| meeting(goal, count, census.layouts))
        .chain(census.conflicts.iter().map(|goals| conflict(puzzle, goals)))
        .chain(
            census
                .nearest_miss
                .iter()
                .map(|miss| nearest_miss(puzzle, miss)),
        )
        .chain((!census.complete && census.solutions == 0).then(stopped))
        .collect()
}

pub fn idle_cells(start: &Sea, cells: &[Cell]) -> Option<Phrase> {
    let thing = |&cell: &Cell| Some(thing_at(start.tile(cell)?, cell));
    let things = list(cells.iter().filter_map(thing).collect())?;
    Some(phrase!("design-idle-cells", things, count = cells.len()))
}

pub fn close_call(call: &CloseCall) -> Phrase {
    let [(_, one), (_, other)] = call.swims;
    phrase!("design-close-call", meal = call.meals + 1, one, other)
}

/// Says how the board of a surprise differs from the one that it was made from.
pub fn differences(before: &Board, after: &Board) -> Phrase {
    let changed = || {
        before
            .iter()
            .zip(after.iter())
            .filter(|(old, new)| old != new)
    };
    let is_thing = |tile: &Tile| *tile != Tile::Water;
    let mut added: Vec<_> = changed()
        .map(|(_, (_, &new))| new)
        .filter(is_thing)
        .collect();
    let mut removed: Vec<_> = changed()
        .map(|((_, &old), _)| old)
        .filter(is_thing)
        .collect();
    let mut moved = Vec::new();
    removed.retain(|tile| {
        let found = added.iter().position(|other| other == tile);
        moved.extend(found.map(|index| added.remove(index)));
        found.is_none()
    });
    let parts = [
        counted(&added).map(|things| phrase!("surprise-adds", things)),
        counted(&removed).map(|things| phrase!("surprise-removes", things)),
        (!moved.is_empty()).then(|| phrase!("surprise-moves", count = moved.len())),
    ];
    let sentences = parts.into_iter().flatten();
    let joined = sentences.reduce(|first, then| phrase!("design-sentences", first, then));
    joined.unwrap_or(phrase!("surprise-moves-shark"))
}

/// Lists each kind of tile once, with how many there are.
fn counted(tiles: &[Tile]) -> Option<Phrase> {
    let firsts = (0..tiles.len()).filter(|&index| !tiles[..index].contains(&tiles[index]));
    let item = |tile: Tile| match tiles.iter().filter(|&&other| other == tile).count() {
        1 => thing(tile),
        count => phrase!("design-times", thing = thing(tile), count),
    };
    list(firsts.map(|index| item(tiles[index])).collect())
}

/// Names the goal that no layout meets, or else the goals that none meets together.
pub fn obstacle(puzzle: &Puzzle, census: &Census) -> Option<Phrase> {
    let unmet = census.meeting.iter().position(|&count| count == 0);
    let unmet = unmet.map(|goal| phrase!("design-unmet", goal = named(puzzle, &[goal])));
    unmet.or_else(|| Some(conflict(puzzle, census.conflicts.first()?)))
}

fn idle_goal(goal: &Goal) -> Phrase {
    phrase!("design-idle-goal", goal = quoted(goal))
}

pub fn meeting(goal: &Goal, count: u64, layouts: u64) -> Phrase {
    // The counts go as text, because Fluent's numbers are floats and would round a large one.
    let goal = quoted(goal);
    let count = count.to_string();
    let layouts = layouts.to_string();
    phrase!("design-meeting", goal, count, layouts)
}

pub fn conflict(puzzle: &Puzzle, goals: &[usize]) -> Phrase {
    phrase!("design-conflict", goals = named(puzzle, goals))
}

pub fn nearest_miss(puzzle: &Puzzle, miss: &Miss) -> Phrase {
    let placed = |(&cell, &piece)| {
        phrase!(
            "design-placed",
            piece = explain::piece(piece),
            cell = explain::cell(cell)
        )
    };
    let goals = named(puzzle, &miss.broken);
    match list(miss.layout.iter().map(placed).collect()) {
        Some(pieces) => phrase!("design-nearest-miss", pieces, goals),
        None => phrase!("design-nearest-miss-unaided", goals),
    }
}

pub fn stopped() -> Phrase {
    phrase!("design-stopped")
}

/// Says what an edit does, as a button would.
pub fn tweak(start: &Sea, tweak: &Tweak) -> Phrase {
    match *tweak {
        Tweak::AddGoal(ref goal) => phrase!("design-add-goal", goal = quoted(goal)),
        Tweak::SetGoal(_, ref goal) => phrase!("design-set-goal", goal = quoted(goal)),
        Tweak::Tile(cell, tile) => {
            let old = start.tile(cell).unwrap_or_default();
            let new = thing(tile);
            match (old, tile) {
                (Tile::Water, _) => phrase!("design-add-tile", new, cell = explain::cell(cell)),
                (_, Tile::Water) => phrase!("design-remove-tile", old = thing_at(old, cell)),
                _ => phrase!("design-change-tile", old = thing_at(old, cell), new),
            }
        }
    }
}

fn thing(tile: Tile) -> Phrase {
    match (tile, Piece::of(tile)) {
        (Tile::Fish(size), _) => phrase!("design-fish", size),
        (_, Some(piece)) => explain::piece(piece),
        (Tile::Deep, None) => phrase!("design-deep-water"),
        (_, None) => phrase!("design-water"),
    }
}

fn thing_at(tile: Tile, cell: Cell) -> Phrase {
    phrase!(
        "design-placed",
        piece = thing(tile),
        cell = explain::cell(cell)
    )
}

fn quoted(goal: &Goal) -> Phrase {
    phrase!("design-goal", goal = explain::goal(goal))
}

fn named(puzzle: &Puzzle, goals: &[usize]) -> Phrase {
    let goals = goals.iter().filter_map(|&index| puzzle.goals.get(index));
    list(goals.map(quoted).collect()).unwrap_or_else(|| Phrase::verbatim(""))
}

fn list(mut items: Vec<Phrase>) -> Option<Phrase> {
    let more = items.len().saturating_sub(LONGEST_LIST);
    items.truncate(LONGEST_LIST);
    let list = items
        .into_iter()
        .reduce(|list, next| phrase!("design-list", list, next))?;
    Some(match more {
        0 => list,
        _ => phrase!("design-list-more", list, more),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::sea;
    use crate::text::Language;

    #[test]
    fn a_surprise_says_what_it_adds_removes_and_moves() {
        let [before, after] = ["S....2.1", "S#>#.1.."].map(|row| sea(&[row]));
        assert_eq!(
            Language::english().say(&differences(before.board(), after.board())),
            "Adds: Rock ×2, Current right. Removes: Fish of size 2. Moves 1 thing."
        );
    }
}
