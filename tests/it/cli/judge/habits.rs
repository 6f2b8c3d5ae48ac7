//! Files as students save them: with a local file, a count of cases or debug prints left in.

use std::fs;

use serde_json::{Value, json};

use super::{C, CPP, FEW, JAVA, NODE, PYTHON, Shell, assert_says, edited, making};

const C_MAIN: &str = "int main(void) {";
const C_PRINT: &str = "printf(\"%u\\n\", seconds);";

#[track_caller]
fn assert_found(verdict: &Value, habits: &[&str], hunt: &str, mistakes: &[&str]) {
    let found = json!([verdict["habits"], verdict["hunt"], verdict["mistakes"]]);
    assert_eq!(found, json!([habits, hunt, mistakes]), "{verdict}");
}

/// Asserts that the report quotes exactly the lines of `code` that hold one of `parts`.
#[track_caller]
fn assert_quotes_lines(report: &str, code: &str, parts: &[&str]) {
    let mut quoted: Vec<_> = report
        .lines()
        .filter(|it| it.starts_with("    line "))
        .collect();
    let mut expected: Vec<_> = (1..)
        .zip(code.lines())
        .filter(|(_, line)| parts.iter().any(|part| line.contains(part)))
        .map(|(number, line)| format!("    line {number}: {}", line.trim()))
        .collect();
    quoted.sort_unstable();
    expected.sort_unstable();
    assert_eq!(quoted, expected, "{report}");
}

#[test]
fn each_language_is_told_its_leftover_lines_and_that_its_hunt_is_right() {
    let cases: [(_, &[_], &[_]); 4] = [
        (
            CPP,
            &[
                (
                    "#include <queue>",
                    "#include <queue>\n#include <fstream>\n#include <iostream>",
                ),
                (
                    "int main() {",
                    "int main() {\nstd::ifstream in(\"C:\\\\boj\\\\in.txt\");",
                ),
                ("std::scanf(\"%d\", &n);", "in >> n;"),
                (
                    "std::scanf(\"%d\", &sea[row][col]);",
                    "in >> sea[row][col];",
                ),
                (
                    "seconds += shark.steps;",
                    "seconds += shark.steps;\nstd::cout << seconds << '\\n';",
                ),
            ],
            &["ifstream in", "std::cout"],
        ),
        (
            JAVA,
            &[
                (
                    "args) {",
                    "args) throws Exception {\nSystem.setIn(new java.io.FileInputStream(\"res/in.txt\"));",
                ),
                ("fed++;", "fed++;\nSystem.out.println(\"size \" + size);"),
            ],
            &["setIn", "\"size \""],
        ),
        (
            NODE,
            &[
                ("\"/dev/stdin\"", "__dirname + \"/예제.txt\""),
                ("shark = meal[0];", "shark = meal[0];\nconsole.log(sea);"),
            ],
            &["readFileSync", "log(sea)"],
        ),
        (
            PYTHON,
            &[
                (
                    "n = int(",
                    "import sys\n# sys.stdin = open('old.txt')\nsys.stdin = open('/no/in.txt')\nn = int(",
                ),
                ("print(seconds)", "print(seconds)\nprint('took', 0.01, 's')"),
            ],
            &["/no/in.txt", "took"],
        ),
    ];
    for (program, edits, lines) in cases {
        let (name, code) = edited(making(program, "none"), edits);
        let shell = Shell::new();
        let ran = shell.judge((name, &code), &FEW);
        assert_eq!(ran.status, Some(1));
        let parts = ["a file of your own", "debug prints", "right on all 50"];
        assert_says(&ran.out, &parts);
        assert_quotes_lines(&ran.out, &code, lines);
        assert_eq!(shell.read(name).unwrap(), code.as_bytes());
        assert_eq!(fs::read_dir(shell.0.path()).unwrap().count(), 1);
    }
}

