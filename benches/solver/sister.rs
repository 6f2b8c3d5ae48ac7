//! Hunts, puzzles and duels with the sister.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use sharkling::level::Puzzle;
use sharkling::rules::Piece::{Bait, Current, Gap, Rock, Sister};
use sharkling::rules::{Cell, Dir, Gate, Hunt, Piece, Sea, Tile};
use sharkling::solver::{Budget, Control, RaceReport, solve_race};

use crate::boards;
use crate::measure::{memory_of, ms, once, report, time};
use crate::puzzles::{count, puzzle_of};
use crate::textbook::{HuntBuffers, Textbook};

/// Each hunter can grow on half of these.
const FISH: [u8; 9] = [1, 1, 1, 1, 2, 2, 1, 2, 3];
const PUZZLE_SEEDS: u64 = 4;
const DUELS: u64 = 50;

pub fn searches() {
    dense_hunt();
    verdicts();
    duels();
}

fn with_sister(sea: &Sea, seed: u64) -> Sea {
    let free = Puzzle::default().free_cells(sea);
    let cell = free.choose(&mut ChaCha8Rng::seed_from_u64(seed));
    sea.with_pieces([(*cell.expect("room for her"), Sister)])
}

fn dense_hunt() {
    let alone = boards::dense(256);
    // She has a corner of small fish too, so that both eat to the end.
    let mut board = alone.board().clone();
    for cell in board.cells().filter(|cell| cell.row.min(cell.col) > 250) {
        board[cell] = Tile::Fish(1);
    }
    let corner = Cell::new(255, 255);
    board[corner] = Tile::Water;
    let both = Sea::new(board, alone.shark()).with_pieces([(corner, Sister)]);
    let [(_, lone), (seconds, ours)] =
        [alone, both].map(|sea| time(|| Hunt::new(sea.clone()).count()));
    let note = format!(
        "{seconds} ticks, {:.1}× the lone hunt's {}",
        ours / lone,
        ms(lone)
    );
    report("hunt with the sister, dense 256×256", ours, None, &note);
}

/// Reports the slowest board for each hand, and the board that is least ahead of the textbook.
fn verdicts() {
    let gate = Piece::Gate(Gate::Open);
    for (name, pieces) in [
        ("current, gap, gate", [Current(Dir::Up), Gap(2), gate]),
        ("2 rocks, bait", [Rock, Rock, Bait(1)]),
        ("3 different bait", [1, 2, 3].map(Bait)),
        ("rock, bait and her", [Rock, Bait(1), Sister]),
    ] {
        let timed = (0..2 * PUZZLE_SEEDS).map(|seed| {
            let mut sea = if seed < PUZZLE_SEEDS {
                boards::scattered(7, &FISH[..8], seed)
            } else {
                boards::with_four_passages(7, &FISH[..8], seed)
            };
            if !pieces.contains(&Sister) {
                sea = with_sister(&sea, seed);
            }
            let (puzzle, within) = puzzle_of(&sea, &pieces);
            let (found, ours) = time(|| count(&sea, &puzzle, Budget::QUICK));
            let buffers = &mut HuntBuffers::default();
            let (solutions, baseline) =
                once(|| Textbook::new(&sea).count_solutions(&pieces, 0, within, buffers));
            assert_eq!((found.solutions, found.complete), (solutions, true));
            (ours, baseline)
        });
        let timed: Vec<_> = timed.collect();
        let least = timed.iter().map(|(ours, baseline)| baseline / ours);
        let note = format!(
            "slowest of {}, least ratio {:.1}×",
            timed.len(),
            least.fold(f64::INFINITY, f64::min)
        );
        let (ours, baseline) = timed
            .into_iter()
            .max_by(|(a, _), (b, _)| a.total_cmp(b))
            .expect("a board");
        let what = format!("verdict with the sister, 7×7, {name}");
        report(&what, ours, Some(baseline), &note);
    }
}

/// Open water allows the most moves, and fish of size 1 the most orders. A third have passages.
fn duel_boards() -> impl Iterator<Item = Sea> {
    (0..DUELS).map(|seed| {
        let sea = match seed % 3 {
            0 => boards::scattered(7, &[1; 9], seed),
            1 => boards::scattered(7, &FISH, seed),
            _ => boards::with_four_passages(7, &FISH, seed),
        };
        with_sister(&sea, seed)
    })
}

fn duel(sea: &Sea) -> RaceReport {
    solve_race(sea, Budget::QUICK, &Control::default())
}

fn duels() {
    let times = duel_boards().map(|sea| {
        let (found, ours) = once(|| duel(&sea));
        assert!(found.complete);
        ours
    });
    let what = format!("best duel, 7×7, 9 fish, slowest of {DUELS}");
    report(
        &what,
        times.fold(0.0, f64::max),
        None,
        &memory_of(&["duels"]),
    );

    for (side, fish) in [(12, 40), (256, 1000)] {
        let sea = with_sister(&boards::scattered(side, &vec![1; fish], 0), 0);
        let (found, ours) = once(|| duel(&sea));
        assert!(!found.complete);
        let (lead, hunt) = (found.best.lead(), found.hunt.lead());
        let note = format!("stopped early, with a lead of {lead} against the hunt's {hunt}");
        report(
            &format!("duel, {side}×{side}, {fish} fish"),
            ours,
            None,
            &note,
        );
    }
}

pub fn run_for_memory() {
    duel_boards().for_each(|sea| drop(duel(&sea)));
}
