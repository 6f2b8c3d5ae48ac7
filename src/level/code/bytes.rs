//! A level as bytes. Share codes and fingerprints are made of these, so they never change.
//!
//! Numbers are LEB128. In order: rows, columns, the cells, the shark's size, the challenge, then
//! the name, author, intro and hint, each after its length. Version 1 has two cells to a byte.
//! Version 2 has one, and ends with the name of the habitat. Version 3 is version 2 with the
//! sister's size after the shark's.

use crate::level::{Challenge, Draft, MAX_GOALS, MAX_LIST, MAX_PIECES, MAX_SIDE, Puzzle, Version};
use crate::rules::{Board, Cell, Dir, Gate, Goal, GoalKind, Piece, Symbol, Tile};

/// Encodes the whole draft, in its own [`Draft::version`].
pub(super) fn level_bytes(draft: &Draft) -> Vec<u8> {
    let version = draft.version();
    let mut bytes = play_bytes(draft, version);
    let words = [&draft.name, &draft.author, &draft.intro, &draft.hint];
    let habitat = (version >= Version::Two).then_some(&draft.habitat);
    for text in words.into_iter().chain(habitat) {
        put_number(&mut bytes, text.len());
        bytes.extend(text.bytes());
    }
    bytes
}

/// Encodes everything but the level's text.
pub fn play_bytes(draft: &Draft, version: Version) -> Vec<u8> {
    let mut bytes = Vec::new();
    put_number(&mut bytes, draft.board.rows());
    put_number(&mut bytes, draft.board.cols());
    let symbols = draft.board.cells().map(|cell| draft.symbol(cell));
    let cells: Vec<u8> = symbols.map(symbol_byte).collect();
    let packed = |pair: &[u8]| pair[0] << 4 | pair.get(1).unwrap_or(&0);
    match version {
        Version::One => bytes.extend(cells.chunks(2).map(packed)),
        Version::Two | Version::Three => bytes.extend(cells),
    }
    put_number(&mut bytes, draft.shark_size as usize);
    if version >= Version::Three {
        put_number(&mut bytes, draft.sister_size as usize);
    }
    match &draft.challenge {
        Challenge::Watch => bytes.push(0),
        Challenge::Race => bytes.push(1),
        Challenge::Puzzle(puzzle) => {
            bytes.push(2);
            put_number(&mut bytes, puzzle.pieces.len());
            bytes.extend(puzzle.pieces.iter().copied().map(piece_byte));
            put_number(&mut bytes, puzzle.goals.len());
            bytes.extend(puzzle.goals.iter().flat_map(goal_bytes));
        }
    }
    bytes
}

/// The symbols of version 1 fit in four bits.
fn symbol_byte(symbol: Symbol) -> u8 {
    match symbol {
        Symbol::Tile(Tile::Water) => 0,
        Symbol::Tile(Tile::Fish(size)) => size,
        Symbol::SHARK => 9,
        Symbol::Tile(Tile::Rock) => 10,
        Symbol::Tile(Tile::Deep) => 11,
        Symbol::SISTER => 12,
        Symbol::Tile(Tile::Current(Dir::Up)) => 16,
        Symbol::Tile(Tile::Current(Dir::Left)) => 17,
        Symbol::Tile(Tile::Current(Dir::Right)) => 18,
        Symbol::Tile(Tile::Current(Dir::Down)) => 19,
        Symbol::Tile(Tile::Gate(Gate::Open)) => 20,
        Symbol::Tile(Tile::Gate(Gate::Shut)) => 21,
        Symbol::Tile(Tile::Gap(size)) => size.saturating_add(21),
    }
}

pub fn piece_byte(piece: Piece) -> u8 {
    match piece {
        Piece::Rock => 0,
        _ => symbol_byte(piece.symbol()),
    }
}

fn kind_byte(kind: GoalKind) -> u8 {
    match kind {
        GoalKind::EatAll => 0,
        GoalKind::ReachSize => 1,
        GoalKind::Within => 2,
        GoalKind::Spare => 3,
        GoalKind::LastMeal => 4,
        GoalKind::EatInOrder => 5,
        GoalKind::Visit => 6,
        GoalKind::Avoid => 7,
    }
}

pub fn goal_bytes(goal: &Goal) -> Vec<u8> {
    let number = match *goal {
        Goal::ReachSize(size) => Some(size as usize),
        Goal::Within(seconds) => Some(seconds),
        Goal::EatInOrder(ref cells) => Some(cells.len()),
        Goal::EatAll | Goal::Spare(_) | Goal::LastMeal(_) | Goal::Visit(_) | Goal::Avoid(_) => None,
    };
    let mut bytes = vec![kind_byte(goal.kind())];
    let cells = goal.cells().iter().flat_map(|cell| [cell.row, cell.col]);
    for number in number.into_iter().chain(cells) {
        put_number(&mut bytes, number);
    }
    bytes
}

