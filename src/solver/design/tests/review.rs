//! What changes nothing in a puzzle.

use super::*;
use crate::rules::Piece::Rock;

fn reviewed(start: &Sea, puzzle: &Puzzle) -> Review {
    let review = review(start, puzzle, Budget::QUICK, &Control::default());
    assert!(review.complete);
    review
}

/// The idle cells of a board where one rock must keep the fish at (0, 2) from the shark.
fn idle_cells(rows: &[&str]) -> Vec<(usize, usize)> {
    let review = reviewed(
        &sea(rows),
        &puzzle(&[Rock], &[Goal::Spare(Cell::new(0, 2))]),
    );
    assert_eq!(review.deep, Some(false));
    review
        .idle_cells
        .iter()
        .map(|cell| (cell.row, cell.col))
        .collect()
}

/// Each solution, and whether it is among the quickest.
fn graded(start: &Sea, puzzle: &Puzzle) -> Vec<(Layout, bool)> {
    let wins = solutions(start, puzzle);
    let seconds = |layout: &Layout| hunt_with(start, layout).seconds();
    let best = wins.iter().map(seconds).min();
    wins.iter()
        .map(|win| (win.clone(), Some(seconds(win)) == best))
        .collect()
}

#[test]
fn a_shore_is_scenery_but_an_island_is_idle() {
    let shore = ["S.1###", "~#####", "~#####", "~~~###", "~~####"];
    assert_eq!(idle_cells(&shore), []);
    assert_eq!(idle_cells(&["S.1", "~##", "~##", "~~~", "#~~"]), []);
    assert_eq!(
        idle_cells(&["S.1#", "~###", "~###", "~~~~", "~~#~"]),
        [(4, 2)]
    );
}

#[test]
fn an_island_in_the_sisters_own_sea_is_reviewed_too() {
    assert_eq!(idle_cells(&["S.1###", "###Z#~", "###~~~"]), [(1, 4)]);
}

#[test]
fn a_fish_that_only_adds_to_the_time_is_idle_but_a_named_one_never_is() {
    assert_eq!(idle_cells(&["S.1", "~##", "1##"]), [(2, 0)]);
    let goals = [Goal::Spare(Cell::new(0, 2)), Goal::Spare(Cell::new(0, 3))];
    assert_eq!(
        reviewed(&sea(&["S.17"]), &puzzle(&[Rock], &goals)).idle_cells,
        []
    );
}

#[test]
fn of_two_barriers_where_one_will_do_only_one_is_idle() {
    let friends = [0, 5].map(|col| Goal::Spare(Cell::new(0, col)));
    let review = reviewed(&sea(&["1.Sxa1"]), &puzzle(&[Rock], &friends));
    assert_eq!(review.idle_cells, [Cell::new(0, 3)]);
}

#[test]
fn of_two_goals_alike_only_the_later_is_idle() {
    let (start, mut puzzle) = long_way_round();
    puzzle.goals = vec![Goal::Within(14); 2];
    assert_eq!(reviewed(&start, &puzzle).idle_goals, [1]);
}

#[test]
fn nothing_is_idle_in_a_puzzle_with_no_solution() {
    let review = reviewed(
        &sea(&["S1.7"]),
        &puzzle(&[Rock], &[Goal::EatAll, Goal::Within(9)]),
    );
    assert_eq!(
        (
            review.deep,
            review.idle_cells.len(),
            review.idle_goals.len()
        ),
        (None, 0, 0)
    );
}

proptest! {
    #![proptest_config(seeded(70))]

    #[test]
    fn what_is_idle_agrees_with_trying_every_layout((start, puzzle) in solvable_puzzle(4, 2)) {
        let review = reviewed(&start, &puzzle);
        let wins = graded(&start, &puzzle);
        prop_assert_eq!(review.deep, is_deep(&start, &puzzle, Budget::QUICK, &Control::default()));

        let mut cleared = start.clone();
        for (cell, &tile) in start.board().iter() {
            let is_named = puzzle.goals.iter().any(|goal| goal.cells().contains(&cell));
            let can_go = |sea: &Sea| graded(&sea.with_tile(cell, Tile::Deep), &puzzle) == wins;
            let is_idle = tile != Tile::Water && !is_named && can_go(&start) && can_go(&cleared);
            prop_assert_eq!(review.idle_cells.contains(&cell), is_idle);
            if is_idle {
                cleared = cleared.with_tile(cell, Tile::Deep);
            }
        }

        let mut kept = puzzle.clone();
        for index in (0..puzzle.goals.len()).rev() {
            let goal = kept.goals.remove(index);
            let is_idle = solutions(&start, &kept).len() == wins.len();
            prop_assert_eq!(review.idle_goals.contains(&index), is_idle);
            if !is_idle {
                kept.goals.insert(index, goal);
            }
        }
    }
}
