//! A hunt of 67 million ticks, against a short one on a board as large.

use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use bevy::prelude::*;
use sharkling::control::Control;
use sharkling::game::Opening;
use sharkling::level::{Challenge, Draft, Level, Puzzle};
use sharkling::picture::{self, Format, Request};
use sharkling::rules::{Goal, Piece, Tile};
use sharkling::text::Language;
use tempfile::TempDir;

use crate::headless::Game;
use crate::long_board::long_hunt;

/// Each case runs in a process of its own, which has its own peak of memory.
pub fn run() {
    println!("A long hunt: the slowest whole frame in ms, and the peak of memory in MB");
    for case in ["short", "watch", "puzzle", "race", "gif"] {
        let program = env::current_exe().expect("this program's path");
        let status = Command::new(program).args(["long-hunt", case]).status();
        assert!(status.is_ok_and(|status| status.success()), "{case} failed");
    }
}

pub fn measure(case: &str) {
    use KeyCode::{ArrowLeft, ArrowRight, End, Home, KeyG, KeyH, PageUp, Space};
    let mut draft = Draft::of_sea(&long_hunt(256));
    let seeks = [End, ArrowLeft, PageUp, KeyG, Home, End];
    let keys = match case {
        "short" => {
            // With every gate gone, the shark eats one end of the board and then the other.
            for cell in draft.board.cells() {
                if matches!(draft.board[cell], Tile::Gate(_)) {
                    draft.board[cell] = Tile::Water;
                }
            }
            seeks.to_vec()
        }
        "puzzle" => {
            draft.challenge = Challenge::Puzzle(Puzzle {
                pieces: vec![Piece::Rock],
                goals: vec![Goal::EatAll],
            });
            [&[Space][..], &seeks].concat()
        }
        "race" => {
            draft.challenge = Challenge::Race;
            vec![ArrowRight, KeyH, ArrowRight]
        }
        _ => seeks.to_vec(),
    };
    let level = Level::new(draft).expect("a valid board");
    let result = if case == "gif" {
        draw(&level)
    } else {
        play(&level, &keys)
    };
    println!("  {case:8} {result}, {} MB", peak_megabytes());
}

/// Opens the level, and presses each key after time enough for the hunt to have been run ahead.
fn play(level: &Level, keys: &[KeyCode]) -> String {
    let folder = TempDir::new().expect("a scratch folder");
    let path_buf = folder.path().join("long.ron");
    fs::write(&path_buf, level.to_ron()).expect("a file");
    let mut game = Game::at_home(folder, Opening::Title);
    let window = Entity::PLACEHOLDER;
    game.app
        .world_mut()
        .write_message(FileDragAndDrop::DroppedFile { window, path_buf });
    let mut slowest = slowest_frame(&mut game);
    for &key in keys {
        slowest = slowest.max(game.press(key)).max(slowest_frame(&mut game));
    }
    format!("{slowest:.0} ms, ending at tick {}", game.sees().seconds)
}

fn slowest_frame(game: &mut Game) -> f64 {
    let (started, mut slowest) = (Instant::now(), Duration::ZERO);
    while started.elapsed() < Duration::from_secs(8) {
        let frame = Instant::now();
        game.app.update();
        slowest = slowest.max(frame.elapsed());
        std::thread::sleep(Duration::from_millis(16));
    }
    slowest.as_secs_f64() * 1e3
}

fn draw(level: &Level) -> String {
    let request = Request {
        format: Format::Gif,
        search: false,
        second: None,
        language: Language::english(),
    };
    let started = Instant::now();
    picture::draw(level.start(), request, &Control::default()).expect("a picture");
    format!("{:.1} s in all", started.elapsed().as_secs_f64())
}

fn peak_megabytes() -> u64 {
    let status = fs::read_to_string("/proc/self/status").expect("this process");
    let line = status.lines().find(|line| line.starts_with("VmHWM:"));
    let kilobytes = line.and_then(|line| line.split_whitespace().nth(1)?.parse::<u64>().ok());
    kilobytes.expect("a peak size") / 1024
}
