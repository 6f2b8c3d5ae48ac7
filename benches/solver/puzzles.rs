//! Puzzles: counting layouts, verdicts, and the editor's design searches.

use std::process::Command;

use sharkling::level::{Challenge, Draft, Layout, Puzzle};
use sharkling::rules::Piece::{Bait, Current, Gap, Rock};
use sharkling::rules::{Dir, Gate, Goal, Outcome, Piece, Sea};
use sharkling::solver::{Budget, Control, PuzzleReport, census, review, solve_puzzle, tighten};

use crate::boards::{self, TEN_FISH};
use crate::measure::{once, report, time};
use crate::textbook::{HuntBuffers, Textbook};

const SEEDS: u64 = 4;

pub fn puzzle_of(sea: &Sea, pieces: &[Piece]) -> (Puzzle, usize) {
    let within = Outcome::of(sea).seconds();
    let goals = vec![Goal::EatAll, Goal::Within(within)];
    let pieces = pieces.to_vec();
    (Puzzle { pieces, goals }, within)
}

pub fn count(sea: &Sea, puzzle: &Puzzle, budget: Budget) -> PuzzleReport {
    solve_puzzle(sea, puzzle, &Layout::new(), budget, &Control::default())
}

/// The textbook is too slow to try every layout of every puzzle. Where it is given fewer pieces,
/// its time is scaled by the number of layouts.
pub fn layouts() {
    let mixed = [Rock, Rock, Bait(1), Bait(2)];
    let bait = [Bait(1), Bait(1), Bait(2), Bait(3)];
    let plain = |side| boards::scattered(side, &TEN_FISH, 0);
    // Passages take the place of four fish, which leaves as many layouts.
    let rough = boards::with_four_passages(8, &TEN_FISH[..6], 0);
    let gate = Piece::Gate(Gate::Open);
    for (sea, name, pieces, left_out) in [
        (plain(8), "10 fish, 2 rocks, 2 bait", &mixed[..], 0),
        (plain(8), "10 fish, 4 bait", &bait, 1),
        (
            rough.clone(),
            "passages, 2 gates, current, bait",
            &[Bait(1), Current(Dir::Up), gate, gate],
            0,
        ),
        (rough, "passages, 4 bait", &bait, 1),
        (plain(9), "10 fish, 2 rocks, 2 bait", &mixed, 2),
        (plain(12), "10 fish, 2 rocks, 1 bait", &mixed[..3], 1),
        (plain(20), "10 fish, 1 rock, 1 bait", &mixed[1..3], 1),
        (plain(33), "10 fish, 2 rocks", &mixed[..2], 1),
    ] {
        let side = sea.board().rows();
        let (puzzle, within) = puzzle_of(&sea, pieces);
        let (found, ours) = time(|| count(&sea, &puzzle, Budget::FULL));
        assert!(found.complete);

        let fewer = &pieces[left_out..];
        let sample = count(&sea, &puzzle_of(&sea, fewer).0, Budget::FULL);
        let mut textbook = Textbook::new(&sea);
        let buffers = &mut HuntBuffers::default();
        let (solutions, baseline) = time(|| textbook.count_solutions(fewer, 0, within, buffers));
        assert_eq!(sample.solutions, solutions);

        let what = format!("layouts, {side}×{side}, {name}");
        let baseline = baseline * found.layouts as f64 / sample.layouts as f64;
        let scaled = if left_out > 0 {
            ", textbook scaled"
        } else {
            ""
        };
        report(
            &what,
            ours,
            Some(baseline),
            &format!("{} layouts{scaled}", found.layouts),
        );
        if side == 8 {
            let whole = time_check(&sea, puzzle);
            report(
                "the same as a whole `check` process",
                whole,
                Some(baseline),
                "",
            );
        }
    }
}

