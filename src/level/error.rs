//! Why some input could not be read, and where.

use std::ops::Range;

use super::Cause;
use crate::control::Cancelled;
use crate::phrase;
use crate::phrase::Phrase;

/// A range of bytes in decoded text.
pub(super) type Span = Range<usize>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    cause: Cause,
    location: Option<Box<TextPosition>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextPosition {
    /// The line counts from 1.
    pub line: usize,
    /// The column counts characters, from 1.
    pub column: usize,
    /// The line as written, cut to the part round the column if it is long.
    pub text: String,
    /// The bytes of `text` that are wrong. The range is empty where something is missing.
    pub pointer: Range<usize>,
}

/// An error as a reader finds it, before its offset is worked out as a line and column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct SpanError {
    cause: Cause,
    span: Option<Span>,
}

impl ReadError {
    pub fn cause(&self) -> &Cause {
        &self.cause
    }

    pub fn location(&self) -> Option<&TextPosition> {
        self.location.as_deref()
    }

    /// Gives the message for the cause, without its place.
    pub fn phrase(&self) -> Phrase {
        self.cause.phrase()
    }

    /// Gives the file, line, column and cause as one message.
    pub fn located(&self, file: &str) -> Phrase {
        match self.location() {
            Some(place) => phrase!(
                "read-at-place",
                file,
                line = place.line,
                column = place.column,
                cause = self.phrase(),
            ),
            None => phrase!("read-in-file", file, cause = self.phrase()),
        }
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self {
            cause,
            location: None,
        }
    }
}

impl Cause {
    pub(super) fn at(self, span: Span) -> SpanError {
        SpanError {
            cause: self,
            span: Some(span),
        }
    }
}

impl From<Cause> for SpanError {
    fn from(cause: Cause) -> Self {
        Self { cause, span: None }
    }
}

impl From<Cancelled> for SpanError {
    fn from(_: Cancelled) -> Self {
        Cause::Cancelled.into()
    }
}

impl SpanError {
    /// Moves the error to another text, in which `to` gives each offset.
    pub fn moved(mut self, to: impl Fn(usize) -> usize) -> Self {
        self.span = self.span.map(|span| to(span.start)..to(span.end));
        self
    }

    pub fn in_text(self, text: &str) -> ReadError {
        ReadError {
            cause: self.cause,
            location: self.span.map(|span| Box::new(TextPosition::of(text, span))),
        }
    }
}

impl TextPosition {
    /// How many characters of a line are kept on each side of the column.
    const REACH: usize = 48;

    fn of(text: &str, span: Span) -> Self {
        let (earlier, later) = text.split_at(text.floor_char_boundary(span.start));
        let before = earlier.rsplit('\n').next().unwrap_or_default();
        let after = later.split('\n').next().unwrap_or_default();

        let mut shown = match before.char_indices().nth_back(Self::REACH - 1) {
            Some((cut, _)) if cut > 0 => format!("…{}", &before[cut..]),
            _ => before.to_owned(),
        };
        let start = shown.len();
        let kept = first_chars(after, Self::REACH);
        shown += kept;
        if kept.len() < after.len() {
            shown.push('…');
        }
        Self {
            line: earlier.matches('\n').count() + 1,
            column: before.chars().count() + 1,
            text: shown,
            pointer: start..start + kept.floor_char_boundary(span.len()),
        }
    }
}

/// Shortens a user's word to what a message should repeat.
pub(super) fn excerpt(word: &str) -> String {
    match first_chars(word, 32) {
        kept if kept.len() < word.len() => format!("{kept}…"),
        kept => kept.to_owned(),
    }
}

fn first_chars(text: &str, count: usize) -> &str {
    let end = text.char_indices().nth(count);
    end.map_or(text, |(end, _)| &text[..end])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_column_counts_characters_and_the_pointer_bytes() {
        let place = TextPosition::of("first\n상어 x y\nlast", 13..14);
        assert_eq!((place.line, place.column), (2, 4));
        assert_eq!(place.text, "상어 x y");
        assert_eq!(&place.text[place.pointer], "x");
    }

    #[test]
    fn a_huge_line_is_cut_round_the_column_which_stays_true() {
        let text = format!("{}x{}", "상".repeat(5000), "어".repeat(5000));
        let place = TextPosition::of(&text, 15_000..15_001);
        assert_eq!(place.column, 5001);
        assert_eq!(place.text.chars().count(), 2 * TextPosition::REACH + 2);
        assert_eq!(&place.text[place.pointer], "x");
    }
}
