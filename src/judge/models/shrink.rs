//! Taking from a failing board whatever the failure does not need.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::case::{Case, SIDES};
use crate::rules::{Board, Cell, Tile};

/// Returns a board that still fails, and from which no fish, and no row with a column, can go.
///
/// `first_failing` is shown smaller boards, and says which is the first of them to fail.
pub fn shrink<E>(
    mut case: Case,
    mut first_failing: impl FnMut(&[Case]) -> Result<Option<usize>, E>,
) -> Result<Case, E> {
    // At first many fish may go at once. After that, few can go at all.
    let mut group = case.start().fish_left();
    loop {
        let before = case.text.clone();
        loop {
            group = group.div_ceil(2).max(1);
            // The groups before this one have been tried.
            let mut next = 0;
            loop {
                let fish: Vec<_> = case.level.board.fish().map(|(cell, _)| cell).collect();
                let groups = fish.chunks(group).skip(next);
                let mut smaller: Vec<_> = groups.map(|cells| without(&case, cells)).collect();
                let Some(at) = first_failing(&smaller)? else {
                    break;
                };
                case = smaller.swap_remove(at);
                next += at;
            }
            if group == 1 {
                break;
            }
        }
        loop {
            let mut smaller = narrower(&case);
            let Some(at) = first_failing(&smaller)? else {
                break;
            };
            case = smaller.swap_remove(at);
        }
        if case.text == before {
            return Ok(case);
        }
    }
}

fn without(case: &Case, fish: &[Cell]) -> Case {
    let mut board = case.level.board.clone();
    for &cell in fish {
        board[cell] = Tile::Water;
    }
    Case::new(board, case.start().shark().cell)
}

/// Returns each board that lacks one row and one column, since a board stays square.
///
/// Those that keep the most fish come first.
fn narrower(case: &Case) -> Vec<Case> {
    let board = &case.level.board;
    let shark = case.start().shark().cell;
    let side = case.side() - 1;
    if !SIDES.contains(&side) {
        return Vec::new();
    }
    let crossings = board
        .cells()
        .filter(|gone| gone.row != shark.row && gone.col != shark.col);
    let cut = |gone: Cell| {
        let old = |at: usize, gone| at + usize::from(at >= gone);
        let new = |at: usize, gone| at - usize::from(at > gone);
        let tile = |at: Cell| board[Cell::new(old(at.row, gone.row), old(at.col, gone.col))];
        let shark = Cell::new(new(shark.row, gone.row), new(shark.col, gone.col));
        (Board::from_fn(side, side, tile), shark)
    };
    let mut seen = HashSet::new();
    let cuts = crossings.map(cut).filter(|cut| seen.insert(cut.clone()));
    let mut cases: Vec<_> = cuts.map(|(board, shark)| Case::new(board, shark)).collect();
    cases.sort_by_key(|case| Reverse(case.start().fish_left()));
    cases
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::{Mistake, random_case};

    fn shrunk(case: Case, fails: impl Fn(&Case) -> bool) -> Case {
        shrink(case, |cases| Ok::<_, ()>(cases.iter().position(&fails))).unwrap()
    }

    #[test]
    fn a_shrunk_board_still_fails_and_nothing_more_can_go() {
        let mut shrunk_any = 0;
        for (seed, mistake) in (0..150).zip(Mistake::ALL.into_iter().cycle()) {
            let fails = |case: &Case| mistake.fails(case);
            let case = random_case(seed, Some(6));
            if fails(&case) {
                let case = shrunk(case, fails);
                let fish = case.level.board.fish().map(|(at, _)| without(&case, &[at]));
                assert!(fails(&case) && !fish.chain(narrower(&case)).any(|it| fails(&it)));
                shrunk_any += 1;
            }
        }
        assert!(shrunk_any > 30, "{shrunk_any}");
    }

    #[test]
    fn a_board_that_always_fails_becomes_the_smallest_there_is() {
        let case = shrunk(random_case(1, Some(12)), |_| true);
        assert_eq!((case.side(), case.start().fish_left()), (2, 0));
    }

    #[test]
    fn any_row_and_column_can_go_but_the_sharks() {
        let narrower = narrower(&Case::drawn(&["123", "4S5", "612"]));
        let expected = [["S5", "12"], ["4S", "61"], ["23", "S5"], ["12", "4S"]];
        assert_eq!(narrower, expected.map(|rows| Case::drawn(&rows)));
    }
}
