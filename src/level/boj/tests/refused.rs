//! Mistakes in pasted text, and where each is reported.

use super::{is_noticed, refused};
use crate::level::testing::{levels, refusal};
use crate::level::{Cause, Draft, Level, MAX_SIDE, Problem};
use crate::rules::{Board, Cell, Tile};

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
    refused("3\n102\n091\n300", Cause::LooseNumber, 3);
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
        format!("{two}9 0 x\n1 0 x"),
        format!("{two}# 0 0 0\n# 0 0 0"),
        "# 9 0 0 0\n\n# 0 0 0 0 0\n\n# 0 0 0 0\n\n# 0 0 0 0".into(),
    ] {
        assert!(is_noticed(&text), "{text}");
    }
}

#[test]
fn sizes_past_the_limit_are_refused() {
    for n in ["0", "257", "99999999999999999999999999"] {
        for rest in ["", "\n@A"] {
            if n != "0" || rest.is_empty() {
                refused(&format!("{n}{rest}"), Cause::SideOutOfRange, 1);
            }
        }
    }
    let row = "0 ".repeat(MAX_SIDE + 1) + "\n";
    refused(&row.repeat(3), Cause::SideOutOfRange, 1);
}

#[test]
fn the_largest_board_is_read() {
    let board = Board::filled(MAX_SIDE, MAX_SIDE, Tile::Water);
    let largest = Level::new(Draft::new(board, Some(Cell::new(255, 255)))).unwrap();
    assert!(levels(&largest.to_boj().unwrap()) == [largest]);
}
