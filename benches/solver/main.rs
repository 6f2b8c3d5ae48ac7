//! The hunt and the solver against textbook baselines. See docs/solver.md.
//!
//! Wherever there is a baseline, the two answers are checked against each other.

mod boards;
mod climbs;
mod judge;
mod long_board;
mod long_hunts;
mod measure;
mod puzzles;
mod sister;
mod textbook;

use std::hint::black_box;
use std::path::Path;
use std::process::Command;

use sharkling::job::Job;
use sharkling::level::{Draft, Level};
use sharkling::rules::Piece::{Bait, Rock};
use sharkling::rules::{Hunt, Outcome, Sea, Tile};
use sharkling::solver::{Budget, Control, RaceReport, solve, solve_race};

use sharkling::picture::{self, Format, Request};
use sharkling::store::{Pack, Store, walk};
use sharkling::text::Language;

use self::measure::{memory_of, ms, once, report, row, time};
use self::puzzles::{count, puzzle_of};
use self::textbook::{HuntBuffers, Textbook};

const SECTIONS: [(&str, fn()); 13] = [
    ("hunt", hunts),
    ("layouts", puzzles::layouts),
    ("race", races),
    ("verdict", verdicts),
    ("sister", sister::searches),
    ("design", puzzles::designs),
    ("generate", climbs::generated),
    ("surprise", climbs::surprises),
    ("growth", growth),
    ("long", long_hunts::searches),
    ("render", renders),
    ("library", library),
    ("judge", judge::programs),
];

const MIXED_FISH: [u8; 20] = [1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 1, 2, 3, 4, 1, 2, 3, 4, 5, 5];
const RACE_SEEDS: u64 = 50;

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let args: Vec<&str> = args.iter().map(String::as_str).collect();
    if let ["--memory", job @ ..] = &args[..] {
        return measure::print_memory_of(|| run_for_memory(job));
    }
    if let ["--job", file, ..] = &args[..] {
        return print_milliseconds_of(file);
    }
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !args.contains(&"--bench") {
        return;
    }
    println!("{} threads", rayon::current_num_threads());
    row("", "time", "textbook", "ratio", "");
    for (name, section) in SECTIONS {
        if args.len() == 1 || args.contains(&name) {
            section();
        }
    }
}

/// Times a job that the site's benchmark has seen go to a worker.
fn print_milliseconds_of(file: &str) {
    let bytes = std::fs::read(file).expect("a file");
    let job: Job = postcard::from_bytes(&bytes).expect("a job");
    let (_, taken) = time(|| job.run(&Control::default()));
    println!("{taken:.0}");
}

fn race(sea: &Sea, budget: Budget) -> RaceReport {
    solve_race(sea, budget, &Control::default())
}

fn hunts() {
    let sea = boards::dense(256);
    let textbook = Textbook::new(&sea);
    let mut buffers = HuntBuffers::default();
    let ((expected, _), baseline) = time(|| textbook.hunt(&mut buffers));
    let (seconds, ours) = time(|| Hunt::new(sea.clone()).count());
    assert_eq!(seconds, expected);
    report(
        "hunt, dense 256×256",
        ours,
        Some(baseline),
        &format!("{seconds} ticks"),
    );

    let file = tempfile::NamedTempFile::new().expect("a temporary file");
    let level = Level::new(Draft::of_sea(&sea)).expect("a valid board");
    let text = level.to_boj().expect("a square board with no rocks");
    std::fs::write(&file, text).expect("room for a board");
    let mut solve = Command::new(env!("CARGO_BIN_EXE_sharkling"));
    solve.arg("solve").arg(file.path());
    let (output, whole) = time(|| solve.output().expect("the binary runs"));
    assert_eq!(output.stdout, format!("{seconds}\n").as_bytes());
    report(
        "the same as a whole `solve` process",
        whole,
        Some(baseline),
        "",
    );

    let hunt = Outcome::of(&sea);
    report("seek to its end", time(|| hunt.sea_at(seconds)).1, None, "");
}

fn race_boards(side: usize, fish: usize) -> impl Iterator<Item = Sea> {
    // Fish that can all be eaten from the start allow the most orders.
    let fish_lists = [&MIXED_FISH, &[1; 20]].into_iter();
    fish_lists.flat_map(move |sizes| {
        (0..RACE_SEEDS).map(move |seed| boards::scattered(side, &sizes[..fish], seed))
    })
}

fn races() {
    for (side, fish, has_baseline) in [(8, 14, true), (12, 20, false)] {
        let timed = race_boards(side, fish).map(|sea| (once(|| race(&sea, Budget::FULL)), sea));
        let timed = timed.inspect(|((found, _), _)| assert!(found.complete));
        let ((found, ours), sea) = timed
            .max_by(|((_, a), _), ((_, b), _)| a.total_cmp(b))
            .expect("a board");
        let baseline = has_baseline.then(|| {
            let (best, baseline) = time(|| Textbook::new(&sea).best_race());
            assert_eq!(found.best.moves, best);
            baseline
        });
        let what = format!(
            "best race, {side}×{side}, {fish} fish, slowest of {}",
            2 * RACE_SEEDS
        );
        report(
            &what,
            ours,
            baseline,
            &memory_of(&["races", &side.to_string(), &fish.to_string()]),
        );
    }
    races_with_passages();
}

