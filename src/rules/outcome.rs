//! A whole hunt, looked at from outside time.

use super::{Cell, Choice, Dir, Hunt, Score, Sea, Tick};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meal {
    pub second: usize,
    pub cell: Cell,
    pub fish: u8,
    /// The shark's size after the meal.
    pub size: u32,
    pub grew: bool,
}

/// Every step and meal of a hunt that has been run to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    start: Sea,
    end: Sea,
    steps: Vec<Dir>,
    meals: Vec<Meal>,
}

impl Outcome {
    /// Runs the hunt from `start`, a sea at second 0.
    pub fn of(start: &Sea) -> Self {
        Self::choosing(start, Choice::TopLeft)
    }

    pub fn choosing(start: &Sea, choice: Choice) -> Self {
        let mut hunt = Hunt::choosing(start.clone(), choice);
        let (steps, meals) = record(start, &mut hunt);
        let (start, end) = (start.clone(), hunt.sea().clone());
        Self {
            start,
            end,
            steps,
            meals,
        }
    }

    /// What comes of steering from `start`, which need not be to the end. Blocked moves are left out.
    pub fn steered(start: &Sea, moves: &[Dir]) -> Self {
        let (start, mut end) = (start.clone(), start.clone());
        let (steps, meals) = record(&start, moves.iter().filter_map(|&dir| end.swim(dir)));
        Self {
            start,
            end,
            steps,
            meals,
        }
    }

    pub fn start(&self) -> &Sea {
        &self.start
    }

    pub fn end(&self) -> &Sea {
        &self.end
    }

    /// The problem's answer.
    pub fn seconds(&self) -> usize {
        self.steps.len()
    }

    /// What a race has to beat.
    pub fn score(&self) -> Score {
        Score {
            meals: self.meals.len(),
            moves: self.seconds(),
        }
    }

    pub fn steps(&self) -> &[Dir] {
        &self.steps
    }

    pub fn meals(&self) -> &[Meal] {
        &self.meals
    }

    /// The cell entered in each second, from second 1.
    pub fn path(&self) -> impl Iterator<Item = Cell> + '_ {
        self.start.shark().cell.along(&self.steps)
    }

    /// How many meals have been eaten when `second` is over.
    pub fn meals_by(&self, second: usize) -> usize {
        self.meals.partition_point(|meal| meal.second <= second)
    }

    /// The second at which the shark sets out for the meal numbered `index` from 0.
    pub fn sets_out(&self, index: usize) -> usize {
        self.meals[..index.min(self.meals.len())]
            .last()
            .map_or(0, |meal| meal.second)
    }

    /// The route to the meal numbered `index` from 0.
    pub fn route(&self, index: usize) -> &[Dir] {
        &self.steps[self.sets_out(index)..self.sets_out(index + 1)]
    }

    /// What is left of the route to the next meal when `second` is over.
    pub fn route_from(&self, second: usize) -> &[Dir] {
        let arrives = self.sets_out(self.meals_by(second) + 1);
        &self.steps[second.min(arrives)..arrives]
    }

    /// The sea when `second` is over, or at the end if the hunt is shorter.
    pub fn sea_at(&self, second: usize) -> Sea {
        self.start.after(&self.steps[..second.min(self.seconds())])
    }
}

fn record(start: &Sea, ticks: impl Iterator<Item = Tick>) -> (Vec<Dir>, Vec<Meal>) {
    let (mut steps, mut size) = (Vec::new(), start.shark().size);
    let mut meals = Vec::with_capacity(start.fish_left());
    for tick in ticks {
        steps.push(tick.dir);
        size += u32::from(tick.grew);
        if let Some(fish) = tick.ate {
            meals.push(Meal {
                second: steps.len(),
                cell: tick.cell,
                fish,
                size,
                grew: tick.grew,
            });
        }
    }
    (steps, meals)
}

#[cfg(test)]
mod tests {
    use crate::rules::testing::{hunt, sea};
    use crate::rules::*;

    #[test]
    fn routes_divide_the_steps_between_the_meals() {
        let hunt = hunt(&["1.S..1"]);
        assert_eq!(hunt.route(0), [Dir::Left; 2]);
        assert_eq!(hunt.route(1), [Dir::Right; 5]);
        assert_eq!(hunt.route(2), []);
        assert_eq!(
            [1, 2, 6, 7].map(|second| hunt.meals_by(second)),
            [0, 1, 1, 2]
        );
    }

    #[test]
    fn steering_as_the_hunt_goes_comes_to_the_same() {
        let hunt = hunt(&["1.S11.2"]);
        let moves = [&[Dir::Up], hunt.steps()].concat();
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
