//! The shark that the player steers.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::search::Search;
use super::{Cell, Choice, Dir, Sea, Tick};

/// How well a race went. Scores are ordered by more meals, and then by fewer moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Score {
    pub meals: usize,
    /// The moves up to the last meal.
    pub moves: usize,
}

impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.meals, other.moves).cmp(&(other.meals, self.moves))
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A race in progress.
#[derive(Clone, Debug)]
pub struct Race {
    sea: Sea,
    search: Search,
    moves: Vec<Dir>,
    score: Score,
    over: bool,
}

impl Race {
    pub fn new(start: Sea) -> Self {
        let mut search = Search::new(&start);
        Self {
            over: search.target(&start, Choice::TopLeft).is_none(),
            sea: start,
            search,
            moves: Vec::new(),
            score: Score::default(),
        }
    }

    /// Returns the race after `moves`, less any that are blocked or come after its end.
    pub fn resumed(start: Sea, moves: &[Dir]) -> Self {
        let mut race = Self::new(start);
        for &dir in moves {
            race.steer(dir);
        }
        race
    }

    pub fn sea(&self) -> &Sea {
        &self.sea
    }

    pub fn moves(&self) -> &[Dir] {
        &self.moves
    }

    /// Returns the score, counted from the sea that this race started in.
    pub fn score(&self) -> Score {
        self.score
    }

    /// Returns whether no edible fish can be reached.
    pub fn is_over(&self) -> bool {
        self.over
    }

    /// Returns a shortest route to `goal`, cut short at any meal that blocks the rest of it.
    pub fn route_to(&self, goal: Cell) -> Option<Vec<Dir>> {
        let (mut route, mut sea) = (self.sea.route_to(goal)?, self.sea.clone());
        let ticks: Vec<_> = route.iter().map_while(|&dir| sea.swim(dir)).collect();
        if ticks.len() < route.len() {
            route.truncate(ticks.iter().rposition(|tick| tick.ate.is_some())? + 1);
        }
        Some(route)
    }

    /// Makes a move. A move that is blocked, or comes after the end, costs nothing.
    pub fn steer(&mut self, dir: Dir) -> Option<Tick> {
        if self.over {
            return None;
        }
        let tick = self.sea.swim(dir)?;
        self.moves.push(dir);
        if tick.ate.is_some() {
            self.score = Score {
                meals: self.score.meals + 1,
                moves: self.moves.len(),
            };
        }
        // A step that eats nothing and can be taken back leaves the same fish within reach.
        if tick.ate.is_some() || !self.sea.step(tick.cell, dir.opposite()).is_passable() {
            self.over = self.search.target(&self.sea, Choice::TopLeft).is_none();
        }
        Some(tick)
    }
}

impl Sea {
    /// Returns a shortest route to `goal` at the shark's present size. It may pass through food.
    pub fn route_to(&self, goal: Cell) -> Option<Vec<Dir>> {
        let mut search = Search::new(self);
        search.spread(self, |cell, _| cell == goal);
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
