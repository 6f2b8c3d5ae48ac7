//! Whether anything piles up in a long sitting, in the game or in its renderer.

use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use sharkling::game::Holdings;
use tempfile::TempDir;

use crate::boards::dense;
use crate::running::Running;

pub fn run() {
    println!("Memory");
    change_levels();
    hunt_at_top_speed();
}

/// Goes round the first eight levels of five chapters, six times.
fn change_levels() {
    let (mut game, mut opened) = (Running::game(&[]), 0);
    game.press("Last");
    for _ in 0..6 {
        for chapter in 1..=5 {
            game.press(&format!("Bundled(\"chapter-{chapter}\")"));
            for level in 0..8 {
                game.press(&format!("Level({level})"));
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
    while game.sees().widget("Faster").is_some() {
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
    // Sounds are despawned by a timer, and the last of them follows the end of a hunt by two seconds.
    sleep(Duration::from_secs(7));
    let Holdings {
        entities,
        meshes,
        images,
    } = game.sees().holdings;
    let status = fs::read_to_string(format!("/proc/{}/status", game.id())).expect("the process");
    let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
    let resident = resident.expect("a resident size").trim();
    println!("  after {after}: {entities} entities, {meshes} meshes, {images} images, {resident}");
}
