//! The boards that every program is tried on.

use std::collections::HashSet;

use super::boards::{corridor, random_case};
use super::case::{Case, SIDES};
use crate::rules::{Board, Cell, Tile};

pub const USUAL_BOARDS: usize = 240;

/// Returns `count` different boards, the same every time, with the small ones first.
pub fn suite(count: usize) -> Vec<Case> {
    let mut seen = HashSet::new();
    let all = extremes().chain((0..).map(|seed| random_case(seed, None)));
    let distinct = all.filter(|case| seen.insert(case.text.clone()));
    let mut cases: Vec<_> = distinct.take(count).collect();
    cases.sort_by_key(|case| (case.side(), case.start().fish_left()));
    cases
}

/// Returns the boards that are too important to leave to chance.
fn extremes() -> impl Iterator<Item = Case> {
    let (smallest, largest) = SIDES.into_inner();
    let filled = |side, tile, shark| Case::new(Board::filled(side, side, tile), shark);
    let corner = Cell::new(0, 0);
    let middle = Cell::new(largest / 2, largest / 2);
    let mut cases = vec![
        filled(smallest, Tile::Water, corner),
        filled(smallest, Tile::Fish(1), Cell::new(1, 1)),
        filled(3, Tile::Fish(2), Cell::new(1, 1)),
        // The smallest on which the shark outgrows its own 9.
        filled(7, Tile::Fish(1), corner),
        filled(largest, Tile::Water, middle),
        filled(largest, Tile::Fish(1), corner),
        filled(largest, Tile::Fish(1), middle),
    ];
    // A search up, left, right and down finds the lower of two tied fish first, and ends later.
    let mut tie = Board::filled(4, 4, Tile::Water);
    for (row, col) in [(0, 3), (1, 0), (2, 0)] {
        tie[Cell::new(row, col)] = Tile::Fish(1);
    }
    cases.push(Case::new(tie, Cell::new(0, 1)));
    // Open water: keys collide from 11 and 12, and routes multiply unless cells are marked.
    for side in [smallest, 3, 11, 12, largest] {
        let last = side - 1;
        let corners = [(0, 0), (0, last), (last, 0), (last, last)].map(|(r, c)| Cell::new(r, c));
        for (&shark, &fish) in corners.iter().zip(corners.iter().rev()) {
            let mut board = Board::filled(side, side, Tile::Water);
            board[fish] = Tile::Fish(1);
            cases.push(Case::new(board, shark));
        }
    }
    // The longest route that each of these sides has room for.
    let corridors = [16, 30, 54, 76, 104, 135, 170, 209].map(corridor);
    cases.into_iter().chain(corridors)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::{Mistake, MistakenHunt};

    #[test]
    fn the_suite_has_as_many_boards_as_were_asked_for_and_the_small_ones_first() {
        let cases = suite(USUAL_BOARDS);
        let texts: HashSet<_> = cases.iter().map(|case| &case.text).collect();
        assert_eq!(texts.len(), USUAL_BOARDS);
        assert!(cases.is_sorted_by_key(Case::side));
    }

    #[test]
    fn the_suite_catches_every_form_of_every_mistake() {
        let mut cases = suite(USUAL_BOARDS);
        for form in Mistake::forms() {
            let found = cases.iter().position(|case| form.fails(case));
            // It is likely to catch the next form too.
            cases[..=found.unwrap_or_else(|| panic!("{form} passes"))].rotate_right(1);
        }
    }

    #[test]
    fn even_the_shortest_suite_catches_each_mistake_in_its_usual_form() {
        let cases = suite(50);
        let mut missed = Mistake::ALL.to_vec();
        missed.retain(|mistake| !cases.iter().any(|case| mistake.fails(case)));
        assert_eq!(missed, []);
    }

    #[test]
    fn the_suite_tells_every_two_mistakes_apart() {
        let cases = suite(USUAL_BOARDS);
        for (index, one) in Mistake::ALL.into_iter().enumerate() {
            for other in &Mistake::ALL[..index] {
                let hunt = |mistake, case: &Case| MistakenHunt::of(&[mistake], case.start());
                let differ = |case| !hunt(one, case).may_look_like(&hunt(*other, case));
                assert!(cases.iter().any(differ), "{one} and {other}");
            }
        }
    }
}
