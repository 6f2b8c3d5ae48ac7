//! What one line of pasted text could be, seen without its neighbours.

use super::fragment::{Fragment, is_bracket, is_opening};
use crate::level::decode::is_blank;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LineKind {
    /// One number alone: an N, a count of boards or an answer.
    Number(usize),
    /// A number called N.
    Side(usize),
    /// Two numbers or more, perhaps with a mistake among them.
    Row,
    /// A short row with a mistake in it, or a heading such as `1 - 2`.
    Doubtful,
    /// A heading, a labelled answer or any other words.
    Words,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct TextLine<'a> {
    pub kind: LineKind,
    /// The comment prefix that the line starts with.
    pub prefix: &'a str,
    /// The line without its prefix, a label and a trailing comment.
    pub body: Fragment<'a>,
    /// How many words the body has.
    pub width: usize,
    /// How many characters come before the line's first letter, digit or bracket.
    pub indent: usize,
    /// Whether a blank line, a rule, a comment or a label parts this line from the one before.
    pub gap: bool,
}

const TRAILING_COMMENTS: [&str; 10] = ["#", "//", "/*", "*", "<-", "->", "=>", "←", "→", "dtype="];
const ANSWER_LABELS: [&str; 10] = [
    "ans", "answer", "answers", "expected", "output", "result", "정답", "답", "출력", "결과",
];
const BOARD_LABELS: [&str; 12] = [
    "input",
    "board",
    "grid",
    "map",
    "case",
    "example",
    "sample",
    "test",
    "입력",
    "예제",
    "반례",
    "테스트",
];

impl<'a> TextLine<'a> {
    /// Classifies a line, or gives `None` if it says nothing: a blank, a rule, a bare fence or a bracket.
    pub fn of(whole: Fragment<'a>) -> Option<Self> {
        let is_margin = |&c: &char| !c.is_alphanumeric() && !is_bracket(c);
        let indent = whole.text.chars().take_while(is_margin).count();
        let whole = whole.trim(is_blank);
        // Nearly every line of a large input is a clean row, which needs none of the searches.
        let is_clean = |byte| matches!(byte, b'0'..=b'9' | b' ');
        let (prefix, rest, (kind, body, width)) = if whole.text.bytes().all(is_clean) {
            ("", whole, unlabelled(whole))
        } else {
            let (prefix, rest) = uncommented(whole);
            (prefix, rest, classify(rest))
        };
        rest.text.contains(char::is_alphanumeric).then(|| Self {
            kind,
            prefix,
            body,
            width,
            indent,
            gap: body.at > rest.at && !rest.text.starts_with(char::is_numeric),
        })
    }

    pub fn is_rowlike(&self) -> bool {
        matches!(self.kind, LineKind::Row | LineKind::Doubtful)
    }

    pub fn is_row(&self, prefix: &str, width: usize) -> bool {
        (self.kind, self.prefix, self.width) == (LineKind::Row, prefix, width)
    }

    pub fn number(&self) -> Option<usize> {
        match self.kind {
            LineKind::Number(number) | LineKind::Side(number) => Some(number),
            LineKind::Row | LineKind::Doubtful | LineKind::Words => None,
        }
    }

    pub fn into_words(mut self) -> Self {
        self.kind = LineKind::Words;
        self
    }

    /// The word that keeps this line from being a row of `side` cells, if that is what it looks like.
    pub fn stray_word(&self, side: usize) -> Option<Fragment<'a>> {
        let digits = WordCounts::of(self.body).digits;
        let resembles =
            self.width >= side.saturating_sub(1) && 2 * digits >= side && digits <= side;
        self.body
            .words()
            .find(|word| resembles && word.digit().is_none())
    }
}

/// Splits a line into its comment prefix and what follows, up to a trailing comment.
fn uncommented(line: Fragment<'_>) -> (&str, Fragment<'_>) {
    let is_symbol = |c| matches!(c, '#' | '/' | '*' | '>' | '%' | '!') || is_blank(c);
    // A dash against a number is a minus sign.
    let dashed = line.text.starts_with("--") || line.text.starts_with("- ");
    let body = line.skip(|c| dashed && c == '-').skip(is_symbol);
    let prefix = line.text[..body.at - line.at].trim_end_matches(is_blank);
    let comments = TRAILING_COMMENTS.map(|marker| body.text.find(marker));
    let body = body.before(
        comments
            .into_iter()
            .flatten()
            .min()
            .unwrap_or(body.text.len()),
    );
    // A string that is continued on the next line of source code ends in one of these.
    let end = body
        .text
        .trim_end_matches(|c| matches!(c, '+' | '\\') || is_blank(c));
    (prefix, body.before(end.len()))
}

