//! Validation and the hunt: any bytes as RON, and as a draft with every field a little out of range.
#![no_main]

use libfuzzer_sys::arbitrary::{Result, Unstructured};
use sharkling::level::{Bundle, Challenge, Draft, Level, Puzzle};
use sharkling::rules::{Board, Cell, Goal, GoalKind, Piece, Tile};
use sharkling_fuzz::{check_level, check_reading};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check_reading(bytes);
    if let Ok(draft) = draft(&mut Unstructured::new(bytes)) {
        // Written out, an invalid draft reaches the code that finds each problem's place.
        let text = draft.to_ron();
        check_reading(text.as_bytes());
        for (version, older) in [("version: 3", "version: 2"), ("version: 2", "version: 1")] {
            check_reading(text.replacen(version, older, 1).as_bytes());
        }
        if let Ok(level) = Level::new(draft) {
            check_level(&level);
            let pack = Bundle {
                levels: vec![level; 2],
                side: bytes
                    .iter()
                    .take(2)
                    .map(|byte| usize::from(byte % 3))
                    .collect(),
                ..Bundle::default()
            };
            check_reading(pack.to_ron().as_bytes());
        }
    }
});

fn draft(source: &mut Unstructured) -> Result<Draft> {
    let size = cell(source)?;
    let mut board = Board::filled(size.row, size.col, Tile::Water);
    let more = [
        Tile::Fish(0),
        Tile::Fish(9),
        Tile::Gap(10),
        Tile::Water,
        Tile::Water,
    ];
    let tiles: Vec<Tile> = Tile::all().chain(more).collect();
    for cell in board.cells() {
        board[cell] = *source.choose(&tiles)?;
    }
    Ok(Draft {
        shark_size: source.int_in_range(0..=100)?,
        sister: if source.arbitrary()? {
            Some(cell(source)?)
        } else {
            None
        },
        sister_size: source.int_in_range(0..=100)?,
        challenge: match source.int_in_range(0..=3)? {
            0 => Challenge::Watch,
            1 => Challenge::Race,
            _ => Challenge::Puzzle(Puzzle {
                pieces: list(source, 13, piece)?,
                goals: list(source, 33, goal)?,
            }),
        },
        name: source.arbitrary()?,
        habitat: source.arbitrary()?,
        ..Draft::new(board, Some(cell(source)?))
    })
}

fn piece(source: &mut Unstructured) -> Result<Piece> {
    let more = [
        Piece::Bait(0),
        Piece::Bait(9),
        Piece::Gap(0),
        Piece::Gap(10),
    ];
    let pieces: Vec<Piece> = Piece::all().chain(more).collect();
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
