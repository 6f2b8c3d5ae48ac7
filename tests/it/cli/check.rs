//! `check` as a shell runs it.

use serde_json::{Value, json};

use super::{BOARD, Shell};

const LONG_WAY: &str = r##"(version: 1, name: "Long Way",
    grid: [".#S.1", "2...1", ".#.#.", ".1..2", "#...3"],
    challenge: Puzzle(pieces: [Rock], goals: [EatAll, Within(14)]))"##;
const RACE: &str = r#"(version: 1, name: "Far", grid: ["1..S.1....1"], challenge: Race)"#;

fn lines(json: &str) -> Vec<Value> {
    let parse = |line| serde_json::from_str(line).unwrap();
    json.lines().map(parse).collect()
}

fn names(json: &str) -> Value {
    lines(json)
        .iter()
        .map(|line| line["name"].clone())
        .collect()
}

fn manifest(levels: &[&str]) -> String {
    format!(r#"(version: 1, title: "Pack", author: "", levels: {levels:?})"#)
}

#[test]
fn json_has_the_keys_of_each_mode() {
    let shell = Shell::new();
    shell.write("p.ron", LONG_WAY);
    shell.write("r.ron", RACE);
    shell.write("w.ron", r#"(version: 1, name: "Snack", grid: ["S.1"])"#);
    let expected = [
        json!({"file": "p.ron", "name": "Long Way", "mode": "puzzle", "ok": true, "seconds": 18,
            "best": 14, "complete": true, "layouts": 15, "solutions": 1, "fewest_pieces": 1,
            "deep": false, "idle_cells": [[0, 1], [2, 1], [2, 3]], "idle_goals": [0],
            "solution": [{"row": 2, "col": 4, "piece": "Rock"}], "close_calls": 0,
            "meeting": [], "conflicts": [],
            "nearest_miss": null, "study_complete": true}),
        json!({"file": "r.ron", "name": "Far", "mode": "race", "ok": true, "seconds": 17,
            "best": 13, "complete": true, "meals": 3, "best_meals": 3}),
        json!({"file": "w.ron", "name": "Snack", "mode": "watch", "ok": true, "seconds": 2}),
    ];
    let ran = shell.run(&["check", "--json", "p.ron", "r.ron", "w.ron"], "");
    assert_eq!(lines(&ran.out), expected);
    assert_eq!((ran.status, &*ran.err), (Some(0), ""));
}

#[test]
fn people_get_a_line_a_level_and_the_totals() {
    let shell = Shell::new();
    shell.write("p.ron", LONG_WAY);
    assert_eq!(
        shell.out(&["check", "p.ron", "-"], RACE),
        "ok    p.ron \"Long Way\": puzzle, hunt 18 s, best 14 s, solved by 1 of 15 layouts\n\
         ok    standard input \"Far\": race, hunt 17 s, best 13 s\n\
         2 passed, 0 failed\n"
    );
}

#[test]
fn a_puzzle_fails_with_no_solution_or_with_no_need_of_pieces() {
    for (limit, why) in [("0", "has no solution"), ("18", "solved with no pieces")] {
        let ran = Shell::new().run(&["check", "--json", "-"], &LONG_WAY.replace("14", limit));
        assert_eq!(
            (ran.status, &lines(&ran.out)[0]["ok"]),
            (Some(1), &json!(false))
        );
        assert!(ran.err.contains(why), "{}", ran.err);
    }
}

#[test]
fn a_duel_has_its_leads_and_fails_if_it_cannot_be_won() {
    let shell = Shell::new();
    let duel = |row| format!(r#"(version: 3, name: "", grid: ["{row}"], challenge: Race)"#);
    let expected = json!({"file": "standard input", "name": "", "mode": "race", "ok": true,
        "seconds": 3, "best": 5, "complete": true, "meals": 1, "best_meals": 2,
        "lead": 0, "best_lead": 2});
    let json = shell.out(&["check", "--json", "-"], &duel("1S.1..Z"));
    assert_eq!(lines(&json), [expected]);

    let ran = shell.run(&["check", "-"], &duel("S..1Z"));
    let line =
        "FAIL  standard input: duel, hunt 1 s with a lead of -1, best 1 s with a lead of -1\n";
    assert_eq!((ran.status, &*ran.out), (Some(1), line));
    assert!(ran.err.contains("the duel cannot be won"), "{}", ran.err);
}

#[test]
fn a_solution_may_place_the_sister_and_then_has_no_count_of_close_calls() {
    let level = puzzle(r#""1S.#1.""#, "Sister", "EatAll").replace("version: 1", "version: 3");
    let (_, json, status) = studied(&level);
    let solution = json!([{"row": 0, "col": 5, "piece": "Sister"}]);
    assert_eq!((&json["solution"], status), (&solution, Some(0)));
    assert_eq!(json.get("close_calls"), Some(&Value::Null));
}

#[test]
fn a_spare_piece_is_only_a_warning() {
    let ran = Shell::new().run(&["check", "-"], &LONG_WAY.replace("[Rock]", "[Rock, Rock]"));
    assert_eq!(ran.status, Some(0));
    assert!(ran.err.contains("spare: Rock\n"), "{}", ran.err);
}

fn puzzle(grid: &str, pieces: &str, goals: &str) -> String {
    let challenge = format!("Puzzle(pieces: [{pieces}], goals: [{goals}])");
    format!(r#"(version: 1, name: "P", grid: [{grid}], challenge: {challenge})"#)
}

/// The notes for people, the JSON, and the exit status.
fn studied(level: &str) -> (Vec<String>, Value, Option<i32>) {
    let ran = Shell::new().run(&["check", "-"], level);
    let lines_of_notes = ran
        .err
        .lines()
        .filter_map(|line| line.strip_prefix("note: standard input \"P\": "));
    let notes = lines_of_notes.map(|note| note.replace('\u{a0}', " "));
    let json = Shell::new().run(&["check", "--json", "-"], level).out;
    (notes.collect(), lines(&json).remove(0), ran.status)
}

#[test]
fn depth_and_what_changes_nothing_are_notes_and_no_failure() {
    let level = puzzle(r#""S.7", ".17""#, "Rock, Rock", "Spare(1, 1), Within(9)");
    let (notes, json, status) = studied(&level);
    let expected = [
        "It is deep: its pieces only make sense together.",
        "The same layouts win without these: Fish of size 7 at (0, 2), Fish of size 7 at (1, 2).",
        "The same layouts win without the goal “Finish within 9 moves”.",
    ];
    assert_eq!(
        (notes, status),
        (expected.map(String::from).into(), Some(0))
    );
    assert_eq!(json["idle_cells"], json!([[0, 2], [1, 2]]));
    assert!(json["deep"] == true && json["idle_goals"] == json!([1]));
}

#[test]
fn two_baits_where_either_will_do_are_noted() {
    let (notes, json, status) = studied(&puzzle(r#""S.1.""#, "Bait(3), Bait(4)", "Spare(0, 2)"));
    assert_eq!(notes[0], "It can be won with only 1 of its 2 pieces.");
    assert!(json["fewest_pieces"] == 1 && status == Some(0));
}

#[test]
fn a_puzzle_with_no_solution_is_told_why() {
    let level = puzzle(
        r#""S~.1""#,
        "Rock",
        "Within(1), LastMeal(0, 3), Visit(0, 1)",
    );
    let (notes, json, status) = studied(&level);
    let expected = [
        "“Finish within 1 move” is met by 1 of 2 layouts.",
        "“Eat the fish at (0, 3) last” is met by 1 of 2 layouts.",
        "“Fetch the pearl at (0, 1)” is met by 1 of 2 layouts.",
        "These goals can each be met, but never together: \
         “Finish within 1 move”, “Eat the fish at (0, 3) last”.",
        "These goals can each be met, but never together: \
         “Finish within 1 move”, “Fetch the pearl at (0, 1)”.",
        "The nearest miss uses no pieces. It fails “Finish within 1 move”.",
    ];
    assert_eq!(
        (notes, status),
        (expected.map(String::from).into(), Some(1))
    );
    assert_eq!(json["meeting"], json!([1, 1, 1]));
    assert_eq!(json["conflicts"], json!([[0, 1], [0, 2]]));
    assert_eq!(json["nearest_miss"], json!({"pieces": [], "broken": [0]}));
}

#[test]
fn bad_files_hide_none_of_the_levels_in_any_folder() {
    let shell = Shell::new();
    shell.write("all/a.ron", "(version: 1,\n grid: oops");
    shell.write("all/b.ron", RACE);
    shell.write("all/deep/pack.ron", "(");
    shell.write("all/deep/c.ron", LONG_WAY);
    let ran = shell.run(&["check", "--json", "nowhere.ron", "all"], "");
    assert_eq!(
        (ran.status, names(&ran.out)),
        (Some(1), json!(["Far", "Long Way"]))
    );
    for place in ["nowhere.ron", "a.ron:2", "pack.ron:1"] {
        assert!(ran.err.contains(place), "{}", ran.err);
    }
}

#[test]
fn a_pack_is_checked_in_playing_order_and_each_file_once() {
    let shell = Shell::new();
    shell.write("a.ron", RACE);
    shell.write("b.ron", LONG_WAY);
    shell.write("pack.ron", &manifest(&["b.ron", "a.ron"]));
    for paths in [&["."][..], &["pack.ron"], &["b.ron", "pack.ron", "a.ron"]] {
        let out = shell.out(&[&["check", "--json"], paths].concat(), "");
        assert_eq!(names(&out), json!(["Long Way", "Far"]));
    }
}

#[test]
fn a_pack_fails_for_a_missing_file_and_warns_of_an_unlisted_one() {
    let shell = Shell::new();
    shell.write("a.ron", RACE);
    shell.write("b.txt", BOARD);
    shell.write("pack.ron", &manifest(&["a.ron"]));
    let ran = shell.run(&["check", "."], "");
    assert!(ran.status == Some(0) && ran.err.contains("b.txt: pack.ron does not list"));

    shell.write("pack.ron", &manifest(&["gone.ron", "a.ron", "b.txt"]));
    let ran = shell.run(&["check", "."], "");
    assert!(ran.status == Some(1) && ran.err.contains("gone.ron"));
    assert!(ran.out.ends_with("2 passed, 1 failed\n"));
}

#[test]
fn checking_nothing_is_not_a_pass() {
    let shell = Shell::new();
    assert!(shell.err(&["check", "."], "", 1).contains("no levels"));
    shell.err(&["check"], "", 2);
}

#[test]
fn a_name_cannot_send_codes_to_the_terminal() {
    let out = Shell::new().out(&["check", "-"], &RACE.replace("Far", r"\u{1b}[2J\n"));
    assert!(!out.contains('\u{1b}') && out.lines().count() == 1, "{out}");
}
