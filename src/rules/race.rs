//! The shark that the player steers. With the sister on the board, a race is a duel.

use std::cmp::{Ordering, Reverse};

use serde::{Deserialize, Serialize};

use super::plan::{Plan, steer};
use super::search::Search;
use super::{Cell, Choice, Dir, Encounter, Hunter, Move, Piece, Sea, Tick};

/// How well a race went. Scores are compared by a greater lead, and then by fewer moves.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Score {
    pub meals: usize,
    /// The sister's meals, if this is a duel.
    pub sister_meals: Option<usize>,
    /// The moves up to the last meal, or in a duel all of them.
    pub moves: usize,
}

impl Score {
    /// Returns the score of a race with no sister.
    pub const fn alone(meals: usize, moves: usize) -> Self {
        Self {
            meals,
            sister_meals: None,
            moves,
        }
    }

    /// Returns the score before the first move from `sea`.
    pub fn at_start(sea: &Sea) -> Self {
        Self {
            sister_meals: sea.sister().map(|_| 0),
            ..Self::default()
        }
    }

    pub fn is_duel(self) -> bool {
        self.sister_meals.is_some()
    }

    /// Returns whether this score wins. A race must beat the `hunt`, and a duel the sister.
    pub fn wins_against(self, hunt: Self) -> bool {
        if self.is_duel() {
            self.lead() > 0
        } else {
            self > hunt
        }
    }

    /// Adds the meals of one second.
    #[inline]
    pub fn count_meals(&mut self, tick: Tick) {
        let meals = |by: Hunter| usize::from(tick[by].is_some_and(|swim| swim.ate.is_some()));
        self.meals += meals(Hunter::Shark);
        if let Some(hers) = &mut self.sister_meals {
            *hers += meals(Hunter::Sister);
        }
    }

    /// Returns the shark's meals less the sister's.
    pub fn lead(self) -> isize {
        self.meals as isize - self.sister_meals.unwrap_or(0) as isize
    }

