//! A whole hunt, run to its end, that can be asked about any second.

use std::borrow::Cow;
use std::convert::Infallible;

use serde::{Deserialize, Serialize};

use super::{Cell, Choice, Dir, Grid, Hunt, Score, Sea, Tick};

/// A hunt stops keeping its routes after this many steps. Gates can make one millions of steps long.
pub const KEPT_STEPS: usize = 1 << 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Meal {
    pub second: usize,
    pub cell: Cell,
    pub fish: u8,
    /// The shark's size after the meal.
    pub size: u32,
    pub grew: bool,
}

/// A hunt that has been run to its end.
///
/// Its size follows the board's and not the hunt's length. Every meal is a checkpoint: the meals so
/// far give the sea at that moment, and one search from there gives the next route.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    start: Sea,
    end: Sea,
    choice: Choice,
    meals: Vec<Meal>,
    kept_steps: Vec<Dir>,
    /// The second at which each cell was first entered, or 0 if it never was.
    entered: Grid<usize>,
}

impl Outcome {
    /// Runs the hunt from `start`. Its seconds are counted from there.
    pub fn of(start: &Sea) -> Self {
        Self::choosing(start, Choice::TopLeft)
    }

    pub fn choosing(start: &Sea, choice: Choice) -> Self {
        let Ok(outcome) = Self::try_of(start, choice, |_| Ok::<_, Infallible>(()));
        outcome
    }

    /// Runs the hunt unless `check`, which is called each time the shark picks a fish, fails.
    pub fn try_of<E>(
        start: &Sea,
        choice: Choice,
        mut check: impl FnMut(&Hunt) -> Result<(), E>,
    ) -> Result<Self, E> {
        let mut hunt = Hunt::choosing(start.clone(), choice);
        let (mut outcome, mut second) = (Self::at_start(start, choice), 0);
        while hunt.target().is_some() {
            check(&hunt)?;
            if second < KEPT_STEPS {
                outcome.kept_steps.extend(hunt.route());
            }
            let steps = hunt.route().len();
            for tick in hunt.by_ref().take(steps) {
                second += 1;
                outcome.record(second, tick);
            }
        }
        outcome.end.clone_from(hunt.sea());
        Ok(outcome)
    }

    /// Steers from `start` by `moves`, which need not finish the race. Blocked moves are left out.
    pub fn steered(start: &Sea, moves: &[Dir]) -> Self {
        let mut outcome = Self::at_start(start, Choice::TopLeft);
        for &dir in moves {
            if let Some(tick) = outcome.end.swim(dir) {
                outcome.kept_steps.push(dir);
                outcome.record(outcome.kept_steps.len(), tick);
            }
        }
        outcome
    }

    fn at_start(start: &Sea, choice: Choice) -> Self {
        Self {
            start: start.clone(),
            end: start.clone(),
            choice,
            meals: Vec::with_capacity(start.fish_left()),
            kept_steps: Vec::new(),
            entered: Grid::filled(start.board().rows(), start.board().cols(), 0),
        }
    }

    #[inline]
    fn record(&mut self, second: usize, tick: Tick) {
        if self.entered[tick.cell] == 0 {
            self.entered[tick.cell] = second;
        }
        if let Some(fish) = tick.ate {
            let size = self
                .meals
                .last()
                .map_or(self.start.shark().size, |meal| meal.size);
            self.meals.push(Meal {
                second,
                cell: tick.cell,
                fish,
                size: size + u32::from(tick.grew),
                grew: tick.grew,
            });
        }
    }

    pub fn start(&self) -> &Sea {
        &self.start
    }

    pub fn end(&self) -> &Sea {
        &self.end
    }

    /// Returns how long the hunt takes, which is the problem's answer.
    pub fn seconds(&self) -> usize {
        self.end.seconds() - self.start.seconds()
    }

    /// Returns the hunt's meals and moves, which a race has to beat.
    pub fn score(&self) -> Score {
        Score {
            meals: self.meals.len(),
            moves: self.seconds(),
        }
    }

    pub fn meals(&self) -> &[Meal] {
        &self.meals
    }

    /// Returns the steps from the start: all of them, unless the hunt is too long to keep whole.
    pub fn kept_steps(&self) -> &[Dir] {
        &self.kept_steps
    }