pub(super) fn put_number(bytes: &mut Vec<u8>, mut number: usize) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

/// Decodes a draft, which must take up all of `bytes`.
pub(super) fn read_draft(mut bytes: &[u8], version: Version) -> Option<Draft> {
    let bytes = &mut bytes;
    let bare = take_board(bytes, version)?;
    let draft = Draft {
        shark_size: take_number(bytes)?.try_into().ok()?,
        sister_size: match version {
            Version::One | Version::Two => bare.sister_size,
            Version::Three => take_number(bytes)?.try_into().ok()?,
        },
        challenge: take_challenge(bytes)?,
        name: take_text(bytes)?,
        author: take_text(bytes)?,
        intro: take_text(bytes)?,
        hint: take_text(bytes)?,
        habitat: match version {
            Version::One => String::new(),
            Version::Two | Version::Three => take_text(bytes)?,
        },
        ..bare
    };
    (bytes.is_empty() && draft.version() <= version).then_some(draft)
}

fn take_board(bytes: &mut &[u8], version: Version) -> Option<Draft> {
    let (rows, cols) = (take_count(bytes, MAX_SIDE)?, take_count(bytes, MAX_SIDE)?);
    let cells: Vec<u8> = match version {
        Version::One => bytes
            .split_off(..(rows * cols).div_ceil(2))?
            .iter()
            .flat_map(|byte| [byte >> 4, byte & 0xf])
            .collect(),
        Version::Two | Version::Three => bytes.split_off(..rows * cols)?.to_vec(),
    };
    let mut draft = Draft::new(Board::filled(rows, cols, Tile::Water), None);
    let symbols: Vec<Symbol> = Symbol::all().collect();
    for (cell, byte) in draft.board.cells().zip(cells) {
        match *symbols
            .iter()
            .find(|&&symbol| symbol_byte(symbol) == byte)?
        {
            Symbol::Tile(tile) => draft.board[cell] = tile,
            Symbol::Start(by) if draft.starts()[by].is_none() => *draft.start_mut(by) = Some(cell),
            Symbol::Start(_) => return None,
        }
    }
    Some(draft)
}

fn take_challenge(bytes: &mut &[u8]) -> Option<Challenge> {
    Some(match bytes.split_off_first()? {
        0 => Challenge::Watch,
        1 => Challenge::Race,
        2 => Challenge::Puzzle(Puzzle {
            pieces: take_list(bytes, MAX_PIECES, take_piece)?,
            goals: take_list(bytes, MAX_GOALS, take_goal)?,
        }),
        _ => return None,
    })
}

fn take_piece(bytes: &mut &[u8]) -> Option<Piece> {
    let byte = *bytes.split_off_first()?;
    Piece::all().find(|&piece| piece_byte(piece) == byte)
}

fn take_goal(bytes: &mut &[u8]) -> Option<Goal> {
    let byte = *bytes.split_off_first()?;
    let kind = GoalKind::ALL
        .iter()
        .find(|&&kind| kind_byte(kind) == byte)?;
    Some(match kind {
        GoalKind::EatAll => Goal::EatAll,
        GoalKind::ReachSize => Goal::ReachSize(take_number(bytes)?.try_into().ok()?),
        GoalKind::Within => Goal::Within(take_number(bytes)?),
        GoalKind::Spare => Goal::Spare(take_cell(bytes)?),
        GoalKind::LastMeal => Goal::LastMeal(take_cell(bytes)?),
        GoalKind::EatInOrder => Goal::EatInOrder(take_list(bytes, MAX_LIST, take_cell)?),
        GoalKind::Visit => Goal::Visit(take_cell(bytes)?),
        GoalKind::Avoid => Goal::Avoid(take_cell(bytes)?),
    })
}

fn take_cell(bytes: &mut &[u8]) -> Option<Cell> {
    Some(Cell::new(take_number(bytes)?, take_number(bytes)?))
}

fn take_text(bytes: &mut &[u8]) -> Option<String> {
    let length = take_number(bytes)?;
    Some(str::from_utf8(bytes.split_off(..length)?).ok()?.to_owned())
}

fn take_list<T>(
    bytes: &mut &[u8],
    most: usize,
    take: fn(&mut &[u8]) -> Option<T>,
) -> Option<Vec<T>> {
    (0..take_count(bytes, most)?).map(|_| take(bytes)).collect()
}

fn take_count(bytes: &mut &[u8], most: usize) -> Option<usize> {
    take_number(bytes).filter(|&count| count <= most)
}

pub(super) fn take_number(bytes: &mut &[u8]) -> Option<usize> {
    let mut number = 0;
    for shift in (0..usize::BITS).step_by(7) {
        let byte = *bytes.split_off_first()?;
        number += usize::from(byte & 0x7f).checked_mul(1 << shift)?;
        if byte < 0x80 {
            return Some(number);
        }
    }
    None
}
