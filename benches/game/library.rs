//! My levels with hundreds and thousands of levels in it.

use std::fs;
use std::path::Path;

use bevy::prelude::*;
use sharkling::game::Opening;
use tempfile::TempDir;

use crate::headless::Game;

pub const COUNTS: [usize; 2] = [500, 5000];

/// Writes different puzzles, numbered from `numbers`, to the data folder `home`.
pub fn add_levels(home: &Path, numbers: std::ops::Range<usize>) {
    let folder = home.join("levels");
    fs::create_dir_all(&folder).expect("a folder");
    for number in numbers {
        let fish = format!("{number:07b}").replace('0', ".");
        let ron = format!(
            r#"(version: 1, name: "Level {number}", grid: ["S{:.<15}", "{fish:.<16}"],
            challenge: Puzzle(pieces: [Rock], goals: [EatAll]))"#,
            ""
        );
        fs::write(folder.join(format!("{number:05}.ron")), ron).expect("a file to write");
    }
}

pub fn frames() {
    println!("My levels: the slowest frame in the game's own systems, ms");
    for count in COUNTS {
        let home = TempDir::new().expect("a scratch folder");
        let path = home.path().to_owned();
        add_levels(&path, 0..count);
        let mut game = Game::at_home(home, Opening::Title);
        let starting = game.take_slowest();

        game.choose("title-more");
        game.choose("levels-mine");
        game.wait_for(&format!("0/{count}"));
        let opening = game.take_slowest();
        game.keys(&[KeyCode::ArrowDown; 60]);
        assert_ne!(game.sees().focus.as_deref(), Some("card-0"));
        let scrolling = game.take_slowest();
        add_levels(&path, count..count + 1);
        game.wait_for(&format!("0/{}", count + 1));
        println!(
            "  {count} levels: starting {starting:.1}, opening {opening:.1}, scrolling {scrolling:.1}, \
             a file added {:.1}",
            game.take_slowest()
        );
    }
}
