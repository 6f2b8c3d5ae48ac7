//! Every search on a 256×256 board whose hunt takes more work than the editor's budget.

use std::thread;
use std::time::Duration;

use sharkling::level::{Challenge, Draft, Layout, Level, Puzzle};
use sharkling::rules::{Goal, Hunt, Piece};
use sharkling::solver::{self, Budget, Control};

use crate::long_board::long_hunt;
use crate::measure::{memory_of, ms, once, report};

const JOBS: [&str; 10] = [
    "check puzzle",
    "check race",
    "puzzle",
    "race",
    "advise",
    "census",
    "review",
    "tighten",
    "is_deep",
    "surprise",
];
const CANCEL_AFTER: Duration = Duration::from_millis(50);

pub fn searches() {
    let (ticks, time) = once(|| Hunt::new(long_hunt(256)).count());
    report("long hunt, 256×256", time, None, &format!("{ticks} ticks"));
    for job in JOBS {
        let ((), time) = once(|| run(job, &Control::default()));
        let control = Control::default();
        let ((), stopping) = thread::scope(|scope| {
            let running = scope.spawn(|| run(job, &control));
            thread::sleep(CANCEL_AFTER);
            control.cancel();
            once(|| running.join().expect("the job ends"))
        });
        let memory = memory_of(&["long", job]);
        let note = format!("{memory}, stops {} after a cancel", ms(stopping));
        report(&format!("long hunt, {job}"), time, None, &note);
    }
}

pub fn run_for_memory(job: &str) {
    run(job, &Control::default());
}

fn run(job: &str, control: &Control) {
    let start = &long_hunt(256);
    let puzzle = &Puzzle {
        pieces: vec![Piece::Rock],
        goals: vec![Goal::EatAll],
    };
    let level = |challenge| {
        let draft = Draft {
            challenge,
            ..Draft::of_sea(start)
        };
        Level::new(draft).expect("a valid level")
    };
    let puzzle_level = level(Challenge::Puzzle(puzzle.clone()));
    let none = &Layout::new();
    let budget = Budget::QUICK;
    match job {
        "check puzzle" => drop(solver::solve(&puzzle_level, Budget::FULL, control)),
        "check race" => drop(solver::solve(
            &level(Challenge::Race),
            Budget::FULL,
            control,
        )),
        "puzzle" => drop(solver::solve_puzzle(start, puzzle, none, budget, control)),
        "race" => drop(solver::solve_race(start, budget, control)),
        "advise" => drop(solver::advise(start, puzzle, none, budget, control)),
        "census" => drop(solver::census(start, puzzle, budget, control)),
        "review" => drop(solver::review(start, puzzle, budget, control)),
        "tighten" => drop(solver::tighten(start, puzzle, none, budget, control)),
        "is_deep" => assert_eq!(solver::is_deep(start, puzzle, budget, control), None),
        "surprise" => drop(solver::surprise(
            &puzzle_level,
            &Default::default(),
            0,
            control,
        )),
        _ => panic!("no such job: {job}"),
    }
}
