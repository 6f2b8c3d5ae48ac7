//! Everything a reader can refuse, and the words for each.

use super::{MAX_DEPTH, MAX_FILE_BYTES, MAX_LIST, MAX_SIDE, Problem, Version};
use crate::phrase;
use crate::phrase::Phrase;

/// Why some input was refused. A `row` counts from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    // In any form.
    Cancelled,
    Empty,
    TooLarge,
    NotText,
    TooDeep,
    NewerVersion,
    RowLength {
        row: usize,
        cells: usize,
        others: usize,
    },
    SecondShark,
    SecondSister,
    Invalid(Problem),

    // In RON.
    Expected(Expected),
    Unclosed(&'static str),
    BadEscape,
    NumberOutOfRange,
    UnknownField {
        found: String,
        known: &'static [&'static str],
    },
    UnknownName {
        found: String,
        known: &'static [&'static str],
    },
    MissingField(&'static str),
    RepeatedField(&'static str),
    UnknownVersion,
    /// An older file uses this symbol, piece or field, which came with this version.
    NeedsVersion(String, Version),
    LevelNewerThanPack(Version),
    ListTooLong,
    UnknownSymbol(char),
    EmptyPack,
    OnlyManifest,
    NotAFileName(String),
    SideNotListed(String),
    SideOutOfPack {
        levels: usize,
    },

    // In a bare grid.
    QuotingOrCurrents,

    // In BOJ text.
    NoBoard,
    NotACell(String),
    EmptyCell,
    SideOutOfRange,
    SideDiffers {
        side: usize,
        cells: usize,
    },
    MissingRows {
        rows: usize,
        side: usize,
    },
    ExtraRow {
        side: usize,
    },
    NotSquare {
        numbers: usize,
    },
    CountDiffers {
        count: usize,
        boards: usize,
    },
    LooseNumber,

    // In a share code.
    CodeCutShort,
    CodeDamaged,
    NoSuchDay,
    CodeTooLarge,
}

/// What RON needed in place of what it found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    Symbol(char),
    Name,
    Number,
    Text,
    Cell,
    End,
    SomethingElse,
}

impl Cause {
    pub fn phrase(&self) -> Phrase {
        let mebibytes = MAX_FILE_BYTES >> 20;
        match *self {
            Cause::Cancelled => phrase!("read-cancelled"),
            Cause::Empty => phrase!("read-empty"),
            Cause::TooLarge => phrase!("read-too-large", max = mebibytes),
            Cause::NotText => phrase!("read-not-text"),
            Cause::TooDeep => phrase!("read-too-deep", max = MAX_DEPTH),
            Cause::NewerVersion => phrase!("read-newer-version"),
            Cause::RowLength { row, cells, others } => {
                phrase!("read-row-length", row = row + 1, cells, others)
            }
            Cause::SecondShark => phrase!("read-second-shark"),
            Cause::SecondSister => phrase!("read-second-sister"),
            Cause::Invalid(ref problem) => problem.phrase(),

            Cause::Expected(expected) => expected.phrase(),
            Cause::Unclosed(opening) => phrase!("ron-unclosed", opening),
            Cause::BadEscape => phrase!("ron-bad-escape"),
            Cause::NumberOutOfRange => phrase!("ron-number-out-of-range"),
            Cause::UnknownField { ref found, known } => {
                phrase!(
                    "ron-unknown-field",
                    found = found.as_str(),
                    advice = advice(found, known)
                )
            }
            Cause::UnknownName { ref found, known } => {
                phrase!(
                    "ron-unknown-name",
                    found = found.as_str(),
                    advice = advice(found, known)
                )
            }
            Cause::MissingField(field) => phrase!("ron-missing-field", field),
            Cause::RepeatedField(field) => phrase!("ron-repeated-field", field),
            Cause::UnknownVersion => {
                phrase!("ron-unknown-version", newest = Version::NEWEST.number())
            }
            Cause::NeedsVersion(ref what, version) => {
                phrase!(
                    "ron-needs-version",
                    what = what.as_str(),
                    version = version.number()
                )
            }
            Cause::LevelNewerThanPack(version) => {
                phrase!("ron-level-newer-than-pack", version = version.number())
            }
            Cause::ListTooLong => phrase!("ron-list-too-long", max = MAX_LIST),
            Cause::UnknownSymbol(symbol) => {
                phrase!("ron-unknown-symbol", symbol = symbol.to_string())
            }
            Cause::EmptyPack => phrase!("ron-empty-pack"),
            Cause::OnlyManifest => phrase!("ron-only-manifest"),
            Cause::NotAFileName(ref name) => phrase!("ron-not-a-file-name", name = name.as_str()),
            Cause::SideNotListed(ref name) => phrase!("ron-side-not-listed", name = name.as_str()),
            Cause::SideOutOfPack { levels } => phrase!("ron-side-out-of-pack", levels),

            Cause::QuotingOrCurrents => phrase!("grid-quoting-or-currents"),

            Cause::NoBoard => phrase!("boj-no-board"),
            Cause::NotACell(ref word) => phrase!("boj-not-a-cell", word = word.as_str()),
            Cause::EmptyCell => phrase!("boj-empty-cell"),
            Cause::SideOutOfRange => phrase!("boj-side-out-of-range", max = MAX_SIDE),
            Cause::SideDiffers { side, cells } => {
                phrase!("boj-side-differs", side, cells)
            }
            Cause::MissingRows { rows, side } => {
                phrase!("boj-missing-rows", rows, side)
            }
            Cause::ExtraRow { side } => phrase!("boj-extra-row", side),
            Cause::NotSquare { numbers } => phrase!("boj-not-square", numbers),
            Cause::CountDiffers { count, boards } => {
                phrase!("boj-count-differs", count, boards)
            }
            Cause::LooseNumber => phrase!("boj-loose-number"),

            Cause::CodeCutShort => phrase!("code-cut-short"),
            Cause::CodeDamaged => phrase!("code-damaged"),
            Cause::NoSuchDay => phrase!("link-no-such-day"),
            Cause::CodeTooLarge => phrase!("code-too-large", max = mebibytes),
        }
    }
}

impl Expected {
    fn phrase(self) -> Phrase {
        match self {
            Expected::Symbol(symbol) => phrase!("ron-expected-symbol", symbol = symbol.to_string()),
            Expected::Name => phrase!("ron-expected-name"),
            Expected::Number => phrase!("ron-expected-number"),
            Expected::Text => phrase!("ron-expected-text"),
            Expected::Cell => phrase!("ron-expected-cell"),
            Expected::End => phrase!("ron-expected-end"),
            Expected::SomethingElse => phrase!("ron-expected-something-else"),
        }
    }
}

/// Suggests the known name that `found` was probably meant to be, or else lists them all.
fn advice(found: &str, known: &[&str]) -> Phrase {
    let found = found.to_lowercase();
    let likeness = |name: &&str| strsim::jaro_winkler(&found, &name.to_lowercase());
    let nearest = known
        .iter()
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    match nearest.filter(|name| likeness(name) >= 0.75) {
        Some(&name) => phrase!("ron-did-you-mean", name),
        None => phrase!("ron-choices", names = known.join(", ")),
    }
}
