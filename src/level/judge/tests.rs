//! Pasted text, kind by kind.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::JudgeRefusal;
use crate::level::testing::{any_level, level, levels, refusal};
use crate::level::{Cause, Draft, Level, MAX_SIDE, Problem, read};
use crate::rules::testing::seeded;
use crate::rules::{Board, Cell, Outcome, Tile};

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

#[test]
fn spaces_of_any_kind_and_blank_lines_do_not_matter() {
    all_give(
        &[a()],
        &[
            "3\n@A",
            "\n\n 3 \n\n1  0\t2 \n\n0\u{a0}9\u{3000}1\n\n\n\u{200b}3 0 0\n\u{1a}",
            "3\r1 0 2\r0 9 1\r3 0 0",
            "3\n1 0 2\n\n0 9 1\n3 0 0",
            "３\n１ ０ ２\n0，9，1\n3 0 0",
        ],
    );
}

#[test]
fn without_an_n_line_the_first_row_gives_the_size() {
    all_give(
        &[a()],
        &[
            "@A",
            "Input: 1 0 2\n0 9 1\n3 0 0",
            "1 0 2\n\n0 9 1\n\n3 0 0",
        ],
    );
    all_give(&[a(), b()], &["@A\n@B", "@A\n\n@B"]);
    all_give(&[a(), a()], &["@A\n@A"]);
}

#[test]
fn a_board_may_be_all_on_one_line() {
    all_give(
        &[a()],
        &[
            "3 1 0 2 0 9 1 3 0 0",
            "1 0 2 0 9 1 3 0 0",
            "3\n1 0 2 0 9 1 3 0 0",
            "Input: 3 1 0 2 0 9 1 3 0 0 Output: 6",
            "입력 1: 3 1 0 2 0 9 1 3 0 0 정답은 6",
            "3 1 0 2 0 9 1 3 0 0 -> 6",
            "예제 입력 3 1 0 2 0 9 1 3 0 0 출력 6",
            "// 3 1 0 2 0 9 1 3 0 0",
        ],
    );
    all_give(
        &[a(), level(&["S1", ".."])],
        &[
            "3 1 0 2 0 9 1 3 0 0 2 9 1 0 0",
            "2 3 1 0 2 0 9 1 3 0 0 2 9 1 0 0",
            "3 1 0 2 0 9 1 3 0 0\n2 9 1 0 0",
            "2\n3 1 0 2 0 9 1 3 0 0\n2 9 1 0 0\n6\n1",
            "@A\n\n2 9 1 0 0",
            "3 1 0 2 0 9 1 3 0 0\n\n2 9 1 0 0\n\n6 1",
        ],
    );
}

#[test]
fn a_board_on_one_line_carries_no_unlabelled_answer() {
    refused("3 1 0 2 0 9 1 3 0 0 6", Cause::NotSquare { numbers: 11 }, 1);
    all_give(&[level(&["1.2", ".S1", "3.6"])], &["3 1 0 2 0 9 1 3 0 6"]);
}

#[test]
fn lists_are_read_as_many_languages_write_them() {
    all_give(
        &[a()],
        &[
            "3,,\n1,0,2\n0,9,1\n3,0,0",
            "{n: 3, grid: [[1,0,2],[0,9,1],[3,0,0]]}",
            "1;0;2\n0;9;1\n3;0;0",
            "[[1, 0, 2], [0, 9, 1], [3, 0, 0]]",
            "[[1 0 2]\n [0 9 1]\n [3 0 0]]",
            "N = 3\nboard = [\n  [1, 0, 2],  # top\n  [0, 9, 1],\n  [3, 0, 0],\n]",
            "int sea[3][3] = {{1,0,2},\n{0,9,1},\n{3,0,0}};",
            "let sea = vec![vec![1, 0, 2], vec![0, 9, 1], vec![3, 0, 0]];",
            "solve(3, ((1, 0, 2), (0, 9, 1), (3, 0, 0)))",
            r#"{"n": 3, "board": [[1,0,2],[0,9,1],[3,0,0]]}"#,
            "[\n[\n1,\n0,\n2\n],\n[\n0,\n9,\n1\n],\n[\n3,\n0,\n0\n]\n]",
            r#"input = "3\n1 0 2\n0 9 1\n3 0 0\n";"#,
            "\"3\\n\" +\n\"1 0 2\\n\" +\n\"0 9 1\\n\" +\n\"3 0 0\"",
            "| 1 | 0 | 2 |\n|---|---|---|\n| 0 | 9 | 1 |\n| 3 | 0 | 0 |",
            "- [1, 0, 2]\n- [0, 9, 1]\n- [3, 0, 0]",
        ],
    );
    all_give(
        &[a(), a()],
        &["[[[1,0,2],[0,9,1],[3,0,0]], [[1,0,2],[0,9,1],[3,0,0]]]"],
    );
}

