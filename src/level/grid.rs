//! A board from rows of symbols: those of a level file, or a bare grid that is the whole input.

use std::cmp::Reverse;

use super::decode::is_blank;
use super::error::{Span, SpanError};
use super::mail::{is_quoted, is_symbol, is_words};
use super::{Cause, Draft, Level, MAX_SIDE, Problem, Version};
use crate::rules::{Board, Cell, Symbol, Tile};

/// Reads the board and the starts. `locate` says where a row, or some of its bytes, were written.
pub(super) fn read(
    rows: &[impl AsRef<str>],
    version: Version,
    locate: impl Fn(usize, Option<Span>) -> Span,
) -> Result<Draft, SpanError> {
    let widths: Vec<usize> = rows
        .iter()
        .map(|row| symbols(row.as_ref()).count())
        .collect();
    let widest = widths.iter().copied().max().unwrap_or(0);
    if rows.len() > MAX_SIDE || widest > MAX_SIDE {
        let row = widths
            .iter()
            .position(|&width| width > MAX_SIDE)
            .unwrap_or(MAX_SIDE);
        let problem = Problem::BoardSize {
            rows: rows.len(),
            cols: widest,
        };
        return Err(Cause::Invalid(problem).at(locate(row, None)));
    }

    let mut draft = Draft::new(Board::filled(rows.len(), widest, Tile::Water), None);
    for (row, text) in rows.iter().enumerate() {
        for (col, (at, symbol)) in symbols(text.as_ref()).enumerate() {
            let here = || locate(row, Some(at..at + symbol.len_utf8()));
            let cell = Cell::new(row, col);
            let known = Symbol::from_char(symbol);
            match known.ok_or_else(|| Cause::UnknownSymbol(symbol).at(here()))? {
                newer if Version::of_symbol(newer) > version => {
                    let cause = Cause::NeedsVersion(symbol.into(), Version::of_symbol(newer));
                    return Err(cause.at(here()));
                }
                Symbol::Tile(tile) => draft.board[cell] = tile,
                Symbol::Start(by) if draft.starts()[by].is_none() => {
                    *draft.start_mut(by) = Some(cell);
                }
                Symbol::SHARK => return Err(Cause::SecondShark.at(here())),
                Symbol::SISTER => return Err(Cause::SecondSister.at(here())),
            }
        }
    }

    let others = commonest(&widths);
    match widths.iter().position(|&width| width != others) {
        Some(row) => {
            let cells = widths[row];
            Err(Cause::RowLength { row, cells, others }.at(locate(row, None)))
        }
        None => Ok(draft),
    }
}

/// Reads `text` as a bare grid, or gives `None` if it was not meant as one.
pub(super) fn read_bare(text: &str) -> Option<Result<Level, SpanError>> {
    let lines: Vec<&str> = text
        .lines()
        .filter(|line| !unwrapped(line).is_empty())
        .collect();
    let first_row = lines.iter().find(|line| !is_words(unwrapped(line)))?;
    let width = symbols(unwrapped(first_row)).count();
    let is_row = |line: &&str| !is_words(unwrapped(line)) || holds_row(unwrapped(line), width);
    let lines = &lines[lines.iter().position(is_row)?..=lines.iter().rposition(is_row)?];
    let rows: Vec<&str> = lines.iter().copied().map(unwrapped).collect();
    if !is_grid(&rows) {
        return None;
    }

    let locate = |row: usize, part: Option<Span>| {
        let start = rows[row].as_ptr().addr() - text.as_ptr().addr();
        let part = part.unwrap_or(0..rows[row].len());
        start + part.start..start + part.end
    };
    if lines.iter().all(|line| is_quoted(line)) {
        return Some(Err(Cause::QuotingOrCurrents.at(locate(0, Some(0..1)))));
    }
    Some(read(&rows, Version::NEWEST, locate).and_then(|draft| {
        Level::new(draft).map_err(|problem| Cause::Invalid(problem).at(locate(0, None)))
    }))
}

/// Whether `rows` were meant as symbols. Digits alone are BOJ text.
fn is_grid(rows: &[&str]) -> bool {
    let all = || rows.iter().flat_map(|row| symbols(row)).map(|(_, c)| c);
    let unknown = all().filter(|&c| !is_symbol(c)).count();
    let has_shark = all().any(|c| matches!(c, 'S' | 's'));
    // Words such as "save" and "Case 1" are made of symbols too.
    let letters = all().filter(|&c| is_letter(c)).count();
    if 2 * letters >= all().count() {
        false
    } else if rows.iter().any(|row| row.contains(is_blank)) {
        // Beside a 9, an S is part of a stray word in BOJ text.
        unknown == 0 && has_shark && !(letters > 0 && all().any(|c| c == '9'))
    } else {
        5 * unknown <= all().count() && (has_shark || all().any(|c| ".#~".contains(c)))
    }
}

