//! A program for each known mistake is caught, shrunk and named.

use serde_json::json;
use sharkling::judge::Mistake;

use super::{C, CPP, FEW, JAVA, NODE, PYTHON, Shell, assert_says, edited, making};

/// Each row has a mistake, its program, and the most fish that its shrunk board may have.
const PROGRAMS: [(&str, (&str, &str), usize); 15] = [
    ("first-found", CPP, 4),
    ("left-before-top", CPP, 4),
    ("straight-line", PYTHON, 4),
    ("chosen-by-straight-line", PYTHON, 6),
    ("eating-an-equal", CPP, 1),
    ("blocked-by-an-equal", CPP, 4),
    ("the-leftover-nine", C, 3),
    ("eating-itself", C, 44),
    ("count-not-reset", CPP, 6),
    ("growing-late", JAVA, 3),
    ("out-of-reach", C, 4),
    ("giving-up", PYTHON, 5),
    ("missing-the-edge", CPP, 1),
    ("small-infinity", C, 92),
    ("joined-coordinates", NODE, 1),
];

fn assert_named(language: (&str, &str)) {
    for (id, program, most_fish) in PROGRAMS
        .into_iter()
        .filter(|&(_, program, _)| program == language)
    {
        let shell = Shell::new();
        let options = if [C, CPP].contains(&language) {
            ["--time-limit", "0.5"]
        } else {
            FEW
        };
        let verdict = shell.verdict(making(program, id), &options);
        assert_eq!(verdict["mistakes"], json!([id]), "{verdict}");
        assert_eq!(verdict["minimal"], true, "{verdict}");

        let board = verdict["board"].as_str().unwrap();
        let (_, cells) = board.split_once('\n').unwrap();
        let fish = cells.matches(|c| ('1'..='6').contains(&c)).count();
        assert!(fish <= most_fish, "{id}: {fish} fish in {board}");
        let answer = shell.out(&["solve"], board);
        assert_eq!(verdict["expected"].to_string(), answer.trim());
        if ["eating-itself", "out-of-reach"].contains(&id) {
            assert_eq!(verdict["verdict"], "time-limit", "{verdict}");
            assert_eq!(verdict["cause"], "endless", "{verdict}");
        } else {
            assert_eq!(verdict["verdict"], "wrong-answer", "{verdict}");
            assert!(verdict["got"].is_u64() && verdict["got"] != verdict["expected"]);
        }
    }
}

#[test]
fn there_is_a_program_for_each_mistake() {
    assert_eq!(PROGRAMS.map(|(id, ..)| id), Mistake::ALL.map(Mistake::id));
}

#[test]
fn mistakes_in_c_are_named() {
    assert_named(C);
}

#[test]
fn mistakes_in_cpp_are_named() {
    assert_named(CPP);
}

#[test]
fn mistakes_in_java_are_named() {
    assert_named(JAVA);
}

#[test]
fn mistakes_in_node_are_named() {
    assert_named(NODE);
}

#[test]
fn mistakes_in_python_are_named() {
    assert_named(PYTHON);
}

#[test]
fn two_mistakes_are_named_together() {
    let keeps_nine = [(
        "shark = {0, row, col}, sea[row][col] = 0;",
        "shark = {0, row, col};",
    )];
    let ran = Shell::new().judge(edited(making(CPP, "first-found"), &keeps_nine), &[]);
    let parts = [
        "two mistakes",
        "first fish found",
        "The starting 9",
        "--mistake",
    ];
    assert_says(&ran.out, &parts);
}

#[test]
fn a_nine_that_is_swum_over_and_eaten_at_size_10_is_the_leftover_nine() {
    let passable = [(
        "sea[nr][nc] > size",
        "(sea[nr][nc] > size && sea[nr][nc] != 9)",
    )];
    let ran = Shell::new().judge(edited(making(C, "the-leftover-nine"), &passable), &FEW);
    assert_says(
        &ran.out,
        &["at size 10", "--mistake the-leftover-nine:passable"],
    );
}

#[test]
fn a_loop_that_prints_for_ever_is_named_by_its_mistake() {
    let chatty = [(
        "prey > 0 && seconds < 100000",
        "prey > 0 && printf(\"%999d\\n\", prey)",
    )];
    let verdict = Shell::new().verdict(edited(making(C, "out-of-reach"), &chatty), &FEW);
    assert_eq!(verdict["mistakes"], json!(["out-of-reach"]), "{verdict}");
}

#[test]
fn a_small_infinity_is_given_its_value() {
    let ran = Shell::new().judge(making(C, "small-infinity"), &FEW);
    let parts = ["100 or more steps", "--mistake small-infinity:100"];
    assert_says(&ran.out, &parts);
}
