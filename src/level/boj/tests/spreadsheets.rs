//! Empty cells: water in a spreadsheet, and an error anywhere else.

use super::{a, all_give, b};
use crate::level::Cause;
use crate::level::testing::{level, refusal};

#[test]
fn the_empty_cells_of_a_spreadsheet_are_water() {
    for separator in [",", ";", "\t"] {
        let sheets = [
            "1,,2\n,9,1\n3,,",
            "1,0,2\n ,9,1\n3,\"\",",
            "3\n1,,2\n,9,1\n3,,",
            "3,,\n1,,2\n,9,1\n3,,",
            "1,,2\n,9,1\n3,,\n,,",
            "Reef,,\n,,\n1,,2\n,9,1\n3,,\n,,\n,,",
        ];
        for sheet in sheets {
            all_give(&[a()], &[&sheet.replace(',', separator)]);
        }
        let hollow = ",,,\n,9,,\n,,,\n,,1,".replace(',', separator);
        all_give(&[level(&["....", ".S..", "....", "..1."])], &[&hollow]);
        all_give(
            &[level(&[".S", ".1"])],
            &[&",9\n,1".replace(',', separator)],
        );
    }
    all_give(
        &[a(), b()],
        &["1,,2\n,9,1\n3,,\n\n,,1,\n2,1,,\n,,9,4\n1,,,"],
    );
}

#[test]
fn a_first_row_that_looks_like_n_is_a_row_if_the_square_needs_it() {
    all_give(&[level(&["3..", ".S.", "..1"])], &["3,,\n,9,\n,,1"]);
}

#[test]
fn separators_round_the_rows_or_round_lone_numbers_are_no_cells() {
    all_give(
        &[a()],
        &[
            "1,0,2,\n0,9,1,\n3,0,0,",
            "\t\t1\t0\t2\n\t\t0\t9\t1\n\t\t3\t0\t0",
        ],
    );
    all_give(&[a(), a()], &["\t3\n\t@A\n\t9\n\t3\n\t@A"]);
}

#[test]
fn an_empty_cell_in_any_other_board_is_an_error() {
    assert_eq!(refusal("1,,,1\n,,,\n9,,,1"), (Cause::EmptyCell, 1, 3));
    assert_eq!(refusal("[[9, 1], [0, , 1]]"), (Cause::EmptyCell, 1, 14));
    assert_eq!(refusal("| 9 | 1 |\n| 0 |  | 1 |"), (Cause::EmptyCell, 2, 8));
    assert_eq!(refusal(",,\n9,,1\n,1,\n,,"), (Cause::EmptyCell, 2, 3));
    assert_eq!(refusal("9,1,,0,0"), (Cause::EmptyCell, 1, 5));
    assert_eq!(refusal("2\n9\t1\t\t0\t0"), (Cause::EmptyCell, 2, 5));
}

#[test]
fn a_mistake_in_a_spreadsheet_is_pointed_at_where_it_was_written() {
    assert_eq!(refusal("9,,\n,,\n,,9"), (Cause::SecondShark, 3, 3));
    assert_eq!(refusal("9,,\n,,\n,x,"), (Cause::NotACell("x".into()), 3, 2));
}

#[test]
fn numbered_headings_are_no_part_of_the_board() {
    for separator in [",", ";", "\t"] {
        for sheet in [
            ",0,1,2\n0,1,0,2\n1,0,9,1\n2,3,0,0",
            ",1,2,3\n1,1,,2\n2,,9,1\n3,3,,",
            "3,,,\n\"\",0,1,2\n1,1.0,,2.0\n2,,9.0,1.0\n3,3.0,,",
        ] {
            all_give(&[a()], &[&sheet.replace(',', separator)]);
        }
    }
    let aligned = "   0  1  2\n0  1  0  2\n1  0  9  1\n2  3  0  0";
    all_give(
        &[a()],
        &[
            aligned,
            &format!("3\n{aligned}\n6"),
            &format!("// {}", aligned.replace('\n', "\n// ")),
            "|   | 1 | 2 | 3 |\n|---|---|---|---|\n| 1 | 1 | 0 | 2 |\n| 2 | 0 | 9 | 1 |\n| 3 | 3 | 0 | 0 |",
        ],
    );
    all_give(&[a(), a()], &[&format!("{aligned}\n{aligned}")]);
}

#[test]
fn headings_may_count_past_the_largest_cell() {
    let top: String = (1..=12).map(|col| format!(",{col}")).collect();
    let rows = (1..=12).map(|row| format!("\n{row},{}", ",".repeat(11)));
    let sheet = top + &rows.collect::<String>() + "9";
    let mut expected = vec!["............"; 11];
    expected.push("...........S");
    all_give(&[level(&expected)], &[&sheet]);
}

#[test]
fn only_a_row_and_a_column_round_an_empty_corner_are_headings() {
    all_give(
        &[level(&[".12", "1S.", "2.."])],
        &["0,1,2\n1,9,\n2,,", " 0 1 2\n1 9 0\n2 0 0"],
    );
    all_give(&[level(&[".12", "1S.", "3.."])], &[",1,2\n1,9,\n3,,"]);
    all_give(&[level(&[".13", "1S.", "2.."])], &[",1,3\n1,9,\n2,,"]);
    assert!(matches!(
        refusal("1 2\n1 9 0\n2 0 0").0,
        Cause::RowLength { row: 0, .. }
    ));
}

#[test]
fn a_mistake_under_headings_is_counted_without_them() {
    assert_eq!(refusal(",0,1\n0,9,\n1,,9"), (Cause::SecondShark, 3, 4));
    let short = Cause::RowLength {
        row: 1,
        cells: 2,
        others: 3,
    };
    assert_eq!(refusal("  0 1 2\n0 1 0 2\n1 0 9\n2 3 0 0").0, short);
    let missing = Cause::MissingRows { rows: 2, side: 3 };
    assert_eq!(refusal("  0 1 2\n0 1 0 2\n1 0 9 1").0, missing);
    assert_eq!(
        refusal(",0,1\n0,9,0\n1,0,1\n2,0,0").0,
        Cause::ExtraRow { side: 2 }
    );
}
