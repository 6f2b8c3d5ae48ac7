//! Pasted text as a series of rows, however its lists were laid out.

use super::fragment::{Fragment, count_up, is_bracket, is_opening};
use super::line::{LineKind, TextLine};
use crate::level::MAX_SIDE;
use crate::level::decode::is_blank;

/// An iterator over the lines that say something. It looks ahead by being copied.
#[derive(Clone, Copy)]
pub(super) struct TextLines<'a> {
    rest: Fragment<'a>,
    /// What is left of a line that holds several rows.
    unfinished: Option<TextLine<'a>>,
    /// How many of the next lines start with a row heading.
    headed_rows: usize,
}

impl<'a> TextLines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            rest: Fragment { text, at: 0 },
            unfinished: None,
            headed_rows: 0,
        }
    }

    /// The next line that is not a comment to a board whose rows start with `prefix`.
    pub fn next_within(&mut self, prefix: &str) -> Option<TextLine<'a>> {
        // Every line with a new prefix looks ahead afresh, so without a limit this is quadratic.
        let mut patience = if prefix.is_empty() { usize::MAX } else { 8 };
        let mut gap = false;
        loop {
            let mut line = self.next()?;
            let is_words = line.kind == LineKind::Words;
            if line.prefix.is_empty() || (line.prefix == prefix && !is_words) || patience == 0 {
                line.gap |= gap;
                return Some(line);
            }
            patience -= usize::from(!is_words);
            gap = true;
        }
    }

    /// The rows that come next and start with `prefix`, without moving past them.
    pub fn rows_ahead(mut self, prefix: &'a str) -> impl Iterator<Item = TextLine<'a>> {
        std::iter::from_fn(move || self.next_within(prefix))
            .take_while(move |line| line.prefix == prefix && line.is_rowlike())
    }

    fn next_written(&mut self) -> Option<Fragment<'a>> {
        let rest = Some(self.rest).filter(|rest| !rest.text.is_empty())?;
        let end = rest.text.find('\n').map_or(rest.text.len(), |end| end + 1);
        self.rest = rest.after(end);
        Some(rest.before(end))
    }

    fn next_whole(&mut self) -> Option<TextLine<'a>> {
        let mut gap = false;
        let mut in_list = false;
        loop {
            let start = self.rest;
            let written = self.next_written()?;
            let Some(mut line) = TextLine::of(written) else {
                gap = true;
                in_list = written.trim(is_blank).text.ends_with(is_opening);
                continue;
            };
            if line.prefix.starts_with("/*") && !written.text.contains("*/") {
                // The first line of a block comment goes with the rest, starred or not.
                let mut ahead = *self;
                let next = std::iter::from_fn(|| ahead.next_written()).find_map(TextLine::of);
                line.prefix = next.map_or(line.prefix, |next| next.prefix);
            }
            if in_list && line.prefix.is_empty() {
                self.join_listed_numbers(&mut line, start);
            }
            line.gap |= gap;
            return Some(line);
        }
    }

    /// The next line, leaving out the headings of a table's columns and rows.
    fn next_without_headings(&mut self) -> Option<TextLine<'a>> {
        let mut line = self.next_whole()?;
        if self.headed_rows == 0 {
            let Some(rows) = self.rows_under(&line) else {
                return Some(line);
            };
            self.headed_rows = rows;
            line = TextLine {
                gap: line.gap,
                ..self.next_whole()?
            };
        }
        self.headed_rows -= 1;
        let heading = line.body.words().next()?;
        line.body = line.body.after(heading.span().end - line.body.at);
        line.width -= 1;
        Some(line)
    }

    /// How many numbered rows come next, if `top` numbers their columns beside an empty corner.
    fn rows_under(mut self, top: &TextLine) -> Option<usize> {
        if top.kind != LineKind::Row || top.indent == 0 || !count_up(top.body.words()) {
            return None;
        }
        let heading = |row: &TextLine| row.body.words().next()?.number();
        let mut rows = vec![
            self.next_whole()
                .filter(|row| row.is_rowlike() && row.indent < top.indent)?,
        ];
        let first = heading(&rows[0]).filter(|&first| first <= 1)?;
        while let Some(row) = self.next_whole()
            && row.is_rowlike()
            && heading(&row) == Some(first + rows.len())
            && rows.len() <= MAX_SIDE
        {
            rows.push(row);
        }
        let is_table =
            rows.len() >= 2 && rows.iter().any(|row| row.is_row(top.prefix, top.width + 1));
        is_table.then_some(rows.len())
    }

    /// Makes one row of a list with a number a line, as JSON is printed.
    fn join_listed_numbers(&mut self, row: &mut TextLine<'a>, start: Fragment<'a>) {
        let is_number =
            |line: &TextLine| matches!(line.kind, LineKind::Number(_)) && line.prefix.is_empty();
        let mut last = *row;
        while is_number(&last) && last.body.text.ends_with(',') {
            let mut ahead = *self;
            let Some(next) = ahead
                .next_written()
                .and_then(TextLine::of)
                .filter(is_number)
            else {
                break;
            };
            *self = ahead;
            last = next;
            row.kind = LineKind::Row;
            row.width += 1;
            row.body = start
                .before(last.body.span().end - start.at)
                .after(row.body.at - start.at);
        }
    }
}

impl<'a> Iterator for TextLines<'a> {
    type Item = TextLine<'a>;

    fn next(&mut self) -> Option<TextLine<'a>> {
        let line = self
            .unfinished
            .take()
            .or_else(|| self.next_without_headings())?;
        let Some((first, rest)) = split_row(&line) else {
            return Some(line);
        };
        let width = first.words().count();
        self.unfinished = Some(part(line, rest, line.width - width, false));
        Some(part(line, first, width, line.gap))
    }
}

/// Splits a line of several rows where a bracket or a written `\n` ends the first.
fn split_row<'a>(line: &TextLine<'a>) -> Option<(Fragment<'a>, Fragment<'a>)> {
    let first_word = line
        .body
        .words()
        .next()
        .filter(|_| line.kind == LineKind::Row)?;
    let body = line.body.after(first_word.at - line.body.at);
    let (end, _) = body
        .text
        .match_indices(|c| is_bracket(c) || c == '\\')
        .find(|&(at, marker)| marker != "\\" || body.text[at..].starts_with("\\n"))?;
    body.after(end).words().next()?;
    Some((body.before(end), body.after(end)))
}

fn part<'a>(line: TextLine<'a>, body: Fragment<'a>, width: usize, gap: bool) -> TextLine<'a> {
    let kind = match body.words().next().and_then(Fragment::number) {
        Some(number) if width == 1 => LineKind::Number(number),
        _ => LineKind::Row,
    };
    TextLine {
        kind,
        body,
        width,
        gap,
        ..line
    }
}
