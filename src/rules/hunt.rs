//! The shark and its sister steering themselves, one tick at a time.

use super::plan::{Plan, answer};
use super::{Cell, Choice, Dir, Hunter, Sea, Tick};

/// A hunt in progress. Each item of the iterator is one second; it ends at the call for help.
#[derive(Clone, Debug)]
pub struct Hunt {
    sea: Sea,
    shark: Plan,
    sister: Option<Plan>,
}

impl Hunt {
    pub fn new(sea: Sea) -> Self {
        Self::choosing(sea, Choice::TopLeft)
    }

    pub fn choosing(sea: Sea, choice: Choice) -> Self {
        Self {
            shark: Plan::new(&sea, Hunter::Shark, choice),
            sister: Plan::of_sister(&sea, choice),
            sea,
        }
    }

    pub fn sea(&self) -> &Sea {
        &self.sea
    }

    /// Returns whether neither hunter can reach food.
    #[inline]
    pub fn is_over(&self) -> bool {
        Hunter::ALL.iter().all(|&by| self.target(by).is_none())
    }

    /// Returns the fish that a hunter is going for, if it can reach any.
    #[inline]
    pub fn target(&self, by: Hunter) -> Option<Cell> {
        self.plan(by)?.target
    }

    /// Returns what is left of a hunter's route to its target.
    pub fn route(&self, by: Hunter) -> &[Dir] {
        self.plan(by).map_or(&[], Plan::route)
    }

    /// Returns the fish that were nearest when the target was picked, in the order they were found.
    pub fn candidates(&self, by: Hunter) -> &[Cell] {
        self.plan(by).map_or(&[], |plan| plan.search.found())
    }

    /// Returns how many cells the searches for the present targets looked at.
    pub fn searched(&self) -> usize {
        let plans = Hunter::ALL.into_iter().filter_map(|by| self.plan(by));
        plans.map(|plan| plan.search.order().len()).sum()
    }

    #[inline]
    fn plan(&self, by: Hunter) -> Option<&Plan> {
        match by {
            Hunter::Shark => Some(&self.shark),
            Hunter::Sister => self.sister.as_ref(),
        }
    }
}

impl Iterator for Hunt {
    type Item = Tick;