    /// Returns every step after `second`. Those that were not kept are searched for again.
    pub fn steps_from(&self, second: usize) -> impl Iterator<Item = Dir> + '_ {
        let kept = self.kept_steps.get(second..).unwrap_or_default();
        let resume = second.max(self.kept_steps.len());
        let rest = (resume < self.seconds()).then_some(resume).into_iter();
        let rest = rest.flat_map(|second| {
            let meals = self.meals_by(second);
            Hunt::choosing(self.sea_after(meals), self.choice)
                .skip(second - self.route_start(meals))
        });
        kept.iter().copied().chain(rest.map(|tick| tick.dir))
    }

    /// Returns the cell entered in each second, from second 1.
    pub fn path(&self) -> impl Iterator<Item = Cell> + '_ {
        self.steps_from(0)
            .scan(self.start.shark().cell, |cell, dir| {
                *cell = cell.step(dir);
                Some(*cell)
            })
    }

    /// Returns the second at which the shark first entered `cell`, if it ever did.
    pub fn entered(&self, cell: Cell) -> Option<usize> {
        self.entered.get(cell).copied().filter(|&second| second > 0)
    }

    /// Returns how many meals have been eaten when `second` is over.
    pub fn meals_by(&self, second: usize) -> usize {
        self.meals.partition_point(|meal| meal.second <= second)
    }

    /// Returns the second at which the shark sets out for the meal numbered `index` from 0.
    pub fn route_start(&self, index: usize) -> usize {
        self.meals[..index.min(self.meals.len())]
            .last()
            .map_or(0, |meal| meal.second)
    }

    /// Returns the route to the meal numbered `index` from 0.
    pub fn route(&self, index: usize) -> Cow<'_, [Dir]> {
        self.steps_between(self.route_start(index), self.route_start(index + 1))
    }

    /// Returns what is left of the route to the next meal when `second` is over.
    pub fn route_from(&self, second: usize) -> Cow<'_, [Dir]> {
        let arrives = self.route_start(self.meals_by(second) + 1);
        self.steps_between(second.min(arrives), arrives)
    }

    /// Returns the sea when `second` is over, or at the end if the hunt is shorter.
    pub fn sea_at(&self, second: usize) -> Sea {
        let (second, meals) = (second.min(self.seconds()), self.meals_by(second));
        let steps = self.steps_between(self.route_start(meals), second);
        self.sea_after(meals).after(&steps)
    }

    /// Returns the shark's cell when `second` is over, or at the end if the hunt is shorter.
    pub fn cell_at(&self, second: usize) -> Cell {
        let (second, meals) = (second.min(self.seconds()), self.meals_by(second));
        let from = self.meals[..meals]
            .last()
            .map_or(self.start.shark().cell, |meal| meal.cell);
        let steps = self.steps_between(self.route_start(meals), second);
        from.along(&steps).last().unwrap_or(from)
    }

    fn sea_after(&self, meals: usize) -> Sea {
        let cells = self.meals[..meals].iter().map(|meal| meal.cell);
        self.start.after_meals(cells, self.route_start(meals))
    }

    fn steps_between(&self, from: usize, to: usize) -> Cow<'_, [Dir]> {
        match self.kept_steps.get(from..to) {
            Some(kept) => kept.into(),
            None => self.steps_from(from).take(to - from).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::testing::{hunt, long_hunt, sea};
    use crate::rules::*;

    #[test]
    fn routes_divide_the_steps_between_the_meals() {
        let hunt = hunt(&["1.S..1"]);
        assert_eq!(*hunt.route(0), [Dir::Left; 2]);
        assert_eq!(*hunt.route(1), [Dir::Right; 5]);
        assert_eq!(*hunt.route(2), []);
        assert_eq!(
            [1, 2, 6, 7].map(|second| hunt.meals_by(second)),
            [0, 1, 1, 2]
        );
    }

    #[test]
    fn a_hunt_too_long_to_keep_gives_the_same_steps_and_seas_from_its_checkpoints() {
        let start = long_hunt(80);
        let outcome = Outcome::of(&start);
        let steps: Vec<Dir> = Hunt::new(start.clone()).map(|tick| tick.dir).collect();
        let kept = outcome.kept_steps().len();
        assert!(kept < steps.len() / 2);
        assert!(outcome.steps_from(0).eq(steps.iter().copied()));
        for second in [kept - 1, kept, kept + 1, steps.len() - 1, steps.len()] {
            assert_eq!(outcome.sea_at(second), start.after(&steps[..second]));
            assert_eq!(outcome.cell_at(second), outcome.sea_at(second).shark().cell);
            assert!(steps[second..].starts_with(&outcome.route_from(second)));
        }
    }

    #[test]
    fn a_failed_check_stops_the_hunt() {
        let check = |hunt: &Hunt| match hunt.sea().seconds() {
            0 => Ok(()),
            second => Err(second),
        };
        let stopped = Outcome::try_of(&sea(&["1.S..1"]), Choice::TopLeft, check);
        assert_eq!(stopped, Err(2));
    }

    #[test]
    fn steering_as_the_hunt_goes_comes_to_the_same() {
        let hunt = hunt(&["1.S11.2"]);
        let moves = [&[Dir::Up], hunt.kept_steps()].concat();
        assert_eq!(Outcome::steered(hunt.start(), &moves), hunt);
    }

    #[test]
    fn the_mistaken_hunt_parts_at_the_first_tie_it_gets_wrong() {
        let start = sea(&["#S##", ".1.1", "1..."]);
        let mistaken = Outcome::choosing(&start, Choice::FirstFound);
        let (ours, theirs) = (Outcome::of(&start), mistaken.meals());
        assert_eq!(ours.meals()[0], theirs[0]);
        assert_ne!(ours.meals()[1].cell, theirs[1].cell);
    }
}
