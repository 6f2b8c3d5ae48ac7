//! The real window on the desktop that the tests are run from. Linux has `window/` instead.

use std::fs;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use sharkling::game::Inspection;

#[test]
fn the_window_opens_and_draws_a_hunt_to_its_end() {
    let home = tempfile::tempdir().unwrap();
    let (board, inspection) = (home.path().join("board.txt"), home.path().join("seen.json"));
    fs::write(&board, "2\n9 0\n0 1\n").unwrap();
    let mut game = Command::new(env!("CARGO_BIN_EXE_sharkling"))
        .arg(board)
        .envs(["HOME", "APPDATA"].map(|variable| (variable, home.path())))
        .env("SHARKLING_INSPECT", &inspection)
        // With a pipe here, a failure is not shown in a box that waits for a click.
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();

    let is_over = || {
        let seen = serde_json::from_slice(&fs::read(&inspection).unwrap_or_default());
        seen.is_ok_and(|seen: Inspection| seen.seconds == 2 && seen.frame > 10)
    };
    let deadline = Instant::now() + Duration::from_secs(300);
    let mut finished = false;
    while !finished && game.try_wait().unwrap().is_none() && Instant::now() < deadline {
        std::thread::sleep(Duration::from_millis(20));
        finished = is_over();
    }
    let _ = game.kill();
    let said = game.wait_with_output().unwrap().stderr;
    assert!(finished, "{}", String::from_utf8_lossy(&said));
}
