//! `solve` and `convert` as a shell runs them, and the handling of input and output that all
//! commands share.

mod check;
mod generate;
mod import;
mod judge;
#[cfg(not(feature = "game"))]
mod no_window;
mod render;

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const BOARD: &str = "3\n1 0 2\n0 9 1\n3 0 0\n";
const TIE: &str = r#"(version: 1, name: "Tie", grid: [".S.1", "1..."], challenge: Race)"#;

/// A folder to run in, which is also the user's home.
struct Shell(TempDir);

struct Ran {
    status: Option<i32>,
    out: String,
    err: String,
}

impl Shell {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn read(&self, name: &str) -> Option<Vec<u8>> {
        fs::read(self.0.path().join(name)).ok()
    }

    fn command(&self, args: &[&str]) -> Command {
        self.command_of(env!("CARGO_BIN_EXE_sharkling").as_ref(), args)
    }

    fn command_of(&self, program: &Path, args: &[&str]) -> Command {
        let mut command = Command::new(program);
        command
            .args(args)
            .current_dir(self.0.path())
            .env("LANGUAGE", "en");
        for variable in ["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "APPDATA"] {
            command.env(variable, self.0.path());
        }
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    fn run(&self, args: &[&str], input: &str) -> Ran {
        finish(self.command(args), input.as_bytes())
    }

    /// What a run that must succeed prints.
    #[track_caller]
    fn out(&self, args: &[&str], input: &str) -> String {
        let ran = self.run(args, input);
        assert_eq!(ran.status, Some(0), "{}", ran.err);
        ran.out
    }

    /// The message of a run that must fail with `status` and print no result.
    #[track_caller]
    fn err(&self, args: &[&str], input: &str, status: i32) -> String {
        let ran = self.run(args, input);
        assert_eq!((ran.status, &*ran.out), (Some(status), ""), "{}", ran.err);
        ran.err
    }
}

fn finish(mut command: Command, mut input: impl io::Read) -> Ran {
    let mut child = command.spawn().unwrap();
    // A command need not read all of its input.
    let _ = io::copy(&mut input, &mut child.stdin.take().unwrap());
    let output = child.wait_with_output().unwrap();
    Ran {
        status: output.status.code(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

#[test]
fn solve_prints_the_seconds_and_nothing_else_a_line_a_board() {
    let ran = Shell::new().run(&["solve"], &format!("{BOARD}2\n9 0\n0 1\n"));
    assert_eq!((ran.status, &*ran.out, &*ran.err), (Some(0), "6\n2\n", ""));
}

#[test]
fn solve_says_which_hunter_ate_and_judge_text_refuses_the_sister() {
    let shell = Shell::new();
    let board = "S.x1#1..Z";
    assert_eq!(shell.out(&["solve"], board), "6\n");
    assert_eq!(
        shell.out(&["solve", "--trace"], board),
        "second 3: the sister eats (0, 5), fish 1, distance 3, size 2\n\
         second 6: the shark eats (0, 3), fish 1, distance 3, size 2\n"
    );
    let json: Value = serde_json::from_str(&shell.out(&["solve", "--json"], board)).unwrap();
    let expected = json!({"seconds": 6, "size": 2, "sister_size": 2, "fish_left": 0, "meals": [
        {"second": 3, "by": "sister", "row": 0, "col": 5, "fish": 1, "size": 2, "route": "LLL"},
        {"second": 6, "by": "shark", "row": 0, "col": 3, "fish": 1, "size": 2, "route": "RRR"},
    ]});
    assert_eq!(json, expected);

    let message = shell.err(&["convert", "-", "--to", "judge"], "S.\n1Z", 1);
    assert!(message.contains("the sister is at (1, 1)"), "{message}");
    let message = shell.err(&["solve"], "3\n9 0 1\n0 Z 0\n1 0 0\n", 1);
    assert!(
        message.contains("`Z`") && message.contains(":3:3"),
        "{message}"
    );
}

#[test]
fn a_level_is_a_file_standard_input_or_a_code() {
    let shell = Shell::new();
    shell.write("tie.txt", TIE);
    let code = shell.out(&["convert", "-", "--to", "code"], TIE);
    for (argument, input) in [("tie.txt", ""), ("-", TIE), ("-", &code), (code.trim(), "")] {
        assert_eq!(shell.out(&["solve", argument], input), "6\n");
    }
    assert!(
        shell
            .err(&["solve", "tie.ron"], "", 1)
            .contains("tie.ron: there is no such file")
    );
    assert!(
        shell
            .err(&["solve", "."], "", 1)
            .contains("this is a folder")
    );
    assert!(
        shell
            .err(&["solve", &code[..20]], "", 1)
            .contains("cut short")
    );
}

#[test]
fn json_gives_every_meal_and_route() {
    let hunt: Value = serde_json::from_str(&Shell::new().out(&["solve", "--json"], TIE)).unwrap();
    let meals = json!([
        {"second": 2, "row": 0, "col": 3, "fish": 1, "size": 2, "route": "RR"},
        {"second": 6, "row": 1, "col": 0, "fish": 1, "size": 3, "route": "LLLD"},
    ]);
    assert_eq!(
        hunt,
        json!({"seconds": 6, "size": 3, "fish_left": 0, "meals": meals})
    );
}

#[test]
fn a_trace_has_a_line_a_meal_and_names_the_ties() {
    assert_eq!(
        Shell::new().out(&["solve", "--trace"], TIE),
        "second 2: eats (0, 3), fish 1, distance 2, tied with (1, 0), size 2\n\
         second 6: eats (1, 0), fish 1, distance 4, size 3\n"
    );
}

#[test]
fn one_bad_board_prints_no_answers() {
    let message = Shell::new().err(&["solve"], &format!("{BOARD}2\n9 0\n0 9\n"), 1);
    assert!(
        message.contains("second shark") && message.contains("standard input:7:3"),
        "{message}"
    );
}

#[test]
fn numbers_that_are_no_board_get_a_note_and_no_answer() {
    let source = format!("steps = [(0, 1), (1, 0)]\n{BOARD}\n0 0\n0 1\n");
    let ran = Shell::new().run(&["solve"], &source);
    let note = "standard input, lines 1, 7: passed over numbers that are no board\n";
    assert_eq!((ran.status, &*ran.out, &*ran.err), (Some(0), "6\n", note));
}

#[test]
fn the_pointer_stands_under_the_fault_after_korean_text() {
    let shell = Shell::new();
    shell.write("a.ron", "(version: 1,\nname: \"아기 상어\", gird: [\"S\"])");
    // Each of the four syllables takes two columns of a terminal.
    let expected = r#"error: there is no field `gird`; did you mean `grid`?
 --> a.ron:2:16
  |
2 | name: "아기 상어", gird: ["S"])
  |                    ^^^^
"#;
    assert_eq!(shell.err(&["solve", "a.ron"], "", 1), expected);
}

#[test]
fn an_error_far_along_a_line_keeps_its_true_column() {
    let message = Shell::new().err(&["solve"], &format!("9 {}x 0", "0 ".repeat(5000)), 1);
    assert!(
        message.contains("line 1, column 10003") && message.len() < 500,
        "{message}"
    );
}

#[test]
fn control_characters_never_reach_the_terminal() {
    const NASTY: &str = "\u{1b}]0;x\u{7}\u{9b}2J\u{202e}";
    let shell = Shell::new();
    let named = TIE.replace("Tie", NASTY);
    for (args, input) in [
        (&["convert", "-", "--to", "ron"][..], named.clone()),
        (&["check", "-"], named.clone()),
        (&["check", "--json", "-"], named.clone()),
        (&["solve"], named.replace("grid", "gird")),
        (&["solve"], TIE.replace(".S.1", NASTY)),
        (&["solve"], format!("2\n9 0\n0 {NASTY}1")),
        (&["solve", NASTY], String::new()),
        (&["convert", "-", "--to", NASTY], String::new()),
    ] {
        let ran = shell.run(args, &input);
        let shown = ran.out + &ran.err;
        assert!(!shown.is_empty(), "{args:?}");
        assert!(
            !shown.contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}']),
            "{shown:?}"
        );
    }
}

#[test]
fn an_endless_stream_is_refused() {
    let ran = finish(Shell::new().command(&["solve"]), io::repeat(b'1'));
    assert_eq!(ran.status, Some(1));
    assert!(ran.err.contains("larger than 4 MiB"), "{}", ran.err);
}

#[test]
fn a_closed_pipe_is_a_quiet_success() {
    let shell = Shell::new();
    for args in [
        &["solve"][..],
        &["solve", "--json"],
        &["convert", "-", "--to", "code"],
    ] {
        let mut child = shell.command(args).spawn().unwrap();
        drop(child.stdout.take());
        child
            .stdin
            .take()
            .unwrap()
            .write_all(BOARD.as_bytes())
            .unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), &output.stderr[..]),
            (Some(0), &b""[..])
        );
    }
}

