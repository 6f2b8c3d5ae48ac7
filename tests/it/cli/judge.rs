//! `judge` on real programs, with the compilers that `scripts/setup test` installs.

mod habits;
mod mistakes;
mod processes;

use std::fs;

use serde_json::{Value, json};

use super::{Ran, Shell, finish};

const C: (&str, &str) = ("shark.c", include_str!("../../programs/shark.c"));
const CPP: (&str, &str) = ("shark.cpp", include_str!("../../programs/shark.cpp"));
const JAVA: (&str, &str) = ("Shark.java", include_str!("../../programs/Shark.java"));
const NODE: (&str, &str) = ("shark.js", include_str!("../../programs/shark.js"));
const PYTHON: (&str, &str) = ("shark.py", include_str!("../../programs/shark.py"));

/// These options ask for the fewest boards, for languages that are slow to start.
const FEW: [&str; 2] = ["--boards", "50"];

/// Returns the program's file name and code, with `mistake` chosen.
fn making((name, code): (&'static str, &str), mistake: &str) -> (&'static str, String) {
    assert!(code.contains("\"none\""));
    (name, code.replace("\"none\"", &format!("{mistake:?}")))
}

/// Returns the program with each edit's first text, which it must hold once, replaced by the second.
fn edited(
    (name, mut code): (&'static str, String),
    edits: &[(&str, &str)],
) -> (&'static str, String) {
    for (old, new) in edits {
        assert_eq!(code.matches(old).count(), 1, "{old} in {name}");
        code = code.replace(old, new);
    }
    (name, code)
}

impl Shell {
    fn judge(&self, (name, code): (&str, impl AsRef<str>), options: &[&str]) -> Ran {
        self.write(name, code.as_ref());
        self.run(&[&["judge", name], options].concat(), "")
    }

    /// Returns what `--json` says of a program that must not be accepted.
    #[track_caller]
    fn verdict(&self, program: (&str, impl AsRef<str>), options: &[&str]) -> Value {
        let ran = self.judge(program, &[options, &["--json"]].concat());
        assert_eq!((ran.status, &*ran.err), (Some(1), ""), "{}", ran.out);
        serde_json::from_str(&ran.out).unwrap()
    }
}

#[track_caller]
fn assert_says(text: &str, all: &[&str]) {
    for words in all {
        assert!(text.contains(words), "no {words:?} in:\n{text}");
    }
}

#[test]
fn a_right_program_is_accepted_with_the_number_of_boards() {
    let ran = Shell::new().judge(CPP, &[]);
    assert_eq!((ran.status, &*ran.err), (Some(0), ""), "{}", ran.out);
    assert_says(&ran.out, &["Accepted", "240 boards", "2 s allowed"]);
}

#[test]
fn each_language_is_accepted_in_cp949_from_a_path_with_spaces_and_korean() {
    for (name, code) in [C, JAVA, NODE, PYTHON] {
        let shell = Shell::new();
        let comment = if name == PYTHON.0 { "#" } else { "//" };
        let code = format!("{comment} coding: cp949, 똠방각하\n{code}").replace('\n', "\r\n");
        let path = format!("내 문서/백준 16236 {name}");
        shell.write(&path, "");
        let bytes = encoding_rs::EUC_KR.encode(&code).0;
        fs::write(shell.0.path().join(&path), bytes).unwrap();
        let out = shell.out(&["judge", &path, "--json", FEW[0], FEW[1]], "");
        let verdict: Value = serde_json::from_str(&out).unwrap();
        assert_eq!(
            verdict,
            json!({"verdict": "accepted", "boards": 50, "habits": []})
        );
        let beside = fs::read_dir(shell.0.path().join("내 문서")).unwrap();
        assert_eq!(beside.count(), 1, "{name} left files beside itself");
    }
}

#[test]
fn any_command_can_be_judged_with_its_own_arguments() {
    let shell = Shell::new();
    let solver = env!("CARGO_BIN_EXE_sharkling");
    let out = shell.out(&["judge", FEW[0], FEW[1], "--", solver, "solve"], "");
    assert_says(&out, &["Accepted"]);
    let ran = shell.run(&["judge", "--", solver, "solve", "--json"], "");
    assert_says(&ran.out, &["Wrong answer", "\"seconds\""]);
}

#[test]
fn a_wrong_answer_shows_the_board_the_meals_the_mistake_and_how_to_watch_it() {
    let shell = Shell::new();
    let ran = shell.judge(making(C, "the-leftover-nine"), &[]);
    assert_eq!(ran.status, Some(1));
    let parts = [
        "Wrong answer on this board, from which no fish",
        "second 1: eats",
        "Your program printed",
        "The mistake: The starting 9 left on the board.",
        "Set the starting cell to 0",
    ];
    assert_says(&ran.out, &parts);
    let command = ran.out.lines().last().unwrap().trim();
    let file = command.strip_prefix("sharkling watch ").unwrap();
    let file = file.strip_suffix(" --mistake the-leftover-nine").unwrap();
    let answer = shell.out(&["solve", file.trim_matches(['"', '\''])], "");
    assert_says(&ran.out, &[&format!("The answer is {}.", answer.trim())]);

    let mut korean = shell.command(&["judge", C.0]);
    korean.env("LANGUAGE", "ko");
    let parts = ["틀렸습니다", "시작 칸의 9를 지우지 않음", command];
    assert_says(&finish(korean, &b""[..]).out, &parts);
}

#[test]
fn an_unknown_mistake_is_not_named_and_its_boards_are_described() {
    let ran = Shell::new().judge(making(C, "stops-at-size-5"), &[]);
    let parts = ["No known mistake", "too small", "eats at least 10 fish"];
    assert_says(&ran.out, &parts);
    assert!(!ran.out.contains("--mistake"), "{}", ran.out);
}

#[test]
fn debug_prints_are_a_wrong_answer_and_are_given_as_the_cause() {
    let shell = Shell::new();
    let program = making(PYTHON, "debug-prints");
    let ran = shell.judge(program.clone(), &FEW);
    assert_says(&ran.out, &["Wrong answer", "debug prints", "    ate ("]);
    let verdict = shell.verdict(program, &FEW);
    assert_eq!(verdict["habits"], json!(["debug-prints"]));
    assert_eq!(verdict["hunt"], "right");
    assert_eq!(verdict["verdict"], "wrong-answer");
    assert_eq!(verdict["got"], Value::Null);
    assert_eq!(verdict["mistakes"], json!([]));
}

#[test]
fn a_crash_shows_the_end_of_standard_error_in_the_users_own_file() {
    let ran = Shell::new().judge(making(PYTHON, "expects-prey"), &FEW);
    let parts = [
        "Crash on this board",
        "File \"shark.py\", line 35",
        "ValueError",
        "The mistake: Waiting for prey that cannot be reached.",
        "Stop when the search finds nothing",
    ];
    assert_says(&ran.out, &parts);
}

#[test]
fn a_crash_that_no_known_mistake_explains_has_its_boards_described() {
    let overrun = [(
        "    if fed == size:",
        "    [0, 0, 0, 0][size]\n    if fed == size:",
    )];
    let ran = Shell::new().judge(edited(making(PYTHON, "none"), &overrun), &FEW);
    assert_says(
        &ran.out,
        &["IndexError", "No known mistake", "eats at least 6 fish"],
    );
}

#[test]
fn a_failure_after_the_right_answer_says_that_the_answer_was_right() {
    let ran = Shell::new().judge((PYTHON.0, format!("{}input()", PYTHON.1)), &FEW);
    assert_says(&ran.out, &["Crash", "printed the right answer", "EOFError"]);
    assert!(!ran.out.contains("No known mistake"), "{}", ran.out);
}

#[test]
fn code_for_visual_cpp_is_told_how_to_be_judged() {
    let ran = Shell::new().judge(("a.cpp", "#include \"stdafx.h\"\n"), &[]);
    assert_says(&ran.out, &["Compile error", "judge -- mine.exe"]);
}

#[test]
fn a_c_file_that_holds_cpp_is_told_its_name() {
    for (code, is_cpp) in [
        ("#include <queue>\nint main( {", true),
        ("struct Fish {}; Fish fish; int main() {}", true),
        (
            "#include <stdio.h>\n// using namespace std;\nint main( {",
            false,
        ),
    ] {
        let ran = Shell::new().judge(("mine.c", code), &[]);
        assert_says(&ran.out, &["Compile error"]);
        assert_eq!(ran.out.contains("Name it .cpp"), is_cpp, "{}", ran.out);
    }
}

#[test]
fn other_languages_are_given_the_commands_to_type() {
    for (name, build, judge) in [
        ("Main.kt", "kotlinc", "-- java -jar mine.jar"),
        ("Program.cs", "dotnet build", "-- dotnet out/mine.dll"),
        ("main.go", "go build", "-- ./mine"),
        ("아기 상어.rs", "rustc -O", "-- ./mine"),
        ("main.swift", "swiftc -O", "-- ./mine"),
    ] {
        assert_says(&Shell::new().err(&["judge", name], "", 2), &[build, judge]);
    }
}

#[test]
fn a_compile_error_quotes_the_compiler_on_the_users_own_file() {
    for name in ["mine.c", "mine.cpp", "Mine.java", "mine.py", "mine.js"] {
        let verdict = Shell::new().verdict((name, "\nint main( {\n"), &[]);
        assert_eq!(verdict["verdict"], "compile-error");
        assert_says(verdict["message"].as_str().unwrap(), &[name]);
    }
    let ran = Shell::new().judge(("a.c", "int main() { return fish; }"), &[]);
    assert_says(&ran.out, &["Compile error", "a.c:1", "fish"]);
}

#[test]
fn a_missing_compiler_is_named() {
    for (name, tool) in [("a.cpp", "g++"), ("A.java", "javac"), ("a.py", "python3")] {
        let shell = Shell::new();
        shell.write(name, "");
        let mut command = shell.command(&["judge", name]);
        command.env("PATH", shell.0.path());
        let ran = finish(command, &b""[..]);
        assert_eq!((ran.status, &*ran.out), (Some(1), ""));
        assert_says(&ran.err, &["not on the PATH", tool]);
    }
}

#[cfg(unix)]
#[test]
fn a_stub_is_no_compiler_and_what_only_clang_refuses_is_explained() {
    use std::os::unix::fs::PermissionsExt;

    let stub = "echo 'No developer tools were found' >&2; exit 1";
    let clang = "[ $1 = --version ] && exit
        echo 'solution.cpp:1:9: error: variable-sized object may not be initialized' >&2; exit 1";
    for (name, tool, script, words) in [
        ("a.cpp", "g++", stub, "not on the PATH"),
        ("A.java", "javac", stub, "not on the PATH"),
        ("a.cpp", "g++", clang, "a constant size"),
    ] {
        let shell = Shell::new();
        shell.write(name, "");
        shell.write(tool, &format!("#!/bin/sh\n{script}"));
        let runnable = std::fs::Permissions::from_mode(0o755);
        std::fs::set_permissions(shell.0.path().join(tool), runnable).unwrap();
        let mut command = shell.command(&["judge", name]);
        command.env("PATH", shell.0.path());
        let ran = finish(command, &b""[..]);
        assert_says(&(ran.out + &ran.err), &[words]);
    }
}

#[test]
fn code_that_the_original_judge_runs_is_run_by_newer_tools() {
    for program in [
        ("a.c", "main() { int *fish = 7; printf(\"%d\", abs(-77)); }"),
        (
            "a.cpp",
            "#include <cstdio>\nint main() { char fish[] = {300}; puts(\"77\"); }",
        ),
        (
            "a.js",
            "const deep = (n) => (n ? deep(n - 1) + 1 : 0); console.log(deep(50000));",
        ),
    ] {
        assert_eq!(
            Shell::new().verdict(program, &FEW)["verdict"],
            "wrong-answer"
        );
    }
}

#[test]
fn what_cannot_be_judged_is_refused_with_the_reason() {
    for (line, status, why) in [
        ("judge", 2, "<SOURCE>"),
        ("judge a.c -- ./mine", 2, "cannot be used with"),
        ("judge mine.rb", 2, "sharkling judge -- ./mine"),
        ("judge a.c --time-limit nan", 2, "number of seconds"),
        ("judge a.c", 1, "a.c: there is no such file"),
        ("judge -- ./mine", 1, "there is no such program"),
        ("watch a.txt --mistake none", 2, "first-found"),
    ] {
        let words: Vec<_> = line.split(' ').collect();
        assert_says(&Shell::new().err(&words, "", status), &[why]);
    }
}
