//! The search held to examples, and to trying every layout by the rules.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::search::LAYOUTS_PER_SHARD;
use super::subset::PieceSubset;
use super::*;
use crate::rules::Piece::{Bait, Current, Gap, Rock};
use crate::rules::testing::{sea, seeded};
use crate::rules::{Board, Cell, Dir, Gate, Goal, Shark, Tile};
use crate::solver::testing::*;

fn solve(start: &Sea, puzzle: &Puzzle, budget: Budget) -> PuzzleReport {
    solve_puzzle(start, puzzle, &Layout::new(), budget, &Control::default())
}

fn puzzle(pieces: &[Piece], goals: &[Goal]) -> Puzzle {
    Puzzle {
        pieces: pieces.to_vec(),
        goals: goals.to_vec(),
    }
}

/// Puts `start` in the corner of a larger board of `filler`.
fn padded(start: &Sea, side: usize, filler: Tile) -> Sea {
    let tile = |cell| start.tile(cell).unwrap_or(filler);
    Sea::new(Board::from_fn(side, side, tile), start.shark())
        .with_sister(start.cells().sister, start.sister_size())
}

fn sorted(mut pieces: Vec<Piece>) -> Vec<Piece> {
    pieces.sort();
    pieces
}

fn count(pieces: &[Piece], kind: Piece) -> usize {
    pieces.iter().filter(|&&piece| piece == kind).count()
}

fn holds(pieces: &[Piece], part: &[Piece]) -> bool {
    part.iter()
        .all(|&kind| count(pieces, kind) >= count(part, kind))
}

