//! A puzzle's goals, arranged so that a hunt is given up at the first meal that breaks one.

use super::swimmer::{Leg, Spot, Swimmer, spot_of};
use crate::level::MAX_GOALS;
use crate::rules::{Board, Goal};

/// One bit for each of a puzzle's goals.
type GoalSet = u32;
const _: () = assert!(MAX_GOALS <= GoalSet::BITS as usize);

#[derive(Default)]
pub struct Checklist {
    duties: Vec<Duty>,
    /// How many fish must be eaten by name.
    named: usize,
    visits: GoalSet,
    eat_all: bool,
    size: u32,
    within: usize,
    names_water: bool,
}

/// What the goals say about one cell.
#[derive(Clone, Default)]
struct Duty {
    visits: GoalSet,
    /// Water to avoid, or a fish to spare.
    forbidden: bool,
    named: bool,
    last: bool,
    /// The fish to be eaten before this one.
    after: Vec<Spot>,
}

/// How far one hunt has come down the checklist.
#[derive(Clone, Copy, Default)]
pub struct Ticked {
    pub seconds: usize,
    named: usize,
    visits: GoalSet,
    had_last_meal: bool,
}

impl Checklist {
    pub fn new(board: &Board, goals: &[Goal]) -> Self {
        let mut list = Self {
            duties: vec![Duty::default(); board.rows() * board.cols()],
            within: usize::MAX,
            names_water: goals.iter().any(|goal| goal.kind().names_water()),
            ..Self::default()
        };
        let spot = |cell| spot_of(board, cell);
        for (index, goal) in goals.iter().enumerate() {
            match *goal {
                Goal::EatAll => list.eat_all = true,
                Goal::ReachSize(size) => list.size = list.size.max(size),
                Goal::Within(seconds) => list.within = list.within.min(seconds),
                Goal::Spare(cell) | Goal::Avoid(cell) => list.duties[spot(cell)].forbidden = true,
                Goal::LastMeal(cell) => {
                    list.duties[spot(cell)].named = true;
                    list.duties[spot(cell)].last = true;
                }
                Goal::EatInOrder(ref cells) => {
                    let mut before = None;
                    for &cell in cells {
                        let duty = &mut list.duties[spot(cell)];
                        duty.named = true;
                        duty.after.extend(before.replace(spot(cell)));
                    }
                }
                Goal::Visit(cell) => {
                    list.visits |= 1 << index;
                    list.duties[spot(cell)].visits |= 1 << index;
                }
            }
        }
        list.named = list.duties.iter().filter(|duty| duty.named).count();
        list
    }

    /// Whether the routes matter, and not only the meals.
    #[inline]
    pub fn names_water(&self) -> bool {
        self.names_water
    }

    /// Ticks off the leg that `swimmer` is about to swim along `route`. False if it breaks a goal.
    #[inline]
    pub fn tick(
        &self,
        ticked: &mut Ticked,
        swimmer: &impl Swimmer,
        leg: Leg,
        route: &[Spot],
    ) -> bool {
        for &spot in route {
            let duty = &self.duties[spot];
            // A spared fish may be swum through.
            if duty.forbidden && !swimmer.has_fish(spot) {
                return false;
            }
            ticked.visits |= duty.visits;
        }
        let meal = &self.duties[leg.target];
        ticked.seconds += leg.seconds;
        if ticked.had_last_meal || meal.forbidden || ticked.seconds > self.within {
            return false;
        }
        ticked.named += usize::from(meal.named);
        ticked.had_last_meal = meal.last;
        !meal.after.iter().any(|&spot| swimmer.has_fish(spot))
    }

    /// Whether a hunt that has ended, and broke no goal on the way, is won.
    #[inline]
    pub fn is_done(&self, ticked: Ticked, swimmer: &impl Swimmer) -> bool {
        (ticked.named, ticked.visits) == (self.named, self.visits)
            && swimmer.size() >= self.size
            && (!self.eat_all || swimmer.has_eaten_all())
    }
}
