//! The edits that Tighten suggests.

use std::collections::BTreeSet;

use super::*;
use crate::level::{Challenge, Draft, Level, MAX_GOALS};
use crate::rules::GoalKind;
use crate::rules::Piece::{Bait, Current, Gap, Rock};
use crate::rules::{Dir, Gate, Hunter};
use crate::text::Language;

fn suggestions(start: &Sea, puzzle: &Puzzle, pinned: &Layout) -> Vec<Suggestion> {
    let tightening = tighten(start, puzzle, pinned, Budget::QUICK, &Control::default());
    assert!(tightening.complete);
    tightening.suggestions
}

fn changes_the_hunt(start: &Sea, layout: &Layout, cell: &Cell) -> bool {
    let mut fewer = layout.clone();
    fewer.remove(cell);
    let with = hunt_with(start, layout);
    let without = hunt_with(start, &fewer);
    steps_of(&with) != steps_of(&without) || with.meals() != without.meals()
}

fn order_of_meals(start: &Sea, layout: &Layout) -> Vec<(Hunter, Cell)> {
    let hunt = hunt_with(start, layout);
    hunt.meals()
        .iter()
        .map(|meal| (meal.by, meal.cell))
        .collect()
}

fn hunts(start: &Sea, puzzle: &Puzzle) -> u64 {
    census(start, puzzle, Budget::QUICK, &Control::default()).idea_count as u64
}

/// What an edit leaves, by the plain rules, if it is one that may be suggested.
fn plainly(start: &Sea, puzzle: &Puzzle, pinned: &Layout, tweak: &Tweak) -> Option<(u64, bool)> {
    let (sea, puzzle) = tweak.applied(start, puzzle);
    let challenge = Challenge::Puzzle(puzzle.clone());
    Level::new(Draft {
        challenge,
        ..Draft::of_sea(&sea)
    })
    .ok()?;
    seconds_to_win(&sea, &puzzle, pinned).filter(|_| puzzle.allows(&sea, pinned))?;
    let becomes_idle =
        |cell| changes_the_hunt(start, pinned, cell) && !changes_the_hunt(&sea, pinned, cell);
    if pinned.keys().any(becomes_idle)
        || order_of_meals(&sea, pinned) != order_of_meals(start, pinned)
    {
        return None;
    }
    seconds_to_win(&sea, &puzzle, &Layout::new())
        .is_none()
        .then(|| {
            let wins = solutions(&sea, &puzzle);
            (
                hunts(&sea, &puzzle),
                wins.iter().any(|win| win.len() < puzzle.pieces.len()),
            )
        })
}

fn every_tweak(start: &Sea, puzzle: &Puzzle, pinned: &Layout) -> Vec<Tweak> {
    let hunt = hunt_with(start, pinned);
    let mut goals = vec![Goal::EatAll, Goal::Within(hunt.seconds())];
    goals.push(Goal::ReachSize(hunt.end().shark().size));
    let mut tweaks = Vec::new();
    for cell in start
        .board()
        .cells()
        .filter(|&cell| cell != start.shark().cell)
    {
        tweaks.extend(Tile::all().map(|tile| Tweak::Tile(cell, tile)));
        goals
            .extend([Goal::Spare, Goal::LastMeal, Goal::Visit, Goal::Avoid].map(|goal| goal(cell)));
        if !puzzle
            .goals
            .iter()
            .any(|goal| goal.kind() == GoalKind::EatInOrder)
        {
            goals.extend(
                start
                    .board()
                    .fish()
                    .map(|(next, _)| Goal::EatInOrder(vec![cell, next])),
            );
        }
    }
    for (index, order) in puzzle.goals.iter().enumerate() {
        if order.kind() == GoalKind::EatInOrder {
            for (place, (cell, _)) in (0..=order.cells().len())
                .flat_map(|place| start.board().fish().map(move |fish| (place, fish)))
            {
                let mut cells = order.cells().to_vec();
                cells.insert(place, cell);
                tweaks.push(Tweak::SetGoal(index, Goal::EatInOrder(cells)));
            }
            break;
        }
    }
    tweaks.extend(goals.into_iter().map(Tweak::AddGoal));
    tweaks
}

