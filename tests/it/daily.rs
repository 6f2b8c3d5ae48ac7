//! What the list of daily puzzles promises.

use std::collections::HashSet;
use std::mem::discriminant;
use std::sync::LazyLock;

use sha2::{Digest, Sha256};
use sharkling::level::{self, Layout, Level};
use sharkling::rules::{Goal, Piece};
use sharkling::solver::{Budget, Control, close_calls, review, solve_puzzle};

const LIST: &str = include_str!("../../assets/daily.txt");

static PUZZLES: LazyLock<Vec<Level>> =
    LazyLock::new(|| level::read(LIST.as_bytes()).unwrap().into_levels());

#[test]
fn the_released_weeks_never_change() {
    let released: String = LIST.split_inclusive('\n').take(53 * 7).collect();
    let digest = data_encoding::HEXLOWER.encode(&Sha256::digest(released));
    assert_eq!(&digest[..16], "8c1dde9e2a532c78");
}

#[test]
fn there_are_whole_weeks_of_different_puzzles() {
    assert!(PUZZLES.len() >= 53 * 7 && PUZZLES.len().is_multiple_of(7));
    let fingerprints: HashSet<_> = PUZZLES.iter().map(Level::fingerprint).collect();
    assert_eq!(fingerprints.len(), LIST.lines().count());
}

#[test]
fn each_has_at_most_four_solutions_no_close_call_and_nothing_idle_and_each_week_climbs() {
    let (budget, control) = (Budget::FULL, &Control::default());
    let hardness = |level: &Level| {
        let (start, puzzle) = (level.start(), level.challenge.puzzle().unwrap());
        let report = solve_puzzle(start, puzzle, &Layout::new(), budget, control);
        let code = level.to_code();
        assert!(
            report.ok() && report.complete && report.solutions <= 4,
            "{code}"
        );
        assert_eq!(report.fewest_pieces, Some(puzzle.pieces.len()), "{code}");
        let calls = close_calls(start, puzzle, &report.examples[0].layout, budget, control);
        assert_eq!(calls, (!level.has_sister()).then_some(0), "{code}");
        let found = review(start, puzzle, budget, control);
        assert!(
            found.idle_cells.is_empty() && found.idle_goals.is_empty(),
            "{code}"
        );
        (puzzle.pieces.len(), start.fish_left())
    };
    for week in PUZZLES.chunks(7) {
        let days: Vec<_> = week.iter().map(hardness).collect();
        let least = [(1, 4), (2, 4), (2, 4), (2, 5), (3, 5), (3, 6)];
        let climbs = |(day, least): (&(_, _), (_, _))| day.0 == least.0 && day.1 >= least.1;
        assert!(days.iter().zip(least).all(climbs), "{days:?}");
    }
}

#[test]
fn every_four_weeks_have_a_variety_of_goals_terrain_and_the_sister() {
    for month in PUZZLES.chunks_exact(28) {
        let goals = month.iter().flat_map(|level| level.challenge.goals());
        assert!(goals.map(Goal::kind).collect::<HashSet<_>>().len() >= 5);
        let tiles = month.iter().flat_map(|level| level.board.iter());
        let passages = tiles.filter(|(_, tile)| tile.is_passage());
        assert_eq!(
            passages
                .map(|(_, tile)| discriminant(tile))
                .collect::<HashSet<_>>()
                .len(),
            3
        );
        assert!(month.iter().filter(|level| level.has_sister()).count() >= 8);
    }
    let places_her = |level: &&Level| {
        level
            .challenge
            .puzzle()
            .unwrap()
            .pieces
            .contains(&Piece::Sister)
    };
    assert!(PUZZLES.iter().filter(places_her).count() >= 20);
}
