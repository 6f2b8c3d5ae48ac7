//! Validation and the hunt: any bytes as RON, and as a draft with every field a little out of range.
#![no_main]

use libfuzzer_sys::arbitrary::{Result, Unstructured};
use sharkling::level::{Challenge, Draft, Level, Puzzle};
use sharkling::rules::{Board, Cell, Goal, GoalKind, Piece, Tile};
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
    let more = [Tile::Fish(0), Tile::Fish(9), Tile::Water, Tile::Water];
    let tiles = Vec::from_iter(Tile::all().chain(more));
    for cell in board.cells() {
        board[cell] = *source.choose(&tiles)?;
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
    let pieces = Vec::from_iter(Piece::all().chain([0, 9].map(Piece::Bait)));
    source.choose(&pieces).copied()
}

fn goal(source: &mut Unstructured) -> Result<Goal> {
    Ok(match source.choose(GoalKind::ALL)? {
        GoalKind::EatAll => Goal::EatAll,
        GoalKind::ReachSize => Goal::ReachSize(source.arbitrary()?),
        GoalKind::Within => Goal::Within(source.arbitrary()?),
        GoalKind::Spare => Goal::Spare(cell(source)?),
        GoalKind::LastMeal => Goal::LastMeal(cell(source)?),
        GoalKind::EatInOrder => Goal::EatInOrder(list(source, 4, cell)?),
        GoalKind::Visit => Goal::Visit(cell(source)?),
        GoalKind::Avoid => Goal::Avoid(cell(source)?),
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
