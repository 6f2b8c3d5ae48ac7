//! A program for each known mistake is caught, shrunk and named.

use serde_json::json;
use sharkling::judge::Mistake;

use super::{C, CPP, FEW, JAVA, NODE, PYTHON, Shell, assert_says, making};

/// Each mistake's program, and the most fish that its shrunk board may have.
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
    for (id, program, most_fish) in PROGRAMS.into_iter().filter(|it| it.1 == language) {
        let shell = Shell::new();
        let options = match [C, CPP].contains(&language) {
            true => ["--time-limit", "0.5"],
            false => FEW,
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
    assert_eq!(PROGRAMS.map(|it| it.0), Mistake::ALL.map(Mistake::id));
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
fn a_small_infinity_is_given_its_value() {
    let ran = Shell::new().judge(making(C, "small-infinity"), &FEW);
    let parts = ["100 or more steps", "--mistake small-infinity:100"];
    assert_says(&ran.out, &parts);
}
