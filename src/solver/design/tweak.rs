//! The single edits that Tighten tries.

use serde::{Deserialize, Serialize};

use crate::level::{Draft, MAX_GOALS, Puzzle};
use crate::rules::{Cell, Goal, GoalKind, Outcome, Sea, Shark, Tile};

/// A new order of two fish is tried for meals up to this far apart.
const ORDER_SPAN: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tweak {
    Tile(Cell, Tile),
    AddGoal(Goal),
    SetGoal(usize, Goal),
}

/// Tweaks of one kind look alike to a designer. Among equally good ones the earlier kind is
/// preferred.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum TweakKind {
    Removal,
    Rock,
    Fish,
    Passage,
    Deep,
    SetGoal(usize),
    AddGoal(usize),
}

impl Tweak {
    /// The board and the puzzle after this edit.
    pub fn applied(&self, start: &Sea, puzzle: &Puzzle) -> (Sea, Puzzle) {
        let mut puzzle = puzzle.clone();
        match self {
            Tweak::Tile(cell, tile) => return (start.with_tile(*cell, *tile), puzzle),
            Tweak::AddGoal(goal) => puzzle.goals.push(goal.clone()),
            Tweak::SetGoal(index, goal) => {
                if let Some(old) = puzzle.goals.get_mut(*index) {
                    old.clone_from(goal);
                }
            }
        }
        (start.clone(), puzzle)
    }

    /// The cells that this edit changes or names.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Tweak::Tile(cell, _) => std::slice::from_ref(cell),
            Tweak::AddGoal(goal) | Tweak::SetGoal(_, goal) => goal.cells(),
        }
    }

    pub(super) fn kind(&self, start: &Sea) -> TweakKind {
        match *self {
            Tweak::Tile(..) if self.only_forbids(start) => TweakKind::Deep,
            Tweak::Tile(_, Tile::Water | Tile::Deep) => TweakKind::Removal,
            Tweak::Tile(_, Tile::Rock) => TweakKind::Rock,
            Tweak::Tile(_, Tile::Fish(_)) => TweakKind::Fish,
            Tweak::Tile(_, Tile::Current(_) | Tile::Gap(_) | Tile::Gate(_)) => TweakKind::Passage,
            Tweak::SetGoal(_, ref goal) => TweakKind::SetGoal(goal.kind() as usize),
            Tweak::AddGoal(ref goal) => TweakKind::AddGoal(goal.kind() as usize),
        }
    }

    /// Whether this edit changes no hunt, and so makes no new solution. Goals are only ever set
    /// stricter.
    pub(super) fn only_forbids(&self, start: &Sea) -> bool {
        match *self {
            Tweak::Tile(cell, tile) => (start.board()[cell], tile) == (Tile::Water, Tile::Deep),
            Tweak::AddGoal(_) | Tweak::SetGoal(..) => true,
        }
    }
}

/// Whether the goals are few enough, and each names cells of its kind.
pub(super) fn goals_fit(start: &Sea, puzzle: &Puzzle) -> bool {
    let draft = Draft::of_sea(start);
    let fits = |goal: &Goal| goal.cells().iter().all(|&cell| draft.suits(goal, cell));
    puzzle.goals.len() <= MAX_GOALS && puzzle.goals.iter().all(fits)
}

/// The edits to try for the solution that makes `hunt`, with `cells` in the order given.
/// Not all are valid, or keep that solution.
pub(super) fn tweaks<'a>(
    start: &'a Sea,
    puzzle: &Puzzle,
    hunt: &Outcome,
    cells: &'a [Cell],
) -> impl Iterator<Item = Tweak> + use<'a> {
    let tiles = distinct_tiles(start, puzzle);
    let at = move |&cell: &Cell| {
        let old = start.board()[cell];
        let goals = match old {
            Tile::Fish(_) => vec![Goal::LastMeal(cell), Goal::Spare(cell)],
            Tile::Water | Tile::Deep => vec![Goal::Visit(cell), Goal::Avoid(cell)],
            Tile::Rock | Tile::Current(_) | Tile::Gap(_) | Tile::Gate(_) => Vec::new(),
        };
        let others = tiles.iter().filter(|&&tile| tile != old);
        let edits = others.map(|&tile| Tweak::Tile(cell, tile));
        goals
            .into_iter()
            .map(Tweak::AddGoal)
            .chain(edits)
            .collect::<Vec<_>>()
    };
    let set_or_add = |goal: Goal| match goal_index(puzzle, goal.kind()) {
        Some(index) => Tweak::SetGoal(index, goal),
        None => Tweak::AddGoal(goal),
    };
    let size = hunt.end().shark().size;
    let totals = [
        Goal::Within(hunt.seconds()),
        Goal::ReachSize(size),
        Goal::EatAll,
    ];
    totals
        .map(set_or_add)
        .into_iter()
        .chain(orders(start, puzzle, hunt))
        .chain(cells.iter().flat_map(at))
}

fn goal_index(puzzle: &Puzzle, kind: GoalKind) -> Option<usize> {
    puzzle.goals.iter().position(|goal| goal.kind() == kind)
}

/// The edits that add a fish to the puzzle's order, or that add an order if it has none. A puzzle
/// gets no second order, because the flags on the board could not tell two apart.
fn orders(start: &Sea, puzzle: &Puzzle, hunt: &Outcome) -> impl Iterator<Item = Tweak> + use<> {
    let mut meals: Vec<_> = hunt.meals().iter().map(|meal| meal.cell).collect();
    meals.retain(|&cell| start.board()[cell].fish().is_some());
    let order =
        goal_index(puzzle, GoalKind::EatInOrder).map(|index| (index, puzzle.goals[index].clone()));
    // How many of the order's fish have been eaten so far.
    let mut eaten = 0;
    (0..meals.len()).flat_map(move |nth| {
        let meal = meals[nth];
        let Some((index, order)) = &order else {
            let pair = |&later| Tweak::AddGoal(Goal::EatInOrder(vec![meal, later]));
            return meals[nth + 1..].iter().take(ORDER_SPAN).map(pair).collect();
        };
        if order.cells().get(eaten) == Some(&meal) {
            eaten += 1;
            return Vec::new();
        }
        let mut longer = order.cells().to_vec();
        longer.insert(eaten, meal);
        vec![Tweak::SetGoal(*index, Goal::EatInOrder(longer))]
    })
}

/// Lists every tile, but for the fish and gaps that act like another on any shark this puzzle can
/// grow.
pub(super) fn distinct_tiles(start: &Sea, puzzle: &Puzzle) -> Vec<Tile> {
    let bait = puzzle
        .pieces
        .iter()
        .filter_map(|piece| piece.tile()?.fish());
    let his = start.shark().size;
    let hers = if puzzle.has_sister(start) {
        start.sister_size()
    } else {
        his
    };
    let mut fullest = Shark::new(Cell::default(), his.max(hers));
    for _ in 0..=start.fish_left() + bait.count() {
        fullest.eat();
    }
    let is_distinct = |tile: &Tile| match *tile {
        Tile::Fish(size) => u32::from(size) <= fullest.size + 1,
        Tile::Gap(size) => (his.min(hers)..fullest.size).contains(&size.into()),
        Tile::Water | Tile::Deep | Tile::Rock | Tile::Current(_) | Tile::Gate(_) => true,
    };
    Tile::all().filter(is_distinct).collect()
}
