//! Deciding which lines are boards, and accounting for every number between them.

use super::board::{board, not_a_cell, on_one_line, single_cell};
use super::line::{Kind, Line};
use super::lines::Lines;
use super::words::{is_closing, is_opening};
use crate::level::error::{Fault, Span};
use crate::level::{Cause, Level, MAX_DEPTH, MAX_SIDE};
use crate::rules::Hunt;

/// Every board in `text`, or the first thing wrong with any of them.
pub fn read(text: &str) -> Result<Vec<Level>, Fault> {
    check_depth(text)?;
    if let Some(level) = single_cell(text) {
        return Ok(vec![level?]);
    }
    let mut reader = Reader::run(text, Comments::MayBeProse)?;
    if reader.levels.is_empty() {
        reader = Reader::run(text, Comments::AreBoards)?;
    }
    reader.finish()
}

/// Refuses a run of opening brackets with nothing closed between them, on any one line.
fn check_depth(text: &str) -> Result<(), Fault> {
    let mut depth = 0usize;
    for (at, c) in text.bytes().map(char::from).enumerate() {
        if is_opening(c) {
            depth += 1;
        } else if is_closing(c) || c.is_ascii_alphabetic() {
            // Prose need not close its brackets.
            depth = 0;
        }
        if depth > MAX_DEPTH {
            return Err(Cause::TooDeep.at(at..at + 1));
        }
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq)]
enum Comments {
    MayBeProse,
    /// There is no other board, so numbers in a comment were meant as one.
    AreBoards,
}

/// A number on a line of its own.
#[derive(Clone)]
struct Lone<'a> {
    value: usize,
    prefix: &'a str,
    span: Span,
    /// Whether it was labelled as N.
    is_side: bool,
    /// Whether a heading has come since.
    passed: bool,
}

struct Reader<'a> {
    lines: Lines<'a>,
    comments: Comments,
    levels: Vec<Level>,
    /// Whether the last board had an N line.
    had_side: bool,
    answers: usize,
    count: Option<Lone<'a>>,
    /// The last lone number, which the next line may show to be an N.
    held: Option<Lone<'a>>,
    held_in_comment: Option<Lone<'a>>,
    /// The line before, which is either words or the last row of a board.
    previous: Option<Line<'a>>,
}

impl<'a> Reader<'a> {
    fn run(text: &'a str, comments: Comments) -> Result<Self, Fault> {
        let mut reader = Self {
            lines: Lines::new(text),
            comments,
            levels: Vec::new(),
            had_side: false,
            answers: 0,
            count: None,
            held: None,
            held_in_comment: None,
            previous: None,
        };
        while let Some(line) = reader.lines.next() {
            match line.kind {
                Kind::Number(value) | Kind::Side(value) => reader.hold(value, line)?,
                _ if reader.starts_rows(&line) => reader.rows(line)?,
                _ => reader.pass(line),
            }
        }
        Ok(reader)
    }

    fn finish(mut self) -> Result<Vec<Level>, Fault> {
        if self.levels.is_empty() {
            return Err(match self.held {
                Some(n) if !(1..=MAX_SIDE).contains(&n.value) => Cause::SideOutOfRange.at(n.span),
                Some(n) => Cause::MissingRows {
                    rows: 0,
                    side: n.value,
                }
                .at(n.span),
                None => Cause::NoBoard.into(),
            });
        }
        if let Some(last) = self.held.take() {
            self.account_for(last)?;
        }
        let boards = self.levels.len();
        match self.count {
            Some(count) if count.value == boards => Ok(self.levels),
            // Before a single board that has no other, the number was meant as its N.
            Some(n) if boards == 1 && !self.had_side => {
                Err(wrong_side(&n, self.levels[0].board.cols()))
            }
            Some(count) => Err(Cause::CountDiffers {
                count: count.value,
                boards,
            }
            .at(count.span)),
            None => Ok(self.levels),
        }
    }

    fn pass(&mut self, line: Line<'a>) {
        for held in [&mut self.held, &mut self.held_in_comment]
            .into_iter()
            .flatten()
        {
            held.passed |= held.prefix == line.prefix;
        }
        self.previous = Some(Line {
            kind: Kind::Words,
            ..line
        });
    }

    fn hold(&mut self, value: usize, line: Line<'a>) -> Result<(), Fault> {
        let lone = Lone {
            value,
            prefix: line.prefix,
            span: line.body.trim(|c| !c.is_numeric()).span(),
            is_side: line.kind == Kind::Side(value),
            passed: false,
        };
        self.previous = None;
        let slot = if line.prefix.is_empty() {
            &mut self.held
        } else {
            &mut self.held_in_comment
        };
        slot.replace(lone)
            .map_or(Ok(()), |earlier| self.account_for(earlier))
    }