    /// Returns the score after this one and then `rest`.
    pub fn then(self, rest: Self) -> Self {
        Self {
            meals: self.meals + rest.meals,
            sister_meals: self.sister_meals.zip(rest.sister_meals).map(|(a, b)| a + b),
            moves: self.moves + rest.moves,
        }
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        let rank = |score: &Self| (score.lead(), Reverse(score.moves));
        rank(self).cmp(&rank(other))
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Score {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Score {}

/// A race in progress.
#[derive(Clone, Debug)]
pub struct Race {
    sea: Sea,
    search: Search,
    sister: Option<Plan>,
    moves: Vec<Move>,
    score: Score,
    has_food: bool,
}

impl Race {
    pub fn new(start: Sea) -> Self {
        let mut race = Self {
            search: Search::new(&start),
            sister: Plan::of_sister(&start, Choice::TopLeft),
            moves: Vec::new(),
            score: Score::at_start(&start),
            has_food: false,
            sea: start,
        };
        race.look_for_food();
        race
    }

    /// Returns the race after `moves`, less any that are blocked or come after its end.
    pub fn resumed(start: Sea, moves: &[Move]) -> Self {
        let mut race = Self::new(start);
        for &chosen in moves {
            race.steer(chosen);
        }
        race
    }

    pub fn sea(&self) -> &Sea {
        &self.sea
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Returns the score, counted from the sea that this race started in.
    pub fn score(&self) -> Score {
        self.score
    }

    pub fn is_duel(&self) -> bool {
        self.sister.is_some()
    }

    /// Returns whether the steered shark can reach an edible fish.
    pub fn has_food(&self) -> bool {
        self.has_food
    }

    /// Returns the route that the sister will follow until the next meal.
    pub fn sister_route(&self) -> &[Dir] {
        self.sister.as_ref().map_or(&[], Plan::route)
    }

    /// Returns whether this is a duel in which all the fish that are left would not give the lead.
    pub fn is_lost(&self) -> bool {
        self.is_duel() && self.score.lead() + self.sea.fish_left() as isize <= 0
    }

    /// Returns whether neither hunter can reach food.
    pub fn is_over(&self) -> bool {
        !self.has_food && self.sister_route().is_empty()
    }

    /// Returns a shortest way to `goal`. It stops at a meal that blocks the rest of it.
    ///
    /// In a duel it goes round other food where that is no longer, and stops if the sister eats what
    /// is at `goal`. The way to the shark's own cell is to wait.
    pub fn moves_to(&self, goal: Cell) -> Option<Vec<Move>> {
        if self.is_duel() && goal == self.sea.shark().cell {
            return Some(vec![Move::Wait]);
        }
        let mut route = self.sea.route_to(goal)?;
        if self.is_duel() {
            let fish = self.sea.board().fish().map(|(cell, _)| cell);
            let food = fish.filter(|&it| it != goal && self.sea.encounter(it) == Encounter::Food);
            let walled = self.sea.with_pieces(food.map(|cell| (cell, Piece::Rock)));
            let round = walled.route_to(goal).filter(|it| it.len() == route.len());
            route = round.unwrap_or(route);
        }
        let (mut sea, mut sister) = (self.sea.clone(), self.sister.clone());
        let (mut moves, mut last_meal) = (Vec::new(), None);
        for step in route.into_iter().map(Move::Step) {
            let Some(tick) = steer(&mut sea, &mut sister, step) else {
                moves.truncate(last_meal?);
                break;
            };
            moves.push(step);
            if tick
                .sister
                .is_some_and(|it| it.cell == goal && it.ate.is_some())
            {
                break;
            }
            if tick.has_meal() {
                last_meal = Some(moves.len());
            }
        }
        Some(moves)
    }

    /// Makes a move, which the sister answers. One that is blocked, or after the end, costs nothing.
    pub fn steer(&mut self, chosen: Move) -> Option<Tick> {
        if self.is_over() {
            return None;
        }
        let tick = steer(&mut self.sea, &mut self.sister, chosen)?;
        self.moves.push(chosen);
        self.score.count_meals(tick);
        if tick.has_meal() || self.is_duel() {
            self.score.moves = self.moves.len();
        }
        // A step that can be taken back leaves the same fish within reach, until one is eaten.
        let is_one_way = tick
            .shark
            .is_some_and(|swim| !self.sea.step(swim.cell, swim.dir.opposite()).is_passable());
        if tick.has_meal() || is_one_way {
            self.look_for_food();
        }
        Some(tick)
    }

    fn look_for_food(&mut self) {
        let (board, shark) = (self.sea.board(), self.sea.shark());
        self.has_food = self.search.target(board, shark, Choice::TopLeft).is_some();
    }
}

impl Sea {
    /// Returns a shortest route to `goal` at the shark's present size. It may pass through food.
    pub fn route_to(&self, goal: Cell) -> Option<Vec<Dir>> {
        let mut search = Search::new(self);
        search.spread(self.board(), self.shark(), |cell, _| cell == goal);
        let mut route = Vec::new();
        search.route_to(*search.found().first()?, &mut route);
        Some(route)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::rules::testing::{any_sea_for_two, moves, sea, seeded};
    use crate::rules::{Dir::*, *};

    fn raced(rows: &[&str], letters: &str) -> Race {
        Race::resumed(sea(rows), &moves(letters))
    }

    fn tally(score: Score) -> (usize, Option<usize>, usize) {
        (score.meals, score.sister_meals, score.moves)
    }

    #[test]
    fn a_blocked_move_costs_nothing_and_a_lone_shark_cannot_wait() {
        let race = raced(&["#S3", ".1."], "LURW");
        assert_eq!((race.sea().seconds(), race.moves()), (0, &[][..]));
    }

    #[test]
    fn the_race_ends_when_nothing_edible_is_in_reach() {
        assert!(!raced(&[".S1#1"], "LR").is_over());
        let mut race = raced(&[".S1#1"], "LRR");
        assert!(race.is_over());
        assert_eq!(race.steer(Move::Step(Left)), None);
    }

    #[test]
    fn a_move_that_cannot_be_taken_back_can_end_the_race_and_is_not_timed() {
        assert!(!raced(&["1.1S.>."], "LRR").is_over());
        let race = raced(&["1.1S.>."], "LRRR");
        assert!(race.is_over());
        assert_eq!(race.score(), Score::alone(1, 1));
    }

    #[test]
    fn more_meals_beat_fewer_and_then_fewer_moves_beat_more() {
        let score = Score::alone;
        assert!(score(3, 11) > score(2, 3));
        assert!(score(3, 10) > score(3, 11));
        assert!(score(1, 99) > Score::default());
    }

    #[test]
    fn steering_through_the_gap_first_eats_more_than_the_hunt() {
        let row = ["1.1S..b1"];
        assert_eq!(Outcome::of(&sea(&row)).score(), Score::alone(2, 3));
        assert_eq!(raced(&row, "RRRRLLLLLLL").score(), Score::alone(3, 11));
    }

    #[test]
    fn taking_her_fish_first_wins_a_duel_that_the_hunt_draws() {
        let row = ["1S.1..Z"];
        let (hunt, race) = (Outcome::of(&sea(&row)).score(), raced(&row, "RRLLL"));
        assert_eq!(tally(hunt), (1, Some(1), 3));
        assert_eq!(tally(race.score()), (2, Some(0), 5));
        assert!(race.is_over() && race.score().wins_against(hunt) && !hunt.wins_against(hunt));
    }

    #[test]
    fn a_duel_goes_on_while_only_she_has_food_and_every_wait_counts() {
        let race = raced(&["S#1..Z"], "WW");
        assert!(!race.has_food() && !race.is_over());
        let race = raced(&["S#1..Z"], "WWWW");
        assert_eq!(tally(race.score()), (0, Some(1), 3));
    }

    #[test]
    fn a_route_stops_at_the_meal_that_shuts_a_gate_on_it_and_when_she_takes_its_fish() {
        let route = |row| Race::new(sea(&[row])).moves_to(Cell::new(0, 4));
        assert_eq!(route("S1.+1"), Some(moves("R")));
        assert_eq!(route("S11+1"), Some(moves("RRRR")));
        assert_eq!(route("S...1#1.Z"), Some(moves("RRRR")));
        assert_eq!(route("S..+1#1.Z"), Some(moves("RR")));
        assert_eq!(route("S...1.Z"), Some(moves("RR")));
        assert_eq!(route("1.Z.S"), Some(moves("W")));
    }

    #[test]
    fn in_a_duel_a_route_goes_round_other_food_where_that_is_no_longer() {
        let duel = Race::new(sea(&["S1.#Z", "...#."]));
        assert_eq!(duel.moves_to(Cell::new(1, 1)), Some(moves("DR")));
        assert_eq!(duel.moves_to(Cell::new(0, 2)), Some(moves("RR")));
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn steering_a_duel_as_the_hunt_goes_comes_to_the_same(start in any_sea_for_two(7)) {
            let hunt = Outcome::of(&start);
            let moves: Vec<Move> = hunt.moves_from(0).map(|moves| moves.shark).collect();
            let race = Race::resumed(start.clone(), &moves);
            prop_assert!(race.is_over());
            prop_assert_eq!((race.sea(), tally(race.score())), (hunt.end(), tally(hunt.score())));
            prop_assert_eq!(Outcome::steered(&start, &moves), hunt);
        }
    }

    #[test]
    fn a_route_goes_round_walls_and_through_food() {
        let sea = sea(&["S3.#.", ".1.#."]);
        assert_eq!(
            sea.route_to(Cell::new(0, 2)),
            Some(vec![Down, Right, Right, Up])
        );
        assert_eq!(sea.route_to(Cell::new(0, 4)), None);
    }
}
