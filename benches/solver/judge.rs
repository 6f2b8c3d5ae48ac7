//! The `judge` command, as a whole process, on the programs in `tests/programs`.

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use sharkling::judge::Program;
use sharkling::solver::Control;

use super::measure::{ms, once, report};

const RIGHT: &str = "none";

pub fn programs() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    for (name, mistake) in [
        ("shark.cpp", RIGHT),
        ("shark.py", RIGHT),
        ("shark.js", RIGHT),
        ("Shark.java", RIGHT),
        ("shark.cpp", "first-found"),
        ("shark.c", "small-infinity"),
        ("shark.c", "eating-itself"),
        ("shark.py", "chosen-by-straight-line"),
        ("Shark.java", "growing-late"),
    ] {
        let programs = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs");
        let code = std::fs::read_to_string(programs.join(name)).expect("a test program");
        let file = folder.path().join(name);
        let code = code.replace(&format!("{RIGHT:?}"), &format!("{mistake:?}"));
        std::fs::write(&file, code).expect("room for a program");
        let (_, compiling) = once(|| Program::compile(&file, &Control::default()).expect(name));

        let mut judge = Command::new(env!("CARGO_BIN_EXE_sharkling"));
        judge.args(["judge", "--json"]).arg(&file);
        // Where the failing board is saved.
        for variable in ["HOME", "XDG_DATA_HOME", "APPDATA"] {
            judge.env(variable, folder.path());
        }
        let (output, time) = once(|| judge.output().expect("the binary runs"));
        let verdict: Value = serde_json::from_slice(&output.stdout).expect("a verdict");
        match mistake {
            RIGHT => assert_eq!(verdict["verdict"], "accepted"),
            _ => assert_eq!(verdict["mistakes"], json!([mistake])),
        }
        let note = format!(
            "{} boards; {} is compiling",
            verdict["boards"],
            ms(compiling)
        );
        let what = format!("judge {name}, mistake: {mistake}");
        report(&what, time, None, &note);
    }
}