#[test]
fn a_comment_prefix_is_stripped_when_all_the_rows_share_it() {
    all_give(
        &[a()],
        &[
            "# 3\n# @A",
            "#@A",
            "3\n\t// @A",
            "/// Example 1\n///\n/// 3\n/// @A\n/// 6",
            "/*\n * 3\n * @A\n */",
            "/* 3\n@A\n*/",
            "/** 1 0 2\n  * 0 9 1\n  * 3 0 0 */",
            "> 3\n> @A",
            "// 1 0 2\n# 1 1 1\n// 0 9 1\n// middle\n// 3 0 0",
        ],
    );
    all_give(
        &[a(), b()],
        &["// @A\n@B", "3\n@A\n# 4\n# @B", "# 2\n# 3\n# @A\n# 4\n# @B"],
    );
}

#[test]
fn otherwise_a_prefixed_line_is_a_comment() {
    all_give(
        &[a()],
        &[
            "3\n1 0 2\n# 9 9 9\n0 9 1\n3 0 0",
            "3\n// 0 9 0\n// 1 1 1\n@A",
            "@A\n# 0 9 0\n# 1 1 1",
            "# 0 1 2\n3\n@A",
            "# 7\n@A\n# 5",
            "3 // N\n1 0 2 # 1 2\n0 9 1 /* shark */\n3 0 0 <- last",
        ],
    );
    refused(
        "3\n# 1 0 2\n# 0 9 1\n3 0 0",
        Cause::MissingRows { rows: 1, side: 3 },
        4,
    );
}

#[test]
fn headings_fences_and_rules_are_passed_over_even_with_digits_in_them() {
    let headings = [
        "예제 입력 1 복사",
        "1번 반례",
        "[예제 2]",
        "16236번: 아기 상어",
        "Example 1:",
        "Test 1 (3 x 3)",
        "Case #2",
        "## 2",
        "3 x 3",
        "3x3",
        "1.",
        "2)",
        "(1)",
        "[1]",
        "1) first",
        "=== 1 ===",
        "-----",
        "* * *",
        "```text",
        "2024-01-05",
        "shark: 1, 1",
        "int dx[4] = {0, 0, 1, -1};",
        "1, 2, 3, 4, 5, 6: 칸에 있는 물고기의 크기",
        "https://example.com/16236",
    ];
    for heading in headings {
        all_give(
            &[a(), b()],
            &[
                &format!("{heading}\n3\n@A\n{heading}\n4\n@B\n{heading}"),
                &format!("{heading}\n@A\n{heading}\n@B"),
            ],
        );
    }
}

#[test]
fn answers_may_follow_each_board_or_come_at_the_end() {
    all_give(
        &[a()],
        &[
            "3\n@A\n6",
            "@A\n\n0",
            "@A\n답: 6",
            "@A\nexpected 6",
            "@A\n출력 1\n6",
            "@A\n6초",
            "3\n@A\n정답\n6\n내 출력\n8",
        ],
    );
    all_give(
        &[a(), b()],
        &[
            "3\n@A\n6\n4\n@B\n14",
            "3\n@A\n3\n4\n@B\n4",
            "@A\n6\n@B\n14",
            "3\n@A\n6\n@B",
            "3\n@A\n77\n\n@B",
            "2\n3\n@A\n4\n@B\n6\n14",
            "2\n@A\n\n@B\n\n6 14",
            "3\n@A\n4\n@B\nOutput\n[6, 14]",
            "3\n@A\n4\n@B\n#1 6\n#2 4",
            "3\n@A\n4\n@B\n1. 6\n2. 4",
        ],
    );
}

