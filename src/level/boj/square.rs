//! Gathering the rows of one board, and finding what to blame when they make no square.

use super::board::{check_gaps, not_a_cell};
use super::line::{LineKind, TextLine};
use super::lines::TextLines;
use crate::level::error::SpanError;
use crate::level::{Cause, MAX_SIDE};

/// Gathers at most `most` rows, starting with `first`, and gives the lines after them too.
pub(super) fn gather<'a>(
    mut lines: TextLines<'a>,
    first: TextLine<'a>,
    most: usize,
) -> (Vec<TextLine<'a>>, TextLines<'a>) {
    let mut rows = vec![first];
    while rows.len() < most.min(MAX_SIDE) {
        let mut rest = lines;
        match rest.next_within(first.prefix) {
            Some(next) if next.prefix == first.prefix && continues(&rows, &next, rest) => {
                rows.push(next)
            }
            _ => break,
        }
        lines = rest;
    }
    (rows, lines)
}

/// Whether `line` goes on with unfinished `rows`, or else starts what follows them.
fn continues<'a>(rows: &[TextLine], line: &TextLine<'a>, rest: TextLines<'a>) -> bool {
    let mut ahead = rest.rows_ahead(line.prefix);
    match (line.kind, rows) {
        (LineKind::Side(_) | LineKind::Words, _) => false,
        // A row of one cell, unless it is an answer or the next board's N.
        (LineKind::Number(n), _) => {
            n <= 9 && !line.gap && ahead.next().is_none_or(|row| row.width != n)
        }
        _ if !line.gap => true,
        // A gap parts rows of different widths, unless all the rows have gaps between them.
        (_, [only]) if only.width != line.width => ahead.next().is_some_and(|row| row.gap),
        // After a gap, a whole square is the next board.
        _ => {
            let like = |row: &TextLine| !row.gap && row.width == line.width;
            1 + ahead.take(line.width).take_while(like).count() != line.width
        }
    }
}

/// Fails unless these are `side` rows of `side` words. `around` are the lines above and below.
pub(super) fn check_square<'a>(
    rows: &[TextLine<'a>],
    side: usize,
    around: impl Iterator<Item = TextLine<'a>>,
) -> Result<(), SpanError> {
    for (index, row) in rows.iter().enumerate() {
        check_gaps(row)?;
        if row.width != side {
            let length = Cause::RowLength {
                row: index,
                cells: row.width,
                others: side,
            };
            let stray = row.body.words().find(|word| word.digit().is_none());
            return Err(stray.map_or(length.at(row.body.span()), not_a_cell));
        }
    }
    let Some(last) = rows.last().filter(|_| rows.len() < side) else {
        return Ok(());
    };
    // The missing row may be just above or below these, and taken for a heading.
    let stray = rows
        .iter()
        .copied()
        .chain(around)
        .find_map(|line| line.stray_word(side));
    let missing = Cause::MissingRows {
        rows: rows.len(),
        side,
    };
    Err(stray.map_or(missing.at(last.body.span()), not_a_cell))
}
