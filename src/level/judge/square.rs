//! Gathering the rows of one board, and finding what to blame when they make no square.

use super::board::not_a_cell;
use super::line::{Kind, Line};
use super::lines::Lines;
use crate::level::Cause;
use crate::level::error::Fault;

/// `first` and the rows after it: `side` rows of `side` words. `before` is the line above them.
pub(super) fn gather<'a>(
    lines: &mut Lines<'a>,
    before: Option<Line<'a>>,
    first: Line<'a>,
    side: usize,
) -> Result<Vec<Line<'a>>, Fault> {
    let (mut rows, mut row) = (Vec::with_capacity(side), first);
    loop {
        if row.width != side {
            let length = Cause::RowLength {
                row: rows.len(),
                cells: row.width,
                others: side,
            };
            let stray = row.body.words().find(|word| word.digit().is_none());
            return Err(stray.map_or(length.at(row.body.span()), not_a_cell));
        }
        rows.push(row);
        if rows.len() == side {
            return Ok(rows);
        }
        match lines.next_within(first.prefix) {
            Some(next) if next.prefix == first.prefix && continues(&next, *lines) => row = next,
            after => {
                // The missing row may be just above or below these, and taken for a heading.
                let mut suspects = rows.iter().copied().chain(after).chain(before);
                let stray = suspects.find_map(|line| line.stray_word(side));
                let missing = Cause::MissingRows {
                    rows: rows.len(),
                    side,
                };
                return Err(stray.map_or(missing.at(row.body.span()), not_a_cell));
            }
        }
    }
}

/// Whether `line` goes on with an unfinished board, or else starts what follows it.
fn continues<'a>(line: &Line<'a>, rest: Lines<'a>) -> bool {
    let mut ahead = rest.rows_ahead(line.prefix);
    match line.kind {
        // A row of one cell, unless it is an answer or the next board's N.
        Kind::Number(n) => n <= 9 && !line.gap && ahead.next().is_none_or(|row| row.width != n),
        // After a gap, a whole square is the next board.
        Kind::Row | Kind::Doubtful if line.gap => {
            let like = |row: &Line| !row.gap && row.width == line.width;
            1 + ahead.take(line.width).take_while(like).count() != line.width
        }
        Kind::Row | Kind::Doubtful => true,
        Kind::Side(_) | Kind::Words => false,
    }
}