#[test]
fn the_first_suggestion_leads_from_a_sketch_to_one_hunt_in_a_few_steps_with_its_meals_in_order() {
    let gate = Piece::Gate(Gate::Shut);
    let sketches = [
        (["1...2", ".S...", "...1.", ".1..2"], [Rock, Rock, Bait(1)]),
        (
            ["..1..", "2...1", ".S.#.", "1...2"],
            [Rock, Bait(1), Bait(2)],
        ),
        (
            ["1..b.", "..S..", ".>..1", "2.1.."],
            [Current(Dir::Up), Gap(2), gate],
        ),
    ];
    for (rows, pieces) in sketches {
        let mut start = sea(&rows);
        let mut puzzle = puzzle(&pieces, &[Goal::EatAll]);
        // An answer worth pinning has meals that fewer pieces cannot bring about.
        let meals = |layout: &Layout| {
            hunt_with(&start, layout)
                .meals()
                .iter()
                .map(|meal| (meal.second, meal.cell))
                .collect::<Vec<_>>()
        };
        let (whole, partial): (Vec<_>, Vec<_>) = every_layout(&start, &puzzle)
            .into_iter()
            .partition(|layout| layout.len() == 3);
        let simpler: BTreeSet<_> = partial.iter().map(meals).collect();
        let is_an_answer = |layout: &Layout| {
            seconds_to_win(&start, &puzzle, layout).is_some() && !simpler.contains(&meals(layout))
        };
        let pinned = whole.into_iter().find(is_an_answer).unwrap();
        let order = order_of_meals(&start, &pinned);
        assert!(hunts(&start, &puzzle) > 50);
        for _ in 0..6 {
            if let Some(first) = suggestions(&start, &puzzle, &pinned).first() {
                (start, puzzle) = first.tweak.applied(&start, &puzzle);
                assert_eq!(hunts(&start, &puzzle), first.hunts);
                assert_eq!(
                    seconds_to_win(&start, &puzzle, &pinned),
                    Some(first.seconds)
                );
            }
        }
        assert_eq!(hunts(&start, &puzzle), 1, "{rows:?}");
        assert_eq!(order_of_meals(&start, &pinned), order);
    }
}

#[test]
fn nothing_is_suggested_for_a_layout_that_does_not_win_or_is_the_only_one() {
    let (start, puzzle) = long_way_round();
    for (row, col) in [(0, 0), (2, 4), (9, 9)] {
        let pinned = Layout::from([(Cell::new(row, col), Rock)]);
        assert_eq!(suggestions(&start, &puzzle, &pinned), []);
    }
}

#[test]
fn terrain_comes_before_a_goal_and_no_goal_is_added_past_the_limit() {
    // Bait on either side of the shark makes it grow, and the left is pinned.
    let start = sea(&[".S1~."]);
    let pinned = Layout::from([(Cell::new(0, 0), Bait(1))]);
    let adds_goals = |goals: usize| {
        let found = suggestions(
            &start,
            &puzzle(&[Bait(1)], &vec![Goal::ReachSize(3); goals]),
            &pinned,
        );
        assert!(found.iter().all(|found| found.hunts == 1));
        found
            .iter()
            .map(|found| matches!(found.tweak, Tweak::AddGoal(_)))
            .collect::<Vec<_>>()
    };
    let kinds = adds_goals(1);
    assert!(kinds.is_sorted() && !kinds[0] && kinds.contains(&true));
    assert!(!adds_goals(MAX_GOALS).contains(&true));
}

#[test]
fn an_edit_is_put_into_words() {
    let start = sea(&["S.1"]);
    let say = |tweak| {
        Language::english()
            .say(&remarks::tweak(&start, &tweak))
            .replace('\u{a0}', " ")
    };
    let water = Cell::new(0, 1);
    let fish = Cell::new(0, 2);
    assert_eq!(say(Tweak::Tile(water, Tile::Rock)), "New at (0, 1): Rock");
    assert_eq!(
        say(Tweak::Tile(fish, Tile::Water)),
        "Remove: Fish of size 1 at (0, 2)"
    );
    assert_eq!(
        say(Tweak::AddGoal(Goal::EatAll)),
        "Add the goal “Eat every fish”"
    );
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_counts_are_exact_and_no_edit_beats_the_first(
        (start, puzzle) in solvable_puzzle(4, 2),
        pick: prop::sample::Index,
    ) {
        let wins = solutions(&start, &puzzle);
        prop_assume!(wins.len() > 1 && puzzle.free_cells(&start).len() <= 6);
        let pinned = pick.get(&wins);
        let found = suggestions(&start, &puzzle, pinned);
        let counts: Vec<_> = found.iter().map(|found| (found.hunts, !found.needs_every_piece)).collect();
        for (index, suggestion) in found.iter().enumerate() {
            prop_assert_eq!(plainly(&start, &puzzle, pinned, &suggestion.tweak), Some(counts[index]));
            let kind = |found: &Suggestion| found.tweak.kind(&start);
            prop_assert!(found[..index].iter().all(|earlier| kind(earlier) != kind(suggestion)));
        }
        prop_assert!(counts.is_sorted());

        let all = every_tweak(&start, &puzzle, pinned);
        let best = all.iter().filter_map(|tweak| plainly(&start, &puzzle, pinned, tweak)).min();
        prop_assert_eq!(counts.first().copied(), best.filter(|best| best.0 < hunts(&start, &puzzle)));
    }
}