#[test]
fn wrong_usage_exits_with_2_and_help_with_0() {
    let shell = Shell::new();
    shell.err(&["solve", "--trace", "--json"], BOARD, 2);
    shell.err(&["convert", "-"], BOARD, 2);
    assert!(shell.out(&["--help"], "").contains("Examples:"));
    assert_eq!(
        shell.out(&["--version"], ""),
        format!("sharkling {}\n", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn boards_come_back_through_every_form() {
    let shell = Shell::new();
    for boards in [BOARD.to_owned(), format!("{BOARD}\n2\n9 0\n0 1\n")] {
        let forms = ["ron", "code", "judge"].iter();
        let back = forms.fold(boards.clone(), |text, to| {
            shell.out(&["convert", "-", "--to", to], &text)
        });
        assert_eq!(back, boards);
    }
}

#[test]
fn boj_text_is_refused_if_the_hunt_would_change_and_warns_of_other_losses() {
    let shell = Shell::new();
    let args = ["convert", "-", "--to", "judge"];
    assert!(shell.err(&args, TIE, 1).contains("only square boards"));
    let ran = shell.run(&args, &TIE.replace(".S.1", "S~").replace("1...", "1."));
    assert_eq!((ran.status, &*ran.out), (Some(0), "2\n9 0\n1 0\n"));
    for loss in ["name", "challenge", "deep water"] {
        assert!(ran.err.contains(loss), "{}", ran.err);
    }
}

#[test]
fn a_pack_exports_and_imports_as_one_file() {
    let shell = Shell::new();
    shell.write("reef/a.ron", &TIE.replace("Tie", "Second"));
    shell.write("reef/b.ron", TIE);
    shell.write(
        "reef/pack.ron",
        r#"(version: 1, title: "Old Reef", levels: ["b.ron", "a.ron"])"#,
    );
    let file = shell.out(&["convert", "reef", "--to", "ron"], "");
    assert!(file.contains("Old Reef") && file.find("Tie").unwrap() < file.find("Second").unwrap());

    let folder = shell.out(&["convert", "-", "--import"], &file);
    assert_eq!(
        shell.out(&["convert", folder.trim(), "--to", "ron"], ""),
        file
    );

    shell.write("reef/a.ron", &TIE.replace("1...", "1.."));
    assert!(
        shell
            .err(&["convert", "reef", "--to", "ron"], "", 1)
            .contains("a.ron:1:")
    );
}
