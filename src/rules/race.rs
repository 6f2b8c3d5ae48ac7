//! The shark that the player steers.

use super::search::Search;
use super::{Cell, Choice, Dir, Sea, Tick};

/// A race in progress.
#[derive(Clone, Debug)]
pub struct Race {
    sea: Sea,
    search: Search,
    moves: Vec<Dir>,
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
        }
    }

    /// The race after `moves`, less any that are blocked or come after its end.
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

    /// Whether no edible fish can be reached.
    pub fn is_over(&self) -> bool {
        self.over
    }

    /// Makes a move. One that is blocked, or comes after the end, costs nothing.
    pub fn steer(&mut self, dir: Dir) -> Option<Tick> {
        if self.over {
            return None;
        }
        let tick = self.sea.swim(dir)?;
        self.moves.push(dir);
        // Swimming can always be reversed, so only a meal changes what is within reach.
        if tick.ate.is_some() {
            self.over = self.search.target(&self.sea, Choice::TopLeft).is_none();
        }
        Some(tick)
    }
}

impl Sea {
    /// A shortest route to `goal` for the shark at its present size, food on the way included.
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
    fn a_route_goes_round_walls_and_through_food() {
        let sea = sea(&["S3.#.", ".1.#."]);
        assert_eq!(
            sea.route_to(Cell::new(0, 2)),
            Some(vec![Down, Right, Right, Up])
        );
        assert_eq!(sea.route_to(Cell::new(0, 4)), None);
    }
}