fn races_with_passages() {
    let seas = race_boards(8, 14).zip(0..);
    let seas = seas.map(|(sea, seed)| boards::with_passages(&sea, 3 + seed as u32 % 6, seed));
    let timed = seas.map(|sea| (time(|| race(&sea, Budget::FULL)), sea));
    let timed = timed.inspect(|((found, _), _)| assert!(found.complete));
    let ((found, ours), sea) = timed
        .max_by(|((_, a), _), ((_, b), _)| a.total_cmp(b))
        .expect("a board");
    let (best, baseline) = time(|| textbook::best_score(&sea));
    assert_eq!(found.best, best);
    let note = format!("slowest of {}", 2 * RACE_SEEDS);
    report(
        "best race, 8×8, 14 fish, passages",
        ours,
        Some(baseline),
        &note,
    );

    for (kind, board) in &boards::KINDS[..2] {
        let plain = board(256);
        let mut board = plain.board().clone();
        // A dense board has no water to put passages on.
        for cell in board.cells().skip(7).step_by(7) {
            board[cell] = Tile::Water;
        }
        let sea = Sea::new(board, plain.shark());
        let sea = boards::with_passages(&sea, 6, 0);
        let (found, ours) = once(|| race(&sea, Budget::QUICK));
        let note = format!("{:?} against {:?}", found.best, found.hunt);
        report(
            &format!("race, {kind} 256×256, passages"),
            ours,
            None,
            &note,
        );
    }
}

fn verdicts() {
    let folders = walk(&Path::new(env!("CARGO_MANIFEST_DIR")).join("levels"));
    let entries = folders
        .iter()
        .flat_map(|folder| Pack::read_folder(folder).entries);
    let timed = entries.map(|entry| {
        let level = entry.level.expect("bundled levels are valid");
        (
            once(|| solve(&level, Budget::QUICK, &Control::default())).1,
            entry.file_name,
        )
    });
    let (slowest, name) = timed
        .max_by(|(a, _), (b, _)| a.total_cmp(b))
        .expect("a level");
    report("verdict, slowest bundled level", slowest, None, &name);
    puzzles::four_pieces();
}

/// Time and memory by board, where the searches have the editor's budget.
fn growth() {
    let header = [
        "hunt", "textbook", "memory", "2 pieces", "memory", "race", "memory",
    ];
    let line = |board: &str, cells: [&str; 7]| {
        println!(
            "{board:<16}{}",
            cells.map(|cell| format!("{cell:>11}")).concat()
        );
    };
    println!();
    line("* stopped early", header);
    for (kind, board) in boards::KINDS {
        for side in [20, 64, 256] {
            let sea = board(side);
            let textbook = Textbook::new(&sea);
            let mut buffers = HuntBuffers::default();
            let ((expected, _), baseline) = time(|| textbook.hunt(&mut buffers));
            let (seconds, hunt) = time(|| Hunt::new(sea.clone()).count());
            assert_eq!(seconds, expected);

            let searched = |job| {
                let (complete, time) = time(|| run(job, &sea));
                format!("{}{}", if complete { "" } else { "*" }, ms(time))
            };
            let memory = |job| memory_of(&[job, kind, &side.to_string()]);
            let cells = [
                ms(hunt),
                ms(baseline),
                memory("hunt"),
                searched("puzzle"),
                memory("puzzle"),
                searched("race"),
                memory("race"),
            ];
            line(
                &format!("{kind} {side}×{side}"),
                cells.each_ref().map(String::as_str),
            );
        }
    }
}

/// Says whether the job ran to its end.
fn run(job: &str, sea: &Sea) -> bool {
    match job {
        "puzzle" => count(sea, &puzzle_of(sea, &[Rock, Bait(1)]).0, Budget::QUICK).complete,
        "race" => race(sea, Budget::QUICK).complete,
        _ => black_box(Outcome::of(sea)).seconds() > 0,
    }
}

fn run_for_memory(job: &[&str]) {
    let number = |text: &str| text.parse().expect("a number");
    match *job {
        ["races", side, fish] => {
            race_boards(number(side), number(fish)).for_each(|sea| drop(race(&sea, Budget::FULL)));
        }
        ["duels"] => sister::run_for_memory(),
        ["long", job] => long_hunts::run_for_memory(job),
        [job, kind, side] => {
            let (_, board) = boards::KINDS
                .iter()
                .find(|(name, _)| *name == kind)
                .expect("a kind");
            run(job, &board(number(side)));
        }
        _ => panic!("no such job: {job:?}"),
    }
}

fn renders() {
    for (kind, board) in boards::KINDS {
        let sea = board(256);
        for search in [false, true] {
            let request = Request {
                format: Format::Gif,
                search,
                second: None,
                language: Language::english(),
            };
            let (gif, ours) = once(|| picture::draw(&sea, request, &Control::default()));
            let what = format!(
                "GIF, {kind} 256×256{}",
                if search { ", search" } else { "" }
            );
            let megabytes = gif.expect("a picture").len() as f64 / 1e6;
            report(&what, ours, None, &format!("{megabytes:.1} MB"));
        }
    }
}

fn library() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let store = Store::at(folder.path());
    let levels = folder.path().join("levels");
    std::fs::create_dir(&levels).expect("a folder for levels");
    for seed in 0..5000 {
        let level = Draft::of_sea(&boards::scattered(7, &boards::TEN_FISH, seed));
        std::fs::write(levels.join(format!("{seed}.ron")), level.to_ron()).expect("a file");
    }
    report("load 5,000 levels", time(|| store.library()).1, None, "");
}
