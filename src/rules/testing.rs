//! Boards for tests, and a second statement of the hunt that shares no logic with the first.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// Returns the sea drawn by `rows`, with hunters of the usual size.
pub fn sea(rows: &[&str]) -> Sea {
    let mut starts = Pair::<Option<Cell>>::default();
    let board = Board::from_fn(rows.len(), rows[0].len(), |cell| {
        match Symbol::from_char(rows[cell.row].as_bytes()[cell.col].into()).expect("a symbol") {
            Symbol::Tile(tile) => tile,
            Symbol::Start(by) => {
                starts[by] = Some(cell);
                Tile::Water
            }
        }
    });
    let shark = Shark::new(starts.shark.expect("a shark"), Shark::USUAL_SIZE);
    Sea::new(board, shark).with_sister(starts.sister, Shark::USUAL_SIZE)
}

/// Returns the moves that `letters` spell.
pub fn moves(letters: &str) -> Vec<Move> {
    let spelt = |letter| Move::from_letter(letter).expect("a move");
    letters.chars().map(spelt).collect()
}

/// Returns a board `side` cells square (at least 16), whose hunt grows as `side` to the fourth.
///
/// Each fish lies behind a gate. The gates at one end of a winding corridor are open while those at
/// the other end are shut, so every meal sends the shark the whole way back.
pub fn long_hunt(side: usize) -> Sea {
    let open = ".".repeat(side);
    let pockets = |inside| {
        let symbol = |col| if col % 2 == 0 { inside } else { '#' };
        format!(".{}", (1..side).map(symbol).collect::<String>())
    };
    let chamber = |gate| {
        let band = [open.clone(), pockets(gate), pockets('1'), pockets('v')];
        let bands = band.into_iter().cycle().take(side / 16 * 4);
        bands.chain([open.clone()]).collect::<Vec<_>>()
    };
    let (mut rows, wall) = (chamber('+'), "#".repeat(side - 1));
    rows.extend((0..side - 2 * rows.len()).map(|row| match row % 4 {
        0 => format!("{wall}."),
        2 => format!(".{wall}"),
        _ => open.clone(),
    }));
    rows.extend(chamber('x'));
    rows[0].replace_range(..1, "S");
    sea(&rows.iter().map(String::as_str).collect::<Vec<_>>())
}

pub fn hunt(rows: &[&str]) -> Outcome {
    Outcome::of(&sea(rows))
}

/// Returns a configuration that tries the same `cases` on every run and machine.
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
        2 => prop::sample::select(Tile::all().collect::<Vec<_>>()),
        1 => prop::sample::select(&[Tile::Gap(2), Tile::Gate(Gate::Open), Tile::Gate(Gate::Shut)][..]),
    ]
}

/// Generates any piece but the sister, of whom a level has only one.
pub fn any_piece() -> impl Strategy<Value = Piece> {
    let pieces = Tile::all().filter_map(Piece::of);
    prop_oneof![
        Just(Piece::Rock),
        prop::sample::select(pieces.collect::<Vec<_>>())
    ]
}

/// Returns a goal of `kind` made from `number` and `cells`, or `None` if there are too few cells.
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

/// Generates any sea of up to `side` rows and columns.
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

/// Adds the sister to each of `seas` that has a cell to spare.
pub fn with_any_sister(seas: impl Strategy<Value = Sea>) -> impl Strategy<Value = Sea> {
    let size = prop_oneof![3 => Just(2), 2 => 1..6u32];
    (seas, any::<prop::sample::Index>(), size).prop_map(|(sea, pick, size)| {
        let cells = sea.board().cells();
        let spare: Vec<Cell> = cells.filter(|&cell| cell != sea.shark().cell).collect();
        if spare.is_empty() {
            return sea;
        }
        let cell = *pick.get(&spare);
        sea.with_tile(cell, Tile::Water)
            .with_sister(Some(cell), size)
    })
}

/// Generates any sea of up to `side` rows and columns, with the sister unless it is a single cell.
pub fn any_sea_for_two(side: usize) -> impl Strategy<Value = Sea> {
    with_any_sister(any_sea(side))
}

type Place = [i32; 2];

const STEPS: [(Dir, Place, char, char); 4] = [
    (Dir::Up, [-1, 0], '^', 'v'),
    (Dir::Left, [0, -1], '<', '>'),
    (Dir::Right, [0, 1], '>', '<'),
    (Dir::Down, [1, 0], 'v', '^'),
];

/// Returns the moves of each second and the hunters' final sizes. Each hunter chooses afresh in
/// every second.
pub fn plain_hunt(start: &Sea) -> (Vec<Pair<Move>>, Vec<u32>) {
    let place = |cell: Cell| [cell.row as i32, cell.col as i32];
    let mut symbols: BTreeMap<Place, char> = start
        .board()
        .iter()
        .map(|(cell, &tile)| (place(cell), Symbol::Tile(tile).to_char()))
        .collect();
    let hunters = start.hunters().present();
    let mut hunters: Vec<_> = hunters
        .map(|(by, it)| (by, place(it.cell), it.size, 0))
        .collect();
    let (mut seconds, mut shut) = (Vec::new(), 'x');
    loop {
        let mut moves = Pair::<Move>::default();
        for (by, at, size, fed) in &mut hunters {
            let Some(route) = plain_route(&symbols, *at, *size, shut) else {
                continue;
            };
            let (dir, [down, right], ..) = STEPS[route[0]];
            moves[*by] = Move::Step(dir);
            *at = [at[0] + down, at[1] + right];
            if route.len() == 1 {
                symbols.insert(*at, '.');
                shut = if shut == 'x' { '+' } else { 'x' };
                *fed += 1;
                if fed == size {
                    (*size, *fed) = (*size + 1, 0);
                }
            }
        }
        if moves == Pair::default() {
            return (seconds, hunters.iter().map(|hunter| hunter.2).collect());
        }
        seconds.push(moves);
    }
}

/// Returns the way to the chosen fish as indices of [`STEPS`], by relaxing every cell's best route.
fn plain_route(
    symbols: &BTreeMap<Place, char>,
    at: Place,
    size: u32,
    shut: char,
) -> Option<Vec<usize>> {
    let stops = |symbol: char| match symbol {
        '1'..='8' => symbol as u32 - '0' as u32 > size,
        'a'..='i' => symbol as u32 - 'a' as u32 + 1 < size,
        _ => symbol == '#' || symbol == shut,
    };
    let mut routes = BTreeMap::from([(at, Vec::new())]);
    let mut changed = vec![at];
    while let Some(from) = changed.pop() {
        for (step, (_, [down, right], along, against)) in STEPS.into_iter().enumerate() {
            let to = [from[0] + down, from[1] + right];
            let symbol = symbols.get(&to).copied().unwrap_or('#');
            let is_held = "^<>v".contains(symbols[&from]) && symbols[&from] != along;
            let route = [&routes[&from][..], &[step]].concat();
            let is_better = |old: &Vec<usize>| (route.len(), &route) < (old.len(), old);
            if !(is_held || stops(symbol) || symbol == against)
                && routes.get(&to).is_none_or(is_better)
            {
                routes.insert(to, route);
                changed.insert(0, to);
            }
        }
    }
    let prey = routes
        .into_iter()
        .filter(|(place, _)| symbols[place].to_digit(10).is_some_and(|fish| fish < size))
        .min_by_key(|(place, route)| (route.len(), *place));
    prey.map(|(_, route)| route)
}
