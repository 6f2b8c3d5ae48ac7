//! Giving the command that was typed to another process.

use std::env;
use std::io::{self, Write};
use std::process::{Command, ExitStatus, Stdio};

use super::report::Failure;
use crate::phrase;

/// Runs `game` with this process's arguments. It is given `level` in case that came from standard
/// input. If its standard error is piped, that is copied to this process's.
pub fn relaunch(game: &mut Command, level: Vec<u8>) -> Result<(), Failure> {
    match run(game, level) {
        Ok(status) if status.success() => Ok(()),
        Ok(status) if status.code() == Some(1) => Err(Failure::Reported),
        _ => Err(phrase!("launch-crashed").into()),
    }
}

fn run(game: &mut Command, level: Vec<u8>) -> io::Result<ExitStatus> {
    let mut game = game
        .args(env::args_os().skip(1))
        .stdin(Stdio::piped())
        .spawn()?;
    if let Some(mut stdin) = game.stdin.take() {
        std::thread::spawn(move || stdin.write_all(&level));
    }
    if let Some(mut messages) = game.stderr.take() {
        // The game plays on whether or not anyone can read these.
        let _ = io::copy(&mut messages, &mut io::stderr());
    }
    game.wait()
}
