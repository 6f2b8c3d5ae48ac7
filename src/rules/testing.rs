//! Boards for tests, and a second statement of the hunt that shares no logic with the first.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// The sea drawn by `rows`, with a shark of the usual size.
pub fn sea(rows: &[&str]) -> Sea {
    let mut shark = None;
    let board = Board::from_fn(rows.len(), rows[0].len(), |cell| {
        match Mark::from_char(rows[cell.row].as_bytes()[cell.col].into()).expect("a mark") {
            Mark::Tile(tile) => tile,
            Mark::Shark => {
                shark = Some(Shark::new(cell, Shark::USUAL_SIZE));
                Tile::Water
            }
        }
    });
    Sea::new(board, shark.expect("a shark"))
}

pub fn hunt(rows: &[&str]) -> Outcome {
    Outcome::of(&sea(rows))
}

/// The same `cases` on every run and machine.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(16236),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn any_tile() -> impl Strategy<Value = Tile> {
    prop_oneof![
        8 => Just(Tile::Water),
        1 => Just(Tile::Deep),
        2 => Just(Tile::Rock),
        3 => Just(Tile::Fish(1)),
        2 => (2..=3u8).prop_map(Tile::Fish),
        2 => prop::sample::select(Vec::from_iter(Tile::all())),
    ]
}

pub fn any_piece() -> impl Strategy<Value = Piece> {
    prop_oneof![
        Just(Piece::Rock),
        prop::sample::select(Vec::from_iter(Piece::all()))
    ]
}

/// A goal of `kind` that takes what it needs from `number` and `cells`, if there are enough.
pub fn goal_of(kind: GoalKind, number: u32, cells: &[Cell]) -> Option<Goal> {
    let cell = cells.first().copied();
    Some(match kind {
        GoalKind::EatAll => Goal::EatAll,
        GoalKind::ReachSize => Goal::ReachSize(number),
        GoalKind::Within => Goal::Within(number as usize),
        GoalKind::Spare => Goal::Spare(cell?),
        GoalKind::LastMeal => Goal::LastMeal(cell?),
        GoalKind::EatInOrder => (cells.len() > 1).then(|| Goal::EatInOrder(cells.to_vec()))?,
        GoalKind::Visit => Goal::Visit(cell?),
        GoalKind::Avoid => Goal::Avoid(cell?),
    })
}

/// Any sea of up to `side` rows and columns.
pub fn any_sea(side: usize) -> impl Strategy<Value = Sea> {
    (1..=side, 1..=side).prop_flat_map(|(rows, cols)| {
        let tiles = prop::collection::vec(any_tile(), rows * cols);
        let size = prop_oneof![4 => Just(2), 1 => 1..12u32];
        (tiles, 0..rows, 0..cols, size).prop_map(move |(tiles, row, col, size)| {
            let mut board = Board::from_fn(rows, cols, |cell| tiles[cell.row * cols + cell.col]);
            board[Cell::new(row, col)] = Tile::Water;
            Sea::new(board, Shark::new(Cell::new(row, col), size))
        })
    })
}

/// The hunt's steps and final size, by relaxing distances over the whole board for every meal.
pub fn plain_hunt(start: &Sea) -> (Vec<Dir>, u32) {
    type Point = (i32, i32);
    const STEPS: [(Dir, Point); 4] = [
        (Dir::Up, (-1, 0)),
        (Dir::Left, (0, -1)),
        (Dir::Right, (0, 1)),
        (Dir::Down, (1, 0)),
    ];

    fn distances(sizes: &BTreeMap<Point, u32>, from: Point, size: u32) -> BTreeMap<Point, u32> {
        let mut known = BTreeMap::from([(from, 0)]);
        for distance in 1.. {
            let beside = |&(row, col): &Point| {
                (STEPS.iter())
                    .any(|(_, (down, right))| known.contains_key(&(row + down, col + right)))
            };
            let ring: Vec<Point> = (sizes.keys().copied())
                .filter(|place| sizes[place] <= size && !known.contains_key(place) && beside(place))
                .collect();
            if ring.is_empty() {
                break;
            }
            known.extend(ring.into_iter().map(|place| (place, distance)));
        }
        known
    }

    let place = |cell: Cell| (cell.row as i32, cell.col as i32);
    let mut sizes: BTreeMap<Point, u32> = (start.board().iter())
        .filter(|(_, tile)| **tile != Tile::Rock)
        .map(|(cell, tile)| (place(cell), tile.fish().unwrap_or(0).into()))
        .collect();
    let (mut at, mut size) = (place(start.shark().cell), start.shark().size);
    let (mut steps, mut fed) = (Vec::new(), 0);
    loop {
        let prey = distances(&sizes, at, size)
            .into_iter()
            .filter(|(place, _)| (1..size).contains(&sizes[place]))
            .map(|(place, distance)| (distance, place));
        let Some((_, target)) = prey.min() else {
            return (steps, size);
        };
        let to_go = distances(&sizes, target, size);
        while at != target {
            let (dir, next) = STEPS
                .map(|(dir, (down, right))| (dir, (at.0 + down, at.1 + right)))
                .into_iter()
                .find(|(_, next)| to_go.get(next) == Some(&(to_go[&at] - 1)))
                .expect("a step that leads nearer");
            steps.push(dir);
            at = next;
        }
        sizes.insert(target, 0);
        fed += 1;
        if fed == size {
            (size, fed) = (size + 1, 0);
        }
    }
}