fn agrees_with_trying_every_layout(start: &Sea, puzzle: &Puzzle, placed: &Layout) {
    let mut layouts = every_layout(start, puzzle);
    layouts.retain(|layout| {
        placed
            .iter()
            .all(|(at, piece)| layout.get(at) == Some(piece))
    });
    let win = |layout: &Layout| Some((seconds_to_win(start, puzzle, layout)?, layout.len()));
    let mut wins: Vec<(usize, usize)> = layouts.iter().filter_map(win).collect();
    wins.sort();

    let report = solve_puzzle(start, puzzle, placed, Budget::FULL, &Control::default());
    assert!(report.complete);
    assert_eq!(report.layouts, layouts.len() as u64);
    assert_eq!(report.total_layouts, layouts.len().into());
    assert_eq!(report.solutions, wins.len() as u64);
    assert_eq!(report.best, wins.first().map(|win| win.0));
    assert_eq!(report.slowest, wins.last().map(|win| win.0));
    assert_eq!(report.fewest_pieces, wins.iter().map(|win| win.1).min());

    // Without the spare pieces, whatever won still has a part that wins.
    let hands: BTreeSet<Vec<Piece>> = layouts
        .iter()
        .filter(|layout| win(layout).is_some())
        .map(|layout| sorted(puzzle.unused(layout)))
        .collect();
    let is_least =
        |left: &&Vec<Piece>| !(hands.iter()).any(|more| more != *left && holds(more, left));
    let least: Vec<_> = hands.iter().filter(is_least).collect();
    for piece in Piece::all() {
        let always_left = least.iter().map(|left| count(left, piece)).min();
        assert_eq!(count(&report.spare, piece), always_left.unwrap_or(0));
    }

    let shown = report.examples.iter().map(|example| {
        assert!(layouts.contains(&example.layout));
        assert_eq!(win(&example.layout).map(|win| win.0), Some(example.seconds));
        (example.seconds, example.layout.len())
    });
    assert_eq!(shown.collect::<Vec<_>>(), wins[..wins.len().min(100)]);
    assert!(report.examples.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn the_long_way_round_has_fifteen_layouts_and_one_solution() {
    let (start, puzzle) = long_way_round();
    let report = solve(&start, &puzzle, Budget::QUICK);
    assert_eq!(
        (report.layouts, report.solutions, report.ok()),
        (15, 1, true)
    );
    assert_eq!(
        report.examples[0].layout,
        Layout::from([(Cell::new(2, 4), Rock)])
    );
}

#[test]
fn a_puzzle_won_with_no_pieces_is_not_ok() {
    let report = solve(
        &sea(&["S1."]),
        &puzzle(&[Rock], &[Goal::EatAll]),
        Budget::QUICK,
    );
    assert_eq!((report.solutions, report.needs_no_pieces), (2, true));
    assert_eq!((report.ok(), report.spare), (false, vec![Rock]));
}

#[test]
fn bait_that_makes_the_shark_grow_is_needed_and_a_rock_is_spare() {
    let puzzle = puzzle(&[Rock, Bait(1)], &[Goal::EatAll]);
    let report = solve(&sea(&["S1.2", "...."]), &puzzle, Budget::QUICK);
    assert_eq!((report.fewest_pieces, report.spare), (Some(1), vec![Rock]));
}

#[test]
fn a_spared_fish_may_be_swum_through() {
    let goals = [Goal::Spare(Cell::new(0, 1)), Goal::Visit(Cell::new(0, 2))];
    let report = solve(&sea(&["S2.."]), &puzzle(&[Bait(1)], &goals), Budget::QUICK);
    assert_eq!((report.solutions, report.best), (1, Some(3)));
}

#[test]
fn a_gate_lets_the_shark_out_and_stops_it_coming_back() {
    let goals = [
        Goal::Spare(Cell::new(0, 4)),
        Goal::LastMeal(Cell::new(0, 0)),
    ];
    let puzzle = puzzle(&[Piece::Gate(Gate::Open)], &goals);
    let report = solve(&sea(&["1.S~1"]), &puzzle, Budget::QUICK);
    assert_eq!((report.layouts, report.solutions), (2, 1));
}

#[test]
fn a_gap_is_passed_until_the_shark_has_grown() {
    let puzzle = puzzle(&[Gap(2)], &[Goal::Spare(Cell::new(0, 6))]);
    let report = solve(&sea(&["11.S~~2"]), &puzzle, Budget::QUICK);
    assert_eq!((report.solutions, report.best), (1, Some(3)));
}

#[test]
fn a_current_the_way_the_shark_goes_is_idle_and_any_other_is_a_wall() {
    let solutions = |dir| {
        let puzzle = puzzle(&[Current(dir)], &[Goal::EatAll]);
        solve(&sea(&["S..1"]), &puzzle, Budget::QUICK).solutions
    };
    assert_eq!(Dir::ALL.map(solutions), [1, 1, 3, 1]);
}

#[test]
fn a_crowded_hand_of_obstacles_is_counted_exactly() {
    let open = Piece::Gate(Gate::Open);
    let right = Current(Dir::Right);
    let pieces = [Rock, Gap(2), Gap(2), open, right, right];
    let puzzle = puzzle(&pieces, &[Goal::EatAll]);
    agrees_with_trying_every_layout(&sea(&["S..1", "1..~", "~.2~"]), &puzzle, &Layout::new());
}

#[test]
fn a_hunt_with_just_a_second_for_each_fish_is_not_given_up() {
    let puzzle = puzzle(&[Bait(1)], &[Goal::EatAll, Goal::Within(3)]);
    assert_eq!(solve(&sea(&["S1.2"]), &puzzle, Budget::QUICK).best, Some(3));
}

#[test]
fn a_rock_that_keeps_the_sister_from_her_meal_lets_the_shark_grow() {
    let puzzle = puzzle(&[Rock], &[Goal::EatAll]);
    let report = solve(&sea(&["2S1.1.Z"]), &puzzle, Budget::QUICK);
    assert_eq!(
        (report.layouts, report.solutions, report.best),
        (3, 1, Some(7))
    );
}

#[test]
fn two_hunters_can_eat_two_fish_a_second() {
    let puzzle = puzzle(&[Piece::Sister], &[Goal::EatAll, Goal::Within(2)]);
    assert_eq!(
        solve(&sea(&["S1111."]), &puzzle, Budget::QUICK).best,
        Some(2)
    );
}

#[test]
fn an_obstacle_counts_on_a_route_that_is_given_up_and_under_a_hunter_that_turns_back() {
    // He sets out for the fish that she eats first, and then turns back for the other.
    let start = sea(&["1~~~S..1~Z"]);
    for piece in [Rock, Current(Dir::Right)] {
        let puzzle = puzzle(&[piece], &[Goal::EatAll, Goal::Within(8)]);
        agrees_with_trying_every_layout(&start, &puzzle, &Layout::new());
    }
}

#[test]
fn no_layout_keeps_a_piece_that_the_puzzle_does_not_allow() {
    let (start, puzzle) = long_way_round();
    let placed = Layout::from([(Cell::new(9, 9), Rock)]);
    let report = solve_puzzle(&start, &puzzle, &placed, Budget::QUICK, &Control::default());
    assert_eq!((report.layouts, report.complete), (0, true));
}

#[test]
fn shards_share_the_layouts_without_losing_or_repeating_one() {
    let start = sea(&["1....2", ".S....", "....1.", ".1....", "......"]);
    let goals = [Goal::LastMeal(Cell::new(0, 0))];
    let passages = [Current(Dir::Left), Gap(2), Piece::Gate(Gate::Shut)];
    for pieces in [[Rock; 3], [Rock, Rock, Bait(1)], [Bait(1); 3], passages] {
        let puzzle = puzzle(&pieces, &goals);
        let all_pieces = PieceSubset::all(&pieces).pop().unwrap();
        assert!(all_pieces.layouts(puzzle.free_cells(&start).len()) > LAYOUTS_PER_SHARD.into());
        agrees_with_trying_every_layout(&start, &puzzle, &Layout::new());
    }
}

#[test]
fn an_early_stop_is_the_same_on_any_number_of_threads() {
    let start = padded(&long_way_round().0, 8, Tile::Water);
    let puzzle = puzzle(&[Rock, Rock, Bait(1), Bait(2)], &[Goal::Within(16)]);
    let on = |threads| on_threads(threads, || solve(&start, &puzzle, work(4_000_000)));
    let report = on(1);
    assert!(!report.complete && report.solutions > 0 && report.spare.is_empty());
    assert!(report.total_layouts > report.layouts.into());
    assert_eq!(report, on(5));
}

#[test]
fn a_cancelled_search_is_not_complete() {
    let (start, puzzle) = long_way_round();
    let control = Control::default();
    control.cancel();
    let report = solve_puzzle(&start, &puzzle, &Layout::new(), Budget::FULL, &control);
    assert_eq!((report.complete, report.layouts), (false, 0));
}

#[test]
fn the_count_stops_before_it_overflows() {
    let board = Board::filled(256, 256, Tile::Water);
    let start = Sea::new(board, Shark::new(Cell::new(0, 0), 2));
    let puzzle = puzzle(&[Rock; 12], &vec![Goal::EatAll; 32]);
    let report = solve(&start, &puzzle, Budget::QUICK);
    assert!(!report.complete && report.total_layouts.bits() > 128);
    let up_to_four = PieceSubset::all(&[Rock; 4]);
    let counted: BigUint = up_to_four.iter().map(|rocks| rocks.layouts(65_535)).sum();
    assert_eq!(counted, report.layouts.into());
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_search_agrees_with_trying_every_layout((start, puzzle) in any_puzzle(5, 3)) {
        agrees_with_trying_every_layout(&start, &puzzle, &Layout::new());
    }

    #[test]
    fn passages_agree_with_trying_every_layout((start, puzzle) in puzzle_of_passages(4, 4)) {
        agrees_with_trying_every_layout(&start, &puzzle, &Layout::new());
    }

    #[test]
    fn two_hunters_agree_with_trying_every_layout(
        (start, puzzle) in prop_oneof![puzzle_for_two(4, 3), puzzle_for_two(6, 2)],
        pick: prop::sample::Index,
    ) {
        agrees_with_trying_every_layout(&start, &puzzle, &Layout::new());
        agrees_with_trying_every_layout(&start, &puzzle, pick.get(&every_layout(&start, &puzzle)));
    }

    #[test]
    fn placed_passages_are_kept(
        (start, puzzle) in puzzle_of_passages(4, 3),
        pick: prop::sample::Index,
    ) {
        agrees_with_trying_every_layout(&start, &puzzle, pick.get(&every_layout(&start, &puzzle)));
    }

    #[test]
    fn placed_pieces_are_kept((start, puzzle) in any_puzzle(4, 3), pick: prop::sample::Index) {
        agrees_with_trying_every_layout(&start, &puzzle, pick.get(&every_layout(&start, &puzzle)));
    }

    #[test]
    fn rock_around_a_board_changes_nothing_whatever_its_width(
        (start, puzzle) in prop_oneof![any_puzzle(4, 2), puzzle_of_passages(4, 2), puzzle_for_two(4, 2)],
        side in prop::sample::select(vec![9, 12, 17, 23, 33]),
    ) {
        let walled = padded(&start, side, Tile::Rock);
        let found = |sea| PuzzleReport { work: 0, ..solve(sea, &puzzle, Budget::FULL) };
        prop_assert_eq!(found(&walled), found(&start));
    }
}
