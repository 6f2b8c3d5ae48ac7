//! A board from its written rows.

use std::cmp::Reverse;

use super::outline::Node;
use crate::level::decode::is_blank;
use crate::level::error::{Fault, Span};
use crate::level::{Cause, MAX_SIDE, Problem};
use crate::rules::{Board, Cell, Mark, Tile};

/// The board and the shark's cell. `list` is where `rows` were written.
pub(super) fn read(rows: &[String], list: Node) -> Result<(Board, Option<Cell>), Fault> {
    let widths: Vec<usize> = rows.iter().map(|row| marks(row).count()).collect();
    let widest = widths.iter().copied().max().unwrap_or(0);
    if rows.len() > MAX_SIDE || widest > MAX_SIDE {
        let row = widths
            .iter()
            .position(|&width| width > MAX_SIDE)
            .unwrap_or(MAX_SIDE);
        let problem = Problem::BoardSize {
            rows: rows.len(),
            cols: widest,
        };
        return Err(Cause::Invalid(problem).at(list.to_item(row).span()));
    }

    let mut board = Board::filled(rows.len(), widest, Tile::Water);
    let mut shark = None;
    for (row, text) in rows.iter().enumerate() {
        for (col, (at, mark)) in marks(text).enumerate() {
            let here = || span_in(list.to_item(row), text, at..at + mark.len_utf8());
            match Mark::from_char(mark) {
                Some(Mark::Tile(tile)) => board[Cell::new(row, col)] = tile,
                Some(Mark::Shark) if shark.is_none() => shark = Some(Cell::new(row, col)),
                Some(Mark::Shark) => return Err(Cause::SecondShark.at(here())),
                None => return Err(Cause::UnknownMark(mark).at(here())),
            }
        }
    }

    let others = commonest(&widths);
    match widths.iter().position(|&width| width != others) {
        Some(row) => {
            let cells = widths[row];
            Err(Cause::RowLength { row, cells, others }.at(list.to_item(row).span()))
        }
        None => Ok((board, shark)),
    }
}

fn marks(row: &str) -> impl Iterator<Item = (usize, char)> {
    row.char_indices().filter(|&(_, mark)| !is_blank(mark))
}

/// The width that most rows have, and the earliest of those that tie.
fn commonest(widths: &[usize]) -> usize {
    let rows_of = |width| widths.iter().filter(|&&other| other == width).count();
    let commonest = widths.iter().min_by_key(|&&width| Reverse(rows_of(width)));
    commonest.copied().unwrap_or(0)
}

/// Where `part` of `row` is in the text; the whole string if escapes have moved it.
fn span_in(string: Node, row: &str, part: Span) -> Span {
    let start = string.first_token().and_then(|token| {
        let quote = token.text.find('"')? + 1;
        token.text[quote..]
            .starts_with(&row[..part.end])
            .then_some(token.at + quote)
    });
    start.map_or(string.span(), |start| start + part.start..start + part.end)
}
