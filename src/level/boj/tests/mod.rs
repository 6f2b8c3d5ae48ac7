//! Two boards to paste in many ways, and writing BOJ text.

mod accepted;
mod mixed;
mod passed_over;
mod refused;
mod spreadsheets;

use super::BojRefusal;
use crate::control::Control;
use crate::level::testing::{level, levels, refusal};
use crate::level::{Cause, Draft, Level, read_fully};
use crate::rules::Cell;

// The rows of two boards, whose answers are 6 and 7. A pasted answer need not be right.
const A: &str = "1 0 2\n0 9 1\n3 0 0";
const B: &str = "0 0 1 0\n2 1 0 0\n0 0 9 4\n1 0 0 0";

fn a() -> Level {
    level(&["1.2", ".S1", "3.."])
}

fn b() -> Level {
    level(&["..1.", "21..", "..S4", "1..."])
}

/// Puts in the rows for each `@A` and `@B`, every row after what its line starts with.
fn pasted(sketch: &str) -> String {
    let expand = |line: &str| match line.split_once('@') {
        Some((start, name)) => {
            let rows = if name == "A" { A } else { B }.lines();
            rows.map(|row| format!("{start}{row}\n")).collect()
        }
        None => format!("{line}\n"),
    };
    sketch.lines().map(expand).collect()
}

#[track_caller]
fn all_give(expected: &[Level], sketches: &[&str]) {
    for sketch in sketches {
        assert!(
            levels(&pasted(sketch)) == expected,
            "misread:\n{}",
            pasted(sketch)
        );
    }
}

#[track_caller]
fn refused(sketch: &str, cause: Cause, line: usize) {
    let (found, at, _) = refusal(&pasted(sketch));
    assert_eq!((found, at), (cause, line), "{sketch}");
}

/// Whether the reader refuses `text`, or reports that it passed over some of it.
fn is_noticed(text: &str) -> bool {
    let reading = read_fully(text.as_bytes(), &Control::default());
    !reading.is_ok_and(|reading| reading.passed_over.is_empty())
}

#[test]
fn boj_text_is_refused_where_the_hunt_would_change() {
    let grown = Draft {
        shark_size: 3,
        ..a().draft().clone()
    };
    assert_eq!(
        Level::new(grown).unwrap().to_boj(),
        Err(BojRefusal::SharkSize(3))
    );
    assert_eq!(
        level(&["S#", ".1"]).to_boj(),
        Err(BojRefusal::Rock(Cell::new(0, 1)))
    );
    assert_eq!(
        level(&["S1"]).to_boj(),
        Err(BojRefusal::NotSquare { rows: 1, cols: 2 })
    );
    assert_eq!(a().to_boj(), Ok(format!("3\n{A}\n")));
}