#[test]
fn a_last_line_that_could_be_a_board_is_answers_only_if_they_are_right() {
    let boards = "2\n9 1\n0 0\n2\n9 0\n0 0\n2\n9 0\n0 1\n4\n9 0 0 1\n0 0 0 0\n0 0 0 0\n1 0 0 0\n";
    assert_eq!(levels(&format!("{boards}\n1 0 2 9")).len(), 4);
    assert_eq!(levels(&format!("{boards}one more\n1 0 3 9")).len(), 5);
}

#[test]
fn a_single_cell_is_a_board_only_when_it_is_the_whole_input() {
    all_give(&[level(&["S"])], &["9", "1\n9", "1 9", "[[9]]"]);
    all_give(&[a()], &["3\n@A\n9"]);
    refused("3\n@A\n1\n9", Cause::LooseNumber, 6);
    refused("1\n0", Cause::Invalid(Problem::NoShark), 2);
}

#[test]
fn a_missing_row_is_reported_where_the_board_ends() {
    let missing = || Cause::MissingRows { rows: 2, side: 3 };
    for after in ["", "\n6", "14", "4\n@B", "\n@A", "\n@B", "Example 2\n@A"] {
        refused(&format!("3\n1 0 2\n0 9 1\n{after}"), missing(), 3);
        refused(&format!("1 0 2\n0 9 1\n{after}"), missing(), 2);
    }
    refused("// 3\n// 1 0 2\n// 0 9 1", missing(), 3);
    refused("3", Cause::MissingRows { rows: 0, side: 3 }, 1);
    refused("4\n0 9 1 0", Cause::MissingRows { rows: 1, side: 4 }, 2);
}

#[test]
fn a_row_of_the_wrong_length_takes_the_blame() {
    let length = |row, cells| Cause::RowLength {
        row,
        cells,
        others: 3,
    };
    refused("3\n1 0\n0 9 1\n3 0 0", length(0, 2), 2);
    refused("1 0\n0 9 1\n3 0 0", length(0, 2), 1);
    refused("3\n1 0 2 0\n0 9 1\n3 0 0", length(0, 4), 2);
    refused("3\n1 0 2\n0 9 1 3\n0 0", length(1, 4), 3);
    refused("3\n1 0 2\n9\n3 0 0", length(1, 1), 3);
    refused("[[1,0,2],[0,9],[1,3,0,0]]", length(1, 2), 1);
}

#[test]
fn a_row_too_many_is_not_taken_for_a_small_board_or_answers() {
    refused("4\n@B\n0 9 1 0", Cause::ExtraRow { side: 4 }, 6);
    refused("@B\n\n0 9 1 0", Cause::ExtraRow { side: 4 }, 6);
    refused("@A\n@A\n@A\n0 1 0", Cause::ExtraRow { side: 3 }, 10);
}

#[test]
fn a_stray_word_in_a_row_is_pointed_at() {
    let stray = |word: &str, line, column| (Cause::NotACell(word.into()), line, column);
    assert_eq!(refusal("3\n1 0 2\n0 9 l\n3 0 0"), stray("l", 3, 5));
    assert_eq!(refusal("3\nO 0 2\n0 9 1\n3 0 0"), stray("O", 2, 1));
    assert_eq!(refusal("1 0 2\n0 9 1\n3 0 0 x"), stray("x", 3, 7));
    assert_eq!(refusal("3\n1 0 2\n0 9 상어\n3 0 0"), stray("상어", 3, 5));
    assert_eq!(refusal("3\n1 0 2\n0 9 1\n-3 0 0"), stray("-3", 4, 1));
    assert_eq!(refusal("3\n1 0 2\n0 9 10\n3 0 0"), stray("10", 3, 5));
    assert_eq!(refusal("3 1 0 2 0 9 fish 3 0 0"), stray("fish", 1, 13));
    assert_eq!(refusal("9 x\n0 y"), stray("x", 1, 3));
}

