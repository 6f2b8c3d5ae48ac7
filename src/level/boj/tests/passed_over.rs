//! Numbers with neither an N line nor a 9, beside a real board.

use super::{a, pasted, refused};
use crate::control::Control;
use crate::level::{Cause, Contents, Problem, read_fully};

#[track_caller]
fn passes_over(sketch: &str, lines: &[usize]) {
    let reading = read_fully(pasted(sketch).as_bytes(), &Control::default());
    let reading = reading.map(|reading| (reading.contents, reading.passed_over));
    assert_eq!(
        reading,
        Ok((Contents::Levels(vec![a()]), lines.to_vec())),
        "{sketch}"
    );
}

#[test]
fn lists_and_numbers_in_source_code_are_passed_over_wherever_the_board_is() {
    for code in [
        "moves = [(1, 0), (0, 1), (-1, 0), (0, -1)]",
        "const int D[4][2] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};",
        "int D[][2] = {\n  {0, 1},\n  {1, 0},\n  {0, -1},\n  {-1, 0},\n};",
        "const int N = 22;\nint D[3][2] = {{0, 1}, {1, 0}, {1, 1}};",
        "queue = deque([[0, 0, 2]])",
        "let dx = [\n  0,\n  1,\n  0,\n];",
        "fn none() -> u32 {\n\t0\n\t\n\t\n}",
        "if found {\n  1\n} else {\n  99999\n}",
    ] {
        for board in [
            "/*\n3\n@A\n*/",
            "\"\"\"\n@A\n\"\"\"",
            "// 3\n// @A",
            "# @A",
            "sea = [[1,0,2],[0,9,1],[3,0,0]]",
        ] {
            for source in [format!("{code}\n{board}"), format!("{board}\n{code}")] {
                let reading = read_fully(pasted(&source).as_bytes(), &Control::default());
                let contents = reading.map(|reading| reading.contents);
                assert_eq!(contents, Ok(Contents::Levels(vec![a()])), "{source}");
            }
        }
    }
}

#[test]
fn the_lines_that_were_passed_over_are_reported() {
    passes_over("3\n@A\n6", &[]);
    passes_over("d = [[0, 1], [1, 0], [1, 1], [0, 0]]\n3\n@A", &[1]);
    passes_over("3\n@A\n0 0 2\n0 0 1\n3 0 0\nt = 2", &[5]);
    passes_over("0 0 0\n0 1 0\n\n@A\n6\n4", &[1, 8]);
    passes_over("# 0 1 2\n@A", &[1]);
}

#[test]
fn an_n_line_or_a_9_makes_them_a_board() {
    refused("@A\n\n2\n0 1\n1 0", Cause::Invalid(Problem::NoShark), 5);
    refused(
        "@A\n\n0 0 0\n0 9 0",
        Cause::MissingRows { rows: 2, side: 3 },
        6,
    );
    refused("@A\n\n3\n102\n091\n300", Cause::LooseNumber, 7);
}

#[test]
fn with_no_real_board_they_were_meant_as_one() {
    refused("Example\n0 1\n1 0", Cause::Invalid(Problem::NoShark), 2);
}
