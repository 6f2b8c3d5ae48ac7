//! Numbers made into boards.

use super::fragment::Fragment;
use super::line::TextLine;
use crate::level::error::{Span, SpanError, excerpt};
use crate::level::{Cause, Draft, Level, MAX_SIDE, grid};
use crate::rules::{Board, Symbol, Tile};

/// Makes a square board of the next `words`. `whole` is blamed if it has no shark.
pub(super) fn board<'a>(
    side: usize,
    words: impl Iterator<Item = Fragment<'a>>,
    whole: Span,
) -> Result<Level, SpanError> {
    let mut board = Board::filled(side, side, Tile::Water);
    let mut shark = None;
    for (cell, word) in board.cells().zip(words) {
        let digit = word.digit().map(|digit| char::from(b'0' + digit));
        match digit.and_then(Symbol::from_char) {
            Some(Symbol::Tile(tile)) => board[cell] = tile,
            Some(Symbol::SHARK) if shark.is_none() => shark = Some(cell),
            Some(Symbol::SHARK) => return Err(Cause::SecondShark.at(word.span())),
            Some(Symbol::SISTER) | None => return Err(not_a_cell(word)),
        }
    }
    Level::new(Draft::new(board, shark)).map_err(|problem| Cause::Invalid(problem).at(whole))
}

pub(super) fn not_a_cell(word: Fragment) -> SpanError {
    Cause::NotACell(excerpt(word.text)).at(word.span())
}

/// Fails where two separators have nothing between them, in the middle of `row`.
pub(super) fn check_gaps(row: &TextLine) -> Result<(), SpanError> {
    let cells = row.body.trim(|c| !c.is_alphanumeric());
    let mut last = None;
    for (at, c) in cells.text.char_indices() {
        if c.is_alphanumeric() {
            last = None;
        } else if matches!(c, ',' | ';' | '\t' | '|') && last.replace(c) == Some(c) {
            return Err(Cause::EmptyCell.at(cells.at + at..cells.at + at));
        }
    }
    Ok(())
}

/// Reads the 1×1 board, with or without its N, if that is all of `text`.
pub(super) fn single_cell(text: &str) -> Option<Result<Level, SpanError>> {
    let words: Vec<Fragment> = Fragment { text, at: 0 }.words().take(3).collect();
    let cell = match words[..] {
        [cell] if cell.digit() == Some(9) => cell,
        [side, cell] if side.number() == Some(1) => cell,
        _ => return None,
    };
    // In a bare grid, `9.` is a shark beside water and no float.
    let is_grid = text.contains('.') && grid::read_bare(text).is_some();
    (!is_grid).then(|| board(1, [cell].into_iter(), cell.span()))
}

/// Reads the boards on one line: N×N cells, or boards that each start with N, perhaps after a count.
pub(super) fn on_one_line(line: &TextLine) -> Result<Vec<Level>, SpanError> {
    check_gaps(line)?;
    let body = line.body;
    let numbers = line.width;
    if let Some(word) = body.words().find(|word| word.number().is_none()) {
        return Err(not_a_cell(word));
    }
    let side = numbers.isqrt();
    let first = body.words().next().and_then(Fragment::number);
    let bare = (side * side == numbers && is_side(side))
        .then(|| board(side, body.words(), body.span()).map(|level| vec![level]));
    let counted = sized(body.words().skip(1)).filter(|boards| first == Some(boards.len()));
    let all = |boards: Vec<_>| boards.into_iter().collect();
    // Each board has one shark, so only one of the readings that fit can be free of errors.
    let readings = [sized(body.words()).map(all), bare, counted.map(all)]
        .into_iter()
        .flatten();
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

/// Whether `line` is boards by itself. Four numbers are more often part of something else.
pub(super) fn is_whole_board(line: &TextLine) -> bool {
    line.width > 4 && line.body.has_shark() && on_one_line(line).is_ok()
}

fn is_side(side: usize) -> bool {
    (2..=MAX_SIDE).contains(&side)
}

/// Reads each board, if the words are exactly boards that each start with N.
fn sized<'a>(
    mut words: impl Iterator<Item = Fragment<'a>>,
) -> Option<Vec<Result<Level, SpanError>>> {
    let mut boards = Vec::new();
    while let Some(n) = words.next() {
        let side = n.number().filter(|&side| is_side(side))?;
        let cells: Vec<Fragment> = words.by_ref().take(side * side).collect();
        cells.get(side * side - 1)?;
        boards.push(board(side, cells.into_iter(), n.span()));
    }
    Some(boards)
}