#[test]
fn a_board_has_exactly_one_shark() {
    assert_eq!(refusal("2\n9 0\n0 9"), (Cause::SecondShark, 3, 3));
    refused("Example\n2\n1 0\n0 0", Cause::Invalid(Problem::NoShark), 2);
}

#[test]
fn a_number_that_nothing_explains_is_an_error() {
    refused("4\n@A", Cause::SideDiffers { side: 4, cells: 3 }, 1);
    refused("n = 4\n@A", Cause::SideDiffers { side: 4, cells: 3 }, 1);
    refused(
        "4\n@B\n\n5\n@A",
        Cause::SideDiffers { side: 5, cells: 3 },
        7,
    );
    refused(
        "3\n3\n@A\n4\n@B",
        Cause::CountDiffers {
            count: 3,
            boards: 2,
        },
        1,
    );
    refused("3\n@A\n6\n4", Cause::LooseNumber, 6);
    refused("3\n102\n091\n300", Cause::LooseNumber, 2);
    refused("Hello, 1 world", Cause::NoBoard, 0);
}

#[test]
fn one_bad_board_fails_the_whole_input() {
    refused("3\n@A\n\n3\n1 0 x", Cause::NotACell("x".into()), 7);
    refused("3\n@A\n1 0 x", Cause::ExtraRow { side: 3 }, 5);
    refused("3\n@A\n2\n9 9\n0 0\n4\n@B", Cause::SecondShark, 6);
    refused(
        "3\n@A\n# 3\n# 1 0 2\n# 0 9\n# 3 0 0",
        Cause::RowLength {
            row: 1,
            cells: 2,
            others: 3,
        },
        7,
    );
}

#[test]
fn a_damaged_board_does_not_pass_for_answers_or_a_comment() {
    let two = "9 0\n0 0\n\n9 0\n0 0\n\n";
    for text in [
        format!("{two}x 0\n0 0"),
        format!("{two}9 0\n0"),
        format!("{two}# 0 0 0\n# 0 0 0"),
        "# 9 0 0 0\n\n# 0 0 0 0 0\n\n# 0 0 0 0\n\n# 0 0 0 0".into(),
    ] {
        assert!(read(text.as_bytes()).is_err(), "{text}");
    }
}

#[test]
fn sizes_past_the_limit_and_deep_nesting_are_refused() {
    for n in ["0", "257", "99999999999999999999999999"] {
        for rest in ["", "\n@A", "\n0 9 1", "\n0 9 1\n0 0 0"] {
            if n != "0" || rest.is_empty() {
                refused(&format!("{n}{rest}"), Cause::SideOutOfRange, 1);
            }
        }
    }
    let row = "0 ".repeat(MAX_SIDE + 1) + "\n";
    refused(&row.repeat(3), Cause::SideOutOfRange, 1);
    refused(
        &format!("{}9{}", "[".repeat(99), "]".repeat(99)),
        Cause::TooDeep,
        1,
    );
}

#[test]
fn the_largest_board_is_read() {
    let board = Board::filled(MAX_SIDE, MAX_SIDE, Tile::Water);
    let largest = Level::new(Draft::new(board, Some(Cell::new(255, 255)))).unwrap();
    assert!(levels(&largest.to_judge().unwrap()) == [largest]);
}

#[test]
fn judge_text_is_refused_where_the_hunt_would_change() {
    let grown = Draft {
        shark_size: 3,
        ..a().draft().clone()
    };
    assert_eq!(
        Level::new(grown).unwrap().to_judge(),
        Err(JudgeRefusal::SharkSize(3))
    );
    assert_eq!(
        level(&["S#", ".1"]).to_judge(),
        Err(JudgeRefusal::Rock(Cell::new(0, 1)))
    );
    assert_eq!(
        level(&["S1"]).to_judge(),
        Err(JudgeRefusal::NotSquare { rows: 1, cols: 2 })
    );
    assert_eq!(a().to_judge(), Ok(format!("3\n{A}\n")));
}