    /// Takes a number that is not an N as the count of boards or as an answer.
    fn account_for(&mut self, lone: Lone<'a>) -> Result<(), Fault> {
        let in_comment = !lone.prefix.is_empty();
        let counted = (self.count.as_ref()).is_some_and(|count| count.prefix.is_empty());
        if lone.is_side {
            return Ok(());
        } else if self.levels.is_empty() && !counted {
            self.count = Some(lone);
        } else if !in_comment && self.answers < self.levels.len() {
            self.answers += 1;
        } else if !in_comment {
            return Err(Cause::LooseNumber.at(lone.span));
        }
        Ok(())
    }

    /// Whether `line` is the first of some rows, and not a heading or a comment.
    fn starts_rows(&mut self, line: &Line<'a>) -> bool {
        let repeats = |next: Line| next.kind == Kind::Doubtful && next.width == line.width;
        let is_row = match line.kind {
            Kind::Row => true,
            Kind::Doubtful => self
                .lines
                .rows_ahead(line.prefix)
                .next()
                .is_some_and(repeats),
            _ => false,
        };
        is_row
            && (line.prefix.is_empty()
                || self.comments == Comments::AreBoards
                || self.is_commented_board(line))
    }

    /// Whether commented numbers are a board, sound or not. If they are not, moves past them.
    fn is_commented_board(&mut self, first: &Line<'a>) -> bool {
        let (side, mut ahead) = (first.width, self.lines);
        let (mut rows, mut has_shark) = (1, first.body.has_shark());
        for row in self.lines.rows_ahead(first.prefix).take(side - 1) {
            ahead.next_within(first.prefix);
            rows += 1;
            has_shark |= row.body.has_shark();
        }
        // Column numbers and rows that were commented out are as wide as the board beside them.
        let is_neighbour =
            |line: Line| line.prefix.is_empty() && line.kind == Kind::Row && line.width == side;
        let beside_board = self
            .previous
            .into_iter()
            .chain(ahead.take(2))
            .any(is_neighbour);
        let sized = (self.held_in_comment.as_ref()).is_some_and(|n| {
            n.prefix == first.prefix
                && !n.passed
                && (n.value.abs_diff(side) <= 1 || n.value.checked_pow(2) == Some(side))
        });
        let is_board = match rows {
            1 => has_shark && !beside_board && (sized || side > 4) && on_one_line(first).is_ok(),
            _ if sized => true,
            _ if rows == side => has_shark || side > 2,
            _ => has_shark && !beside_board,
        };
        if !is_board {
            self.lines = ahead;
        }
        is_board
    }

    /// Reads whatever starts with the row `first`: a board, boards on one line, or answers.
    fn rows(&mut self, first: Line<'a>) -> Result<(), Fault> {
        let ahead: Vec<Line> = self.lines.rows_ahead(first.prefix).take(2).collect();
        // Where the first row is the odd one out, it takes the blame.
        let width = match ahead[..] {
            [second, third] if second.width == third.width && !second.gap => second.width,
            _ => first.width,
        };
        let n = self.take_side(&first, &ahead)?;
        self.had_side = n.is_some();
        match n {
            Some(n) if !(1..=MAX_SIDE).contains(&n.value) => Err(Cause::SideOutOfRange.at(n.span)),
            Some(n) if n.value * n.value == first.width => {
                self.levels
                    .push(board(n.value, first.body.words(), n.span)?);
                self.previous = None;
                Ok(())
            }
            Some(n)
                if n.value == first.width
                    || n.value == width
                    || ahead.first().is_some_and(|second| second.width == n.value) =>
            {
                self.square(first, n.value, n.span)
            }
            Some(n) => Err(wrong_side(&n, width)),
            None => self.unsized_rows(first, &ahead, width),
        }
    }

