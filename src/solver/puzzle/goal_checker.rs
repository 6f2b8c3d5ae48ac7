//! A puzzle's goals, arranged so that each is known to be broken at the meal that breaks it.

use super::hunt_state::{HuntState, NextMeal, Route};
use crate::level::MAX_GOALS;
use crate::rules::{Cell, Goal, Hunter, Sea};
use crate::solver::position::{FlatPos, position_of};

/// A set of a puzzle's goals, with one bit for each.
pub type GoalSet = u32;
const _: () = assert!(MAX_GOALS <= GoalSet::BITS as usize);

#[derive(Default)]
pub struct GoalChecker {
    cells: Vec<CellGoals>,
    /// The goals that only some visit or meal can meet.
    required: GoalSet,
    last_meals: GoalSet,
    eat_all: GoalSet,
    sizes: Vec<(u32, GoalSet)>,
    limits: Vec<(usize, GoalSet)>,
    shortest_limit: usize,
    /// The cells to visit or avoid, each with its goal.
    route_goals: Vec<(Cell, GoalSet)>,
}

/// What the goals say about one cell.
#[derive(Clone, Default)]
struct CellGoals {
    cell: Cell,
    entering: GoalChange,
    eating: GoalChange,
    /// The fish to be eaten before this one, and the goal that says so.
    after: Vec<(FlatPos, GoalSet)>,
}

#[derive(Clone, Copy, Default)]
struct GoalChange {
    meets: GoalSet,
    breaks: GoalSet,
}

/// What one hunt has met and broken of the goals so far.
#[derive(Clone, Copy)]
pub struct GoalProgress {
    pub seconds: usize,
    done: GoalSet,
    broken: GoalSet,
}

impl GoalProgress {
    #[inline]
    fn apply(&mut self, change: GoalChange) {
        self.done |= change.meets;
        self.broken |= change.breaks;
    }
}

impl GoalChecker {
    pub fn new(start: &Sea, goals: &[Goal]) -> Self {
        let board = start.board();
        let at_start = |cell| CellGoals {
            cell,
            ..CellGoals::default()
        };
        let mut list = Self {
            cells: board.cells().map(at_start).collect(),
            shortest_limit: usize::MAX,
            ..Self::default()
        };
        let pos = |cell| position_of(board, cell);
        for (index, goal) in goals.iter().enumerate() {
            let bit = 1 << index;
            if let Goal::Visit(cell) | Goal::Avoid(cell) = *goal {
                list.route_goals.push((cell, bit));
            }
            match *goal {
                Goal::EatAll => list.eat_all |= bit,
                Goal::ReachSize(size) => list.sizes.push((size, bit)),
                Goal::Within(seconds) => {
                    list.limits.push((seconds, bit));
                    list.shortest_limit = list.shortest_limit.min(seconds);
                }
                Goal::Spare(cell) => list.cells[pos(cell)].eating.breaks |= bit,
                Goal::Avoid(cell) => list.cells[pos(cell)].entering.breaks |= bit,
                Goal::Visit(cell) => list.cells[pos(cell)].entering.meets |= bit,
                Goal::LastMeal(cell) => {
                    list.cells[pos(cell)].eating.meets |= bit;
                    list.last_meals |= bit;
                }
                Goal::EatInOrder(ref cells) => {
                    for pair in cells.windows(2) {
                        list.cells[pos(pair[1])].after.push((pos(pair[0]), bit));
                    }
                    if let Some(&last) = cells.last() {
                        list.cells[pos(last)].eating.meets |= bit;
                    }
                }
            }
        }
        let meets = |goals: &CellGoals| goals.entering.meets | goals.eating.meets;
        list.required = list.cells.iter().fold(0, |all, goals| all | meets(goals));
        list
    }

    #[inline]
    pub fn at_start(&self) -> GoalProgress {
        GoalProgress {
            seconds: 0,
            done: 0,
            broken: 0,
        }
    }

    /// Whether `route` is long enough to pass a cell that still matters. This is much cheaper than
    /// tracing it.
    #[inline]
    pub fn needs_route(&self, progress: GoalProgress, route: Route) -> bool {
        self.route_goals.iter().any(|&(named, goal)| {
            let away = |pos: FlatPos| {
                let cell = self.cells[pos].cell;
                cell.row.abs_diff(named.row) + cell.col.abs_diff(named.col)
            };
            progress.done & goal == 0 && away(route.from) + away(route.target) <= route.steps
        })
    }

    #[inline]
    pub fn enter(&self, progress: &mut GoalProgress, route: &[FlatPos]) {
        if !self.route_goals.is_empty() {
            for &pos in route {
                progress.apply(self.cells[pos].entering);
            }
        }
    }

    /// Records the time and the fish of `meal`, which `state` is about to swim to.
    #[inline]
    pub fn eat(&self, progress: &mut GoalProgress, state: &impl HuntState, meal: NextMeal) {
        let goals = &self.cells[meal.eater.target];
        progress.seconds += meal.seconds;
        progress.broken |= progress.done & self.last_meals;
        progress.apply(goals.eating);
        progress.broken |= those(&goals.after, |&earlier| state.has_fish(earlier));
    }

    /// Whether the hunt will break a goal, whatever it does after the meal just recorded.
    #[inline]
    pub fn is_lost(&self, progress: GoalProgress, state: &impl HuntState) -> bool {
        // Each other fish that must be eaten takes a second of some hunter at least.
        let to_come = if self.eat_all == 0 {
            0
        } else {
            (state.fish_left() - 1) / state.meals_per_second()
        };
        progress.broken != 0 || progress.seconds + to_come > self.shortest_limit
    }

    #[inline]
    pub fn broken_at_end(&self, progress: GoalProgress, state: &impl HuntState) -> GoalSet {
        let uneaten = if state.fish_left() == 0 {
            0
        } else {
            self.eat_all
        };
        (progress.broken | uneaten | (self.required & !progress.done))
            | those(&self.sizes, |&size| state.hunter(Hunter::Shark).size < size)
            | those(&self.limits, |&limit| progress.seconds > limit)
    }
}

#[inline]
fn those<T>(goals: &[(T, GoalSet)], is_broken: impl Fn(&T) -> bool) -> GoalSet {
    let broken = goals.iter().filter(|(asked, _)| is_broken(asked));
    broken.fold(0, |all, (_, goal)| all | goal)
}
