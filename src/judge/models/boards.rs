//! Boards of each kind that solutions of the original problem get wrong.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::case::{Case, LARGEST_FISH, SIDES};
use crate::rules::{Board, Cell, Dir, Shark, Tile};
use crate::solver::ladder;

const PREY: Tile = Tile::Fish(1);
const WALL: Tile = Tile::Fish(LARGEST_FISH);

/// Makes a board of any kind. A `side` outside [`SIDES`] is clamped to it.
pub fn random_case(seed: u64, side: Option<usize>) -> Case {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let (smallest, largest) = SIDES.into_inner();
    let kind = rng.random_range(0..40);
    // A difference is easier to follow on a small board, so most are, unless their kind needs room.
    let sides = match (kind, rng.random_range(0..12)) {
        (0..=3, 0..=5) | (_, 0) => largest..=largest,
        (0..=3, _) | (_, 1..=3) => 9..=largest,
        (_, 4) => smallest..=4,
        _ => 4..=8,
    };
    let drawn = rng.random_range(sides);
    let side = side.map_or(drawn, |side| side.clamp(smallest, largest));
    let (board, shark) = match kind {
        0..=1 => winding(side, rng),
        2..=3 => scattered(side, vec![PREY; rng.random_range(1..=4)], rng),
        4..=7 => maze(side, rng),
        8..=11 => pocket(side, rng),
        12..=14 => scattered(side, random_fish(side * side, rng), rng),
        15 => scattered(side, Vec::new(), rng),
        _ => {
            let count = (side * side * rng.random_range(10..=95usize)).div_ceil(100);
            scattered(side, random_fish(count, rng), rng)
        }
    };
    Case::new(board, shark)
}

/// Returns boards that no known mistake gets wrong, each with an answer of its own.
pub fn easy_cases() -> Vec<Case> {
    let meals: [&[(usize, usize)]; 4] = [
        &[(1, 3)],
        &[(2, 1), (2, 3)],
        &[(1, 3), (3, 3)],
        &[(1, 2), (3, 2), (3, 4)],
    ];
    let case = |meals: &[(usize, usize)]| {
        let mut board = Board::filled(7, 7, Tile::Water);
        for &(row, col) in meals {
            board[Cell::new(row, col)] = PREY;
        }
        Case::new(board, Cell::new(1, 1))
    };
    meals.into_iter().map(case).collect()
}

/// Makes a board with a few fish, which can be followed by hand.
pub(super) fn plain_case(seed: u64) -> Case {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let fish = random_fish(rng.random_range(3..=6), rng);
    let (board, shark) = scattered(rng.random_range(4..=5), fish, rng);
    Case::new(board, shark)
}

/// Makes the smallest board of one winding route with a meal `steps` along it, or at its end.
pub(super) fn corridor(steps: usize) -> Case {
    let side = SIDES.into_iter().find(|&side| snake(side).len() > steps);
    let side = side.unwrap_or(*SIDES.end());
    let route = snake(side);
    let mut board = carved(side, &route);
    board[route[steps.min(route.len() - 1)]] = PREY;
    Case::new(board, route[0])
}

/// Returns a route that runs to and fro along every other row.
fn snake(side: usize) -> Vec<Cell> {
    let row = |row: usize| {
        let cols = match row % 4 {
            0 => (0..side).collect(),
            1 => vec![side - 1],
            2 => (0..side).rev().collect(),
            _ => vec![0],
        };
        cols.into_iter().map(move |col| Cell::new(row, col))
    };
    (0..side).flat_map(row).collect()
}

fn carved(side: usize, water: &[Cell]) -> Board {
    let mut board = Board::filled(side, side, WALL);
    for &cell in water {
        board[cell] = Tile::Water;
    }
    board
}

/// Makes a board with a long way to the first meal, and perhaps as far back to the next.
fn winding(side: usize, rng: &mut ChaCha8Rng) -> (Board, Cell) {
    let mut route = snake(side);
    if rng.random() {
        route.reverse();
    }
    if rng.random() {
        for cell in &mut route {
            *cell = Cell::new(cell.col, cell.row);
        }
    }
    let mut board = carved(side, &route);
    let last = route.len() - 1;
    let first_meal = if rng.random() {
        last - rng.random_range(0..=last / 40)
    } else {
        rng.random_range(last.div_ceil(4)..=last)
    };
    board[route[first_meal]] = PREY;
    if rng.random() {
        board[route[last]] = PREY;
        board[route[1]] = Tile::Fish(2);
    }
    (board, route[0])
}

/// Makes branching corridors, in which a fish that looks near may be far.
fn maze(side: usize, rng: &mut ChaCha8Rng) -> (Board, Cell) {
    let mut water = vec![Cell::default()];
    let mut board = carved(side, &water);
    let mut trail = water.clone();
    while let Some(&at) = trail.last() {
        let mut ways = Vec::from(Dir::ALL.map(|dir| [at.step(dir), at.step(dir).step(dir)]));
        ways.retain(|&[_, room]| board.get(room) == Some(&WALL));
        let Some(&way) = ways.choose(rng) else {
            trail.pop();
            continue;
        };
        for cell in way {
            board[cell] = Tile::Water;
        }
        water.extend(way);
        trail.push(way[1]);
    }
    water.shuffle(rng);
    let count = rng.random_range(2..=side.max(4));
    for (&cell, fish) in water[1..].iter().zip(random_fish(count, rng)) {
        board[cell] = fish;
    }
    (board, water[0])
}

