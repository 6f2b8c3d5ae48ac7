//! Numbers made into boards.

use super::line::Line;
use super::words::Stretch;
use crate::level::error::{Fault, Span, excerpt};
use crate::level::{Cause, Draft, Level, MAX_SIDE};
use crate::rules::{Board, Mark, Tile};

/// The square board whose cells are the next of `words`. `whole` is blamed if it has no shark.
pub(super) fn board<'a>(
    side: usize,
    words: impl Iterator<Item = Stretch<'a>>,
    whole: Span,
) -> Result<Level, Fault> {
    let (mut board, mut shark) = (Board::filled(side, side, Tile::Water), None);
    for (cell, word) in board.cells().zip(words) {
        match word
            .digit()
            .and_then(|digit| Mark::from_char((b'0' + digit).into()))
        {
            Some(Mark::Tile(tile)) => board[cell] = tile,
            Some(Mark::Shark) if shark.is_none() => shark = Some(cell),
            Some(Mark::Shark) => return Err(Cause::SecondShark.at(word.span())),
            None => return Err(not_a_cell(word)),
        }
    }
    Level::new(Draft::new(board, shark)).map_err(|problem| Cause::Invalid(problem).at(whole))
}

pub(super) fn not_a_cell(word: Stretch) -> Fault {
    Cause::NotACell(excerpt(word.text)).at(word.span())
}

/// The 1×1 board, with or without its N, if that is all of `text`.
pub(super) fn single_cell(text: &str) -> Option<Result<Level, Fault>> {
    let words: Vec<Stretch> = Stretch { text, at: 0 }.words().take(3).collect();
    let cell = match words[..] {
        [cell] if cell.digit() == Some(9) => cell,
        [side, cell] if side.number() == Some(1) => cell,
        _ => return None,
    };
    Some(board(1, [cell].into_iter(), cell.span()))
}

/// The boards on one line: N×N cells, or boards that each start with N, perhaps after a count.
pub(super) fn on_one_line(line: &Line) -> Result<Vec<Level>, Fault> {
    let (body, numbers) = (line.body, line.width);
    if let Some(word) = body.words().find(|word| word.number().is_none()) {
        return Err(not_a_cell(word));
    }
    let side = numbers.isqrt();
    let first = body.words().next().and_then(Stretch::number);
    let bare = (side * side == numbers && is_side(side))
        .then(|| board(side, body.words(), body.span()).map(|level| vec![level]));
    let sized = |skip| {
        let count = count_sized(body.words().skip(skip))?;
        (skip == 0 || first == Some(count)).then(|| read_sized(body.words().skip(skip)))
    };
    // Each board has one shark, so only one of the readings that fit can be free of errors.
    let readings = [sized(0), bare, sized(1)].into_iter().flatten();
    readings.min_by_key(Result::is_err).unwrap_or_else(|| {
        let too_large = side > MAX_SIDE || first.is_some_and(|first| first > MAX_SIDE);
        let cause = if too_large {
            Cause::SideOutOfRange
        } else {
            Cause::NotSquare { numbers }
        };
        Err(cause.at(body.span()))
    })
}

fn is_side(side: usize) -> bool {
    (2..=MAX_SIDE).contains(&side)
}

/// How many boards there are, if the words are exactly boards that each start with N.
fn count_sized<'a>(mut words: impl Iterator<Item = Stretch<'a>>) -> Option<usize> {
    let mut count = 0;
    while let Some(word) = words.next() {
        let side = word.number().filter(|&side| is_side(side))?;
        words.nth(side * side - 1)?;
        count += 1;
    }
    Some(count)
}

fn read_sized<'a>(mut words: impl Iterator<Item = Stretch<'a>>) -> Result<Vec<Level>, Fault> {
    let mut levels = Vec::new();
    while let Some((side, span)) = words.next().and_then(|n| Some((n.number()?, n.span()))) {
        levels.push(board(side, &mut words, span)?);
    }
    Ok(levels)
}
