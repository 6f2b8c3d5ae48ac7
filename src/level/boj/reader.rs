//! Deciding which lines are boards.

use super::board::{board, check_gaps, is_whole_board, on_one_line, single_cell};
use super::found::{FoundBoards, fits};
use super::line::{LineKind, TextLine};
use super::lines::TextLines;
use super::spreadsheet;
use super::square::{check_square, gather};
use crate::control::Control;
use crate::level::error::{Span, SpanError};
use crate::level::{Cause, Level, MAX_SIDE};

/// Reads every board in `text`. The numbers are the lines that were passed over, counted from 1.
pub fn read(text: &str, control: &Control) -> Result<(Vec<Level>, Vec<usize>), SpanError> {
    spreadsheet::fill(text).read(|text| {
        if let Some(level) = single_cell(text) {
            return Ok((vec![level?], Vec::new()));
        }
        let mut found = Reader::run(text, false, control)?;
        if found.levels.is_empty() {
            found = Reader::run(text, true, control)?;
        }
        found.finish()?;
        Ok((found.levels, line_numbers(text, found.passed_over)))
    })
}

/// The lines that hold these offsets, in order and each once.
fn line_numbers(text: &str, mut offsets: Vec<usize>) -> Vec<usize> {
    offsets.sort_unstable();
    let mut line = 1;
    let mut counted = 0;
    for offset in &mut offsets {
        line += text[counted..*offset].matches('\n').count();
        counted = std::mem::replace(offset, line);
    }
    offsets.dedup();
    offsets
}

struct Reader<'a> {
    lines: TextLines<'a>,
    found: FoundBoards<'a>,
    /// The previous line, which is of the kind `Row` only if it ended a board.
    above: Option<TextLine<'a>>,
}

impl<'a> Reader<'a> {
    fn run(text: &'a str, strict: bool, control: &Control) -> Result<FoundBoards<'a>, SpanError> {
        let mut reader = Self {
            lines: TextLines::new(text),
            found: FoundBoards::default(),
            above: None,
        };
        reader.found.strict = strict;
        while let Some(line) = reader.lines.next() {
            control.checkpoint(line.body.at, text.len())?;
            reader.above = match line.kind {
                LineKind::Number(value) | LineKind::Side(value) => {
                    reader.found.hold(value, line, reader.above)?;
                    Some(line)
                }
                LineKind::Row => reader.read_rows(line)?,
                LineKind::Doubtful if reader.stands_as_row(&line) => reader.read_rows(line)?,
                LineKind::Doubtful | LineKind::Words => Some(line.into_words()),
            };
        }
        Ok(reader.found)
    }

    /// Whether a doubtful line is where a row of its width would be.
    fn stands_as_row(&self, line: &TextLine<'a>) -> bool {
        let (rows, _) = gather(self.lines, *line, line.width + 1);
        let alike = || rows.iter().take_while(|row| row.width == line.width);
        alike().count() == line.width
            || alike()
                .nth(1)
                .is_some_and(|next| next.kind == LineKind::Doubtful)
            || self.is_under_side(line, None)
            || self.is_under_board(line)
    }

    fn is_under_side(&self, first: &TextLine, second: Option<&TextLine>) -> bool {
        let above = self.above.filter(|above| above.prefix == first.prefix);
        above
            .and_then(|above| above.number())
            .is_some_and(|n| fits(n, first, second))
    }

    fn is_under_board(&self, row: &TextLine) -> bool {
        !row.gap
            && self
                .above
                .is_some_and(|above| above.is_row(row.prefix, row.width))
    }

    /// Reads whatever starts with the row `first`, and gives the line above whatever follows.
    fn read_rows(&mut self, first: TextLine<'a>) -> Result<Option<TextLine<'a>>, SpanError> {
        let rows = gather(self.lines, first, 3).0.into_iter();
        let ahead: Vec<TextLine> = rows.skip(1).take_while(TextLine::is_rowlike).collect();
        // Rows do not each hold a shark, but boards written a line each do.
        let is_apart = |line: &TextLine| 2 * line.width < first.width || is_whole_board(line);
        let side = match ahead[..] {
            [] => 1,
            _ if is_whole_board(&first) && ahead.iter().all(is_apart) => 1,
            // Where the first row is the odd one out, it takes the blame.
            [second, third] if second.width == third.width => second.width,
            _ => first.width,
        };
        let has_n = self.is_under_side(&first, ahead.first());
        if side == 1 && !has_n && self.found.take_answers(&first) {
            return Ok(None);
        } else if !has_n && !self.found.strict && self.pass_over(first, side) {
            return Ok(Some(first.into_words()));
        }
        match self.found.take_side(self.above, &first, ahead.first())? {
            None if side == 1 => self.read_lone_row(first),
            None if side > MAX_SIDE => Err(Cause::SideOutOfRange.at(first.body.span())),
            None => self.read_square(first, side, first.body.span()),
            Some(n) if n.value > MAX_SIDE || !fits(n.value, &first, ahead.first()) => {
                Err(n.misfit(first.width))
            }
            Some(n) if n.value != first.width && ahead.is_empty() => {
                check_gaps(&first)?;
                let level = board(n.value, first.body.words(), n.span)?;
                self.found.levels.push(level);
                Ok(None)
            }
            Some(n) => self.read_square(first, n.value, n.span),
        }
    }

    /// Moves past rows that have no N line, if they are no board. Says whether it did.
    fn pass_over(&mut self, first: TextLine<'a>, side: usize) -> bool {
        let (rows, after) = gather(self.lines, first, side);
        let has_shark = rows.iter().any(|row| row.body.has_shark());
        let is_square = side > 1 && rows.len() == side;
        // Column numbers and rows that were commented out are as wide as the board beside them.
        let mut neighbours = self.above.into_iter().chain(after.take(2));
        let is_board = match first.prefix {
            _ if !has_shark => self.is_under_board(&first) && !is_square,
            "" => true,
            _ if is_square => true,
            _ if neighbours.any(|line| line.is_row("", first.width)) => false,
            _ => side > 1 || is_whole_board(&first),
        };
        if !is_board {
            self.found.passed_over.push(first.body.at);
            self.lines = after;
        }
        !is_board
    }

    fn read_lone_row(&mut self, row: TextLine<'a>) -> Result<Option<TextLine<'a>>, SpanError> {
        let above = self.above.filter(|above| above.kind == LineKind::Row);
        match (on_one_line(&row), above) {
            (boards, Some(above)) if above.width == row.width || (boards.is_err() && !row.gap) => {
                return Err(Cause::ExtraRow { side: above.width }.at(row.body.span()));
            }
            (boards, _) => self.found.levels.extend(boards?),
        }
        Ok(None)
    }

    /// Reads a board and gives its last row. `start` is the N line, or else the first row.
    fn read_square(
        &mut self,
        first: TextLine<'a>,
        side: usize,
        start: Span,
    ) -> Result<Option<TextLine<'a>>, SpanError> {
        let (rows, after) = gather(self.lines, first, side);
        check_square(&rows, side, after.take(1).chain(self.above))?;
        let cells = rows.iter().flat_map(|row| row.body.words());
        self.found.levels.push(board(side, cells, start)?);
        self.lines = after;
        Ok(rows.last().copied())
    }
}