/// Whether a line of words is a row with a remark beside it or a slip in it. It is then kept, to
/// be refused, because a board must never lose a row in silence.
fn holds_row(line: &str, width: usize) -> bool {
    let is_cells = |word: &&str| word.chars().all(is_symbol);
    let fill_row =
        |cells: String| cells.len() >= width && 2 * cells.matches(is_letter).count() < cells.len();
    let length = line.chars().count();
    let unknown = line.matches(|c| !is_symbol(c)).count();
    if line.contains(is_blank) {
        !line.ends_with(':')
            && (fill_row(line.split(is_blank).take_while(is_cells).collect())
                || fill_row(line.rsplit(is_blank).take_while(is_cells).collect()))
    } else {
        let has_terrain = line.trim_end_matches('.').contains(['.', '#', '~']);
        (length == width && unknown <= 1) || (has_terrain && 2 * unknown < length)
    }
}

fn is_letter(c: char) -> bool {
    c.is_alphabetic() && !matches!(c, 'S' | 's')
}

/// `line` without the quotes, comma or code fence that it was copied with.
fn unwrapped(line: &str) -> &str {
    line.trim_matches(|c| matches!(c, '"' | ',' | '`') || is_blank(c))
}

fn symbols(row: &str) -> impl Iterator<Item = (usize, char)> {
    row.char_indices().filter(|&(_, symbol)| !is_blank(symbol))
}

/// The width that most rows have, and the earliest of those that tie.
fn commonest(widths: &[usize]) -> usize {
    let rows_of = |width| widths.iter().filter(|&&other| other == width).count();
    let commonest = widths.iter().min_by_key(|&&width| Reverse(rows_of(width)));
    commonest.copied().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use crate::level::testing::{level, levels, refusal};
    use crate::level::{Cause, Problem};

    #[test]
    fn a_bare_grid_is_a_level() {
        for text in [
            "2.S#\n~1..",
            "\n  2 . s #\r\n  ~ 1 . .\r\n",
            "209#\n~100",
            "```\n\"2.S#\",\n\"~1..\",\n```",
        ] {
            assert_eq!(levels(text), [level(&["2.S#", "~1.."])], "{text}");
        }
    }

    #[test]
    fn a_bare_grid_may_have_passages_but_a_word_is_no_grid() {
        assert_eq!(levels("1+S.1X1\n^<>V.B."), [level(&["1+S.1x1", "^<>v.b."])]);
        for word in ["save", "a big sea.", "Case 1", "3x3"] {
            assert_eq!(refusal(word).0, Cause::NoBoard, "{word}");
        }
    }

    #[test]
    fn a_bare_grid_may_have_one_sister() {
        for text in ["S.1.Z", "s . 1 . z"] {
            assert_eq!(levels(text), [level(&["S.1.Z"])]);
        }
        assert_eq!(refusal("S.1.Z\n..z.."), (Cause::SecondSister, 2, 3));
    }

    #[test]
    fn a_mistake_in_a_bare_grid_is_pointed_at() {
        assert_eq!(refusal("2.S#\n ~1?."), (Cause::UnknownSymbol('?'), 2, 4));
        assert_eq!(refusal("2.S#\n~1S."), (Cause::SecondShark, 2, 3));
        assert_eq!(
            refusal("\n2..#\n~1.."),
            (Cause::Invalid(Problem::NoShark), 2, 1)
        );
        let short = Cause::RowLength {
            row: 1,
            cells: 3,
            others: 4,
        };
        assert_eq!(refusal("2.S#\n~1."), (short, 2, 1));
    }

    #[test]
    fn a_row_with_a_slip_or_a_remark_is_not_dropped_as_words() {
        for row in [
            "1.b.1 top row",
            "Try: 1.b.1",
            "1 . b . 1 top",
            "1.bq.1",
            "abqde",
            "o.o.1",
            "ab",
        ] {
            for text in [
                format!("{row}\n..S..\n.....\n1...1"),
                format!("1...1\n.....\n..S..\n{row}"),
            ] {
                assert!(crate::level::read(text.as_bytes()).is_err(), "{text}");
            }
        }
    }

    #[test]
    fn boj_text_that_lacks_a_row_does_not_pass_for_a_grid() {
        for text in ["1 0 2\n0 9 1", "# 1 0 2\n# 0 9 1"] {
            assert_eq!(refusal(text).0, Cause::MissingRows { rows: 2, side: 3 });
        }
    }
}
