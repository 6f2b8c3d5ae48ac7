//! A whole hunt, run to its end, that can be asked about any second.

use std::convert::Infallible;

use serde::{Deserialize, Serialize};

use super::plan::{Plan, steer};
use super::{Cell, Choice, Dir, Grid, Hunt, Hunter, Move, Pair, Score, Sea, Tick};

/// A hunt stops keeping its moves after this many seconds. Gates can make one last millions.
pub const KEPT_STEPS: usize = 1 << 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Meal {
    pub second: usize,
    pub by: Hunter,
    pub cell: Cell,
    pub fish: u8,
    /// The eater's size after the meal.
    pub size: u32,
    pub grew: bool,
}

/// A hunt that has been run to its end.
///
/// Its size follows the board's and not the hunt's length. Every meal is a checkpoint: the meals so
/// far give the sea at that moment, and a search from there gives the next moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    start: Sea,
    end: Sea,
    choice: Choice,
    meals: Vec<Meal>,
    /// For each meal, where the other hunter is when that second is over. Without one it is empty.
    others: Vec<Cell>,
    kept: Vec<Pair<Move>>,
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

    /// Runs the hunt unless `check`, which is called before the way to each meal, fails.
    pub fn try_of<E>(
        start: &Sea,
        choice: Choice,
        mut check: impl FnMut(&Hunt) -> Result<(), E>,
    ) -> Result<Self, E> {
        let mut hunt = Hunt::choosing(start.clone(), choice);
        let mut outcome = Self::at_start(start, choice);
        while !hunt.is_over() {
            check(&hunt)?;
            while let Some(tick) = hunt.next() {
                if outcome.kept.len() < KEPT_STEPS {
                    outcome.kept.push(tick.moves());
                }
                outcome.record(hunt.sea(), tick);
                if tick.has_meal() {
                    break;
                }
            }
        }
        outcome.end.clone_from(hunt.sea());
        Ok(outcome)
    }

    /// Steers from `start` by `moves`, which need not finish the race. Blocked moves are left out.
    pub fn steered(start: &Sea, moves: &[Move]) -> Self {
        let mut outcome = Self::at_start(start, Choice::TopLeft);
        let (mut sea, mut sister) = (start.clone(), Plan::of_sister(start, Choice::TopLeft));
        for &chosen in moves {
            if let Some(tick) = steer(&mut sea, &mut sister, chosen) {
                outcome.kept.push(tick.moves());
                outcome.record(&sea, tick);
            }
        }
        outcome.end = sea;
        outcome
    }

    fn at_start(start: &Sea, choice: Choice) -> Self {
        Self {
            start: start.clone(),
            end: start.clone(),
            choice,
            meals: Vec::with_capacity(start.fish_left()),
            others: Vec::new(),
            kept: Vec::new(),
            entered: Grid::filled(start.board().rows(), start.board().cols(), 0),
        }
    }

    /// Notes the tick that has led to `sea`.
    #[inline]
    fn record(&mut self, sea: &Sea, tick: Tick) {
        let second = sea.seconds() - self.start.seconds();
        for (by, swim) in tick.present() {
            if self.entered[swim.cell] == 0 {
                self.entered[swim.cell] = second;
            }
            if let Some((fish, eater)) = swim.ate.zip(sea.hunter(by)) {
                self.others
                    .extend(sea.hunter(by.other()).map(|other| other.cell));
                self.meals.push(Meal {
                    second,
                    by,
                    cell: swim.cell,
                    fish,
                    size: eater.size,
                    grew: swim.grew,
                });
            }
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
        let hers = self.start.sister().map(|_| {
            let is_hers = |meal: &&Meal| meal.by == Hunter::Sister;
            self.meals.iter().filter(is_hers).count()
        });
        Score {
            meals: self.meals.len() - hers.unwrap_or(0),
            sister_meals: hers,
            moves: self.seconds(),
        }
    }

    /// Returns both hunters' meals, in the order they were eaten.
    pub fn meals(&self) -> &[Meal] {
        &self.meals
    }

    /// Returns a hunter's steps in the first `seconds`, or in as many of those as were kept.
    pub fn kept_steps(&self, by: Hunter, seconds: usize) -> Vec<Dir> {
        let kept = self.kept.iter().take(seconds);
        kept.filter_map(|moves| moves[by].dir()).collect()
    }

    /// Returns the moves of each second after `second`. Those not kept are searched for again.
    pub fn moves_from(&self, second: usize) -> impl Iterator<Item = Pair<Move>> + '_ {
        let kept = self.kept.get(second..).unwrap_or_default();
        let resume = second.max(self.kept.len());
        let rest = (resume < self.seconds()).then_some(resume).into_iter();
        let rest = rest.flat_map(|second| {
            let meals = self.meals_by(second);
            Hunt::choosing(self.sea_after(meals), self.choice)
                .skip(second - self.route_start(meals))
        });
        kept.iter().copied().chain(rest.map(|tick| tick.moves()))
    }

    /// Returns a hunter's cell at the end of each second, from second 1.
    pub fn path(&self, by: Hunter) -> impl Iterator<Item = Cell> + '_ {
        self.moves_from(0)
            .scan(self.start.cells()[by], move |cell, moves| {
                if let Move::Step(dir) = moves[by] {
                    *cell = cell.map(|cell| cell.step(dir));
                }
                *cell
            })
    }

    /// Returns the second at which either hunter first entered `cell`, if one ever did.
    pub fn entered(&self, cell: Cell) -> Option<usize> {
        self.entered.get(cell).copied().filter(|&second| second > 0)
    }

    /// Returns how many meals have been eaten when `second` is over.
    pub fn meals_by(&self, second: usize) -> usize {
        self.meals.partition_point(|meal| meal.second <= second)
    }

    /// Returns the second of the last meal before the one numbered `index` from 0, or else 0.
    ///
    /// Nothing changes on the board from then until the second of that meal.
    pub fn route_start(&self, index: usize) -> usize {
        let arrives = self.meals.get(index).map(|meal| meal.second);
        let earlier = self.meals[..index.min(self.meals.len())].iter().rev();
        let mut seconds = earlier.map(|meal| meal.second);
        seconds.find(|&it| Some(it) != arrives).unwrap_or(0)
    }

    /// Returns the second of the first meal after `second`, or of the last meal of all.
    pub fn next_meal(&self, second: usize) -> usize {
        let meal = self.meals.get(self.meals_by(second)).or(self.meals.last());
        meal.map_or(0, |meal| meal.second)
    }

    /// Returns the hunter that has the first meal after `second`, or else the shark.
    pub fn next_eater(&self, second: usize) -> Hunter {
        let meal = self.meals.get(self.meals_by(second));
        meal.map_or(Hunter::Shark, |meal| meal.by)
    }

    /// Returns the number, from 0, of a hunter's first meal after `second`. After the last is the end.
    pub fn meal_after(&self, by: Hunter, second: usize) -> usize {
        let mut later = self.meals_by(second)..self.meals.len();
        later
            .find(|&index| self.meals[index].by == by)
            .unwrap_or(self.meals.len())
    }

    /// Returns the steps to the meal numbered `index` from 0, since its eater's meal before.
    pub fn route(&self, index: usize) -> Vec<Dir> {
        let Some(meal) = self.meals.get(index) else {
            return Vec::new();
        };
        let before = self.meals[..index].iter().rfind(|it| it.by == meal.by);
        self.steps_between(meal.by, before.map_or(0, |it| it.second), meal.second)
    }

    /// Returns a hunter's steps from when `second` is over to its own next meal.
    pub fn route_from(&self, by: Hunter, second: usize) -> Vec<Dir> {
        let meal = self.meals.get(self.meal_after(by, second));
        self.steps_between(by, second, meal.map_or(second, |meal| meal.second))
    }

    /// Returns the sea when `second` is over, or at the end if the hunt is shorter.
    pub fn sea_at(&self, second: usize) -> Sea {
        let (second, meals) = (second.min(self.seconds()), self.meals_by(second));
        let (mut sea, from) = (self.sea_after(meals), self.route_start(meals));
        for moves in self.moves_from(from).take(second - from) {
            sea.replay(moves);
        }
        sea
    }

    /// Returns the shark's cell when `second` is over, or at the end if the hunt is shorter.
    pub fn cell_at(&self, second: usize) -> Cell {
        let (second, meals) = (second.min(self.seconds()), self.meals_by(second));
        let from = self.cells_after(meals).shark.unwrap_or_default();
        let steps = self.steps_between(Hunter::Shark, self.route_start(meals), second);
        from.along(&steps).last().unwrap_or(from)
    }

    /// Returns the hunters' cells at the end of the second in which this many meals were eaten.
    fn cells_after(&self, meals: usize) -> Pair<Option<Cell>> {
        let mut cells = self.start.cells();
        if let Some(last) = meals.checked_sub(1) {
            let meal = self.meals[last];
            cells[meal.by] = Some(meal.cell);
            cells[meal.by.other()] = self.others.get(last).copied();
        }
        cells
    }

    fn sea_after(&self, meals: usize) -> Sea {
        let eaten = self.meals[..meals].iter().map(|meal| (meal.by, meal.cell));
        self.start
            .after_meals(eaten, self.cells_after(meals), self.route_start(meals))
    }

    fn steps_between(&self, by: Hunter, from: usize, to: usize) -> Vec<Dir> {
        let moves = self.moves_from(from).take(to - from);
        moves.filter_map(|moves| moves[by].dir()).collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::testing::{hunt, long_hunt, moves, sea};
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
        let alone = long_hunt(80);
        // Two hunters share the swimming, so their hunt is cut short by hand.
        let both = long_hunt(32).with_sister(Some(Cell::new(0, 9)), 2);
        for (start, kept) in [(alone, KEPT_STEPS), (both, 100)] {
            let mut outcome = Outcome::of(&start);
            assert!(outcome.kept.len() <= KEPT_STEPS);
            outcome.kept.truncate(kept);
            let end = outcome.seconds();
            assert!(kept + 1 < end - 1, "{end}");
            let played = Hunt::new(start.clone()).map(|tick| tick.moves());
            assert!(outcome.moves_from(0).eq(played));
            let mut played = Hunt::new(start);
            for second in [kept - 1, kept, kept + 1, end - 1, end] {
                played.nth(second - played.sea().seconds() - 1);
                assert_eq!(&outcome.sea_at(second), played.sea());
                assert_eq!(outcome.cell_at(second), played.sea().shark().cell);
                let route = outcome.route_from(Hunter::Shark, second);
                let steps = played.clone().filter_map(|tick| tick.moves().shark.dir());
                assert!(steps.take(route.len()).eq(route));
            }
        }
    }

    #[test]
    fn a_route_is_the_eaters_steps_since_its_own_last_meal() {
        let hunt = hunt(&["1..S.1.1Z"]);
        let routes = [0, 1, 2].map(|index| hunt.route(index));
        assert_eq!(
            routes,
            [vec![Dir::Left], vec![Dir::Right; 2], vec![Dir::Left; 5]]
        );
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
        assert_eq!(Outcome::steered(hunt.start(), &moves("URRRRLLLLLL")), hunt);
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