/// The kind of a line, the part of it that holds its numbers, and how many words that has.
fn classify(line: Fragment) -> (LineKind, Fragment, usize) {
    let words = || (LineKind::Words, line, line.words().count());
    let answer = line
        .words()
        .find(|word| is_one_of(&ANSWER_LABELS, word.text));
    let asked = line.before(answer.map_or(line.text.len(), |label| label.at - line.at));

    let Some((label, rest)) = split_label(asked) else {
        return match unlabelled(asked) {
            (LineKind::Number(_), ..) if answer.is_some() || is_heading(asked) => words(),
            (LineKind::Words, ..) => words(),
            found => found,
        };
    };
    let names_side = || {
        let name = label.text.trim_end_matches(|c: char| !c.is_alphanumeric());
        let name = name.rsplit(|c: char| !c.is_alphanumeric()).next();
        matches!(name, Some("n" | "N"))
    };
    let names_board = label
        .words()
        .any(|word| is_one_of(&BOARD_LABELS, word.text));
    let holds_board = |width| {
        nested_list(rest) == Some(0)
            || (names_board && width >= 4)
            || (width >= 9 && rest.has_shark())
    };
    match unlabelled(rest) {
        (LineKind::Number(side), ..) if names_side() => (LineKind::Side(side), rest, 1),
        (LineKind::Row, _, width) if holds_board(width) => (LineKind::Row, rest, width),
        (LineKind::Row, _, width) if names_board => (LineKind::Doubtful, rest, width),
        _ => words(),
    }
}

fn unlabelled(body: Fragment) -> (LineKind, Fragment, usize) {
    let WordCounts {
        words,
        numbers,
        digits,
        slips,
    } = WordCounts::of(body);
    let only_slips = numbers + slips == words;
    let kind = match body.words().next().and_then(Fragment::number) {
        Some(number) if words == 1 => LineKind::Number(number),
        _ if words < 2 => LineKind::Words,
        _ if numbers == words => LineKind::Row,
        _ if only_slips && words >= 4 && 2 * digits > words => LineKind::Row,
        _ if digits >= 8 && 4 * digits >= 3 * words => LineKind::Row,
        _ if only_slips && 2 * digits >= words && !is_dimensions(body) => LineKind::Doubtful,
        _ => LineKind::Words,
    };
    (kind, body, words)
}

/// Splits `Input: …`, `int a[2][2] = …`, `solve([[…` or `1) …` after its label.
fn split_label(line: Fragment<'_>) -> Option<(Fragment<'_>, Fragment<'_>)> {
    let assigned = nested_list(line).or_else(|| Some(line.text.rfind([':', '='])? + 1));
    let assigned = assigned.filter(|&end| {
        let label = line.before(end);
        label.text.contains(char::is_alphabetic) && WordCounts::of(label).numbers <= 4
    });
    let named = || {
        let mut words = line.words();
        words
            .next()
            .filter(|first| is_one_of(&BOARD_LABELS, first.text))?;
        let first_number = words.find(|word| word.number().is_some())?;
        (WordCounts::of(line).numbers > 4).then(|| first_number.at - line.at)
    };
    let numbered = || {
        let digits = line.skip(|c| c.is_ascii_digit()).at - line.at;
        let marker = line.text.get(digits..digits + 2)?;
        // A row of floats starts as a numbered item does.
        let is_floats = line.words().take(2).all(|word| word.text.ends_with('.'));
        (digits > 0 && !is_floats && matches!(marker, ". " | ") " | ": ")).then_some(digits + 2)
    };
    let end = assigned.or_else(named).or_else(numbered)?;
    Some((line.before(end), line.after(end).skip(is_blank)))
}

/// Where a list of lists starts in `line`.
fn nested_list(line: Fragment) -> Option<usize> {
    let mut openings = line.text.match_indices(is_opening).map(|(at, _)| at);
    openings.find(|&at| {
        let inside = line.after(at + 1).skip(is_blank).text;
        inside.trim_start_matches("vec!").starts_with(is_opening)
    })
}

/// Whether a lone number is written as a heading is: `1.`, `(1)` or `[1]`.
fn is_heading(number: Fragment) -> bool {
    number.text.contains(is_bracket) || number.text.ends_with('.')
}

/// Whether these words are a board's size, as in `3 x 3`.
fn is_dimensions(body: Fragment) -> bool {
    let words: Vec<&str> = body.words().take(4).map(|word| word.text).collect();
    matches!(words[..], [rows, "x" | "X" | "×", cols] if rows == cols && rows > "1")
}

fn is_one_of(labels: &[&str], word: &str) -> bool {
    let letters = word
        .split(|c: char| !c.is_alphabetic())
        .next()
        .unwrap_or_default();
    // Korean joins particles on to a word, as in `정답은`.
    let is_label = |label: &&str| {
        letters.eq_ignore_ascii_case(label) || (!label.is_ascii() && letters.starts_with(label))
    };
    labels.iter().any(is_label)
}

#[derive(Default)]
struct WordCounts {
    words: usize,
    numbers: usize,
    /// How many of the numbers could be cells.
    digits: usize,
    /// How many other words could be a mistyped cell: `O`, `1x`, `-1`.
    slips: usize,
}

impl WordCounts {
    fn of(body: Fragment) -> Self {
        let mut counts = Self::default();
        for word in body.words() {
            counts.words += 1;
            match word.number() {
                Some(number) => {
                    counts.numbers += 1;
                    counts.digits += usize::from(number <= 9);
                }
                None => counts.slips += usize::from(is_slip(word.text)),
            }
        }
        counts
    }
}

fn is_slip(word: &str) -> bool {
    // One Korean syllable is a whole word, as in `1 번`.
    let is_syllable = |c| matches!(c, '가'..='힣');
    let short = word.chars().nth(1).is_none();
    !word.contains(is_syllable) && (short || word.contains(|c: char| c.is_ascii_digit()))
}
