//! The shark and its sister steering themselves, one tick at a time.

use super::plan::Plan;
use super::{Cell, Choice, Dir, Hunter, Piece, Sea, Swim, Tick};

/// A hunt in progress. Each item of the iterator is one second; it ends at the call for help.
#[derive(Clone, Debug)]
pub struct Hunt {
    sea: Sea,
    shark: Plan,
    sister: Option<Plan>,
    turn: Hunter,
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
            turn: Hunter::Shark,
        }
    }

    /// Returns this hunt with a piece added, at the same point of its second.
    pub fn with_piece(&self, cell: Cell, piece: Piece) -> Self {
        Self {
            turn: self.turn,
            ..Self::new(self.sea.with_pieces([(cell, piece)]))
        }
    }

    pub fn sea(&self) -> &Sea {
        &self.sea
    }

    /// Returns whether neither hunter can reach food.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.target(Hunter::Shark).is_none() && self.target(Hunter::Sister).is_none()
    }

    /// Returns the fish that a hunter is going for, if it can reach any.
    #[inline]
    pub fn target(&self, by: Hunter) -> Option<Cell> {
        self.plan(by)?.target
    }

    /// Returns what is left of a hunter's route to its target.
    #[inline]
    pub fn route(&self, by: Hunter) -> &[Dir] {
        self.plan(by).map_or(&[], Plan::route)
    }

    /// Returns the fish that were nearest when the target was picked, in the order they were found.
    pub fn candidates(&self, by: Hunter) -> &[Cell] {
        self.plan(by).map_or(&[], |plan| plan.search.found())
    }

    /// Returns how many cells have been searched since the last meal, or since the start.
    #[inline]
    pub fn searched(&self) -> usize {
        self.shark.searched + self.sister.as_ref().map_or(0, |plan| plan.searched)
    }

    /// Returns the length of the shorter route, which ends at the next meal.
    #[inline]
    pub fn steps_to_meal(&self) -> usize {
        match Hunter::ALL.map(|by| self.route(by).len()) {
            [steps, 0] | [0, steps] => steps,
            [his, hers] => his.min(hers),
        }
    }

    /// Returns the hunter that acts next. Between two items of the iterator this is the shark.
    #[inline]
    pub fn turn(&self) -> Hunter {
        self.turn
    }

    /// Lets one hunter act, and returns its step unless it waits. The shark's turn begins a second.
    #[inline]
    pub fn take_turn(&mut self) -> Option<Swim> {
        let Some(sister) = &mut self.sister else {
            self.sea.pass_second();
            return self.shark.act(&mut self.sea);
        };
        let (actor, other) = match self.turn {
            Hunter::Shark => {
                self.sea.pass_second();
                (&mut self.shark, sister)
            }
            Hunter::Sister => (sister, &mut self.shark),
        };
        self.turn = self.turn.other();
        let swim = actor.act(&mut self.sea);
        other.notice(&self.sea, swim);
        swim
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
        let mut tick = Tick::default();
        if self.turn == Hunter::Shark {
            tick.shark = self.take_turn();
        }
        if self.turn == Hunter::Sister {
            tick.sister = self.take_turn();
        }
        Some(tick)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::rules::testing::{any_sea, any_sea_for_two, hunt, plain_hunt, sea, seeded};
    use crate::rules::*;

    fn letters(hunt: Outcome) -> String {
        let moves = hunt.moves_from(0);
        moves.map(|moves| moves.shark.letter()).collect()
    }

    /// Returns the second of each of the shark's meals, and of each of the sister's.
    fn meal_times(row: &str) -> [Vec<usize>; 2] {
        let hunt = hunt(&[row]);
        Hunter::ALL.map(|by| {
            let meals = hunt.meals().iter().filter(|meal| meal.by == by);
            meals.map(|meal| meal.second).collect()
        })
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
        assert_eq!(letters(hunt(&["1..", "...", "..S"])), "UULL");
        assert_eq!(letters(hunt(&["S..", "...", "..1"])), "RRDD");
        assert_eq!(letters(hunt(&[".S.", ".#.", ".1."])), "LDDR");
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
        assert_eq!(letters(hunt(&["1<S..1"])), "LL");
        assert_eq!(letters(hunt(&["S<1", "..."])), "DRRU");
        assert_eq!(letters(hunt(&["Sv1", "#.."])), "RDRU");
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

    #[test]
    fn the_shark_acts_before_the_sister() {
        assert_eq!(meal_times("S.1.Z"), [vec![2], vec![]]);
        assert_eq!(meal_times("1..S.1.1Z"), [vec![2, 7], vec![1]]);
    }

    #[test]
    fn a_hunter_with_no_food_waits_until_the_other_opens_its_gate() {
        assert_eq!(meal_times("S.x1#1..Z"), [vec![6], vec![3]]);
        assert_eq!(letters(hunt(&["S.x1#1..Z"])), "WWWRRR");
    }

    #[test]
    fn the_sister_meets_the_tide_that_the_shark_has_turned_in_the_same_second() {
        assert_eq!(meal_times("S1#1xZ"), [vec![1], vec![2]]);
    }

    #[test]
    fn a_gate_that_shuts_on_a_hunter_lets_it_leave() {
        assert_eq!(meal_times("S+.1#1Z"), [vec![3], vec![1]]);
    }

    #[test]
    fn each_grows_only_by_its_own_meals() {
        let end = hunt(&["2S1.1.Z"]).end().clone();
        let sizes = (end.shark().size, end.sister().map(|sister| sister.size));
        assert_eq!((sizes, end.fish_left()), ((2, Some(2)), 1));
    }

    #[test]
    fn a_hunter_that_waits_does_not_search_the_same_water_after_each_meal() {
        let start = sea(&[&format!("1#Z{}S{}", ".".repeat(50), "3".repeat(50))]);
        let large = Shark::new(start.shark().cell, 9);
        let start = Sea::new(start.board().clone(), large).with_sister(start.cells().sister, 2);
        let mut hunt = Hunt::new(start);
        while hunt.next().is_some() && !hunt.is_over() {
            assert!(hunt.searched() <= 4);
        }
        assert_eq!(hunt.sea().fish_left(), 1);
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn the_hunt_equals_a_plain_statement_of_the_rules(
            start in prop_oneof![any_sea(8), any_sea_for_two(7)],
        ) {
            let outcome = Outcome::of(&start);
            let (moves, sizes) = plain_hunt(&start);
            prop_assert_eq!(outcome.moves_from(0).collect::<Vec<_>>(), moves);
            let hunters = outcome.end().hunters().present();
            prop_assert_eq!(hunters.map(|(_, it)| it.size).collect::<Vec<_>>(), sizes);
        }

        #[test]
        fn a_hunt_taken_up_at_any_second_goes_on_the_same_way(
            start in prop_oneof![any_sea(7), any_sea_for_two(7)],
        ) {
            let outcome = Outcome::of(&start);
            let mut played = Hunt::new(start);
            for second in 0..=outcome.seconds() {
                prop_assert_eq!(&outcome.sea_at(second), played.sea());
                prop_assert_eq!(outcome.cell_at(second), played.sea().shark().cell);
                let rest = Hunt::new(played.sea().clone()).map(|tick| tick.moves());
                prop_assert!(rest.eq(outcome.moves_from(second)));
                played.next();
            }
        }
    }
}
