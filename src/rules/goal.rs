//! A puzzle's goals, and when a hunt settles each.

use serde::{Deserialize, Serialize};
use strum::{EnumDiscriminants, VariantArray};

use super::{Cell, Hunter, Meal, Outcome};

#[derive(Clone, Debug, PartialEq, Eq, Hash, EnumDiscriminants, Serialize, Deserialize)]
#[strum_discriminants(name(GoalKind), derive(Hash, VariantArray, Serialize, Deserialize))]
pub enum Goal {
    EatAll,
    ReachSize(u32),
    Within(usize),
    Spare(Cell),
    LastMeal(Cell),
    EatInOrder(Vec<Cell>),
    Visit(Cell),
    Avoid(Cell),
}

/// Whether a goal holds at the end, and the first second at which someone watching can tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settled {
    pub holds: bool,
    pub second: usize,
}

impl GoalKind {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Returns whether this kind of goal names water cells and not fish.
    pub fn names_water(self) -> bool {
        match self {
            Self::Visit | Self::Avoid => true,
            Self::Spare | Self::LastMeal | Self::EatInOrder => false,
            Self::EatAll | Self::ReachSize | Self::Within => false,
        }
    }
}

impl Goal {
    pub fn kind(&self) -> GoalKind {
        self.into()
    }