#[test]
fn all_three_habits_are_set_aside_and_the_mistake_is_named_too() {
    let start = "int main(void) {\nfreopen(\"input.txt\", \"r\", stdin);
        int T = 0; scanf(\"%d\", &T);\nif (T != 1) return 0;";
    let edits = [
        (C_MAIN, start),
        (
            "sea[br][bc] = 0;",
            "sea[br][bc] = 0;\nprintf(\"ate %d %d\\n\", br, bc);",
        ),
        (C_PRINT, "printf(\"#%d %u\\n\", T, seconds);"),
    ];
    let program = edited(making(C, "the-leftover-nine"), &edits);
    let shell = Shell::new();
    let verdict = shell.verdict(program.clone(), &FEW);
    let habits = ["local-file", "test-count", "debug-prints"];
    assert_found(&verdict, &habits, "wrong", &["the-leftover-nine"]);
    assert_eq!(verdict["cause"], "no-output");
    assert!(verdict["got"].is_u64() && verdict["got"] != verdict["expected"]);

    let report = shell.judge(program.clone(), &FEW).out;
    assert_says(&report, &["count of cases", "wrong too", "starting 9"]);
    assert_quotes_lines(&report, &program.1, &["freopen", "&T", "\"ate"]);
}

#[test]
fn the_label_of_a_counted_case_is_no_debug_print() {
    let edits = [
        (C_MAIN, "int main(void) { scanf(\"%*d\");"),
        (C_PRINT, "printf(\"Case #1: %u\\n\", seconds);"),
    ];
    let verdict = Shell::new().verdict(edited(making(C, "none"), &edits), &FEW);
    assert_found(&verdict, &["test-count"], "right", &[]);
}

#[test]
fn a_file_that_is_never_opened_on_a_judge_is_no_habit() {
    let guarded = "int main(void) {
#ifndef ONLINE_JUDGE
        freopen(\"input.txt\", \"r\", stdin);
#endif
        if (fopen(\"local.txt\", \"r\")) freopen(\"local.txt\", \"r\", stdin);
        freopen(\"/dev/null\", \"w\", stderr);";
    let shell = Shell::new();
    let right = edited(making(C, "none"), &[(C_MAIN, guarded)]);
    assert_eq!(shell.judge(right, &FEW).status, Some(0));
    let wrong = edited(making(C, "the-leftover-nine"), &[(C_MAIN, guarded)]);
    let verdict = shell.verdict(wrong, &FEW);
    assert_eq!(verdict["habits"], json!([]));
    assert_eq!(verdict.get("hunt"), None);
    assert_eq!(verdict["mistakes"], json!(["the-leftover-nine"]));
}

#[test]
fn the_users_own_files_are_not_written_and_only_live_lines_are_blamed() {
    let shell = Shell::new();
    shell.write("in.txt", "2\n9 1\n0 0\n");
    shell.write("out.txt", "mine");
    let [input, output] = ["in.txt", "out.txt"].map(|name| shell.0.path().join(name));
    let start = format!(
        "int main(void) {{\n#ifdef LOCAL\nfreopen(\"a.txt\", \"r\", stdin);\n#endif
        freopen({input:?}, \"r\", stdin);\nfreopen({output:?}, \"w\", stdout);"
    );
    let program = edited(making(C, "none"), &[(C_MAIN, &start)]);
    let report = shell.judge(program.clone(), &FEW).out;
    assert_says(&report, &["Wrong answer", "its hunt is right"]);
    assert_quotes_lines(&report, &program.1, &["in.txt", "out.txt"]);
    assert_eq!(shell.read("out.txt").unwrap(), b"mine");
}

#[test]
fn a_missing_file_that_cannot_be_set_aside_leaves_the_hunt_unknown_after_a_few_boards() {
    let program = ("mine.py", "read = open\nprint(read('input.txt'))");
    let verdict = Shell::new().verdict(program, &[]);
    assert_found(&verdict, &["local-file"], "unknown", &[]);
    assert_eq!(verdict["verdict"], "crash");
    assert_stopped_early(&verdict);
}

#[test]
fn a_program_that_ignores_the_board_is_told_so_after_a_few_boards() {
    let shell = Shell::new();
    let program = ("mine.c", "#include <stdio.h>\nint main() { puts(\"0\"); }");
    assert_stopped_early(&shell.verdict(program, &["--boards", "2000"]));
    let report = shell.judge(program, &[]).out;
    assert_says(&report, &["printed 0 whatever the board"]);
    assert!(!report.contains("at least 1 fish"), "{report}");
}

/// Each core may have begun a few more boards by the time that the judge decides.
fn assert_stopped_early(verdict: &Value) {
    let most = 20 + 6 * rayon::current_num_threads() as u64;
    assert!(verdict["boards"].as_u64().unwrap() <= most, "{verdict}");
}