fn time_check(sea: &Sea, puzzle: Puzzle) -> f64 {
    let level = Draft {
        challenge: Challenge::Puzzle(puzzle),
        ..Draft::of_sea(sea)
    };
    let file = tempfile::NamedTempFile::new().expect("a temporary file");
    std::fs::write(&file, level.to_ron()).expect("room for a level");
    let mut check = Command::new(env!("CARGO_BIN_EXE_sharkling"));
    check.args(["check", "--json"]).arg(file.path());
    let (output, whole) = time(|| check.output().expect("the binary runs"));
    assert!(String::from_utf8_lossy(&output.stdout).contains("\"complete\":true"));
    whole
}

/// 7×7 boards with passages, each with two sets of goals: a time limit, and a pearl to fetch.
fn sketches(pieces: &[Piece]) -> impl Iterator<Item = (Sea, Puzzle)> {
    (0..SEEDS).flat_map(move |seed| {
        let sea = boards::with_four_passages(7, &TEN_FISH[..7], seed);
        let (timed, _) = puzzle_of(&sea, pieces);
        let pearl = Puzzle {
            pieces: pieces.to_vec(),
            goals: vec![Goal::EatAll, Goal::Visit(timed.free_cells(&sea)[10])],
        };
        [(sea.clone(), timed), (sea, pearl)]
    })
}

fn report_slowest(what: &str, times: &[f64]) {
    let slowest = times.iter().copied().fold(0.0, f64::max);
    report(
        &format!("{what}, slowest of {}", times.len()),
        slowest,
        None,
        "",
    );
}

pub fn four_pieces() {
    let [open, shut] = Gate::ALL.map(Piece::Gate);
    for (name, pieces) in [
        ("4 currents", Dir::ALL.map(Current)),
        (
            "current, gap, 2 gates",
            [Current(Dir::Left), Gap(2), open, shut],
        ),
        ("2 bait, rock, gate", [Bait(1), Bait(2), Rock, shut]),
        ("4 different bait", [1, 2, 3, 4].map(Bait)),
    ] {
        let times = sketches(&pieces).map(|(sea, puzzle)| {
            let (found, ours) = time(|| count(&sea, &puzzle, Budget::QUICK));
            assert!(found.complete);
            ours
        });
        report_slowest(&format!("verdict, 7×7, {name}"), &times.collect::<Vec<_>>());
    }
}

/// Tighten is timed at each step of following its first suggestion, from the idea with most pieces.
pub fn designs() {
    let budget = Budget::QUICK;
    let control = &Control::default();
    let hands = [
        [Rock, Rock, Bait(1)],
        [Current(Dir::Up), Gap(2), Piece::Gate(Gate::Shut)],
        [1, 2, 3].map(Bait),
    ];
    let mut censuses = Vec::new();
    let mut reviews = Vec::new();
    let mut tightenings = Vec::new();
    for (mut sea, mut puzzle) in hands.iter().flat_map(|pieces| sketches(pieces)) {
        let (found, ours) = once(|| census(&sea, &puzzle, budget, control));
        let (reviewed, reviewing) = once(|| review(&sea, &puzzle, budget, control));
        assert!(found.complete && reviewed.complete);
        censuses.push(ours);
        reviews.push(reviewing);
        let Some(pinned) = found.ideas.iter().max_by_key(|idea| idea.layout.len()) else {
            continue;
        };
        for _ in 0..3 {
            let (found, ours) = once(|| tighten(&sea, &puzzle, &pinned.layout, budget, control));
            assert!(found.complete);
            tightenings.push(ours);
            if let Some(first) = found.suggestions.first() {
                (sea, puzzle) = first.tweak.applied(&sea, &puzzle);
                let left = census(&sea, &puzzle, budget, &Control::default());
                assert_eq!(left.idea_count as u64, first.hunts);
            }
        }
    }
    report_slowest("census, 7×7, 3 pieces", &censuses);
    report_slowest("review, 7×7, 3 pieces", &reviews);
    report_slowest("tighten, 7×7, 3 pieces", &tightenings);
}
