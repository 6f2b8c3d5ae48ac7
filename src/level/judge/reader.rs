//! Deciding which lines are boards.

use super::board::{board, on_one_line, single_cell};
use super::ledger::Ledger;
use super::line::{Kind, Line};
use super::lines::Lines;
use super::square::gather;
use super::words::{is_closing, is_opening};
use crate::level::error::{Fault, Span};
use crate::level::{Cause, Level, MAX_DEPTH, MAX_SIDE};

/// The numbers of a 2×2 board. So few are more often part of something else than a whole board.
const FEWEST_CELLS: usize = 4;

/// Every board in `text`, or the first thing wrong with any of them.
pub fn read(text: &str) -> Result<Vec<Level>, Fault> {
    check_depth(text)?;
    if let Some(level) = single_cell(text) {
        return Ok(vec![level?]);
    }
    let mut ledger = Reader::run(text, Comments::MayBeProse)?;
    if ledger.levels.is_empty() {
        ledger = Reader::run(text, Comments::AreBoards)?;
    }
    ledger.finish()
}

/// Counts only unbroken runs of opening brackets, because prose need not close its own.
fn check_depth(text: &str) -> Result<(), Fault> {
    let mut depth = 0;
    for (at, c) in text.bytes().map(char::from).enumerate() {
        if is_closing(c) || c.is_ascii_alphabetic() {
            depth = 0;
        } else if is_opening(c) && depth == MAX_DEPTH {
            return Err(Cause::TooDeep.at(at..at + 1));
        } else if is_opening(c) {
            depth += 1;
        }
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq)]
enum Comments {
    MayBeProse,
    /// There is no other board, so rows in a comment were meant as one.
    AreBoards,
}

struct Reader<'a> {
    lines: Lines<'a>,
    comments: Comments,
    ledger: Ledger<'a>,
    /// The line before, where that was words or the last of a board's rows.
    previous: Option<Line<'a>>,
}

