//! Validation and the hunt: any bytes as RON, and as a draft with every field a little out of range.
#![no_main]

use libfuzzer_sys::arbitrary::{Result, Unstructured};
use sharkling::level::{Challenge, Draft, Level, Puzzle};
use sharkling::rules::{Board, Cell, Goal, Piece, Tile};
use sharkling_fuzz::{check_level, check_reading};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check_reading(bytes);
    if let Ok(draft) = draft(&mut Unstructured::new(bytes)) {
        // Written out, an invalid draft reaches the code that finds each problem's place.
        check_reading(draft.to_ron().as_bytes());
        if let Ok(level) = Level::new(draft) {
            check_level(&level);
        }
    }
});

fn draft(source: &mut Unstructured) -> Result<Draft> {
    let size = cell(source)?;
    let mut board = Board::filled(size.row, size.col, Tile::Water);
    for cell in board.cells() {
        board[cell] = match source.int_in_range(0..=15)? {
            size @ 0..=9 => Tile::Fish(size),
            10 => Tile::Rock,
            11 => Tile::Deep,
            _ => Tile::Water,
        };
    }
    Ok(Draft {
        shark_size: source.int_in_range(0..=100)?,
        challenge: match source.int_in_range(0..=3)? {
            0 => Challenge::Watch,
            1 => Challenge::Race,
            _ => Challenge::Puzzle(Puzzle {
                pieces: list(source, 13, piece)?,
                goals: list(source, 33, goal)?,
            }),
        },
        name: source.arbitrary()?,
        ..Draft::new(board, Some(cell(source)?))
    })
}

fn piece(source: &mut Unstructured) -> Result<Piece> {
    Ok(match source.int_in_range(0..=10)? {
        10 => Piece::Rock,
        size => Piece::Bait(size),
    })
}

fn goal(source: &mut Unstructured) -> Result<Goal> {
    Ok(match source.int_in_range(0..=7)? {
        0 => Goal::EatAll,
        1 => Goal::ReachSize(source.arbitrary()?),
        2 => Goal::Within(source.arbitrary()?),
        3 => Goal::Spare(cell(source)?),
        4 => Goal::LastMeal(cell(source)?),
        5 => Goal::EatInOrder(list(source, 4, cell)?),
        6 => Goal::Visit(cell(source)?),
        _ => Goal::Avoid(cell(source)?),
    })
}

fn cell(source: &mut Unstructured) -> Result<Cell> {
    Ok(Cell::new(
        source.int_in_range(0..=5)?,
        source.int_in_range(0..=5)?,
    ))
}

fn list<T>(
    source: &mut Unstructured,
    most: usize,
    item: fn(&mut Unstructured) -> Result<T>,
) -> Result<Vec<T>> {
    (0..source.int_in_range(0..=most)?)
        .map(|_| item(source))
        .collect()
}