/// One to three boards, as the words of their rows.
fn any_boards() -> impl Strategy<Value = Vec<Vec<Vec<String>>>> {
    let board = (2..=6usize).prop_flat_map(|side| {
        (prop::collection::vec(0..=8u8, side * side), any::<Index>()).prop_map(
            move |(mut cells, shark)| {
                *shark.get_mut(&mut cells) = 9;
                cells
                    .chunks(side)
                    .map(|row| row.iter().map(u8::to_string).collect())
                    .collect()
            },
        )
    });
    prop::collection::vec(board, 1..=3)
}

/// A way of pasting: prefix, heading, whether there is an N, separator, line end and answer.
type Style = (
    &'static str,
    &'static str,
    bool,
    &'static str,
    &'static str,
    &'static str,
);

fn any_style() -> impl Strategy<Value = Style> {
    (
        select(&["", "", "  ", "# ", "// ", " * "][..]),
        select(&["", "", "예제 입력 1", "Case 2:", "------"][..]),
        any::<bool>(),
        select(&[" ", "\t", ", ", "\u{a0}"][..]),
        select(&["\n", "\r\n", " \n\n"][..]),
        select(&["", "", "41", "answer: 3"][..]),
    )
}

fn paste(boards: &[Vec<Vec<String>>], sides: &[usize], style: Style) -> String {
    let (prefix, heading, sized, separator, end, answer) = style;
    let mut lines = Vec::new();
    for (rows, side) in boards.iter().zip(sides) {
        lines.push(heading.to_owned());
        lines.extend(sized.then(|| side.to_string()));
        lines.extend(rows.iter().map(|row| row.join(separator)));
        lines.push(answer.to_owned());
    }
    lines
        .iter()
        .map(|line| format!("{prefix}{line}{end}"))
        .collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_mix_of_styles_gives_the_same_boards(boards in any_boards(), style in any_style()) {
        let sides: Vec<usize> = boards.iter().map(Vec::len).collect();
        let expected = boards.iter().map(|rows| {
            let rows: Vec<String> = rows.iter().map(|row| row.concat()).collect();
            level(&rows.iter().map(String::as_str).collect::<Vec<_>>())
        });
        let text = paste(&boards, &sides, style);
        prop_assert!(levels(&text) == expected.collect::<Vec<_>>(), "misread:\n{text}");
    }

    #[test]
    fn no_slip_in_a_board_goes_unnoticed(
        mut boards in any_boards(),
        style in any_style(),
        slip in 0..5,
        [board, row, col] in any::<[Index; 3]>(),
    ) {
        let sides: Vec<usize> = boards.iter().map(Vec::len).collect();
        let rows = board.get_mut(&mut boards);
        // What is left of a 2×2 board may be too little to tell from a comment or two answers.
        if rows.len() == 2 && (!style.0.trim().is_empty() || (slip == 0 && !style.2)) {
 return Ok(());
}
        let (row, col) = (row.index(rows.len()), col.index(rows.len()));
        match slip {
            0 => _ = rows.remove(row),
            1 => _ = rows[row].remove(col),
            2 => rows[row].insert(col, "0".into()),
            3 => rows[row][col] = "x".into(),
            _ => rows[row][col] = if rows[row][col] == "9" { "0" } else { "9" }.into(),
        }
        let text = paste(&boards, &sides, style);
        prop_assert!(read(text.as_bytes()).is_err(), "accepted:\n{text}");
    }

    #[test]
    fn judge_text_keeps_the_hunt_and_says_what_else_it_drops(level in any_level()) {
        if let Ok(text) = level.to_judge() {
            let back = levels(&text).remove(0);
            let (ours, theirs) = (Outcome::of(level.start()), Outcome::of(back.start()));
            prop_assert_eq!((ours.steps(), ours.meals()), (theirs.steps(), theirs.meals()));
            prop_assert_eq!(level.dropped_by_judge().is_empty(), back == level);
        }
    }
}
