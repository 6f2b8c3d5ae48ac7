//! What keeps the shark from the cells that it cannot reach.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Cell, Dir, Grid, Sea, Tile};

/// Returns for each cell the first barrier on the least barred way there, or `None` if it is clear.
///
/// Rock never gives way, so a way through any number of other barriers comes before one through it.
pub(super) fn first_barriers(sea: &Sea) -> Grid<Option<Cell>> {
    let board = sea.board();
    let mut barriers = Grid::filled(board.rows(), board.cols(), None);
    let mut done = Grid::filled(board.rows(), board.cols(), false);
    let mut ways = BinaryHeap::from([Reverse(([0u32; 3], sea.shark().cell, None))]);
    while let Some(Reverse(([rocks, others, steps], from, first))) = ways.pop() {
        if std::mem::replace(&mut done[from], true) {
            continue;
        }
        barriers[from] = first;
        for dir in Dir::ALL {
            let to = from.step(dir);
            if done.get(to) != Some(&false) {
                continue;
            }
            let barrier = (!sea.step(from, dir).is_passable()).then(|| sea.barrier(from, dir));
            let cost = match barrier {
                None => [rocks, others, steps + 1],
                Some(_) if board[to] == Tile::Rock => [rocks + 1, others, steps + 1],
                Some(_) => [rocks, others + 1, steps + 1],
            };
            ways.push(Reverse((cost, to, first.or(barrier))));
        }
    }
    barriers
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::sea;

    fn barrier(rows: &[&str]) -> Option<Tile> {
        let sea = sea(rows);
        let (fish, _) = sea.board().fish().find(|&(_, size)| size == 1)?;
        sea.tile(first_barriers(&sea)[fish]?)
    }

    #[test]
    fn the_barrier_is_the_first_on_the_way_with_fewest() {
        assert_eq!(barrier(&["S.>.1"]), None);
        assert_eq!(barrier(&["S.<.1"]), Some(Tile::Current(Dir::Left)));
        assert_eq!(barrier(&["S.^.1"]), Some(Tile::Current(Dir::Up)));
        assert_eq!(barrier(&["Sax1"]), Some(Tile::Gap(1)));
        assert_eq!(barrier(&["Saa1", ".##.", "..3."]), Some(Tile::Fish(3)));
    }

    #[test]
    fn rock_is_blamed_only_when_nothing_else_could_give_way() {
        assert_eq!(barrier(&["S#1", "axa"]), Some(Tile::Gap(1)));
        assert_eq!(barrier(&["S#1"]), Some(Tile::Rock));
    }
}
