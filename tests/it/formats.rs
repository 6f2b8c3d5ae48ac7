//! What any version wrote must open, and mean the same, in every later release.

use sharkling::level::{Bundle, Challenge, Contents, Draft, Level, Manifest, Puzzle, read};
use sharkling::rules::{Board, Cell, Dir, Gate, Goal, Piece, Symbol, Tile};

macro_rules! frozen {
    ($version:literal, $name:literal) => {
        include_bytes!(concat!("../frozen/formats-v", $version, "/", $name))
    };
}

fn board<const COLS: usize>(rows: [&[u8; COLS]; 3]) -> Board {
    Board::from_fn(3, COLS, |cell| {
        match Symbol::from_char(rows[cell.row][cell.col].into()) {
            Some(Symbol::Tile(tile)) => tile,
            _ => Tile::Water,
        }
    })
}

/// The level in the samples of version 1, built without a reader.
fn every_goal() -> Level {
    let board = board([b"..1~8", b"2#3.7", b"4.5.6"]);
    let at = Cell::new;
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

/// The level in the samples of version 2.
fn every_passage() -> Level {
    let mut pieces = vec![Piece::Gap(9), Piece::Rock, Piece::Bait(1)];
    pieces.extend([Dir::Up, Dir::Left, Dir::Right, Dir::Down].map(Piece::Current));
    pieces.extend([Gate::Open, Gate::Shut].map(Piece::Gate));
    let board = board([b"..1^<>v", b"abcdefg", b"hi+x~#2"]);
    let goals = vec![Goal::EatAll];
    let draft = Draft {
        name: "Every Passage".into(),
        author: "상어".into(),
        habitat: "kelp forest".into(),
        challenge: Challenge::Puzzle(Puzzle { pieces, goals }),
        ..Draft::new(board, Some(Cell::new(0, 0)))
    };
    Level::new(draft).unwrap()
}

/// The levels in the samples of version 3: the sister on the board, and as a piece.
fn with_the_sister() -> Vec<Level> {
    let shark = Some(Cell::new(0, 0));
    let duel = Draft {
        name: "Duel".into(),
        author: "상어".into(),
        habitat: "ice".into(),
        shark_size: 3,
        sister: Some(Cell::new(2, 3)),
        sister_size: 4,
        challenge: Challenge::Race,
        ..Draft::new(board([b"..1>", b"2#x.", b"3~.."]), shark)
    };
    let puzzle = Draft {
        name: "In the Tray".into(),
        sister_size: 5,
        challenge: Challenge::Puzzle(Puzzle {
            pieces: vec![Piece::Rock, Piece::Sister],
            goals: vec![Goal::EatAll],
        }),
        ..Draft::new(board([b"..#", b"###", b"4.."]), shark)
    };
    [duel, puzzle].map(|it| Level::new(it).unwrap()).into()
}

#[test]
fn a_first_version_level_and_its_code_open() {
    let expected = Ok(Contents::Levels(vec![every_goal()]));
    assert_eq!(read(frozen!(1, "level.ron")), expected);
    assert_eq!(read(frozen!(1, "code.txt")), expected);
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
    assert_eq!(
        read(frozen!(1, "pack-file.ron")),
        Ok(Contents::Pack(bundle))
    );
    let levels = vec!["level.ron".into()];
    assert_eq!(
        Manifest::read(frozen!(1, "pack.ron")),
        Ok(Manifest {
            title,
            author,
            levels,
            ..Manifest::default()
        })
    );
}

#[test]
fn what_version_1_holds_is_still_written_as_it_was() {
    let level = every_goal();
    assert_eq!(level.to_ron().as_bytes(), frozen!(1, "level.ron"));
    assert_eq!(
        level.to_code().as_bytes(),
        frozen!(1, "code.txt").trim_ascii()
    );
    let manifest = Manifest::read(frozen!(1, "pack.ron")).unwrap();
    assert_eq!(manifest.to_ron().as_bytes(), frozen!(1, "pack.ron"));
    let Ok(Contents::Pack(bundle)) = read(frozen!(1, "pack-file.ron")) else {
        panic!("the sample is a pack");
    };
    assert_eq!(bundle.to_ron().as_bytes(), frozen!(1, "pack-file.ron"));
}

#[test]
fn a_second_version_level_and_its_code_open() {
    let expected = Ok(Contents::Levels(vec![every_passage()]));
    assert_eq!(read(frozen!(2, "level.ron")), expected);
    assert_eq!(read(frozen!(2, "code.txt")), expected);
    assert_eq!(every_passage().to_ron().as_bytes(), frozen!(2, "level.ron"));
}

#[test]
fn a_second_version_pack_opens_with_its_side_levels() {
    let bundle = Bundle {
        title: "New Reef".into(),
        author: String::new(),
        levels: vec![every_goal(), every_passage()],
        side: [1].into(),
        ..Default::default()
    };
    assert_eq!(
        read(frozen!(2, "pack-file.ron")),
        Ok(Contents::Pack(bundle))
    );
    let manifest = Manifest {
        title: "New Reef".into(),
        author: String::new(),
        levels: vec!["old.ron".into(), "level.ron".into()],
        side: ["level.ron".into()].into(),
        ..Default::default()
    };
    assert_eq!(Manifest::read(frozen!(2, "pack.ron")), Ok(manifest));
}

#[test]
fn third_version_levels_open_from_a_file_a_pack_and_codes() {
    let levels = with_the_sister();
    let duel = Contents::Levels(levels[..1].to_vec());
    assert_eq!(read(frozen!(3, "level.ron")), Ok(duel));
    assert_eq!(read(frozen!(3, "codes.txt")).unwrap().into_levels(), levels);
    let bundle = Bundle {
        title: "Shared Reef".into(),
        levels,
        ..Bundle::default()
    };
    assert_eq!(bundle.to_ron().as_bytes(), frozen!(3, "pack-file.ron"));
    assert_eq!(
        read(frozen!(3, "pack-file.ron")),
        Ok(Contents::Pack(bundle))
    );
}

#[test]
fn a_third_version_pack_opens_with_its_description() {
    let manifest = Manifest::read(frozen!(3, "pack.ron")).unwrap();
    assert_eq!(manifest.description, "Two sharks, one \"reef\".");
    assert_eq!(manifest.to_ron().as_bytes(), frozen!(3, "pack.ron"));
}

#[test]
fn boj_text_refuses_each_passage_by_name_and_cell_and_warns_of_the_habitat() {
    let level = |text: &str| read(text.as_bytes()).unwrap().into_levels().remove(0);
    let english = sharkling::text::Language::english();
    for (symbol, name) in [('v', "currents"), ('c', "gaps"), ('x', "gates")] {
        let refusal = level(&format!("S.\n1{symbol}")).to_boj().unwrap_err();
        let expected = format!("judge text has no {name}, and there is one at (1, 1)");
        assert_eq!(english.say(&refusal.phrase()), expected);
    }
    let losses = level(r#"(version: 2, name: "", water: "ice", grid: ["S"])"#).dropped_by_boj();
    assert!(losses.iter().map(|loss| &loss.id).eq(["boj-drops-habitat"]));
}

#[test]
fn a_fingerprint_never_changes() {
    let fingerprints: Vec<_> = with_the_sister().iter().map(Level::fingerprint).collect();
    assert_eq!(
        fingerprints,
        [
            "317d8d1a7c011d5b7509fe22bb7bd1ea",
            "4dc2b9ce755a87a7869375430dd305e9"
        ]
    );
    assert_eq!(
        every_passage().fingerprint(),
        "3b4ea0a8848602f5b5f6f024336c5e40"
    );
    assert_eq!(
        every_goal().fingerprint(),
        "69258deda1195b149c50502d23065a55"
    );
}
