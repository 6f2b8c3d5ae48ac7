//! Random boards in random mixes of styles, sound or with one slip.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::is_noticed;
use crate::level::testing::{any_level, level, levels};
use crate::level::{Draft, Level, read};
use crate::rules::testing::seeded;
use crate::rules::{Board, Outcome, Shark, Tile};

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

/// `level` padded to a square, with no rocks and the usual shark.
fn within_boj_text(level: &Level) -> Level {
    let side = level.board.rows().max(level.board.cols());
    let tile = |cell| {
        level
            .board
            .get(cell)
            .copied()
            .filter(|&tile| tile != Tile::Rock && !tile.is_passage())
    };
    let board = Board::from_fn(side, side, |cell| tile(cell).unwrap_or_default());
    Level::new(Draft {
        board,
        shark_size: Shark::USUAL_SIZE,
        sister: None,
        ..level.draft().clone()
    })
    .unwrap()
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
        prop_assert!(is_noticed(&text), "accepted:\n{text}");
        let is_board = (style.2 && !sides.contains(&2)) || boards.iter().all(|rows| rows.concat().contains(&"9".into()));
        prop_assert!(!is_board || read(text.as_bytes()).is_err(), "only noted:\n{text}");
    }

    #[test]
    fn boj_text_keeps_the_hunt_and_says_what_else_it_drops(level in any_level()) {
        let level = within_boj_text(&level);
        let back = levels(&level.to_boj().unwrap()).remove(0);
        let (ours, theirs) = (Outcome::of(level.start()), Outcome::of(back.start()));
        prop_assert!(ours.moves_from(0).eq(theirs.moves_from(0)));
        prop_assert_eq!(ours.meals(), theirs.meals());
        prop_assert_eq!(level.dropped_by_boj().is_empty(), back == level);
    }
}