    #[inline]
    fn next(&mut self) -> Option<Tick> {
        if self.is_over() {
            return None;
        }
        let swim = self.shark.act(&mut self.sea);
        let tick = answer(&mut self.sea, &mut self.sister, swim);
        if tick.sister.is_some() {
            self.shark.notice(&self.sea, tick.sister);
        }
        Some(tick)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::rules::testing::{any_sea, hunt, plain_hunt, sea, seeded};
    use crate::rules::*;

    fn letters(route: &[Dir]) -> String {
        route.iter().map(|dir| dir.letter()).collect()
    }

    #[test]
    fn with_nothing_to_eat_the_answer_is_zero() {
        assert_eq!(hunt(&["S"]).seconds(), 0);
        assert_eq!(hunt(&["S.2", "..3"]).seconds(), 0);
    }

    #[test]
    fn an_equal_fish_is_swum_through_and_not_eaten() {
        let hunt = hunt(&["S21"]);
        assert_eq!((hunt.seconds(), hunt.end().fish_left()), (2, 1));
    }

    #[test]
    fn a_larger_fish_and_a_rock_both_block() {
        assert_eq!(hunt(&["S31", "..."]).seconds(), 4);
        assert_eq!(hunt(&["S#1", "..."]).seconds(), 4);
    }

    #[test]
    fn deep_water_is_swum_like_water() {
        assert_eq!(hunt(&["S~1", "..."]).seconds(), 2);
    }

    #[test]
    fn nearest_is_by_route_and_not_by_straight_line() {
        let hunt = hunt(&["1#S..1", "......"]);
        assert_eq!(hunt.meals()[0].cell, Cell::new(0, 5));
    }

    #[test]
    fn a_tie_goes_to_the_topmost_fish_even_when_another_is_found_first() {
        let board = [".S.1", "1..."];
        assert_eq!(hunt(&board).meals()[0].cell, Cell::new(0, 3));
        let mistaken = Outcome::choosing(&sea(&board), Choice::FirstFound);
        assert_eq!(mistaken.meals()[0].cell, Cell::new(1, 0));
    }

    #[test]
    fn a_tie_in_one_row_goes_to_the_leftmost() {
        assert_eq!(hunt(&["1.S.1"]).meals()[0].cell, Cell::new(0, 0));
    }

    #[test]
    fn the_route_prefers_up_then_left_then_right_then_down() {
        assert_eq!(letters(hunt(&["1..", "...", "..S"]).kept_steps()), "UULL");
        assert_eq!(letters(hunt(&["S..", "...", "..1"]).kept_steps()), "RRDD");
        assert_eq!(letters(hunt(&[".S.", ".#.", ".1."]).kept_steps()), "LDDR");
    }

    #[test]
    fn the_shark_grows_after_as_many_meals_as_its_size_and_counts_again() {
        let hunt = hunt(&["S11111111"]);
        let sizes: Vec<u32> = hunt.meals().iter().map(|meal| meal.size).collect();
        assert_eq!(sizes, [2, 3, 3, 3, 4, 4, 4, 4]);
    }

    #[test]
    fn a_shark_past_size_nine_keeps_growing_and_does_not_eat_itself() {
        let hunt = hunt(&[&format!("S{}", "1".repeat(60))]);
        assert_eq!((hunt.seconds(), hunt.end().shark().size), (60, 11));
    }

    #[test]
    fn prey_that_cannot_be_reached_is_not_waited_for() {
        let hunt = hunt(&["S1.41", "...44"]);
        assert_eq!((hunt.seconds(), hunt.meals().len()), (1, 1));
    }

    #[test]
    fn a_shark_of_size_one_never_eats() {
        let start = sea(&["S11"]);
        let small = Sea::new(start.board().clone(), Shark::new(Cell::new(0, 0), 1));
        assert_eq!(Hunt::new(small).count(), 0);
    }

    #[test]
    fn a_current_is_entered_from_three_sides_and_left_by_one() {
        assert_eq!(letters(hunt(&["1<S..1"]).kept_steps()), "LL");
        assert_eq!(letters(hunt(&["S<1", "..."]).kept_steps()), "DRRU");
        assert_eq!(letters(hunt(&["Sv1", "#.."]).kept_steps()), "RDRU");
    }

    #[test]
    fn growing_closes_a_gap() {
        assert_eq!(hunt(&["S1b1"]).meals().len(), 2);
        assert_eq!(hunt(&["S11b1"]).meals().len(), 2);
        assert_eq!(hunt(&["S11C1"]).meals().len(), 3);
    }

    #[test]
    fn every_meal_swings_every_gate() {
        assert_eq!(hunt(&["1+S.1x1"]).meals().len(), 1);
        assert_eq!(hunt(&["S+1x1+1+1"]).meals().len(), 3);
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn the_hunt_equals_a_plain_statement_of_the_rules(start in any_sea(9)) {
            let outcome = Outcome::of(&start);
            let (steps, size) = plain_hunt(&start);
            prop_assert_eq!(outcome.kept_steps(), steps);
            prop_assert_eq!(outcome.end().shark().size, size);
        }

        #[test]
        fn a_hunt_taken_up_at_any_second_goes_on_the_same_way(start in any_sea(7)) {
            let outcome = Outcome::of(&start);
            for second in 0..=outcome.seconds() {
                let rest: Vec<Dir> = Hunt::new(outcome.sea_at(second)).map(|tick| tick.dir).collect();
                prop_assert_eq!(&rest[..], &outcome.kept_steps()[second..]);
            }
        }
    }
}
