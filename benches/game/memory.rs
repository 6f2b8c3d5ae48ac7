//! Whether anything piles up in a long sitting, in the game or in its renderer.

use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use sharkling::game::LiveCounts;
use tempfile::TempDir;

use crate::boards::dense;
use crate::library::{COUNTS, add_levels};
use crate::running::Running;

pub fn run() {
    println!("Memory");
    change_levels();
    hunt_at_top_speed();
}

/// Goes round the first five levels of eight chapters, six times.
fn change_levels() {
    let (mut game, mut opened) = (Running::game(&[]), 0);
    game.press("title-more");
    game.press("levels-title");
    for _ in 0..6 {
        for chapter in 1..=8 {
            game.press(&format!("pack-chapter-{chapter}"));
            for level in 0..5 {
                game.press(&format!("card-{level}"));
                assert_eq!(game.sees().screen, "Play");
                game.key("Escape");
                opened += 1;
            }
        }
        report(&mut game, &format!("{opened} levels"));
    }
}

/// Watches the largest hunt over and over, and reports at its end, when the board is the same.
fn hunt_at_top_speed() {
    let folder = TempDir::new().expect("a scratch folder");
    let level = folder.path().join("dense.ron").display().to_string();
    fs::write(&level, dense(256).to_ron()).expect("a file to write");
    let mut game = Running::game(&["watch", &level]);
    while game.sees().widget("faster").is_some() {
        game.key("Up");
    }
    let started = Instant::now();
    while started.elapsed() < Duration::from_secs(600) {
        for _ in 0..2 {
            game.key("r");
            assert!(game.sees().running);
            while game.sees().running {
                sleep(Duration::from_millis(250));
            }
        }
        report(
            &mut game,
            &format!("{} s at top speed", started.elapsed().as_secs()),
        );
    }
}

fn report(game: &mut Running, after: &str) {
    // Thumbnails, and the scene at the end of a hunt, take a few seconds to come to rest.
    sleep(Duration::from_secs(7));
    let LiveCounts {
        entities,
        meshes,
        images,
    } = game.sees().counts;
    let resident = game.resident_megabytes();
    println!(
        "  after {after}: {entities} entities, {meshes} meshes, {images} images, {resident} MB"
    );
}

pub fn library() {
    println!("My levels, in a real window");
    let title = Running::game(&[]);
    sleep(Duration::from_secs(7));
    println!(
        "  the title screen, with none: {} MB",
        title.resident_megabytes()
    );
    drop(title);
    for count in COUNTS {
        let folder = TempDir::new().expect("a scratch folder");
        add_levels(&folder.path().join("sharkling"), 0..count);
        let mut game = Running::game_in(folder);
        while !game.sees().says(&format!("0/{count}"))
            || game.sees().focus.as_deref() != Some("card-0")
        {
            if game.sees().screen == "Levels" {
                game.key("Escape");
            }
            game.press("title-more");
            game.press("levels-mine");
        }
        (0..100).for_each(|_| game.key("Down"));
        let resident = game.resident_megabytes();
        game.minimise();
        println!(
            "  {count} levels, 100 rows down: {resident} MB; minimised, {:.1}% of a core",
            game.idle_load()
        );
    }
}
