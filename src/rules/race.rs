//! The shark that the player steers. With the sister on the board, a race is a duel.

use std::cmp::{Ordering, Reverse};

use serde::{Deserialize, Serialize};

use super::plan::{Plan, steer};
use super::search::Search;
use super::{Cell, Choice, Dir, Hunter, Move, Sea, Tick};

/// How well a race went. Scores are compared by a greater lead, and then by fewer moves.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Score {
    pub meals: usize,
    /// The sister's meals, if this is a duel.
    #[serde(default, skip_serializing_if = "Option::is_none")]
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
            score: Score {
                sister_meals: start.sister().map(|_| 0),
                ..Score::default()
            },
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

    /// Returns whether neither hunter can reach food.
    pub fn is_over(&self) -> bool {
        !self.has_food && self.sister_route().is_empty()
    }

    /// Returns a shortest way to `goal`. It stops at a meal that blocks the rest of it, and at any
    /// of the sister's. In a duel, the way to the shark's own cell is to wait.
    pub fn moves_to(&self, goal: Cell) -> Option<Vec<Move>> {
        if self.is_duel() && goal == self.sea.shark().cell {
            return Some(vec![Move::Wait]);
        }
        let (mut sea, mut sister) = (self.sea.clone(), self.sister.clone());
        let (mut moves, mut last_meal) = (Vec::new(), None);
        for step in self.sea.route_to(goal)?.into_iter().map(Move::Step) {
            let Some(tick) = steer(&mut sea, &mut sister, step) else {
                moves.truncate(last_meal?);
                break;
            };
            moves.push(step);
            if tick.sister.is_some_and(|swim| swim.ate.is_some()) {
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
        let meals = |by: Hunter| usize::from(tick[by].is_some_and(|swim| swim.ate.is_some()));
        self.score.meals += meals(Hunter::Shark);
        if let Some(hers) = &mut self.score.sister_meals {
            *hers += meals(Hunter::Sister);
        }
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
    use crate::rules::testing::sea;
    use crate::rules::{Dir::*, *};

    #[test]
    fn a_blocked_move_costs_nothing() {
        let race = Race::resumed(sea(&["#S3", ".1."]), &[Left, Up, Right]);
        assert_eq!((race.sea().seconds(), race.moves()), (0, &[][..]));
    }

    #[test]
    fn the_race_ends_when_nothing_edible_is_in_reach() {
        let mut race = Race::resumed(sea(&[".S1#1"]), &[Left, Right]);
        assert!(!race.is_over());
        assert_eq!(race.steer(Right).and_then(|tick| tick.ate), Some(1));
        assert!(race.is_over());
        assert_eq!(race.steer(Left), None);
    }

    #[test]
    fn a_move_that_cannot_be_taken_back_can_end_the_race_and_is_not_timed() {
        let mut race = Race::resumed(sea(&["1.1S.>."]), &[Left, Right, Right]);
        assert!(!race.is_over());
        race.steer(Right);
        assert!(race.is_over());
        assert_eq!(race.score(), Score { meals: 1, moves: 1 });
    }

    #[test]
    fn more_meals_beat_fewer_and_then_fewer_moves_beat_more() {
        let score = |meals, moves| Score { meals, moves };
        assert!(score(3, 11) > score(2, 3));
        assert!(score(3, 10) > score(3, 11));
        assert!(score(1, 99) > Score::default());
    }

    #[test]
    fn steering_through_the_gap_first_eats_more_than_the_hunt() {
        let start = sea(&["1.1S..b1"]);
        let race = Race::resumed(start.clone(), &[[Right; 4].as_slice(), &[Left; 7]].concat());
        assert_eq!(Outcome::of(&start).score(), Score { meals: 2, moves: 3 });
        assert_eq!(
            race.score(),
            Score {
                meals: 3,
                moves: 11
            }
        );
    }

    #[test]
    fn a_route_stops_at_the_meal_that_shuts_a_gate_on_it() {
        let route = |row| Race::new(sea(&[row])).route_to(Cell::new(0, 4));
        assert_eq!(route("S1.+1"), Some(vec![Right]));
        assert_eq!(route("S11+1"), Some(vec![Right; 4]));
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
