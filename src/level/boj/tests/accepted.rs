//! The kinds of pasted text that are read.

use super::{a, all_give, b, refused};
use crate::level::testing::{level, levels};
use crate::level::{Cause, Problem};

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
fn whole_numbers_may_be_printed_as_floats() {
    all_give(
        &[a()],
        &[
            "[[1. 0. 2.]\n [0. 9. 1.]\n [3. 0. 0.]]",
            "1. 0. 2.\n0. 9. 1.\n3. 0. 0.",
            "3.0\n1.0 0 2.00\n0.0 9 1.00\n3.0 0 0.00\n6.0",
            "array([[1., 0., 2.],\n[0., 9., 1.],\n[3., 0., 0.]], dtype=float32)",
            "1.0e+00 0.0e+00 2.0e+00\n0.0e+00 9.0e+00 1.0e+00\n3.0e+00 0.0e+00 0.0e+00",
            "1E+00,0,2\n0E+00,9,1\n3E+00,0,0",
            "1.0,,2.0\n,9.0,1.0\n3.0,,",
            "3. 1. 0. 2. 0. 9. 1. 3. 0. 0.",
        ],
    );
    all_give(&[level(&["S"])], &["[[9.]]"]);
    refused("2\n9.0 1.5\n0.0 0.0", Cause::NotACell("1.5".into()), 2);
}

#[test]
fn a_narrow_grid_is_not_taken_for_floats() {
    all_give(&[level(&["S."])], &["9."]);
    all_give(&[level(&["1.", "S."])], &["1.\n9."]);
    all_give(&[level(&["2..", "S..", "1.."])], &["2.0\n9.0\n1.0"]);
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
            "3\n1 0 2\n> 9 9 9\n> middle\n0 9 1\n3 0 0",
            "3\n// 0 9 0\n// 1 1 1\n@A",
            "@A\n# 0 9 0\n# 1 1 1",
            "# 0 1 2\n3\n@A",
            "# 7\n@A\n# 5",
            "3 // N\n1 0 2 # 1 2\n0 9 1 /* shark */\n3 0 0 <- last",
        ],
    );
    refused(
        "3\n# 1 0 2\n# 0 9 1\n3 0 0",
        Cause::MissingRows { rows: 2, side: 3 },
        3,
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
fn a_heading_as_wide_as_the_board_is_not_its_first_row() {
    all_give(&[a()], &["1 - 2\n@A"]);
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
