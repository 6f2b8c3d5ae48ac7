//! The generator and "Surprise me".

use sharkling::level::{Challenge, Draft, Mode, Puzzle};
use sharkling::rules::{Dir, Goal, Piece};
use sharkling::solver::{Control, Difficulty, Recipe, generate, surprise};

use super::boards::{self, TEN_FISH};
use super::measure::{once, report};

pub fn generated() {
    for (mode, difficulty, size, sister, seeds) in [
        (Mode::Puzzle, Difficulty::Medium, None, false, 20),
        (Mode::Puzzle, Difficulty::Hard, None, false, 20),
        (Mode::Puzzle, Difficulty::Hard, Some(20), false, 5),
        (Mode::Race, Difficulty::Hard, None, false, 20),
        (Mode::Puzzle, Difficulty::Hard, None, true, 20),
        (Mode::Race, Difficulty::Hard, None, true, 20),
    ] {
        let time = |seed| {
            let recipe = Recipe {
                mode,
                difficulty,
                size,
                sister,
                seed,
            };
            once(|| generate(&recipe, &Control::default()).expect("a level")).1
        };
        let slowest = (0..seeds).map(time).fold(0.0, f64::max);
        let size = size.map_or(String::new(), |side| format!(", {side}×{side}"));
        let sister = if sister { " with the sister" } else { "" };
        let what = format!("generate a {difficulty:?} {mode:?}{sister}{size}").to_lowercase();
        report(&what, slowest, None, &format!("slowest of {seeds}"));
    }
}

pub fn surprises() {
    for (side, seeds) in [(7, 5), (256, 1)] {
        let mut slowest = 0.0;
        let mut flawless = 0;
        for seed in 0..seeds {
            let sea = boards::scattered(side, &TEN_FISH[..7], seed);
            let puzzle = Puzzle {
                pieces: vec![Piece::Rock, Piece::Current(Dir::Up), Piece::Gap(2)],
                goals: vec![Goal::EatAll],
            };
            let draft = Draft {
                challenge: Challenge::Puzzle(puzzle),
                ..Draft::of_sea(&boards::with_passages(&sea, 8, seed))
            };
            let (found, time) =
                once(|| surprise(&draft, &Default::default(), seed, &Control::default()));
            slowest = time.max(slowest);
            flawless += found
                .iter()
                .filter(|it| it.solutions == 1 && it.deep)
                .count();
        }
        let note = format!("slowest of {seeds}, {flawless} deep with one solution in all");
        report(
            &format!("surprise, {side}×{side}, 3 pieces"),
            slowest,
            None,
            &note,
        );
    }
}