/// Puts prey behind fish that the shark may or may not grow enough to pass.
fn pocket(side: usize, rng: &mut ChaCha8Rng) -> (Board, Cell) {
    let count = rng.random_range(1..=side * 2);
    let (mut board, shark) = scattered(side, random_fish(count, rng), rng);
    let middle = Cell::new(rng.random_range(0..side), rng.random_range(0..side));
    let wall = Tile::Fish(rng.random_range(3..=LARGEST_FISH));
    board[middle] = PREY;
    for cell in Dir::ALL.map(|dir| middle.step(dir)) {
        if board.contains(cell) {
            board[cell] = wall;
        }
    }
    (board, shark)
}

/// Places as many of `fish` as fit. One shark in four starts on the first or last row or column.
fn scattered(side: usize, fish: Vec<Tile>, rng: &mut ChaCha8Rng) -> (Board, Cell) {
    let mut board = Board::filled(side, side, Tile::Water);
    let mut cells: Vec<_> = board.cells().collect();
    cells.shuffle(rng);
    let shark = match rng.random_range(0..16) {
        0 => Cell::new(0, cells[0].col),
        1 => Cell::new(cells[0].row, 0),
        2 => Cell::new(side - 1, cells[0].col),
        3 => Cell::new(cells[0].row, side - 1),
        _ => cells[0],
    };
    cells.retain(|&cell| cell != shark);
    for (cell, fish) in cells.into_iter().zip(fish) {
        board[cell] = fish;
    }
    (board, shark)
}

/// Picks fish that can all be eaten in some order, or small ones, or any.
fn random_fish(count: usize, rng: &mut ChaCha8Rng) -> Vec<Tile> {
    let ones = rng.random_range(1..=4);
    let sizes: Vec<u8> = match rng.random_range(0..5) {
        0 | 1 => ladder(Shark::USUAL_SIZE, count, rng)
            .into_iter()
            .filter_map(Tile::fish)
            .collect(),
        2 => (0..count).map(|_| rng.random_range(1..=3)).collect(),
        _ => (0..count)
            .map(|_| {
                if rng.random_ratio(ones, 6) {
                    1
                } else {
                    rng.random_range(1..=LARGEST_FISH)
                }
            })
            .collect(),
    };
    let fish = |size: u8| Tile::Fish(size.min(LARGEST_FISH));
    sizes.into_iter().map(fish).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::models::mistake::{INFINITIES, Mistake};
    use crate::rules::{Encounter, Outcome};

    #[test]
    fn every_board_is_legal_in_the_original_problem() {
        let sides = [None, None, Some(0), Some(3), Some(4), Some(20), Some(99)];
        for (seed, side) in (0..700).zip(sides.into_iter().cycle()) {
            let case = random_case(seed, side);
            let board = &case.level.board;
            assert!(SIDES.contains(&board.rows()) && board.rows() == board.cols());
            let is_legal = |tile| matches!(tile, Tile::Water | Tile::Fish(1..=6));
            assert!(board.iter().all(|(_, &tile)| is_legal(tile)));
        }
    }

    #[test]
    fn no_known_mistake_shows_on_the_easy_boards() {
        let cases = easy_cases();
        assert!(cases.iter().map(|case| case.answer).eq(2..=5));
        for form in Mistake::forms() {
            assert!(!cases.iter().any(|case| form.fails(case)), "{form}");
        }
    }

    #[test]
    fn a_corridor_has_its_meal_as_far_away_as_was_asked() {
        for steps in INFINITIES {
            assert_eq!(corridor(steps).answer, steps);
        }
    }

    #[test]
    fn seeds_cover_what_programs_get_wrong() {
        let hunt = |seed| Outcome::of(random_case(seed, None).start());
        let hunts: Vec<_> = (0..400).map(hunt).collect();
        let some = |exposes: &dyn Fn(&Outcome) -> bool| hunts.iter().any(exposes);
        for steps in [51..=100, 101..=200, 201..=400] {
            assert!(some(&|hunt| steps.contains(&hunt.route(0).len())));
        }
        assert!(some(&|hunt| hunt.start().fish_left() == 0));
        assert!(some(&|hunt| hunt.start().fish_left() == 399));
        assert!(some(&|hunt| hunt.start().shark().cell == Cell::new(0, 0)));
        assert!(some(&|hunt| hunt.end().shark().size > 9));
        assert!(some(&|hunt| {
            let mut fish = hunt.end().board().fish();
            hunt.seconds() > 0 && fish.any(|(at, _)| hunt.end().encounter(at) == Encounter::Food)
        }));
    }
}
