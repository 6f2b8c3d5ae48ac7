//! A level as bytes. Share codes and fingerprints are made of these, so they never change.
//!
//! Numbers are LEB128. In order: rows, columns, the cells at two a byte, the shark's size, the
//! challenge, then the name, author, intro and hint, each after its length.

use crate::level::{Challenge, Draft, MAX_GOALS, MAX_LIST, MAX_PIECES, MAX_SIDE, Puzzle};
use crate::rules::{Board, Cell, Goal, Mark, Piece, Tile};

/// A cell's half of a byte is its mark's index here.
const MARKS: &str = ".12345678S#~";

pub(super) fn level_bytes(draft: &Draft) -> Vec<u8> {
    let mut bytes = play_bytes(draft);
    for text in [&draft.name, &draft.author, &draft.intro, &draft.hint] {
        put_number(&mut bytes, text.len());
        bytes.extend(text.bytes());
    }
    bytes
}

/// Everything but the level's words.
pub fn play_bytes(draft: &Draft) -> Vec<u8> {
    let mut bytes = Vec::new();
    put_number(&mut bytes, draft.board.rows());
    put_number(&mut bytes, draft.board.cols());
    let half = |cell| MARKS.find(draft.mark(cell).to_char()).unwrap_or(0) as u8;
    let halves: Vec<u8> = draft.board.cells().map(half).collect();
    bytes.extend(
        halves
            .chunks(2)
            .map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0)),
    );
    put_number(&mut bytes, draft.shark_size as usize);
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

pub fn piece_byte(piece: Piece) -> u8 {
    match piece {
        Piece::Rock => 0,
        Piece::Bait(size) => size,
    }
}

pub fn goal_bytes(goal: &Goal) -> Vec<u8> {
    let (kind, number) = match *goal {
        Goal::EatAll => (0, None),
        Goal::ReachSize(size) => (1, Some(size as usize)),
        Goal::Within(seconds) => (2, Some(seconds)),
        Goal::Spare(_) => (3, None),
        Goal::LastMeal(_) => (4, None),
        Goal::EatInOrder(ref cells) => (5, Some(cells.len())),
        Goal::Visit(_) => (6, None),
        Goal::Avoid(_) => (7, None),
    };
    let mut bytes = vec![kind];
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

/// The draft that is exactly these bytes.
pub(super) fn read_draft(mut bytes: &[u8]) -> Option<Draft> {
    let bytes = &mut bytes;
    let (board, shark) = take_board(bytes)?;
    let draft = Draft {
        board,
        shark,
        shark_size: take_number(bytes)?.try_into().ok()?,
        challenge: take_challenge(bytes)?,
        name: take_text(bytes)?,
        author: take_text(bytes)?,
        intro: take_text(bytes)?,
        hint: take_text(bytes)?,
    };
    bytes.is_empty().then_some(draft)
}

fn take_board(bytes: &mut &[u8]) -> Option<(Board, Option<Cell>)> {
    let (rows, cols) = (take_count(bytes, MAX_SIDE)?, take_count(bytes, MAX_SIDE)?);
    let packed = bytes.split_off(..(rows * cols).div_ceil(2))?;
    let halves = packed.iter().flat_map(|byte| [byte >> 4, byte & 0xf]);
    let (mut board, mut shark) = (Board::filled(rows, cols, Tile::Water), None);
    for (cell, half) in board.cells().zip(halves) {
        match Mark::from_char(char::from(*MARKS.as_bytes().get(usize::from(half))?))? {
            Mark::Tile(tile) => board[cell] = tile,
            Mark::Shark if shark.is_none() => shark = Some(cell),
            Mark::Shark => return None,
        }
    }
    Some((board, shark))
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
    Some(match *bytes.split_off_first()? {
        0 => Piece::Rock,
        size => Piece::Bait(size),
    })
}

fn take_goal(bytes: &mut &[u8]) -> Option<Goal> {
    Some(match bytes.split_off_first()? {
        0 => Goal::EatAll,
        1 => Goal::ReachSize(take_number(bytes)?.try_into().ok()?),
        2 => Goal::Within(take_number(bytes)?),
        3 => Goal::Spare(take_cell(bytes)?),
        4 => Goal::LastMeal(take_cell(bytes)?),
        5 => Goal::EatInOrder(take_list(bytes, MAX_LIST, take_cell)?),
        6 => Goal::Visit(take_cell(bytes)?),
        7 => Goal::Avoid(take_cell(bytes)?),
        _ => return None,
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
