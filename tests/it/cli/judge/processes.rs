//! Programs that are slow, never end, or leave things running.

use std::thread::sleep;
use std::time::Duration;

use super::{CPP, FEW, Shell, assert_says, making};

const SHORT: [&str; 4] = ["--time-limit", "0.2", FEW[0], FEW[1]];

fn c(body: &str) -> (&'static str, String) {
    let headers = "#include <stdio.h>\n#include <stdlib.h>";
    ("mine.c", format!("{headers}\nint main() {{ {body} }}"))
}

/// Returns a Python program that starts a child and then does `rest`.
///
/// The child adds to the file `pulse` for a minute.
fn with_child(shell: &Shell, rest: &str) -> (&'static str, String) {
    let pulse = shell.0.path().join("pulse");
    let code = format!(
        "import os, subprocess, sys, time
pulse = {pulse:?}
if sys.argv[1:]:
    for _ in range(3000):
        with open(pulse, 'a') as file:
            file.write('.')
        time.sleep(0.02)
    sys.exit()
subprocess.Popen([sys.executable, __file__, 'child'])
while not os.path.exists(pulse):
    time.sleep(0.01)
{rest}"
    );
    ("parent.py", code)
}

fn assert_no_pulse(shell: &Shell) {
    // A process takes a moment to die.
    sleep(Duration::from_millis(300));
    let before = shell.read("pulse").unwrap();
    sleep(Duration::from_millis(700));
    assert_eq!(shell.read("pulse").unwrap(), before);
}

#[test]
fn a_search_that_marks_cells_too_late_is_slow_and_not_endless() {
    let verdict = Shell::new().verdict(making(CPP, "marks-too-late"), &SHORT);
    assert_eq!(verdict["verdict"], "time-limit");
    assert_eq!(verdict["mistakes"].as_array().unwrap().len(), 0);
    assert!(verdict["cause"] == "slow" || verdict["cause"] == "memory");
}

#[test]
fn a_program_that_ends_after_its_limit_is_told_how_long_it_took() {
    let code = "import time\nwhile time.process_time() < 0.7: pass\nprint(0)";
    let ran = Shell::new().judge(("mine.py", code), &["--time-limit", "0.5"]);
    let parts = [
        "Time limit exceeded",
        "too slow: it took 0.",
        "limit is 0.5 s",
    ];
    assert_says(&ran.out, &parts);
}

#[test]
fn an_endless_program_that_never_reads_its_input_is_stopped() {
    let ran = Shell::new().judge(c("for (volatile int i = 0;; i = 1);"), &SHORT);
    assert_eq!(ran.status, Some(1));
    assert_says(&ran.out, &["Time limit exceeded", "never to end"]);
}

#[test]
fn a_program_that_waits_for_ever_is_stopped_by_the_clock_with_its_child() {
    let shell = Shell::new();
    let ran = shell.judge(
        with_child(&shell, "time.sleep(600)"),
        &["--time-limit", "1"],
    );
    assert_says(&ran.out, &["Time limit exceeded", "hardly using"]);
    assert_no_pulse(&shell);
}

#[test]
fn endless_output_is_cut_short() {
    let ran = Shell::new().judge(c("for (;;) puts(\"here\");"), &[]);
    assert_says(&ran.out, &["Wrong answer", "kept printing", "    here"]);
    assert!(ran.out.lines().count() < 30, "{}", ran.out);
}

#[test]
fn standard_error_may_hold_anything() {
    let chatter = "for (int i = 0; i < 3000; i++) fprintf(stderr, \"%99d\\n\", i); return 3;";
    let verdict = Shell::new().verdict(c(chatter), &FEW);
    assert_eq!(verdict["verdict"], "crash");
    assert!(verdict["message"].as_str().unwrap().ends_with(" 2999\n"));
}

#[test]
fn a_program_that_prints_nothing_is_asked_where_it_reads() {
    let ran = Shell::new().judge(c("return 0;"), &FEW);
    assert_says(&ran.out, &["printed nothing", "reads standard input"]);
}

#[test]
fn a_child_that_outlives_the_program_is_ended_and_not_waited_for() {
    let shell = Shell::new();
    let verdict = shell.verdict(with_child(&shell, "print('done')"), &[]);
    assert_eq!(verdict["message"], "done");
    assert_no_pulse(&shell);
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_that_fills_the_memory_is_stopped() {
    let fill = "for (int i = 0; i < 1500; i++) { volatile char *p = malloc(1 << 20);
        for (int at = 0; at < 1 << 20; at += 4096) p[at] = 1; } for (volatile int i = 0;; i = 1);";
    let shell = Shell::new();
    shell.write("mine.c", &c(fill).1);
    let mut command = shell.command(&["judge", "mine.c", "--time-limit", "20"]);
    command.env("RAYON_NUM_THREADS", "1");
    let ran = super::finish(command, &b""[..]);
    assert_says(&ran.out, &["Out of memory", "1024 MiB"]);
}

// Windows sends Ctrl+C to a whole console, so there it would stop the tests too.
#[cfg(unix)]
#[test]
fn nothing_is_left_after_ctrl_c_a_kill_or_a_closed_terminal() {
    for signal in ["INT", "TERM", "HUP"] {
        assert_nothing_is_left_after(signal);
    }
}

#[cfg(unix)]
fn assert_nothing_is_left_after(signal: &str) {
    use std::fs;
    use std::time::Instant;

    let shell = Shell::new();
    let (name, code) = with_child(&shell, "time.sleep(60)");
    shell.write(name, &code);
    let temporary = shell.0.path().join("temporary");
    fs::create_dir(&temporary).unwrap();
    let mut command = shell.command(&["judge", name]);
    let judge = command.env("TMPDIR", &temporary).spawn().unwrap();
    let began = Instant::now();
    while shell.read("pulse").is_none() {
        assert!(began.elapsed() < Duration::from_secs(120));
        sleep(Duration::from_millis(20));
    }
    let interrupt = format!("kill -{signal} {}", judge.id());
    let sent = std::process::Command::new("sh")
        .args(["-c", &interrupt])
        .status();
    assert!(sent.unwrap().success());
    let output = judge.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stdout), (Some(130), vec![]));
    assert_no_pulse(&shell);
    let ours = |entry: fs::DirEntry| entry.file_name().to_string_lossy().contains("sharkling");
    assert!(!fs::read_dir(temporary).unwrap().flatten().any(ours));
}
