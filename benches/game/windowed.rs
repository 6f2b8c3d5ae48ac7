//! Frame rate, launch and idling: the real binary beside the bare scene.

use std::fs;
use std::thread::sleep;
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
        let (game, bare) = by_turns(
            5,
            || Running::game(&["watch", &level]).frames_per_second(),
            || Running::bare(side).frames_per_second(),
        );
        println!(
            "  {side}×{side}: {game:.1} against {bare:.1} ({:.2}×)",
            game / bare
        );
    }

    let (game, bare) = by_turns(
        31,
        || Running::game(&[]).launch.as_secs_f64(),
        || Running::bare(0).launch.as_secs_f64(),
    );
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
    drop((behind, in_front));

    let puzzle = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/levels/extra/the-bell-tower.ron"
    );
    for reduced_motion in [false, true] {
        let mut game = Running::game_with(&format!("reduced_motion: {reduced_motion}"), &[puzzle]);
        let busy = game.idle_load();
        sleep(Duration::from_secs(16));
        let (idle, woken) = (game.idle_load(), game.time_to_answer("F2"));
        println!(
            "A focused puzzle, reduced motion {reduced_motion}: {busy:.0}% of a core, after 30 s {idle:.1}%; \
             a key is answered in {woken:.0?}, and awake in {:.0?}",
            game.time_to_answer("Escape")
        );
    }
}

/// The median of each of two measurements. They take turns, so that a slow spell slows both.
fn by_turns(turns: usize, first: impl Fn() -> f64, second: impl Fn() -> f64) -> (f64, f64) {
    let median = |mut values: Vec<f64>| {
        values.sort_by(f64::total_cmp);
        values[turns / 2]
    };
    let (firsts, seconds) = (0..turns).map(|_| (first(), second())).unzip();
    (median(firsts), median(seconds))
}
