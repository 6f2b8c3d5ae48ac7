//! A puzzle's goals, arranged so that each is known to be broken at the meal that breaks it.

use super::swimmer::{Leg, Spot, Swimmer, spot_of};
use crate::level::MAX_GOALS;
use crate::rules::{Cell, Goal, Sea};

/// One bit for each of a puzzle's goals.
pub type GoalSet = u32;
const _: () = assert!(MAX_GOALS <= GoalSet::BITS as usize);

#[derive(Default)]
pub struct Checklist {
    duties: Vec<Duty>,
    /// The goals that a visit or a meal must tick off.
    owed: GoalSet,
    last_meals: GoalSet,
    eat_all: GoalSet,
    sizes: Vec<(u32, GoalSet)>,
    limits: Vec<(usize, GoalSet)>,
    shortest_limit: usize,
    /// The cells to visit or avoid, each with its goal.
    marks: Vec<(Cell, GoalSet)>,
    start: Spot,
}

/// What the goals say about one cell.
#[derive(Clone, Default)]
struct Duty {
    cell: Cell,
    entering: Effect,
    eating: Effect,
    /// The fish to be eaten before this one, and the goal that says so.
    after: Vec<(Spot, GoalSet)>,
}

#[derive(Clone, Copy, Default)]
struct Effect {
    ticks: GoalSet,
    breaks: GoalSet,
}

/// How far one hunt has come down the checklist.
#[derive(Clone, Copy)]
pub struct Ticked {
    at: Spot,
    pub seconds: usize,
    done: GoalSet,
    broken: GoalSet,
}

impl Ticked {
    #[inline]
    fn apply(&mut self, effect: Effect) {
        self.done |= effect.ticks;
        self.broken |= effect.breaks;
    }
}

impl Checklist {
    pub fn new(start: &Sea, goals: &[Goal]) -> Self {
        let board = start.board();
        let blank = |cell| Duty {
            cell,
            ..Duty::default()
        };
        let mut list = Self {
            duties: board.cells().map(blank).collect(),
            shortest_limit: usize::MAX,
            start: spot_of(board, start.shark().cell),
            ..Self::default()
        };
        let spot = |cell| spot_of(board, cell);
        for (index, goal) in goals.iter().enumerate() {
            let bit = 1 << index;
            if let Goal::Visit(cell) | Goal::Avoid(cell) = *goal {
                list.marks.push((cell, bit));
            }
            match *goal {
                Goal::EatAll => list.eat_all |= bit,
                Goal::ReachSize(size) => list.sizes.push((size, bit)),
                Goal::Within(seconds) => {
                    list.limits.push((seconds, bit));
                    list.shortest_limit = list.shortest_limit.min(seconds);
                }
                Goal::Spare(cell) => list.duties[spot(cell)].eating.breaks |= bit,
                Goal::Avoid(cell) => list.duties[spot(cell)].entering.breaks |= bit,
                Goal::Visit(cell) => list.duties[spot(cell)].entering.ticks |= bit,
                Goal::LastMeal(cell) => {
                    list.duties[spot(cell)].eating.ticks |= bit;
                    list.last_meals |= bit;
                }
                Goal::EatInOrder(ref cells) => {
                    for pair in cells.windows(2) {
                        list.duties[spot(pair[1])].after.push((spot(pair[0]), bit));
                    }
                    if let Some(&last) = cells.last() {
                        list.duties[spot(last)].eating.ticks |= bit;
                    }
                }
            }
        }
        let ticks = |duty: &Duty| duty.entering.ticks | duty.eating.ticks;
        list.owed = list.duties.iter().fold(0, |all, duty| all | ticks(duty));
        list
    }

    #[inline]
    pub fn blank(&self) -> Ticked {
        Ticked {
            at: self.start,
            seconds: 0,
            done: 0,
            broken: 0,
        }
    }

    /// Whether `leg` is long enough to pass a cell that still matters. Tracing it costs more than asking.
    #[inline]
    pub fn needs_route(&self, ticked: Ticked, leg: Leg) -> bool {
        self.marks.iter().any(|&(mark, goal)| {
            let away = |spot: Spot| {
                let cell = self.duties[spot].cell;
                cell.row.abs_diff(mark.row) + cell.col.abs_diff(mark.col)
            };
            ticked.done & goal == 0 && away(ticked.at) + away(leg.target) <= leg.seconds
        })
    }

    #[inline]
    pub fn enter(&self, ticked: &mut Ticked, route: &[Spot]) {
        if !self.marks.is_empty() {
            for &spot in route {
                ticked.apply(self.duties[spot].entering);
            }
        }
    }

    /// Ticks off the time and the meal of the leg that `swimmer` is about to swim.
    #[inline]
    pub fn eat(&self, ticked: &mut Ticked, swimmer: &impl Swimmer, leg: Leg) {
        let meal = &self.duties[leg.target];
        ticked.at = leg.target;
        ticked.seconds += leg.seconds;
        ticked.broken |= ticked.done & self.last_meals;
        ticked.apply(meal.eating);
        ticked.broken |= those(&meal.after, |&earlier| swimmer.has_fish(earlier));
    }

    /// Whether the hunt will break a goal, whatever it does after the meal just ticked off.
    #[inline]
    pub fn is_lost(&self, ticked: Ticked, swimmer: &impl Swimmer) -> bool {
        // Each other fish that must be eaten takes a second at least.
        let to_come = if self.eat_all == 0 {
            0
        } else {
            swimmer.fish_left() - 1
        };
        ticked.broken != 0 || ticked.seconds + to_come > self.shortest_limit
    }

    #[inline]
    pub fn broken_at_end(&self, ticked: Ticked, swimmer: &impl Swimmer) -> GoalSet {
        let uneaten = if swimmer.fish_left() == 0 {
            0
        } else {
            self.eat_all
        };
        (ticked.broken | uneaten | (self.owed & !ticked.done))
            | those(&self.sizes, |&size| swimmer.shark().size < size)
            | those(&self.limits, |&limit| ticked.seconds > limit)
    }
}

#[inline]
fn those<T>(goals: &[(T, GoalSet)], is_broken: impl Fn(&T) -> bool) -> GoalSet {
    let broken = goals.iter().filter(|(asked, _)| is_broken(asked));
    broken.fold(0, |all, (_, goal)| all | goal)
}
