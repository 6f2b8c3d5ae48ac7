//! Frame rate, launch and idling: the real binary beside the bare scene.

use std::fs;
use std::time::Duration;

use tempfile::TempDir;

use crate::boards::dense;
use crate::running::Running;

pub fn run() {
    println!("Frames a second at 1280×720, the game against the bare scene");
    let folder = TempDir::new().expect("a scratch folder");
    let level = folder.path().join("dense.ron").display().to_string();
    for side in [20, 256] {
        fs::write(&level, dense(side).to_ron()).expect("a file to write");
        let (game, bare) = (
            Running::game(&["watch", &level]).frames_per_second(),
            Running::bare(side).frames_per_second(),
        );
        println!(
            "  {side}×{side}: {game:.1} against {bare:.1} ({:.2}×)",
            game / bare
        );
    }

    // One launch can take half as long again as the next, so the two take turns, many times.
    let (games, bares) = (0..31)
        .map(|_| {
            let game = Running::game(&[]).launch;
            (game, Running::bare(0).launch)
        })
        .unzip();
    let (game, bare) = (median(games), median(bares));
    println!(
        "Launch to the tenth frame: {game:.2} s against {bare:.2} s ({:.2}×)",
        game / bare
    );

    let hunting = Running::game(&["watch", &level]);
    hunting.minimise();
    println!(
        "Minimised, with a hunt running: {:.1}% of a core",
        hunting.idle_load()
    );
    drop(hunting);
    let (behind, in_front) = (Running::game(&[]), Running::game(&["edit"]));
    println!(
        "Unfocused, on the title screen: {:.1}% of a core",
        behind.idle_load()
    );
    drop(in_front);
}

fn median(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64()
}
