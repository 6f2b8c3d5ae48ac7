//! The boards that are measured, the same on every run.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sharkling::level::Puzzle;
use sharkling::rules::{Board, Cell, Dir, Gate, Piece, Sea, Shark, Tile};

pub const KINDS: [(&str, fn(usize) -> Sea); 3] =
    [("dense", dense), ("sparse", sparse), ("maze", maze)];

pub const TEN_FISH: [u8; 10] = [1, 1, 1, 1, 2, 2, 2, 3, 3, 4];

fn in_corner(mut board: Board) -> Sea {
    board[Cell::new(0, 0)] = Tile::Water;
    Sea::new(board, Shark::new(Cell::new(0, 0), Shark::USUAL_SIZE))
}

/// A fish of size 1 to 6 in every cell, with enough small ones by the shark for it to eat them all.
pub fn dense(side: usize) -> Sea {
    let rng = &mut ChaCha8Rng::seed_from_u64(0);
    let largest = |cell: Cell| if cell.row.max(cell.col) < 5 { 1 } else { 6 };
    in_corner(Board::from_fn(side, side, |cell| {
        Tile::Fish(rng.random_range(1..=largest(cell)))
    }))
}

/// A fish in one cell of forty.
pub fn sparse(side: usize) -> Sea {
    let fish: Vec<u8> = [1, 1, 2]
        .into_iter()
        .cycle()
        .take(side * side / 40)
        .collect();
    scattered(side, &fish, 0)
}

/// Corridors with one route between any two cells, and a fish in one cell of twenty.
pub fn maze(side: usize) -> Sea {
    let rng = &mut ChaCha8Rng::seed_from_u64(0);
    let mut board = Board::filled(side, side, Tile::Rock);
    let mut stack = vec![Cell::new(0, 0)];
    board[stack[0]] = Tile::Water;
    while let Some(&cell) = stack.last() {
        let is_solid = |&dir: &Dir| board.get(cell.step(dir).step(dir)) == Some(&Tile::Rock);
        let ways: Vec<Dir> = Dir::ALL.into_iter().filter(is_solid).collect();
        let Some(&dir) = ways.choose(rng) else {
            stack.pop();
            continue;
        };
        for dug in cell.along(&[dir, dir]) {
            board[dug] = if rng.random_ratio(1, 20) {
                Tile::Fish(1)
            } else {
                Tile::Water
            };
        }
        stack.push(cell.step(dir).step(dir));
    }
    in_corner(board)
}

/// Open water, with the shark and `fish` anywhere.
pub fn scattered(side: usize, fish: &[u8], seed: u64) -> Sea {
    let mut board = Board::filled(side, side, Tile::Water);
    let mut cells: Vec<Cell> = board.cells().collect();
    cells.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
    for (&cell, &size) in cells[1..].iter().zip(fish) {
        board[cell] = Tile::Fish(size);
    }
    Sea::new(board, Shark::new(cells[0], Shark::USUAL_SIZE))
}

/// `sea` with one cell of water in `every` turned to a current, a gap or a gate.
pub fn with_passages(sea: &Sea, every: u32, seed: u64) -> Sea {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let mut passages = Vec::from(Dir::ALL.map(Tile::Current));
    passages.extend([Tile::Gap(2), Tile::Gap(3), Tile::Gap(4)]);
    passages.extend(Gate::ALL.map(Tile::Gate));
    let mut board = sea.board().clone();
    for cell in board.cells().filter(|&cell| cell != sea.shark().cell) {
        if board[cell] == Tile::Water && rng.random_ratio(1, every) {
            board[cell] = *passages.choose(rng).expect("a passage");
        }
    }
    Sea::new(board, sea.shark())
}

/// Open water, with the shark, `fish`, two currents, a gap and a gate anywhere.
pub fn with_four_passages(side: usize, fish: &[u8], seed: u64) -> Sea {
    let sea = scattered(side, fish, seed);
    let mut free = Puzzle::default().free_cells(&sea);
    free.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
    let [left, down] = [Dir::Left, Dir::Down].map(Piece::Current);
    sea.with_pieces(
        free.into_iter()
            .zip([left, down, Piece::Gap(3), Piece::Gate(Gate::Shut)]),
    )
}
