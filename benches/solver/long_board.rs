//! A board whose hunt is as long as gates can make it. Both benchmarks use it.

use sharkling::rules::{Board, Cell, Dir, Gate, Sea, Shark, Tile};

/// Gated fish at both ends of a winding corridor, so every meal sends the shark all the way back.
pub fn long_hunt(side: usize) -> Sea {
    let chamber = side / 16 * 4 + 1;
    let in_chamber = |row: usize, col: usize, gate| match row % 4 {
        _ if col == 0 => Tile::Water,
        0 => Tile::Water,
        _ if col % 2 == 1 => Tile::Rock,
        1 => Tile::Gate(gate),
        2 => Tile::Fish(1),
        _ => Tile::Current(Dir::Down),
    };
    let in_corridor = |row: usize, col: usize| match row % 4 {
        0 if col < side - 1 => Tile::Rock,
        2 if col > 0 => Tile::Rock,
        _ => Tile::Water,
    };
    let board = Board::from_fn(side, side, |Cell { row, col }| {
        if row < chamber {
            in_chamber(row, col, Gate::Open)
        } else if row < side - chamber {
            in_corridor(row - chamber, col)
        } else {
            in_chamber(row - (side - chamber), col, Gate::Shut)
        }
    });
    Sea::new(board, Shark::new(Cell::new(0, 0), Shark::USUAL_SIZE))
}
