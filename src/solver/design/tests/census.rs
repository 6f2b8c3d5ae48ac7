//! Heat maps, ideas, and why a puzzle has no solution.

use std::collections::BTreeMap;

use super::*;
use crate::rules::Piece::{Bait, Rock};

fn take(start: &Sea, puzzle: &Puzzle) -> Census {
    let census = census(start, puzzle, Budget::QUICK, &Control::default());
    assert!(census.complete);
    census
}

fn counts_the_solutions(start: &Sea, puzzle: &Puzzle) {
    let census = take(start, puzzle);
    let wins = solutions(start, puzzle);
    assert_eq!(census.solutions, wins.len() as u64);
    let heated: Vec<_> = census.heat.iter().map(|(piece, _)| *piece).collect();
    for piece in Piece::all() {
        let maps = heated.iter().filter(|&&other| other == piece).count();
        assert_eq!(maps, usize::from(puzzle.pieces.contains(&piece)));
    }
    for (piece, heat) in &census.heat {
        for (cell, &count) in heat.iter() {
            let there = wins.iter().filter(|win| win.get(&cell) == Some(piece));
            assert_eq!(count, there.count() as u64, "{piece:?} at {cell}");
        }
    }

    let mut groups = BTreeMap::<_, Vec<&Layout>>::new();
    for win in &wins {
        let hunt = hunt_with(start, win);
        let meals: Vec<_> = hunt
            .meals()
            .iter()
            .map(|meal| (meal.second, meal.by, meal.fish))
            .collect();
        groups
            .entry((steps_of(&hunt), meals))
            .or_default()
            .push(win);
    }
    let ideas = groups.iter().map(|((steps, _), group)| Idea {
        layout: (*group.iter().min_by_key(|layout| layout.len()).unwrap()).clone(),
        layouts: group.len() as u64,
        seconds: steps.len(),
    });
    let mut ideas: Vec<_> = ideas.collect();
    ideas.sort_by_key(|idea| (idea.seconds, idea.layout.len(), idea.layout.clone()));
    assert_eq!(census.idea_count, ideas.len());
    assert_eq!(census.ideas, ideas[..ideas.len().min(100)]);
}

fn explains_the_misses(start: &Sea, puzzle: &Puzzle) {
    let census = take(start, puzzle);
    let goals = 0..puzzle.goals.len();
    let ranked = |layout: &Layout| {
        let hunt = hunt_with(start, layout);
        let broken: Vec<_> = goals
            .clone()
            .filter(|&goal| !puzzle.goals[goal].settle(&hunt).holds)
            .collect();
        let by = broken.iter().map(|&goal| match puzzle.goals[goal] {
            Goal::EatAll => hunt.end().fish_left(),
            Goal::ReachSize(size) => (size - hunt.end().shark().size) as usize,
            Goal::Within(limit) => hunt.seconds() - limit,
            _ => 1,
        });
        ((broken.len(), by.sum::<usize>(), layout.len()), broken)
    };
    let all: Vec<_> = every_layout(start, puzzle).iter().map(ranked).collect();
    let meeting = |set: &[usize]| {
        let meets = |broken: &Vec<usize>| !set.iter().any(|goal| broken.contains(goal));
        all.iter().filter(|(_, broken)| meets(broken)).count() as u64
    };
    assert_eq!(census.layouts, all.len() as u64);
    assert_eq!(
        census.meeting,
        goals
            .clone()
            .map(|goal| meeting(&[goal]))
            .collect::<Vec<_>>()
    );

    let miss = census.nearest_miss.unwrap();
    assert!(puzzle.allows(start, &miss.layout));
    assert_eq!(
        ranked(&miss.layout),
        (all.iter().min().unwrap().0, miss.broken)
    );

    let set = |bits: u32| {
        goals
            .clone()
            .filter(|goal| bits >> goal & 1 == 1)
            .collect::<Vec<_>>()
    };
    let mut conflicts: Vec<_> = (1..1 << goals.len()).map(set).collect();
    conflicts.retain(|set| meeting(set) == 0 && set.iter().all(|&goal| meeting(&[goal]) > 0));
    let smallest = conflicts.iter().map(Vec::len).min();
    conflicts.retain(|set| Some(set.len()) == smallest);
    assert_eq!(census.conflicts.len(), conflicts.len().min(4));
    assert!(census.conflicts.iter().all(|set| conflicts.contains(set)));
}

