//! Spreadsheets: lines that make a square when split at commas, semicolons or tabs.

use super::fragment::{Fragment, count_up};
use crate::level::decode::is_blank;
use crate::level::rewrite::Rewrite;

/// Writes a 0 in each empty cell of a spreadsheet, except in the corner between its headings.
pub(super) fn fill(text: &str) -> Rewrite<'_> {
    let mut lines = text.split('\n').map(|line| (line, shape(line))).peekable();
    let mut filled = Rewrite::new(text);
    let length = text.trim_end_matches('\n').len();
    while let Some((first, shape)) = lines.next() {
        let Some((separator, side)) = shape else {
            continue;
        };
        let mut run = vec![first];
        while let Some((line, _)) = lines.next_if(|next| next.1 == shape) {
            run.push(line);
        }
        let is_whole_input = run.join("\n").len() >= length;
        let rows = square(&run, separator, side, is_whole_input).unwrap_or_default();
        let cells = rows.iter().flat_map(|row| row.split(separator));
        let corner = usize::from(has_headings(rows, separator));
        for cell in cells.skip(corner).filter(|cell| content(cell).is_empty()) {
            filled.replace(&cell[..0], "0");
        }
    }
    filled
}

fn has_headings(rows: &[&str], separator: char) -> bool {
    let top = rows.iter().take(1).flat_map(|row| row.split(separator));
    let left = rows
        .iter()
        .skip(1)
        .filter_map(|row| row.split(separator).next());
    count_up(top.skip(1).map(word)) && count_up(left.map(word))
}

fn word(cell: &str) -> Fragment<'_> {
    Fragment {
        text: content(cell),
        at: 0,
    }
}

/// The separator and the number of cells, if each cell is a number, one character or empty.
fn shape(line: &str) -> Option<(char, usize)> {
    let separator = [',', ';', '\t'].into_iter().find(|&c| line.contains(c))?;
    let is_cell = |cell| content(cell).chars().nth(1).is_none() || word(cell).number().is_some();
    let cells = line.split(separator);
    cells
        .clone()
        .all(is_cell)
        .then(|| (separator, cells.count()))
}

/// The rows of `run`, if they are a square but for an N line and empty lines round them.
fn square<'a, 'b>(
    run: &'a [&'b str],
    separator: char,
    side: usize,
    whole: bool,
) -> Option<&'a [&'b str]> {
    let is_empty = |line: &&str| content(line).is_empty();
    let spare = run.len().checked_sub(side)?;
    let top = run[..spare]
        .iter()
        .take_while(|line| is_empty(line))
        .count();
    // N does not count the headings, if there are any.
    let is_n = |n: usize| n == side || n == side - 1;
    let has_n = top < spare && run[top].trim_end_matches(separator).parse().is_ok_and(is_n);
    let (rows, below) = run[top + usize::from(has_n)..].split_at(side);
    // With empty lines to spare both above and below, the board could start at any of them.
    let is_certain = has_n || top == 0 || !rows.last().is_some_and(is_empty);
    // Two lone numbers, indented by a tab or listed with commas, have the shape of a 2×2 board.
    let has_cell = |col| {
        rows.iter().any(|row| {
            row.split(separator)
                .nth(col)
                .is_some_and(|cell| !is_empty(&cell))
        })
    };
    let is_board = whole || (side > 2 && !rows.iter().all(is_empty)) || (0..2).all(has_cell);
    (is_certain && is_board && below.iter().all(is_empty)).then_some(rows)
}

fn content(cells: &str) -> &str {
    cells.trim_matches(|c| matches!(c, '"' | ',' | ';') || is_blank(c))
}