impl<'a> Reader<'a> {
    fn run(text: &'a str, comments: Comments) -> Result<Ledger<'a>, Fault> {
        let (lines, ledger) = (Lines::new(text), Ledger::default());
        let mut reader = Self {
            lines,
            comments,
            ledger,
            previous: None,
        };
        while let Some(line) = reader.lines.next() {
            if let Kind::Number(value) | Kind::Side(value) = line.kind {
                reader.ledger.hold(value, &line, reader.previous.take())?;
            } else if reader.starts_rows(&line) {
                reader.read_rows(line)?;
            } else {
                reader.ledger.pass_heading(&line);
                reader.previous = Some(Line {
                    kind: Kind::Words,
                    ..line
                });
            }
        }
        Ok(reader.ledger)
    }

    /// Whether `line` is the first of some rows, and not a heading or a comment.
    fn starts_rows(&mut self, line: &Line<'a>) -> bool {
        let is_row =
            line.kind == Kind::Row || (line.kind == Kind::Doubtful && self.stands_as_row(line));
        let is_plain = line.prefix.is_empty() || self.comments == Comments::AreBoards;
        is_row && (is_plain || self.is_commented_board(line))
    }

    /// Whether a doubtful line is where a row of its width would be.
    fn stands_as_row(&self, line: &Line<'a>) -> bool {
        let is_like = |other: &Line| other.width == line.width && other.prefix == line.prefix;
        let below = || self.lines.rows_ahead(line.prefix).take_while(is_like);
        let after_n = (self.ledger.number_before(line)).is_some_and(|n| n.value == line.width);
        let above = self
            .previous
            .filter(|above| above.kind == Kind::Row && !line.gap);
        let completes_square = || 1 + below().take(line.width.min(MAX_SIDE)).count() == line.width;
        after_n
            || above.is_some_and(|above| is_like(&above))
            || below()
                .next()
                .is_some_and(|next| next.kind == Kind::Doubtful)
            || completes_square()
    }

    /// Whether commented rows are a board, sound or not. If they are not, moves past them.
    fn is_commented_board(&mut self, first: &Line<'a>) -> bool {
        let second = self.lines.rows_ahead(first.prefix).next();
        let side = first.width.max(second.map_or(0, |second| second.width));
        let mut after = self.lines;
        let (mut rows, mut has_shark) = (1, first.body.has_shark());
        for row in self
            .lines
            .rows_ahead(first.prefix)
            .take(side.min(MAX_SIDE) - 1)
        {
            after.next_within(first.prefix);
            rows += 1;
            has_shark |= row.body.has_shark();
        }
        let has_side =
            (self.ledger.number_before(first)).is_some_and(|n| n.fits(first, second.as_ref()));
        // Column numbers and rows that were commented out are as wide as the board beside them.
        let is_neighbour =
            |line: Line| line.prefix.is_empty() && line.kind == Kind::Row && line.width == side;
        let is_alone = !self
            .previous
            .into_iter()
            .chain(after.take(2))
            .any(is_neighbour);

        let is_board = match rows {
            1 if has_side => has_shark,
            1 => has_shark && is_alone && side > FEWEST_CELLS && on_one_line(first).is_ok(),
            _ if has_side => true,
            // `#1 14` and `#2 60` are answers, however square.
            _ if rows == side => has_shark || side > 2,
            _ => is_alone && (has_shark || rows + 1 == side),
        };
        if !is_board {
            self.lines = after;
        }
        is_board
    }

    /// Reads whatever starts with the row `first`: a board, boards on one line, or answers.
    fn read_rows(&mut self, first: Line<'a>) -> Result<(), Fault> {
        let mut ahead: Vec<Line> = self.lines.rows_ahead(first.prefix).take(2).collect();
        // A gap parts rows of different widths, unless all the rows have gaps between them.
        if let [next, rest @ ..] = &ahead[..]
            && next.gap
            && next.width != first.width
            && !rest.iter().any(|row| row.gap)
        {
            ahead.clear();
        }
        let Some(n) = self.ledger.take_side(&first, ahead.first())? else {
            let read = self.read_rows_without_side(first, &ahead);
            return read.map_err(|fault| self.ledger.huge_side().unwrap_or(fault));
        };
        if !n.is_in_range() || !n.fits(&first, ahead.first()) {
            Err(n.misfit(first.width))
        } else if n.is_filled_by(&first) && ahead.is_empty() {
            self.keep(vec![board(n.value, first.body.words(), n.span)?], None);
            Ok(())
        } else {
            self.read_square(first, n.value, n.span)
        }
    }

    fn read_rows_without_side(&mut self, first: Line<'a>, ahead: &[Line]) -> Result<(), Fault> {
        // Rows do not each hold a shark, but boards written a line each do.
        let is_board = |line: &Line| {
            line.width > FEWEST_CELLS && line.body.has_shark() && on_one_line(line).is_ok()
        };
        let is_apart = |line: &Line| 2 * line.width < first.width || is_board(line);
        if ahead.is_empty() || (is_board(&first) && ahead.iter().all(is_apart)) {
            return self.read_lone_row(first);
        }
        let side = match ahead {
            // Where the first row is the odd one out, it takes the blame.
            [second, third] if second.width == third.width => second.width,
            _ => first.width,
        };
        if side > MAX_SIDE {
            return Err(Cause::SideOutOfRange.at(first.body.span()));
        }
        self.read_square(first, side, first.body.span())
    }

    fn read_lone_row(&mut self, row: Line<'a>) -> Result<(), Fault> {
        let all_cells = row.body.words().all(|word| word.digit().is_some());
        let boards = on_one_line(&row);
        if self.ledger.take_answers(&row, all_cells || boards.is_ok()) {
            return Ok(());
        }
        let above = self.previous.filter(|above| above.kind == Kind::Row);
        let set_apart = above.is_none_or(|above| row.gap && !above.gap);
        let could_be_row = all_cells && above.is_some_and(|above| above.width == row.width);
        match above {
            Some(above) if could_be_row || (!set_apart && boards.is_err()) => {
                Err(Cause::ExtraRow { side: above.width }.at(row.body.span()))
            }
            _ => boards.map(|levels| self.keep(levels, None)),
        }
    }

    /// `start` is the N line, or else the first row.
    fn read_square(&mut self, first: Line<'a>, side: usize, start: Span) -> Result<(), Fault> {
        let rows = gather(&mut self.lines, self.previous, first, side)?;
        let level = board(side, rows.iter().flat_map(|row| row.body.words()), start)?;
        self.keep(vec![level], rows.last().copied());
        Ok(())
    }

    fn keep(&mut self, levels: Vec<Level>, last_row: Option<Line<'a>>) {
        self.ledger.levels.extend(levels);
        self.previous = last_row;
    }
}