/// Goals that are each met by a layout of their own, and so seldom together.
fn conflicting_puzzle() -> impl Strategy<Value = (Sea, Puzzle)> {
    let picks = prop::collection::vec(any::<[prop::sample::Index; 2]>(), 4);
    (solvable_puzzle(4, 2), picks).prop_map(|((start, mut puzzle), picks)| {
        let layouts = every_layout(&start, &puzzle);
        let mut hunts: Vec<_> = layouts
            .iter()
            .map(|layout| hunt_with(&start, layout))
            .collect();
        hunts.dedup_by_key(|hunt| steps_of(hunt));
        for [layout, goal] in picks {
            let hunt = layout.get(&hunts);
            let mut goals = vec![Goal::Within(hunt.seconds()), Goal::EatAll];
            goals.push(Goal::ReachSize(hunt.end().shark().size));
            for (cell, _) in start.board().fish() {
                goals.extend([Goal::Spare(cell), Goal::LastMeal(cell)]);
            }
            goals.retain(|goal| *goal == Goal::EatAll || goal.settle(hunt).holds);
            puzzle.goals.push(goal.get(&goals).clone());
        }
        (start, puzzle)
    })
}

#[test]
fn a_rock_with_many_places_to_rest_is_one_idea() {
    let (start, mut puzzle) = long_way_round();
    puzzle.pieces.push(Piece::Gap(9));
    let census = take(&start, &puzzle);
    assert_eq!((census.solutions, census.idea_count), (14, 1));
    assert_eq!(
        census.ideas[0].layout,
        Layout::from([(Cell::new(2, 4), Rock)])
    );
    assert_eq!(census.heat[0].1[Cell::new(2, 4)], 14);
    assert!(census.meeting.is_empty() && census.nearest_miss.is_none());
}

#[test]
fn shards_share_the_heat_and_more_than_a_hundred_ideas() {
    let start = sea(&["1....2", ".S....", "....1.", ".1...."]);
    let mut puzzle = puzzle(&[Rock, Piece::Gap(2), Bait(1)], &[Goal::EatAll]);
    assert!(take(&start, &puzzle).idea_count > 100);
    counts_the_solutions(&start, &puzzle);
    puzzle.goals.push(Goal::Within(3));
    explains_the_misses(&start, &puzzle);
}

#[test]
fn three_goals_can_conflict_though_any_two_agree() {
    let friends = [(0, 2), (2, 0), (2, 4)].map(|(row, col)| Goal::Spare(Cell::new(row, col)));
    let start = sea(&["##1##", "##.##", "1.S.1"]);
    let census = take(&start, &puzzle(&[Rock; 2], &friends));
    assert_eq!(census.conflicts, [[0, 1, 2]]);
    assert_eq!(census.nearest_miss.unwrap().broken.len(), 1);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn heat_and_ideas_agree_with_trying_every_layout((start, puzzle) in either_puzzle(4, 3)) {
        counts_the_solutions(&start, &puzzle);
    }

    #[test]
    fn goal_counts_conflicts_and_the_nearest_miss_agree_with_trying_every_layout(
        (start, puzzle) in prop_oneof![1 => any_puzzle(4, 2), 3 => conflicting_puzzle()],
    ) {
        prop_assume!(solutions(&start, &puzzle).is_empty());
        explains_the_misses(&start, &puzzle);
    }
}
