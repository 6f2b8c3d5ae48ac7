//! Fragments of pasted text, and the words and numbers in them.

use std::iter;

use crate::level::decode::is_blank;
use crate::level::error::Span;

/// Source code writes these fillers where plain text has only a space.
const FILLERS: [&str; 4] = ["\\n", "\\r", "\\t", "vec!"];

/// Part of the text, which remembers where it came from.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Fragment<'a> {
    pub text: &'a str,
    pub at: usize,
}

impl<'a> Fragment<'a> {
    pub fn span(self) -> Span {
        self.at..self.at + self.text.len()
    }

    pub fn before(self, end: usize) -> Self {
        let text = &self.text[..end];
        Self { text, ..self }
    }

    pub fn after(self, start: usize) -> Self {
        Self {
            text: &self.text[start..],
            at: self.at + start,
        }
    }

    pub fn skip(self, skipped: impl Fn(char) -> bool) -> Self {
        self.after(self.text.len() - self.text.trim_start_matches(skipped).len())
    }

    pub fn trim(self, trimmed: impl Fn(char) -> bool + Copy) -> Self {
        self.before(self.text.trim_end_matches(trimmed).len())
            .skip(trimmed)
    }

    /// Splits the text at spaces, commas, brackets, quotes and table rules.
    pub fn words(mut self) -> impl Iterator<Item = Fragment<'a>> {
        iter::from_fn(move || {
            // Nearly every word of a large input is a digit before a space.
            if let [b'0'..=b'9', b' ', ..] = self.text.as_bytes() {
                let word = self.before(1);
                self = self.after(2);
                return Some(word);
            }
            loop {
                self = self.skip(is_separator);
                if let Some(filler) = FILLERS.iter().find(|&filler| self.text.starts_with(filler)) {
                    self = self.after(filler.len());
                    continue;
                }
                // A word has at least its first character, even if that is a backslash.
                let first = self.text.chars().next()?.len_utf8();
                let end = self.text[first..].find(|c| is_separator(c) || c == '\\');
                let word = self.before(end.map_or(self.text.len(), |end| first + end));
                self = self.after(word.text.len());
                return Some(word);
            }
        })
    }

    /// The whole number that this word is, perhaps printed as a float. One too large to hold counts
    /// as the largest.
    pub fn number(self) -> Option<usize> {
        self.integer().or_else(|| {
            let is_float = self.text.starts_with(|c: char| c.is_ascii_digit())
                && self.text.contains(['.', '+']);
            let float: f64 = is_float.then(|| self.text.parse().ok())??;
            (float.fract() == 0.0).then_some(float as usize)
        })
    }

    fn integer(self) -> Option<usize> {
        self.text.chars().try_fold(0usize, |number, c| {
            let digit = match c {
                '0'..='9' => c as usize - '0' as usize,
                '０'..='９' => c as usize - '０' as usize,
                _ => return None,
            };
            Some(number.saturating_mul(10).saturating_add(digit))
        })
    }

    /// The cell that this word is: a number from 0 to 9.
    pub fn digit(self) -> Option<u8> {
        self.number()
            .filter(|&number| number <= 9)
            .map(|digit| digit as u8)
    }

    pub fn has_shark(self) -> bool {
        self.words().any(|word| word.digit() == Some(9))
    }
}

/// Whether these are headings: two or more numbers that count up by one from 0 or 1.
pub(super) fn count_up<'a>(words: impl Iterator<Item = Fragment<'a>>) -> bool {
    let mut numbers = words.map(Fragment::number).peekable();
    let Some(Some(first @ 0..=1)) = numbers.next() else {
        return false;
    };
    numbers.peek().is_some()
        && (first + 1..)
            .zip(numbers)
            .all(|(n, number)| number == Some(n))
}

pub(super) fn is_opening(c: char) -> bool {
    matches!(c, '[' | '{' | '(')
}

pub(super) fn is_bracket(c: char) -> bool {
    is_opening(c) || matches!(c, ']' | '}' | ')')
}

fn is_separator(c: char) -> bool {
    matches!(
        c,
        ' ' | ',' | ';' | '|' | '"' | '\'' | '`' | '，' | '“' | '”'
    ) || (!c.is_ascii_digit() && (is_bracket(c) || is_blank(c)))
}
