//! A board from rows of marks: those of a level file, or a bare grid that is the whole input.

use std::cmp::Reverse;

use super::decode::is_blank;
use super::error::{Span, SpanError};
use super::{Cause, Draft, Level, MAX_SIDE, Problem, Version};
use crate::rules::{Board, Cell, Symbol, Tile};

/// The board and the shark's cell. `locate` says where a row, or some of its bytes, were written.
pub(super) fn read(
    rows: &[impl AsRef<str>],
    version: Version,
    locate: impl Fn(usize, Option<Span>) -> Span,
) -> Result<(Board, Option<Cell>), SpanError> {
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

    let mut board = Board::filled(rows.len(), widest, Tile::Water);
    let mut shark = None;
    for (row, text) in rows.iter().enumerate() {
        for (col, (at, symbol)) in symbols(text.as_ref()).enumerate() {
            let here = || locate(row, Some(at..at + symbol.len_utf8()));
            match Symbol::from_char(symbol) {
                Some(Symbol::Tile(tile)) if tile.is_passage() && version < Version::Two => {
                    return Err(Cause::NeedsVersion2(symbol.into()).at(here()));
                }
                Some(Symbol::Tile(tile)) => board[Cell::new(row, col)] = tile,
                Some(Symbol::Shark) if shark.is_none() => shark = Some(Cell::new(row, col)),
                Some(Symbol::Shark) => return Err(Cause::SecondShark.at(here())),
                None => return Err(Cause::UnknownSymbol(symbol).at(here())),
            }
        }
    }

    let others = commonest(&widths);
    match widths.iter().position(|&width| width != others) {
        Some(row) => {
            let cells = widths[row];
            Err(Cause::RowLength { row, cells, others }.at(locate(row, None)))
        }
        None => Ok((board, shark)),
    }
}

/// Whether `text` was meant as rows of marks and nothing else. Digits alone are judge text.
pub(super) fn is_bare(text: &str) -> bool {
    let all = || {
        bare_rows(text)
            .flat_map(|(_, row)| symbols(row))
            .map(|(_, c)| c)
    };
    let unknown = all().filter(|&c| Symbol::from_char(c).is_none()).count();
    let known = || {
        all()
            .filter(|c| !c.is_ascii_digit())
            .filter_map(Symbol::from_char)
            .filter(|symbol| !matches!(symbol, Symbol::Tile(tile) if tile.is_passage()))
    };
    // Words such as "save" and "Case 1" are made of marks too.
    let letters = || all().filter(|c| c.is_alphabetic() && !c.eq_ignore_ascii_case(&'S'));
    if 2 * letters().count() >= all().count() {
        false
    } else if bare_rows(text).any(|(_, row)| row.contains(is_blank)) {
        // Beside a 9, an S is part of a stray word in judge text.
        let has_stray_word = all().any(|c| c == '9') && letters().next().is_some();
        unknown == 0 && !has_stray_word && known().any(|symbol| symbol == Symbol::Shark)
    } else {
        5 * unknown <= all().count() && known().next().is_some()
    }
}

pub(super) fn read_bare(text: &str) -> Result<Level, SpanError> {
    let (starts, rows): (Vec<usize>, Vec<&str>) = bare_rows(text).unzip();
    let locate = |row: usize, part: Option<Span>| {
        let part = part.unwrap_or(0..rows[row].len());
        starts[row] + part.start..starts[row] + part.end
    };
    let (board, shark) = read(&rows, Version::NEWEST, locate)?;
    Level::new(Draft::new(board, shark))
        .map_err(|problem| Cause::Invalid(problem).at(locate(0, None)))
}

/// Each row and its offset, without the quotes or the code fence that it was copied with.
fn bare_rows(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_wrapping = |c| matches!(c, '"' | ',' | '`') || is_blank(c);
    let rows = text.split_inclusive('\n').scan(0, move |end, line| {
        *end += line.len();
        let row = line.trim_start_matches(is_wrapping);
        Some((*end - row.len(), row.trim_end_matches(is_wrapping)))
    });
    rows.filter(|(_, row)| !row.is_empty())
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
    fn boj_text_that_lacks_a_row_does_not_pass_for_a_grid() {
        for text in ["1 0 2\n0 9 1", "# 1 0 2\n# 0 9 1"] {
            assert_eq!(refusal(text).0, Cause::MissingRows { rows: 2, side: 3 });
        }
    }
}
