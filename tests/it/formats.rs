//! What version 1 wrote must open, and mean the same, in every later release.

use sharkling::level::{Bundle, Challenge, Contents, Draft, Level, Manifest, Puzzle, read};
use sharkling::rules::{Board, Cell, Goal, Mark, Piece, Tile};

macro_rules! frozen {
    ($name:literal) => {
        include_bytes!(concat!("../frozen/formats-v1/", $name))
    };
}

/// The level in every sample, built without a reader.
fn every_goal() -> Level {
    let (rows, at) = ([b"..1~8", b"2#3.7", b"4.5.6"], Cell::new);
    let board = Board::from_fn(3, 5, |cell| {
        match Mark::from_char(rows[cell.row][cell.col].into()) {
            Some(Mark::Tile(tile)) => tile,
            _ => Tile::Water,
        }
    });
    let puzzle = Puzzle {
        pieces: vec![Piece::Bait(2), Piece::Rock],
        goals: vec![
            Goal::Within(300),
            Goal::EatAll,
            Goal::ReachSize(4),
            Goal::Spare(at(0, 4)),
            Goal::LastMeal(at(1, 0)),
            Goal::EatInOrder(vec![at(1, 0), at(0, 2)]),
            Goal::Visit(at(0, 3)),
            Goal::Avoid(at(2, 1)),
        ],
    };
    let draft = Draft {
        name: "Every Goal".into(),
        author: "상어".into(),
        intro: "A \"quote\", a \\ and\na second line.".into(),
        hint: "It has no solution.".into(),
        shark_size: 3,
        challenge: Challenge::Puzzle(puzzle),
        ..Draft::new(board, Some(at(0, 0)))
    };
    Level::new(draft).unwrap()
}

#[test]
fn a_first_version_level_and_its_code_open() {
    let expected = Ok(Contents::Levels(vec![every_goal()]));
    assert_eq!(read(frozen!("level.ron")), expected);
    assert_eq!(read(frozen!("code.txt")), expected);
}

#[test]
fn a_first_version_pack_opens_as_a_file_and_as_a_list() {
    let (title, author) = (String::from("Old Reef"), String::from("상어"));
    let bundle = Bundle {
        title: title.clone(),
        author: author.clone(),
        levels: vec![every_goal()],
        ..Bundle::default()
    };
    assert_eq!(read(frozen!("pack-file.ron")), Ok(Contents::Pack(bundle)));
    let levels = vec!["level.ron".into()];
    assert_eq!(
        Manifest::read(frozen!("pack.ron")),
        Ok(Manifest {
            title,
            author,
            levels,
            ..Manifest::default()
        })
    );
}

#[test]
fn a_fingerprint_never_changes() {
    assert_eq!(
        every_goal().fingerprint(),
        "69258deda1195b149c50502d23065a55"
    );
}
