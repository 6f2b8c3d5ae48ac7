//! Measuring time and memory.

use std::hint::black_box;
use std::process::Command;
use std::time::{Duration, Instant};

const REPEAT_FOR: Duration = Duration::from_millis(100);

/// The job's result, and its time in milliseconds.
pub fn once<T>(job: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    let result = black_box(job());
    (result, start.elapsed().as_secs_f64() * 1e3)
}

/// Does what [`once`] does, but gives the quickest of as many runs as fit in [`REPEAT_FOR`].
pub fn time<T>(mut job: impl FnMut() -> T) -> (T, f64) {
    let began = Instant::now();
    let (result, mut quickest) = once(&mut job);
    while began.elapsed() < REPEAT_FOR {
        quickest = quickest.min(once(&mut job).1);
    }
    (result, quickest)
}

pub fn ms(time: f64) -> String {
    let decimals = if time < 1.0 {
        3
    } else {
        usize::from(time < 100.0)
    };
    format!("{time:.decimals$} ms")
}

/// How far the named job raises the peak memory of a fresh copy of this program.
pub fn memory_of(job: &[&str]) -> String {
    let program = std::env::current_exe().expect("this program's path");
    let output = Command::new(program).arg("--memory").args(job).output();
    String::from_utf8_lossy(&output.expect("a copy of this program").stdout).into_owned()
}

/// Runs the job in the copy that [`memory_of`] starts. Only Linux reports peak memory.
pub fn print_memory_of(job: impl FnOnce()) {
    let kilobytes = |field: &str| -> Option<f64> {
        let status = std::fs::read_to_string("/proc/self/status").ok()?;
        let value = status.lines().find_map(|line| line.strip_prefix(field))?;
        value.trim().strip_suffix(" kB")?.parse().ok()
    };
    let before = kilobytes("VmHWM:");
    job();
    match before.zip(kilobytes("VmHWM:")) {
        Some((before, after)) => print!("{:.1} MB", (after - before) / 1024.0),
        None => print!("-"),
    }
}

pub fn row(what: &str, ours: &str, textbook: &str, ratio: &str, note: &str) {
    println!("{what:<56}{ours:>10}{textbook:>11}{ratio:>7}  {note}");
}

pub fn report(what: &str, ours: f64, textbook: Option<f64>, note: &str) {
    let ratio = textbook.map_or(String::new(), |textbook| format!("{:.1}×", textbook / ours));
    row(
        what,
        &ms(ours),
        &textbook.map_or(String::new(), ms),
        &ratio,
        note,
    );
}