    /// Returns the cells the goal names.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Goal::EatAll | Goal::ReachSize(_) | Goal::Within(_) => &[],
            Goal::EatInOrder(cells) => cells,
            Goal::Spare(cell) | Goal::LastMeal(cell) | Goal::Visit(cell) | Goal::Avoid(cell) => {
                std::slice::from_ref(cell)
            }
        }
    }

    /// Moves the goal's cells, or returns `None` if too few are left. An order needs two fish.
    pub fn moved(&self, to: impl Fn(Cell) -> Option<Cell>) -> Option<Goal> {
        Some(match *self {
            Goal::EatAll | Goal::ReachSize(_) | Goal::Within(_) => self.clone(),
            Goal::Spare(cell) => Goal::Spare(to(cell)?),
            Goal::LastMeal(cell) => Goal::LastMeal(to(cell)?),
            Goal::Visit(cell) => Goal::Visit(to(cell)?),
            Goal::Avoid(cell) => Goal::Avoid(to(cell)?),
            Goal::EatInOrder(ref cells) => {
                let left: Vec<Cell> = cells.iter().copied().filter_map(to).collect();
                (left.len() >= cells.len().min(2)).then_some(Goal::EatInOrder(left))?
            }
        })
    }

    /// Returns whether the goal fails only because `hunt` leaves a fish that it names uneaten.
    pub fn goes_uneaten(&self, hunt: &Outcome) -> bool {
        let is_left = |&cell: &Cell| hunt.end().board()[cell].fish().is_some();
        matches!(self, Goal::LastMeal(_) | Goal::EatInOrder(_))
            && self.settle(hunt).second == hunt.seconds()
            && self.cells().iter().any(is_left)
    }

    /// Returns the hunter whose meal or step broke the goal, unless it broke for want of one.
    pub fn culprit(&self, hunt: &Outcome) -> Option<Hunter> {
        let second = self.settle(hunt).second;
        match *self {
            Goal::EatAll | Goal::ReachSize(_) | Goal::Within(_) | Goal::Visit(_) => None,
            Goal::Avoid(cell) if hunt.cell_at(second) == cell => Some(Hunter::Shark),
            Goal::Avoid(_) => Some(Hunter::Sister),
            _ if self.goes_uneaten(hunt) => None,
            Goal::Spare(_) | Goal::LastMeal(_) | Goal::EatInOrder(_) => {
                let mut named = hunt
                    .meals()
                    .iter()
                    .filter(|it| self.cells().contains(&it.cell));
                Some(named.find(|meal| meal.second == second)?.by)
            }
        }
    }

    pub fn settle(&self, hunt: &Outcome) -> Settled {
        let (meals, end) = (hunt.meals(), hunt.seconds());
        let eaten = |cell| meals.iter().find(|m| m.cell == cell).map(|m| m.second);
        let at = |holds, second| Settled { holds, second };
        let must = |event: Option<usize>| at(event.is_some(), event.unwrap_or(end));
        let must_not = |event: Option<usize>| at(event.is_none(), event.unwrap_or(end));

        match *self {
            Goal::EatAll => at(hunt.end().fish_left() == 0, end),
            Goal::ReachSize(size) if hunt.start().shark().size >= size => at(true, 0),
            Goal::ReachSize(size) => {
                let reaches = |meal: &&Meal| meal.by == Hunter::Shark && meal.size >= size;
                must(meals.iter().find(reaches).map(|meal| meal.second))
            }
            Goal::Within(limit) => must_not((end > limit).then(|| limit + 1)),
            Goal::Spare(cell) => must_not(eaten(cell)),
            Goal::LastMeal(cell) => match eaten(cell) {
                Some(second) => at(meals.last().is_some_and(|last| last.cell == cell), second),
                None => at(false, end),
            },
            Goal::EatInOrder(ref cells) => {
                let mut named = meals.iter().filter(|meal| cells.contains(&meal.cell));
                let mut second = 0;
                for &cell in cells {
                    match named.next() {
                        Some(meal) if meal.cell == cell => second = meal.second,
                        wrong => return at(false, wrong.map_or(end, |meal| meal.second)),
                    }
                }
                at(true, second)
            }
            Goal::Visit(cell) => must(hunt.entered(cell)),
            Goal::Avoid(cell) => must_not(hunt.entered(cell)),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::testing::hunt;
    use crate::rules::*;

    /// Settles `goal` on a hunt that eats (0, 1) at second 1, (0, 3) at 3 (and grows), and (0, 5)
    /// at 5, and never enters row 1.
    fn settle(goal: Goal) -> (bool, usize) {
        let settled = goal.settle(&hunt(&["S1.1.2", ".....7"]));
        (settled.holds, settled.second)
    }

    const FIRST: Cell = Cell::new(0, 1);
    const SECOND: Cell = Cell::new(0, 3);
    const LAST: Cell = Cell::new(0, 5);
    const TOO_BIG: Cell = Cell::new(1, 5);

    #[test]
    fn eat_all_needs_an_empty_board() {
        assert_eq!(settle(Goal::EatAll), (false, 5));
        assert!(Goal::EatAll.settle(&hunt(&["S1"])).holds);
    }

    #[test]
    fn a_size_is_reached_at_the_meal_that_grows_the_shark() {
        assert_eq!(settle(Goal::ReachSize(2)), (true, 0));
        assert_eq!(settle(Goal::ReachSize(3)), (true, 3));
        assert_eq!(settle(Goal::ReachSize(4)), (false, 5));
    }

    #[test]
    fn a_size_is_asked_of_the_shark_and_every_other_goal_counts_both() {
        let hunt = hunt(&["S.1#1.1Z"]);
        let holds = |goal: Goal| goal.settle(&hunt).holds;
        let at = |col| Cell::new(0, col);
        assert!(!holds(Goal::ReachSize(3)) && !holds(Goal::Avoid(at(5))));
        assert!(holds(Goal::EatAll) && holds(Goal::LastMeal(at(4))));
        assert!(holds(Goal::EatInOrder(vec![at(6), at(2), at(4)])));
    }

    #[test]
    fn a_time_limit_breaks_the_second_after_it_runs_out() {
        assert_eq!(settle(Goal::Within(5)), (true, 5));
        assert_eq!(settle(Goal::Within(3)), (false, 4));
        assert_eq!(settle(Goal::Within(usize::MAX)), (true, 5));
    }

    #[test]
    fn a_spared_fish_must_survive() {
        assert_eq!(settle(Goal::Spare(TOO_BIG)), (true, 5));
        assert_eq!(settle(Goal::Spare(SECOND)), (false, 3));
    }

    #[test]
    fn the_last_meal_must_be_eaten_and_be_last() {
        assert_eq!(settle(Goal::LastMeal(LAST)), (true, 5));
        assert_eq!(settle(Goal::LastMeal(FIRST)), (false, 1));
        assert_eq!(settle(Goal::LastMeal(TOO_BIG)), (false, 5));
    }

    #[test]
    fn an_order_allows_other_meals_between_but_needs_every_fish() {
        assert_eq!(settle(Goal::EatInOrder(vec![FIRST, LAST])), (true, 5));
        assert_eq!(settle(Goal::EatInOrder(vec![LAST, SECOND])), (false, 3));
        assert_eq!(settle(Goal::EatInOrder(vec![FIRST, TOO_BIG])), (false, 5));
    }

    #[test]
    fn visit_and_avoid_are_settled_on_entering_the_cell() {
        let (entered, missed) = (Cell::new(0, 2), Cell::new(1, 2));
        assert_eq!(settle(Goal::Visit(entered)), (true, 2));
        assert_eq!(settle(Goal::Visit(missed)), (false, 5));
        assert_eq!(settle(Goal::Avoid(entered)), (false, 2));
        assert_eq!(settle(Goal::Avoid(missed)), (true, 5));
    }
}