    /// The held number, if it is the N of the board that starts at `first`.
    fn take_side(&mut self, first: &Line, ahead: &[Line]) -> Result<Option<Lone<'a>>, Fault> {
        self.count.take_if(|count| {
            !count.prefix.is_empty() && self.levels.is_empty() && count.prefix != first.prefix
        });
        let in_comment = self
            .held_in_comment
            .take()
            .filter(|n| n.prefix == first.prefix);
        if in_comment.is_some()
            && let Some(earlier) = self.held.take()
        {
            self.account_for(earlier)?;
        }
        let Some(lone) = in_comment.or_else(|| self.held.take()) else {
            return Ok(None);
        };
        let second = ahead.first();
        let fits = lone.value == first.width
            || second.is_some_and(|second| second.width == lone.value && !second.gap)
            || (lone.value.checked_pow(2) == Some(first.width) && second.is_none());
        let set_apart = lone.passed || (first.gap && second.is_none_or(|second| !second.gap));
        let is_side = match self.levels.last() {
            _ if fits || lone.is_side => true,
            None => self.count.is_some(),
            Some(_) if set_apart => false,
            Some(_) if self.answers == self.levels.len() => true,
            // Boards seldom change style, so this is a wrong N unless it is the right answer.
            Some(last) => self.had_side && Hunt::new(last.start().clone()).count() != lone.value,
        };
        if is_side {
            return Ok(Some(lone));
        }
        self.account_for(lone)?;
        Ok(None)
    }

    fn unsized_rows(&mut self, first: Line<'a>, ahead: &[Line], width: usize) -> Result<(), Fault> {
        let is_like = |other: &Line| other.kind == Kind::Row && other.width == first.width;
        let follows_board = self.previous.as_ref().is_some_and(is_like);
        let all_numbers = first.body.words().all(|word| word.number().is_some());
        let could_be_row = follows_board && first.body.words().all(|word| word.digit().is_some());
        let alone = ahead.is_empty();
        if could_be_row && ahead.first().is_none_or(|next| !is_like(next)) {
            return Err(Cause::ExtraRow { side: first.width }.at(first.body.span()));
        }

        // Lines that are each a board can look like rows, but rows do not each hold a shark.
        let each_a_board = || {
            let boards = self
                .lines
                .rows_ahead(first.prefix)
                .take(first.width)
                .take(2);
            first.width > 4
                && first.body.has_shark()
                && boards
                    .take(1)
                    .all(|row| row.body.has_shark() && on_one_line(&row).is_ok())
        };
        if alone || each_a_board() {
            match on_one_line(&first) {
                Ok(levels) => {
                    self.levels.extend(levels);
                    self.previous = None;
                    return Ok(());
                }
                Err(_)
                    if alone && all_numbers && self.answers + first.width == self.levels.len() =>
                {
                    self.answers += first.width;
                    return Ok(());
                }
                Err(fault) if alone => return Err(self.huge_side().unwrap_or(fault)),
                Err(_) => {}
            }
        }
        if width > MAX_SIDE {
            return Err(Cause::SideOutOfRange.at(first.body.span()));
        }
        let read = self.square(first, width, first.body.span());
        read.map_err(|fault| self.huge_side().unwrap_or(fault))
    }

    /// A huge number before a first board that fails was its N, and not a count.
    fn huge_side(&self) -> Option<Fault> {
        let n = self
            .count
            .as_ref()
            .filter(|n| self.levels.is_empty() && n.value > MAX_SIDE)?;
        Some(Cause::SideOutOfRange.at(n.span.clone()))
    }

    /// Reads `side` rows of `side` cells. `start` is the N line, or else the first row.
    fn square(&mut self, first: Line<'a>, side: usize, start: Span) -> Result<(), Fault> {
        let mut rows: Vec<Line> = Vec::with_capacity(side);
        let mut next = Some(first);
        while let Some(row) = next.filter(|line| self.continues(&rows, line)) {
            if row.width != side {
                let cause = Cause::RowLength {
                    row: rows.len(),
                    cells: row.width,
                    others: side,
                };
                let stray = row.body.words().find(|word| word.digit().is_none());
                return Err(stray.map_or(cause.at(row.body.span()), not_a_cell));
            }
            rows.push(row);
            if rows.len() == side {
                self.previous = Some(Line {
                    kind: Kind::Row,
                    ..row
                });
                let cells = rows.iter().flat_map(|row| row.body.words());
                self.levels.push(board(side, cells, start)?);
                return Ok(());
            }
            next = self.lines.next_within(first.prefix);
        }
        // The missing row may be just before or after these, taken for words.
        let mut suspects = rows.iter().copied().chain(next).chain(self.previous);
        let missing = Cause::MissingRows {
            rows: rows.len(),
            side,
        };
        let last = rows.last().map_or(start, |row| row.body.span());
        Err(suspects
            .find_map(|line| line.stray_word(side))
            .map_or(missing.at(last), not_a_cell))
    }

    /// Whether `line` is the next row after `rows`, and not the start of something else.
    fn continues(&self, rows: &[Line], line: &Line<'a>) -> bool {
        let Some(first) = rows.first() else {
            return true;
        };
        let mut ahead = self.lines.rows_ahead(line.prefix);
        match line.kind {
            _ if line.prefix != first.prefix => false,
            Kind::Number(n) => n <= 9 && !line.gap && ahead.next().is_none_or(|row| row.width != n),
            Kind::Row | Kind::Doubtful if line.gap => {
                let together = ahead.take(line.width).take_while(|row| !row.gap);
                1 + together.count() != line.width
                    || line.width < first.width && line.width + rows.len() == first.width
            }
            Kind::Row | Kind::Doubtful => true,
            Kind::Side(_) | Kind::Words => false,
        }
    }
}

fn wrong_side(n: &Lone, cells: usize) -> Fault {
    match n.value {
        side @ 1..=MAX_SIDE => Cause::SideDiffers { side, cells }.at(n.span.clone()),
        _ => Cause::SideOutOfRange.at(n.span.clone()),
    }
}
